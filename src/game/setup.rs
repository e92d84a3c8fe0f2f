//! A puzzle as a person sets it up.

use super::Defect;
use crate::board::{Grid, Square};
use crate::view::{Ground, Scene};

/// A puzzle's board and pieces. Editing, checking and storing them is written once, on top of this.
pub trait Setup {
    /// The first version of the formats that can store the puzzle as it now is.
    fn version(&self) -> u32;

    fn ground(&self) -> Ground;

    /// The walls, the holes or the black squares.
    fn grid(&self) -> &Grid;

    fn grid_mut(&mut self) -> &mut Grid;

    /// The puzzle before any move.
    fn scene(&self) -> Scene;

    /// The squares that must stay free: the start first, then the end or the stars.
    fn pieces(&self) -> Vec<Square> {
        Vec::new()
    }

    /// Puts the start on `start`, and the other pieces where `moved` says, if anywhere.
    fn move_pieces(&mut self, _start: Square, _moved: &dyn Fn(Square) -> Option<Square>) {}

    /// Sets the square to finish on, or unsets it.
    fn toggle_end(&mut self, _square: Square) {}

    /// Puts a star on a square, or takes it away.
    fn toggle_star(&mut self, _square: Square) {}

    /// Whether the board grows and shrinks at the top, so that A1 stays in its corner.
    fn keeps_bottom_left(&self) -> bool {
        false
    }

    /// Takes `text` as the puzzle's program, if it has one and the text looks like one.
    fn take_program(&mut self, _text: &str) -> bool {
        false
    }

    /// Takes out a teacher's own answer.
    fn forget_answer(&mut self) {}

    /// Fails if the puzzle passes a limit of its own.
    fn check_limits(&self) -> Result<(), Defect> {
        Ok(())
    }

    /// Fails unless it is within its limits, and every piece has a free square of its own.
    fn validate(&self) -> Result<(), Defect> {
        self.check_limits()?;
        let (pieces, size) = (self.pieces(), self.grid().size());
        for (index, &square) in pieces.iter().enumerate() {
            if !size.contains(square) || self.grid().get(square) {
                return Err(Defect::SquareNotFree { square, size });
            }
            if pieces[..index].contains(&square) {
                return Err(Defect::SquareUsedTwice { square, size });
            }
        }
        Ok(())
    }
}

/// The assignment files that come with a puzzle.
pub struct Library {
    /// Boards worth a look, with their titles as instructions. The first is the source's own.
    pub examples: &'static str,
    /// Each with its short code. Both are promised, as any link is: new tasks need a new code.
    pub lessons: &'static [(&'static str, &'static str)],
}
