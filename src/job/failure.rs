//! Why a request has no response.

use std::fmt;

use crate::board::{InputError, Spelling};
use crate::budget::GaveUp;
use crate::game::{Conclusion, Status, Unready};
use crate::king::{CheckError, Stop, SyntaxError, SyntaxFault, TooLong, WriteOutError};
use crate::knight::NoEstimate;
use crate::language::Halt;
use crate::merge;
use crate::message::{Describe, Message, Notice, ToMessage};

/// Why a request has no response.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// A board, square or answer cannot be used.
    Input(InputError),
    /// A program has these mistakes, of which there is at least one.
    Syntax(Vec<SyntaxError>),
    /// A program that had to run to its end did not.
    Stopped(Stop),
    /// A search ran out of time or memory.
    GaveUp(GaveUp),
    /// Merge's solver gave up.
    MergeGaveUp(merge::Unknown),
    /// A program that had to be written out did not run to its end.
    Halted(Box<Halt>),
    /// A run has more moves than [`MOST_LOOPED_MOVES`](crate::king::MOST_LOOPED_MOVES).
    TooLongForLoops,
    /// Sampling says nothing of the number of tours.
    NoEstimate(NoEstimate),
}

impl Failure {
    /// Whether this is a no, bad input, or a search that gave up.
    pub fn status(&self) -> Status {
        match self {
            Self::Input(_) | Self::Syntax(_) | Self::TooLongForLoops => Status::BadInput,
            Self::Stopped(stop) => stop.status(),
            Self::Halted(halt) => halt.status(),
            Self::GaveUp(_) | Self::MergeGaveUp(_) | Self::NoEstimate(_) => Status::Unknown,
        }
    }

    /// Everything that is wrong, in order. There is always at least one notice.
    pub fn notices(&self, spelling: Spelling) -> Vec<Notice> {
        match self {
            Self::Input(error) => vec![Notice::of(error, spelling)],
            Self::Syntax(errors) => {
                errors.iter().map(|error| Notice::of(error, spelling)).collect()
            }
            Self::Stopped(stop) => vec![Notice::of(stop, spelling)],
            Self::Halted(halt) => vec![Notice::of(&**halt, spelling)],
            Self::TooLongForLoops => vec![Notice::of(&TooLong::default(), spelling)],
            Self::GaveUp(gave_up) => vec![Notice::of(gave_up, spelling)],
            Self::NoEstimate(why) => vec![Notice::of(why, spelling)],
            Self::MergeGaveUp(unknown) => vec![Notice::of(unknown, spelling)],
        }
    }
}

/// The first thing that is wrong.
impl ToMessage for Failure {
    fn message(&self) -> Message {
        match self {
            Self::Input(error) => error.message(),
            // A caller can build an empty list, though the parser never does.
            Self::Syntax(errors) => {
                errors.first().map_or(SyntaxFault::NoProgram.message(), SyntaxError::message)
            }
            Self::Stopped(stop) => stop.message(),
            Self::Halted(halt) => halt.message(),
            Self::TooLongForLoops => TooLong::default().message(),
            Self::GaveUp(gave_up) => gave_up.message(),
            Self::NoEstimate(why) => why.message(),
            Self::MergeGaveUp(unknown) => unknown.message(),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.describe(Spelling::default()))
    }
}

impl std::error::Error for Failure {}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<GaveUp> for Failure {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}

impl From<merge::Unknown> for Failure {
    fn from(unknown: merge::Unknown) -> Self {
        Self::MergeGaveUp(unknown)
    }
}

impl From<NoEstimate> for Failure {
    fn from(why: NoEstimate) -> Self {
        match why {
            NoEstimate::GaveUp(gave_up) => Self::GaveUp(gave_up),
            _ => Self::NoEstimate(why),
        }
    }
}

impl From<Unready> for Failure {
    fn from(unready: Unready) -> Self {
        match unready {
            Unready::Input(error) => Self::Input(error),
            Unready::Syntax(errors) => Self::Syntax(errors),
        }
    }
}

impl From<WriteOutError> for Failure {
    fn from(unwritten: WriteOutError) -> Self {
        match unwritten {
            WriteOutError::Unready(unready) => unready.into(),
            WriteOutError::Halted(halt) => Self::Halted(halt),
            WriteOutError::TooLong(_) => Self::TooLongForLoops,
        }
    }
}

impl From<CheckError> for Failure {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::Unreadable(error) => Self::Input(error),
            CheckError::Syntax(error) => Self::Syntax(vec![error]),
            CheckError::Stopped(stop) => Self::Stopped(stop),
        }
    }
}
