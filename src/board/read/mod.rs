//! Reading sizes, squares, grids and answers as people type and paste them.
//!
//! An ordinary variation gives the same result as clean input, an ambiguous one is refused with
//! its place, and nothing that looks like data is passed over.
//!
//! A text is folded to ASCII and cut into tokens, which are slices of it and so know their place.
//! The formats of [`lists`] and [`tables`] each say what they make of it, and the [`arbiter`] chooses.

mod arbiter;
mod fold;
mod grids;
mod json;
mod line;
mod lists;
mod single;
mod source;
mod tables;
mod token;

pub use arbiter::{Claim, choose};
pub use fold::fold;
pub use grids::{read_board, read_grid};
pub use json::Object;
pub use lists::{
    Counting, List, Listed, SQUARE_KEYS, Source, Style, read_answer, read_list, read_squares,
};
pub use single::{read_size, read_square};
pub use source::{Misread, after, before, excerpt, lines, reading, spanning};
pub use tables::{Cell, Content, cell, read_table, split};
pub use token::{Token, among, chunks, named, number, square_at, tokens};

/// The most bytes that a text or file may hold.
pub const MAX_TEXT: usize = 64 << 20;
/// The most lines that are passed over round a grid, so that junk is refused quickly.
const MAX_REMARKS: usize = 100_000;
/// The most bytes that are passed over before a list.
const MAX_PREAMBLE: usize = 1 << 20;

const TOO_MANY_REMARKS: super::InputFault =
    super::InputFault::TooManyRemarks { lines: MAX_REMARKS, bytes: MAX_PREAMBLE };
