//! Reading sizes, squares, grids and answers as people type and paste them.
//!
//! An ordinary variation gives the same result as clean input, an ambiguous one is refused with
//! its place, and nothing that looks like data is passed over.

mod fold;
mod source;
mod token;

// Lists of squares.
mod bare;
mod counting;
mod damage;
mod line;
mod list;
mod single;

// Grids and numbered boards.
mod grid;
mod labels;
mod model;
mod row;
mod table;
mod tidy;

pub use counting::{Counting, Listed};
pub use fold::fold;
pub use grid::{read_board, read_grid};
pub use list::{List, SQUARE_KEYS, Style, read_squares, read_walk};
pub use row::{Cell, Content, cell, chunks, split};
pub use single::{read_size, read_square};
pub use source::{Misread, after, before, excerpt, json_list, lines, reading, spanning};
pub use table::Table;

pub use token::{Token, among, named, number, square_at, tokens};

/// The most bytes that a text or file may hold.
pub const MAX_TEXT: usize = 64 << 20;
/// The most lines that are passed over round a grid, so that junk is refused quickly.
const MAX_REMARKS: usize = 100_000;
/// The most bytes that are passed over before a list.
const MAX_PREAMBLE: usize = 1 << 20;

const TOO_MANY_REMARKS: super::InputFault =
    super::InputFault::TooManyRemarks { lines: MAX_REMARKS, bytes: MAX_PREAMBLE };
