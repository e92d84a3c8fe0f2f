//! A puzzle that is sent to be played, and not to be looked at.

use serde::{Deserialize, Serialize};

use super::LinkError;
use crate::game::Attempt;
use crate::list::{Goal, Puzzle};

/// One game for a friend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Challenge {
    /// The board.
    pub puzzle: Puzzle,
    /// What to do with the board.
    pub goal: Goal,
    /// The sender's own attempt. The score to beat comes from replaying it.
    pub rival: Option<Attempt>,
}

impl Challenge {
    /// A challenge with no score to beat.
    pub fn new(puzzle: Puzzle, goal: Goal) -> Self {
        Self { puzzle, goal, rival: None }
    }

    pub(super) fn validate(&self) -> Result<(), LinkError> {
        let fits = self.puzzle.rules(self.goal).and_then(|_| self.puzzle.setup().validate());
        fits.map_err(|defect| defect.in_task(None))
    }
}
