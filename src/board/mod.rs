//! What the three puzzles share: squares, boards, verdicts, and reading them from text.

mod blocked;
mod bounded;
mod cells;
mod error;
mod grid;
mod limits;
pub(crate) mod read;
mod size;
mod spelling;
mod square;
mod step;
mod tables;
mod verdict;
mod write;

pub use blocked::Board;
pub use error::{ContestPart, InputError, InputFault, Place};
pub use grid::Grid;
pub use read::{MAX_TEXT, read_board, read_grid, read_size, read_square, read_squares};
pub use size::Size;
pub use spelling::{Notation, Spelling};
pub use square::Square;
pub use step::Move;
pub use verdict::Verdict;
pub use write::write_grid;

pub(crate) use bounded::Bounded;
pub(crate) use cells::{StoredBoard, StoredGrid};
pub(crate) use error::Span;
pub(crate) use read::fold;
pub(crate) use tables::{capitals, crc32, small_letters};
