//! A move from one square to another.

use serde::{Deserialize, Serialize};

use super::Square;

/// A move from one square to another. In Merge, `from` turns white and `to` stays black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Move {
    /// The square that is left.
    pub from: Square,
    /// The square that is reached.
    pub to: Square,
}

impl Move {
    /// The move from one square to another, legal or not.
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to }
    }
}
