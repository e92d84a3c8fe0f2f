//! The knight's games.

mod following;
mod jumps;
mod programs;

pub use following::Following;
pub use jumps::Jumps;
