//! What a program moves and asks. A puzzle plugs its piece in here.

use super::{Action, StopFault};
use crate::board::{Size, Square};
use crate::budget::Budget;

/// A piece on its board. A walker's ways are numbered as `Direction::ALL`, and a jumper's from 0 to 7.
///
/// A program can give only the moves of its own dialect, so a piece leaves the others as they are.
pub trait Piece {
    fn size(&self) -> Size;
    fn here(&self) -> Square;
    /// The moves made, those that take one back among them.
    fn moves(&self) -> u64;
    /// The path on the board, from the start.
    fn path(&self) -> Vec<Square>;
    /// The most squares that the path has held.
    fn longest(&self) -> usize;
    fn remaining(&self) -> usize;
    fn is_done(&self) -> bool;

    /// The square that `way` leads to, if it is on the board.
    fn toward(&self, way: usize) -> Option<Square>;
    fn is_free(&self, way: usize) -> bool;
    fn has_seen(&self, way: usize) -> bool;

    /// One bit for each way that is free.
    fn free_ways(&self) -> u8 {
        (0..8).map(|way| u8::from(self.is_free(way)) << way).sum()
    }

    /// How many ways would be free after the free `way`.
    fn exits(&self, _way: usize) -> u32 {
        0
    }

    fn walk(&mut self, _action: Action, _budget: &mut Budget) -> Result<(), StopFault> {
        Ok(())
    }

    /// Takes a way that is free.
    fn jump(&mut self, _way: usize) {}

    /// Takes the last jump back, if there is one.
    fn back(&mut self) -> bool {
        false
    }

    /// What `load` needs to put the piece back as it is now.
    fn save(&self) -> Vec<u8>;
    fn load(&mut self, saved: &[u8], moves: u64);

    /// With its square, this is the same at two moments of a run only if no question could tell
    /// them apart, then or later.
    fn stance(&self) -> Vec<u8>;
}
