//! Merge's games.

mod merges;

pub use merges::Merges;
