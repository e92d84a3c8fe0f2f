//! A rectangle of squares that are each marked or not.

use serde::{Deserialize, Serialize};

use super::{Size, Square};

/// A rectangle of marked and unmarked squares: Merge's black squares, or a board's blocked ones.
///
/// ```
/// use boardwalk::board::{Grid, Size, Square};
///
/// let diagonal = Grid::from_fn(Size::CHESS, |square| square.row == square.column);
/// assert!(diagonal.get(Square::new(3, 3)));
/// assert_eq!(diagonal.count(), 8);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type = "{ size: Size; bits: Uint8Array }")
)]
pub struct Grid {
    size: Size,
    /// One bit a square, lowest first. Each row starts a new byte, and spare bits are 0.
    #[serde(with = "serde_bytes")]
    bits: Vec<u8>,
}

impl Grid {
    /// A grid with nothing marked.
    pub fn new(size: Size) -> Self {
        Self { size, bits: vec![0; row_bytes(size) * usize::from(size.rows())] }
    }

    /// A grid that marks the squares for which `marked` holds, asked in reading order.
    pub fn from_fn(size: Size, mut marked: impl FnMut(Square) -> bool) -> Self {
        let mut grid = Self::new(size);
        for (row, bytes) in (0..).zip(grid.bits.chunks_mut(row_bytes(size))) {
            for column in 0..size.columns() {
                let bit = u8::from(marked(Square::new(row, column)));
                bytes[usize::from(column / 8)] |= bit << (column % 8);
            }
        }
        grid
    }

    /// A grid from its packed rows, if there are as many bytes as `size` needs.
    pub(crate) fn from_bits(size: Size, mut bits: Vec<u8>) -> Option<Self> {
        if bits.len() != row_bytes(size) * usize::from(size.rows()) {
            return None;
        }
        let used = u8::MAX >> (7 - (size.columns() - 1) % 8);
        for row in bits.chunks_mut(row_bytes(size)) {
            *row.last_mut()? &= used;
        }
        Some(Self { size, bits })
    }

    /// The rows and columns.
    #[inline(always)]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `square` is marked. A square off the grid is not.
    #[inline(always)]
    pub fn get(&self, square: Square) -> bool {
        self.size.contains(square) && self.bits[self.byte(square)] >> (square.column % 8) & 1 == 1
    }

    /// Marks or unmarks `square`. A square off the grid is left alone.
    #[inline(always)]
    pub fn set(&mut self, square: Square, marked: bool) {
        if self.size.contains(square) {
            let (byte, shift) = (self.byte(square), square.column % 8);
            self.bits[byte] = self.bits[byte] & !(1 << shift) | u8::from(marked) << shift;
        }
    }

    /// The number of marked squares.
    pub fn count(&self) -> usize {
        self.bits.iter().map(|byte| byte.count_ones() as usize).sum()
    }

    /// The marked squares, in reading order.
    pub fn marked(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| self.get(square))
    }

    /// Every packed row, one after another.
    pub(crate) fn bits(&self) -> &[u8] {
        &self.bits
    }

    /// One packed row.
    #[inline]
    pub(crate) fn row_bits(&self, row: u16) -> &[u8] {
        &self.bits[self.byte(Square::new(row, 0))..][..row_bytes(self.size)]
    }

    #[inline(always)]
    fn byte(&self, square: Square) -> usize {
        usize::from(square.row) * row_bytes(self.size) + usize::from(square.column / 8)
    }
}

#[inline(always)]
fn row_bytes(size: Size) -> usize {
    usize::from(size.columns()).div_ceil(8)
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    #[serde(with = "serde_bytes")]
    bits: Vec<u8>,
}

impl TryFrom<Unchecked> for Grid {
    type Error = &'static str;

    fn try_from(grid: Unchecked) -> Result<Self, Self::Error> {
        Self::from_bits(grid.size, grid.bits).ok_or("the squares do not fit the size")
    }
}
