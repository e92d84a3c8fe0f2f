//! Merge: black squares step diagonally up onto one another, until none can.

mod answer;
mod bfs;
mod bits;
mod check;
pub mod codechef;
mod growth;
mod lattice;
mod matching;
mod meter;
mod pairing;
mod position_set;
mod proof;
mod rules;
mod solve;
#[cfg(test)]
mod tests;
mod wording;

pub use answer::read_moves;
pub use bfs::Levels;
pub use check::{Checked, Finding, check, check_proof};
pub use growth::Growth;
pub use proof::Proof;
pub use rules::{Foul, Move, fixed, legal_moves, play};
pub use solve::{Method, Solution, Unknown, solve, work};
