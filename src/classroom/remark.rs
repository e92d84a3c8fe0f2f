//! What the classroom has to say about a task or an attempt.

use serde::Serialize;

use crate::board::{InputError, Place, Square};
use crate::budget::GaveUp;
use crate::document::Defect;
use crate::{king, knight, merge};

/// Why a task cannot be set, or why that is not known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Unfit {
    /// The king has no square to visit.
    NoMarks,
    /// No moves that the task allows lead to the mark on `square`.
    MarkOutOfReach { square: Square },
    /// The best answer is to do nothing.
    NothingToDo,
    #[serde(untagged)]
    Invalid(Defect),
    #[serde(untagged)]
    Input(InputError),
    /// The task's own program has a mistake in its text.
    #[serde(untagged)]
    Syntax(king::SyntaxError),
    /// The task's own program does not run to its end.
    #[serde(untagged)]
    Stopped(king::Stop),
    #[serde(untagged)]
    NoTour(Box<knight::Reason>),
    #[serde(untagged)]
    KnightUnknown(knight::Unknown),
    #[serde(untagged)]
    MergeUnknown(merge::Unknown),
    #[serde(untagged)]
    GaveUp(GaveUp),
}

impl From<GaveUp> for Unfit {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}

impl From<InputError> for Unfit {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

/// Two commands of the task's program that a hint names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pair {
    /// The first one's position, from 0.
    pub index: usize,
    pub first: king::Action,
    pub second: king::Action,
    /// Its line, if the program is shown as a text and not as a numbered list.
    pub line: Option<usize>,
}

/// The reason for a verdict, or one step of a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Remark {
    /// Nothing has been written or pasted.
    NotBegun,
    /// The attempt is of a kind that this task does not take.
    WrongKindOfAttempt,
    /// The program has a `REACH` at `place`, and the task forbids it.
    ReachForbidden {
        #[serde(flatten)]
        place: Place,
    },
    /// The program never visits these marks.
    MarksLeft { squares: Vec<Square> },
    /// The program visits every mark in `moves`, where `best` would do.
    MarksVisited { moves: usize, best: usize },
    /// The program takes `moves` so far, and a pair that is still free would save more.
    MoreToSave { moves: usize },

    /// The attempt can still be finished in the `best` number of moves.
    OnTrack { best: usize },
    /// The knight's tour can still be finished.
    TourOnTrack,
    /// The attempt can now be finished in no fewer than `possible` moves.
    OffTrack { possible: usize, best: usize },
    /// The knight's tour can no longer be finished.
    TourLost { reason: Box<knight::Reason> },
    /// Move number `step`, as the board shows it, is the first after which the best is out of reach.
    WrongMove { step: usize, from: Square, to: Square },
    /// The same for a command of the pupil's program.
    WrongCommand { line: usize, action: king::Action },
    /// The same for a substitution.
    WrongPair(Pair),
    /// A move that keeps to the best. With `instead`, it comes after going back.
    GoodMove { from: Square, to: Square, instead: bool },
    /// The same for the next mark to make for.
    GoodMark { from: Square, to: Square, instead: bool },
    /// The same for a substitution.
    GoodPair { pair: Pair, instead: bool },

    /// The task itself stands in the way of a verdict or a hint.
    TaskUnfit { reason: Unfit },
    #[serde(untagged)]
    Unreadable(InputError),
    #[serde(untagged)]
    Syntax(king::SyntaxError),
    #[serde(untagged)]
    Stopped(king::Stop),
    #[serde(untagged)]
    BadSubstitution(king::SubstituteError),
    #[serde(untagged)]
    King(king::Finding),
    #[serde(untagged)]
    Knight(knight::Finding),
    #[serde(untagged)]
    Merge(merge::Finding),
}
