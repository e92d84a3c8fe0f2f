//! Why a request has no response.

use std::fmt;

use crate::board::{InputError, Spelling};
use crate::budget::GaveUp;
use crate::game::{Conclusion, Status};
use crate::king::{CheckError, Stop, SyntaxError, SyntaxFault};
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
}

impl Failure {
    /// Whether this is a no, bad input, or a search that gave up.
    pub fn status(&self) -> Status {
        match self {
            Self::Input(_) | Self::Syntax(_) => Status::BadInput,
            Self::Stopped(stop) => stop.status(),
            Self::GaveUp(_) | Self::MergeGaveUp(_) => Status::Unknown,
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
            Self::GaveUp(gave_up) => vec![Notice::of(gave_up, spelling)],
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
            Self::GaveUp(gave_up) => gave_up.message(),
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

impl From<CheckError> for Failure {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::Unreadable(error) => Self::Input(error),
            CheckError::Syntax(error) => Self::Syntax(vec![error]),
            CheckError::Stopped(stop) => Self::Stopped(stop),
        }
    }
}
