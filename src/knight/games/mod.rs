//! The knight's games.

mod jumps;

pub use jumps::Jumps;
