//! The rules: a black square may step onto a black square diagonally above it, and turns white.

use serde::Serialize;

use crate::board::{Grid, Move, Square};

/// Why a move is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Foul {
    /// `square`, one end of the move, is not on the grid.
    OffGrid { square: Square },
    /// `from` is white, so there is nothing to move.
    FromWhite { from: Square },
    /// `to` is not one step diagonally above `from`.
    NotDiagonallyUp { from: Square, to: Square },
    /// `to` is white, so there is nothing to merge into.
    OntoWhite { from: Square, to: Square },
}

impl Foul {
    /// The squares of the grid to highlight.
    pub fn squares(&self) -> Vec<Square> {
        match *self {
            Self::OffGrid { .. } => Vec::new(),
            Self::FromWhite { from } => vec![from],
            Self::NotDiagonallyUp { from, to } | Self::OntoWhite { from, to } => vec![from, to],
        }
    }
}

/// Makes a move, or says why it is illegal and leaves the grid as it was.
// The checker calls it for each of millions of moves.
#[inline(always)]
pub fn play(grid: &mut Grid, Move { from, to }: Move) -> Result<(), Foul> {
    if !grid.size().contains(from) {
        Err(Foul::OffGrid { square: from })
    } else if !grid.size().contains(to) {
        Err(Foul::OffGrid { square: to })
    } else if !grid.get(from) {
        Err(Foul::FromWhite { from })
    } else if !is_diagonally_above(to, from) {
        Err(Foul::NotDiagonallyUp { from, to })
    } else if !grid.get(to) {
        Err(Foul::OntoWhite { from, to })
    } else {
        grid.set(from, false);
        Ok(())
    }
}

/// Every legal move, in reading order of the square that moves, and left before right.
pub fn legal_moves(grid: &Grid) -> impl Iterator<Item = Move> {
    let in_row = move |row| {
        let eights = (0..).zip(movable(grid, row)).filter(|&(_, bits)| bits != 0);
        eights.flat_map(move |(at, _)| (0..8).map(move |bit| Square::new(row, 8 * at + bit)))
    };
    let candidates = (1..grid.size().rows()).flat_map(in_row).filter(|&from| grid.get(from));
    candidates.flat_map(|from| black_above(grid, from).map(move |to| Move { from, to }))
}

/// The black squares that can never move: none is diagonally above them, and none ever will be.
pub fn fixed(grid: &Grid) -> Grid {
    let mut bits = grid.row_bits(0).to_vec();
    for row in 1..grid.size().rows() {
        let black = grid.row_bits(row).iter();
        bits.extend(black.zip(movable(grid, row)).map(|(black, movable)| black & !movable));
    }
    Grid::from_bits(grid.size(), bits).expect("the rows are those of a grid of this size")
}

/// The squares of `row`, which is not the top one, that can move now, packed as the grid packs them.
fn movable(grid: &Grid, row: u16) -> impl Iterator<Item = u8> {
    let above = grid.row_bits(row - 1);
    let byte = |at: usize| above.get(at).copied().unwrap_or(0);
    grid.row_bits(row).iter().enumerate().map(move |(at, black)| {
        let (before, over, after) = (byte(at.wrapping_sub(1)), byte(at), byte(at + 1));
        black & (before >> 7 | over << 1 | over >> 1 | after << 7)
    })
}

#[inline]
pub(super) fn is_fixed(grid: &Grid, square: Square) -> bool {
    grid.get(square) && black_above(grid, square).next().is_none()
}

/// The black squares diagonally above `square`.
#[inline]
pub(super) fn black_above(grid: &Grid, square: Square) -> impl Iterator<Item = Square> {
    // A step past the top or the left edge wraps round to a square that no grid has.
    let row = square.row.wrapping_sub(1);
    [square.column.wrapping_sub(1), square.column.wrapping_add(1)]
        .into_iter()
        .map(move |column| Square::new(row, column))
        .filter(|&above| grid.get(above))
}

#[inline(always)]
pub(super) fn is_diagonally_above(upper: Square, lower: Square) -> bool {
    lower.row.checked_sub(1) == Some(upper.row) && lower.column.abs_diff(upper.column) == 1
}
