//! Whatever a link or a file holds.

use serde::{Deserialize, Serialize};

use super::{Assignment, Challenge, HandIn, LinkError};
use crate::list::Puzzle;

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
    /// A game for a friend.
    Challenge(Challenge),
}

impl Document {
    /// Fails unless the parts fit together. A broken program or a wrong answer is no defect.
    pub(crate) fn validate(&self) -> Result<(), LinkError> {
        match self {
            Self::Puzzle(puzzle) => {
                puzzle.setup().validate().map_err(|defect| defect.in_task(None))
            }
            Self::Assignment(assignment) => assignment.validate(),
            Self::HandIn(hand_in) => hand_in.validate(),
            Self::Challenge(challenge) => challenge.validate(),
        }
    }

    /// The document without any teacher's own answer.
    pub(crate) fn for_pupils(self) -> Self {
        match self {
            Self::Puzzle(mut puzzle) => {
                puzzle.setup_mut().forget_answer();
                Self::Puzzle(puzzle)
            }
            Self::Challenge(mut challenge) => {
                challenge.puzzle.setup_mut().forget_answer();
                Self::Challenge(challenge)
            }
            Self::Assignment(assignment) => Self::Assignment(assignment.for_pupils()),
            Self::HandIn(it) => {
                Self::HandIn(HandIn { assignment: it.assignment.for_pupils(), ..it })
            }
        }
    }

    /// The lowest version of the formats that can hold it, which is the one that it is written in.
    pub(super) fn version(&self) -> u32 {
        let (assignment, attempts, is_annotated) = match self {
            Self::Puzzle(puzzle) => return puzzle.setup().version(),
            Self::Challenge(Challenge { puzzle, goal, rival }) => {
                let parts = [puzzle.setup().version(), goal.version()].into_iter();
                return parts.chain(rival.iter().map(|it| it.version())).fold(2, u32::max);
            }
            Self::Assignment(assignment) => (assignment, &[][..], assignment.is_annotated()),
            Self::HandIn(hand_in) => {
                (&hand_in.assignment, &hand_in.attempts[..], hand_in.is_annotated())
            }
        };
        let tasks = assignment
            .tasks
            .iter()
            .map(|task| task.puzzle.setup().version().max(task.goal.version()));
        tasks
            .chain(attempts.iter().flatten().map(|attempt| attempt.version()))
            .fold(1 + u32::from(is_annotated), u32::max)
    }
}
