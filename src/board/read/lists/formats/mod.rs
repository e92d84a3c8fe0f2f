//! The formats in which a list of squares or moves is written.
//!
//! To add one, write a file with a `read` function, and name it in the list below.

mod bare;
mod captioned;
mod headed;
mod no_moves;
mod numbered;
mod records;
mod spelt;
mod two_rows;

use super::list::{List, Source};
use crate::board::read::arbiter::Claim;

type Format = for<'a> fn(&Source<'a>) -> Claim<List<'a>>;

/// From the most particular format to the loosest.
pub const FORMATS: &[Format] = &[
    headed::read,
    captioned::read,
    spelt::read,
    numbered::read,
    two_rows::read,
    bare::read,
    records::read,
    bare::read_remark,
    spelt::read_remark,
    bare::refuse_odd_numbers,
    no_moves::read,
];
