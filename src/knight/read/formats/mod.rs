//! The formats in which a tour is written, one to a file.
//!
//! To add one, write a file with a `read` function, and name it in the list below. A format that
//! could take another's text for its own answers only when its reading is proven or convincing.

mod aligned;
mod boards;
mod drawn_board;
mod empty_cells;
mod joined_pairs;
mod json;
mod list;
mod list_and_board;
mod lists;
mod pgn;
mod square_numbers;
mod turns;

use super::claim::{Reading, Text};
use crate::board::read::Claim;

type Format = for<'a> fn(&Text<'a, '_>) -> Claim<Reading<'a>>;

/// The format of a text that gives its tour twice. Its word is final, since both must be right.
pub const TWICE_TOLD: Format = list_and_board::read;

/// From the most particular format to the loosest.
pub const FORMATS: &[Format] = &[
    pgn::read,
    json::read,
    turns::read,
    empty_cells::read,
    aligned::read,
    boards::read,
    lists::read,
    list::read,
    joined_pairs::read,
    square_numbers::read,
    drawn_board::read,
    list::read_loose,
];
