//! The knight's tour: visit every free square exactly once.

mod answer;
mod bitboard;
mod check;
mod check_reason;
mod construct;
mod count;
mod dead_ends;
mod exact;
pub(crate) mod experiments;
mod explore;
mod field;
pub(crate) mod games;
pub(crate) mod generate;
mod graph;
mod guide;
mod jumper;
pub(crate) mod levels;
mod planting;
mod program;
mod puzzle;
mod read;
mod reason;
mod refute;
mod report;
mod rules;
mod search;
mod solve;
mod wording;
mod write;

pub use answer::Answer;
pub use check::{Checked, Finding, Flaw, check};
pub use count::{Count, count, count_to};
pub use puzzle::Puzzle;
pub(crate) use puzzle::{LIBRARY, Stored, Stored2};
pub use read::read_answer;
pub use reason::{DeadEndLimit, Obstacle, Picture, Reason};
pub use rules::{Finish, Method, Quest};
pub use solve::{Outcome, Solution, Tour, Unknown, complete, solve};
pub use write::{write_numbered, write_table};

pub(crate) use answer::check_answer;
pub(crate) use explore::Trial;
pub(crate) use program::ran;
pub(crate) use rules::{JUMPS, jumps_from};
pub(crate) use search::{Search, Status};
pub(crate) use solve::{Effort, disproof};
