//! How a king moves: one square in any direction.

use crate::board::{Board, Square};

/// The king's moves as (row, column) steps: the diagonals clockwise from up and right, then the
/// others clockwise from up.
const STEPS: [(i32, i32); 8] =
    [(-1, 1), (1, 1), (1, -1), (-1, -1), (-1, 0), (0, 1), (1, 0), (0, -1)];

/// The free squares one move from `square`, in the order of [`STEPS`].
#[inline(always)]
pub fn neighbours(board: &Board, square: Square) -> impl Iterator<Item = Square> {
    // A step off the top or the left wraps round to a square that no board has.
    let add = |place: u16, step: i32| place.wrapping_add(step as u16);
    STEPS
        .iter()
        .map(move |&(down, right)| Square::new(add(square.row, down), add(square.column, right)))
        .filter(|&next| board.is_free(next))
}

/// The fewest king moves between two squares if no wall is in the way.
#[inline(always)]
pub fn open_distance(from: Square, to: Square) -> u32 {
    from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)).into()
}
