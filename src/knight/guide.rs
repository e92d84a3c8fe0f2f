//! What the methods of [`Search`](super::Search) have in common.

use super::field::Field;

/// The part of a search that differs from one method to the next.
pub(super) trait Guide {
    const BACKS_UP: bool = true;
    /// Whether the field must be up to date at every step, and not only when the search pauses.
    const READS_FIELD: bool = true;

    /// The moves to try, one bit each, now that the knight is on `cell` with `left` squares to go.
    fn enter(&mut self, field: &Field, cell: usize, left: usize) -> u64;

    /// The knight is being taken back from `cell`.
    fn leave(&mut self, _field: &Field, _cell: usize) {}

    /// Takes the lowest move out of `moves`, and gives the cell that it leads to from `cell`.
    #[inline(always)]
    fn take_first(&self, field: &Field, cell: usize, moves: &mut u64) -> usize {
        let number = moves.trailing_zeros();
        *moves &= *moves - 1;
        field.jump(cell, number)
    }
}
