//! Reading sizes, squares, grids and answers as people type and paste them.
//!
//! An ordinary variation gives the same result as clean input, an ambiguous one is refused with
//! its place, and nothing that looks like data is passed over.

mod arbiter;
mod fold;
mod json;
mod line;
mod lists;
mod single;
mod source;
mod token;

// Grids and numbered boards.
mod grid;
mod labels;
mod model;
mod row;
mod table;
mod tidy;

pub use arbiter::{Claim, choose};
pub use fold::fold;
pub use grid::{read_board, read_grid};
pub use json::Object;
pub use lists::{
    Counting, List, Listed, SQUARE_KEYS, Source, Style, read_answer, read_list, read_squares,
};
pub use row::{Cell, Content, cell, split};
pub use single::{read_size, read_square};
pub use source::{Misread, after, before, excerpt, lines, reading, spanning};
pub use table::Table;

pub use token::{Token, among, chunks, named, number, square_at, tokens};

/// The most bytes that a text or file may hold.
pub const MAX_TEXT: usize = 64 << 20;
/// The most lines that are passed over round a grid, so that junk is refused quickly.
const MAX_REMARKS: usize = 100_000;
/// The most bytes that are passed over before a list.
const MAX_PREAMBLE: usize = 1 << 20;

const TOO_MANY_REMARKS: super::InputFault =
    super::InputFault::TooManyRemarks { lines: MAX_REMARKS, bytes: MAX_PREAMBLE };
