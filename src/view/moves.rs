//! The moves of a scene, as one list of squares.

use serde::{Deserialize, Serialize};

use super::Packed;
use crate::board::Square;

/// Move `i` goes from `squares[i * stride]` to the square after that one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Moves {
    pub squares: Packed<Square>,
    /// 1 if each move begins where the last one ended, and 2 if each has two squares of its own.
    pub stride: usize,
    /// Whether one more move leads back to the first square.
    pub closed: bool,
}

impl Moves {
    /// The path of a piece that has not moved yet.
    pub fn from_start(start: Square) -> Self {
        Self { squares: Packed(vec![start]), stride: 1, closed: false }
    }

    /// Room for moves that do not join up.
    pub fn separate() -> Self {
        Self { squares: Packed::default(), stride: 2, closed: false }
    }

    /// The two squares of a move, counted from 0.
    pub fn get(&self, index: usize) -> Option<(Square, Square)> {
        let from = index.checked_mul(self.stride)?;
        Some((*self.squares.0.get(from)?, *self.squares.0.get(from + 1)?))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Square, Square)> {
        (0..).map_while(|index| self.get(index))
    }
}
