//! Documents: a puzzle, an assignment or a hand-in, with its edits, its link and its file.
//!
//! `docs/formats.md` describes what is stored.

mod assignment;
mod code;
mod edit;
mod error;
mod file;
mod find;
mod load;
mod puzzle;
mod v1;
mod wording;

use serde::{Deserialize, Serialize};

pub use assignment::{Assignment, Attempt, Goal, HandIn, Task};
pub use code::{code, open_saved, saved_code};
pub use edit::Edit;
pub use error::{Defect, LinkError};
pub use file::file;
pub use find::{Found, find_all, open};
pub use puzzle::{Kind, KingPuzzle, KnightPuzzle, MergePuzzle, Puzzle};

/// Whatever a link or a file holds. Settings, playback and results stay outside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Document {
    /// One board.
    Puzzle(Puzzle),
    /// The tasks that a teacher sets.
    Assignment(Assignment),
    /// A pupil's work on an assignment.
    HandIn(HandIn),
}

impl Document {
    /// Fails unless the parts fit together. A broken program or a wrong answer is no defect.
    pub(crate) fn validate(&self) -> Result<(), LinkError> {
        match self {
            Self::Puzzle(puzzle) => puzzle.validate().map_err(|defect| defect.in_task(None)),
            Self::Assignment(assignment) => assignment.validate(),
            Self::HandIn(hand_in) => hand_in.validate(),
        }
    }
}
