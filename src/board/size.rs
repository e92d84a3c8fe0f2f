//! The rows and columns of a board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Square;

/// A board's rows and columns, each from 1 to [`Size::MAX_SIDE`]. In JSON it is `[rows, columns]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(usize, usize)", into = "(usize, usize)")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type = "[number, number]"))]
pub struct Size {
    pub(super) rows: u16,
    pub(super) columns: u16,
}

impl Size {
    /// The longest side that a board may have.
    pub const MAX_SIDE: u16 = 4096;
    /// The ordinary chessboard.
    pub const CHESS: Self = Self { rows: 8, columns: 8 };

    /// The number of rows.
    pub const fn rows(self) -> u16 {
        self.rows
    }

    /// The number of columns.
    pub const fn columns(self) -> u16 {
        self.columns
    }

    /// The number of squares.
    pub const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// Whether `square` is on the board.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.column < self.columns
    }

    /// The bottom left square, A1.
    pub const fn bottom_left(self) -> Square {
        Square::new(self.rows - 1, 0)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Square::new(row, column)))
    }

    /// The square's position in reading order.
    #[inline(always)]
    pub(crate) const fn index(self, square: Square) -> usize {
        square.row as usize * self.columns as usize + square.column as usize
    }

    /// The square at a position in reading order.
    #[inline]
    pub(crate) const fn square(self, index: usize) -> Square {
        let columns = self.columns as usize;
        Square::new((index / columns) as u16, (index % columns) as u16)
    }

    /// The square a (row, column) step away, if it is on the board.
    #[inline]
    pub(crate) fn step(self, from: Square, (down, right): (i32, i32)) -> Option<Square> {
        let row = u16::try_from(i32::from(from.row) + down).ok()?;
        let column = u16::try_from(i32::from(from.column) + right).ok()?;
        Some(Square::new(row, column)).filter(|&to| self.contains(to))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.rows, self.columns)
    }
}

impl From<Size> for (usize, usize) {
    fn from(size: Size) -> Self {
        (size.rows.into(), size.columns.into())
    }
}
