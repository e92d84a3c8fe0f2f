//! The knight's games.

mod jumps;
mod programs;

pub use jumps::Jumps;
