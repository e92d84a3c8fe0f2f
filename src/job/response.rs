//! What comes back, whether it is a yes or a no, and its one-sentence summary.

use super::Marks;
use super::summary::Summary;
use crate::board::{InputError, Spelling, Verdict};
use crate::budget::GaveUp;
use crate::document::Puzzle;
use crate::king::{
    self, CheckError, Optimized, Program, Run, Stop, StopKind, SyntaxError, SyntaxFault,
};
use crate::knight::{self, Count, Outcome};
use crate::merge;
use crate::message::{Message, Notice, ToMessage};

/// The gist of a response. The command line's exit status follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It ran, there is an answer, or the answer is correct.
    Yes,
    /// It stopped, it is impossible, or the answer is not correct.
    No,
    /// The input cannot be read, or passes a limit.
    BadInput,
    /// The search gave up.
    Unknown,
}

/// The answer to a [`Request`](super::Request). Its description is a one-sentence summary.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Response {
    /// The `program` and its `run`, which may have stopped early.
    Ran { program: Program, run: Run },
    /// The `program` as it was given, and what the optimizer made of it.
    Optimized { program: Program, optimized: Optimized },
    /// The verdict on a path or an optimized program.
    KingChecked(king::Checked),
    /// A tour, or why there is none.
    Toured(knight::Solution),
    /// The verdict on a tour.
    KnightChecked(knight::Checked),
    /// The `count` of open or `closed` tours.
    Counted { count: Count, closed: bool },
    /// A shortest game.
    Merged(merge::Solution),
    /// The verdict on a game.
    MergeChecked(merge::Checked),
    /// A new `puzzle`, and the `seed` that it came from.
    Generated { puzzle: Puzzle, seed: u32 },
    /// A class's marks.
    Graded(Marks),
}

impl Response {
    /// Whether this is a yes or a no.
    pub fn status(&self) -> Status {
        match self {
            Self::Ran { run, .. } => run.stop.as_ref().map_or(Status::Yes, stop_status),
            Self::KingChecked(checked) => verdict_status(checked.finding.verdict()),
            Self::KnightChecked(checked) => verdict_status(checked.finding.verdict()),
            Self::MergeChecked(checked) => verdict_status(checked.finding.verdict()),
            Self::Toured(solution) => match solution.outcome {
                Outcome::Tour(_) => Status::Yes,
                Outcome::Impossible(_) => Status::No,
                Outcome::Unknown(_) => Status::Unknown,
            },
            Self::Graded(marks) if marks.cut_short => Status::Unknown,
            Self::Optimized { .. }
            | Self::Counted { .. }
            | Self::Merged(_)
            | Self::Generated { .. }
            | Self::Graded(_) => Status::Yes,
        }
    }
}

impl ToMessage for Response {
    fn message(&self) -> Message {
        let summary = match self {
            Self::Ran { run: Run { stop: Some(stop), .. }, .. } => return stop.message(),
            Self::Ran { run, .. } => Summary::Ran { moves: run.moves() },
            Self::Optimized { optimized, .. } => {
                Summary::Optimized { before: optimized.moves_before, after: optimized.moves_after }
            }
            Self::KingChecked(checked) => return checked.finding.message(),
            Self::KnightChecked(checked) => return checked.finding.message(),
            Self::MergeChecked(checked) => return checked.finding.message(),
            Self::Toured(solution) => match &solution.outcome {
                Outcome::Tour(tour) => Summary::Tour {
                    squares: tour.squares().len(),
                    closed: tour.is_closed(),
                    placements: solution.placements,
                },
                Outcome::Impossible(reason) => Summary::NoTour(reason),
                Outcome::Unknown(unknown) => return unknown.message(),
            },
            Self::Counted { count, closed } => Summary::Counted { count, closed: *closed },
            Self::Merged(solution) => {
                Summary::Merged { moves: solution.moves.len(), positions: solution.positions }
            }
            Self::Generated { puzzle, seed } => Summary::Generated { puzzle, seed: *seed },
            Self::Graded(marks) => {
                let problems = marks.problems.len() + marks.more_problems;
                Summary::Graded { hand_ins: marks.rows.len(), problems }
            }
        };
        summary.message()
    }
}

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
            Self::Stopped(stop) => stop_status(stop),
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

fn stop_status(stop: &Stop) -> Status {
    match stop.kind() {
        StopKind::No => Status::No,
        StopKind::Limit => Status::BadInput,
        StopKind::Unknown => Status::Unknown,
    }
}

fn verdict_status(verdict: Verdict) -> Status {
    if verdict == Verdict::Correct { Status::Yes } else { Status::No }
}
