//! The formats in which the rows of a grid or numbered board are laid out.
//!
//! To add one, write a file with a `read` function, and name it in the list below.

mod drawn;
mod one_line;
mod sized;

use super::cells::Content;
use super::row::Row;
use super::table::Table;
use crate::board::read::arbiter::Claim;

type Format = for<'a> fn(&[Row<'a>], Content) -> Claim<Table<'a>>;

/// From the most particular format to the loosest.
pub const FORMATS: &[Format] = &[one_line::read, sized::read, drawn::read];
