//! Putting a pasted or dropped text into a puzzle.

use crate::board::{InputError, InputFault, read_board, read_grid};
use crate::game::Edit;
use crate::list::Puzzle;
use crate::view::Ground;

impl Puzzle {
    /// The same puzzle on the board or grid that `text` draws.
    pub(crate) fn with_grid_in(self, text: &str) -> Result<Self, InputError> {
        let grid = match self.setup().ground() {
            Ground::Cells => read_grid(text)?,
            Ground::Walls | Ground::Holes => match read_board(text)? {
                board if board.free_count() == 0 => return Err(InputFault::NoFreeSquare.into()),
                board => board.blocked().clone(),
            },
        };
        Ok(self.edited(Edit::Load(grid)))
    }

    /// The same, except that a puzzle with a program takes a text with commands in it for that.
    pub(crate) fn with_text(mut self, text: &str) -> Result<Self, InputError> {
        if self.setup_mut().take_program(text) { Ok(self) } else { self.with_grid_in(text) }
    }

    /// The puzzle on the board and from the start of the answer in `text`, if those differ.
    pub(crate) fn answered_by(&self, text: &str) -> Option<Self> {
        let (grid, start) = self.playground().board_of_answer(text)?;
        let own = self.clone().edited(Edit::Load(grid)).edited(Edit::Start(start));
        (own != *self).then_some(own)
    }
}
