//! Finding a rectangle of cells among titles, borders, labels and remarks.

mod body;
mod cells;
mod cut;
mod formats;
mod labels;
mod row;
mod table;

pub use cells::{Cell, Content, cell, split};
pub use table::Table;

use self::formats::FORMATS;
use super::arbiter::choose;
use super::source::Misread;
use crate::board::InputFault;

/// Finds the table in `text`.
pub fn read_table(text: &str, content: Content) -> Result<Table<'_>, Misread> {
    let rows = cut::rows(text, content)?;
    choose(FORMATS.iter().map(|read| read(&rows, content)), None).or_refuse(InputFault::NoGrid)
}
