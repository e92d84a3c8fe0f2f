//! Merge: black squares step diagonally up onto one another, until none can.

mod answer;
mod bfs;
mod bits;
mod check;
mod check_outline;
pub mod codechef;
pub(crate) mod experiments;
pub(crate) mod games;
pub(crate) mod generate;
mod greedy;
mod growth;
mod lattice;
pub(crate) mod levels;
mod matching;
mod mending;
mod minimum;
mod pairing;
mod position_set;
mod proof;
mod puzzle;
mod report;
mod rules;
mod solve;
#[cfg(test)]
mod tests;
mod wording;

pub use crate::board::Move;
pub use answer::{read_game, read_moves};
pub use check::{Checked, Finding, check, check_proof};
pub use minimum::{Minimum, minimum};
pub use proof::Proof;
pub use puzzle::Puzzle;
pub use rules::Foul;
pub use solve::{Method, Solution, Unknown, solve};

pub(crate) use bfs::Levels;
pub(crate) use growth::Growth;
pub(crate) use mending::Mender;
pub(crate) use puzzle::{LIBRARY, Stored};
pub(crate) use report::preview_of;
pub(crate) use rules::{fixed, legal_moves, play};
pub(crate) use solve::work;
