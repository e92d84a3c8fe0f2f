//! How the parts of a puzzle, a task or a hand-in can fail to fit together.

use serde::Serialize;

use crate::board::{Size, Square};
use crate::message::{Message, ToMessage, in_chess, message};

/// How the parts of a document fail to fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Defect {
    /// The start, the end or a mark is blocked, or off a board of `size`.
    SquareNotFree { square: Square, size: Size },
    /// Two of the start, the end and the marks share `square`.
    SquareUsedTwice { square: Square, size: Size },
    /// More than `limit` squares are marked.
    TooManyMarks { limit: usize },
    /// A task asks for substitutions, but has no program.
    NothingToSubstitute,
    /// There are more than `limit` tasks.
    TooManyTasks { limit: usize },
    /// A hand-in answers tasks that its assignment does not have.
    MoreAttemptsThanTasks,
    /// A task has another goal that its puzzle cannot be played for.
    NoSuchGame,
    /// A program task has more than `limit` boards.
    TooManyBoards { limit: usize },
}

impl ToMessage for Defect {
    fn message(&self) -> Message {
        match *self {
            Self::SquareNotFree { square, size } => {
                message!("document-square-not-free", square = in_chess(square, size))
            }
            Self::SquareUsedTwice { square, size } => {
                message!("document-square-used-twice", square = in_chess(square, size))
            }
            Self::TooManyMarks { limit } => message!("document-too-many-stars", limit),
            Self::NothingToSubstitute => message!("document-nothing-to-substitute"),
            Self::TooManyTasks { limit } => message!("document-too-many-tasks", limit),
            Self::MoreAttemptsThanTasks => message!("document-more-answers-than-tasks"),
            Self::TooManyBoards { limit } => message!("document-too-many-boards", limit),
            Self::NoSuchGame => message!("document-no-such-game"),
        }
    }
}
