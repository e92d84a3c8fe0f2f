//! Why a run ends before its program does.

use serde::Serialize;

use super::{Action, Type};
use crate::board::{Place, Span, Square};

/// What stopped the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum StopFault {
    /// The next move would leave the board.
    OffBoard,
    /// The command would take the king onto `wall`.
    Wall { wall: Square },
    /// Walls cut the king off from `target`.
    NoRoute { target: Square },
    /// The run would pass `limit` moves.
    TooManyMoves { limit: u32 },
    /// Finding routes round walls would examine more than `limit` squares.
    TooMuchRouting { limit: u64 },
    /// The budget's time ran out.
    OutOfTime,
    /// The checker refused the optimizer's answer, which is a defect in Boardwalk.
    FailedCheck,
}

/// What a stop says about the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StopKind {
    /// It does not run on this board.
    No,
    /// It passes a limit.
    Limit,
    /// Nothing: the work was given up.
    Unknown,
}

impl StopFault {
    pub(crate) fn kind(self) -> StopKind {
        match self {
            Self::OffBoard | Self::Wall { .. } | Self::NoRoute { .. } => StopKind::No,
            Self::TooManyMoves { .. } => StopKind::Limit,
            Self::TooMuchRouting { .. } | Self::OutOfTime | Self::FailedCheck => StopKind::Unknown,
        }
    }

    /// The square that could not be entered or reached.
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Self::Wall { wall: square } | Self::NoRoute { target: square } => Some(square),
            _ => None,
        }
    }
}

/// What stopped a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Cause {
    /// The jump `way` would leave the board.
    OffBoard { way: i64 },
    /// The jump `way` would land in the hole at `square`.
    OnHole { way: i64, square: Square },
    /// The jump `way` would land on `square`, which is on the path.
    Revisited { way: i64, square: Square },
    /// No jump has the number `way`.
    NoSuchWay { way: i64 },
    /// `EXITS` asks about the jump `way`, which is not free.
    NotFree { way: i64 },
    /// `BACK` has no jump to take back.
    BackAtStart,
    /// A `count` of moves or of rounds is negative.
    NegativeCount { count: i64 },
    /// `RANDOM` is given a `bound` below 1.
    NothingToChoose { bound: i64 },
    /// `DIV` or `MOD` by zero.
    DivisionByZero,
    /// A number does not fit into 64 bits.
    Overflow,
    /// The variable `name` has not been set yet.
    NoValue { name: String },
    /// The procedure `name` has ended without the result that its caller needs.
    NoResult { name: String },
    /// A number stands where a truth is `expected`, or the other way round.
    WrongType { expected: Type },
    /// More than `limit` calls would be in progress.
    TooManyCalls { limit: usize },
    /// The calls in progress would hold more than `limit` values.
    TooManyValues { limit: usize },
    /// More than `limit` lines would be printed.
    TooManyLines { limit: u32 },
    /// The run would take more than `limit` commands to write out.
    TooManyCommands { limit: usize },
    /// The run has taken its `limit` of steps. If it `is_in_loop`, the place is that loop's.
    OutOfSteps { limit: u64, is_in_loop: bool },
    /// The run has come back to where it was, so the loop at the place can never end.
    EndlessLoop,
    /// The budget's time ran out.
    OutOfTime,
    /// The king could not carry out `action`.
    #[serde(untagged)]
    Walk {
        action: Action,
        #[serde(flatten)]
        fault: StopFault,
    },
}

/// A call that was in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Call {
    /// The procedure that was called.
    pub procedure: String,
    /// The line that called it, from 1.
    pub line: usize,
}

/// Where a program stopped, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Halt {
    /// Why it stopped.
    #[serde(flatten)]
    pub cause: Cause,
    /// Where the statement starts.
    #[serde(flatten)]
    pub place: Place,
    /// The statement's bytes.
    #[serde(skip)]
    pub span: Span,
    /// The square on which the piece stood.
    pub last: Square,
    /// The calls that led there, the latest first, up to [`Halt::MOST_CALLS`].
    pub calls: Vec<Call>,
    /// How many calls there were in all.
    pub depth: usize,
}

impl Halt {
    /// The most calls that are listed.
    pub const MOST_CALLS: usize = 100;

    /// A halt that is about no statement.
    pub(crate) fn at_start(cause: Cause, last: Square) -> Self {
        Self { cause, place: Place::of("", 0), span: 0..0, last, calls: Vec::new(), depth: 0 }
    }

    /// Whether this is a "no", a passed limit, or no answer at all.
    pub fn kind(&self) -> StopKind {
        use Cause::*;
        match self.cause {
            Walk { fault, .. } => fault.kind(),
            TooManyCalls { .. }
            | TooManyValues { .. }
            | TooManyLines { .. }
            | TooManyCommands { .. } => StopKind::Limit,
            OutOfSteps { .. } | EndlessLoop | OutOfTime => StopKind::Unknown,
            _ => StopKind::No,
        }
    }

    /// The squares to highlight for a move that failed: the piece's, then the one that it wanted.
    pub fn squares(&self) -> Vec<Square> {
        match self.cause {
            Cause::Walk { fault, .. } => [self.last].into_iter().chain(fault.square()).collect(),
            Cause::OnHole { square, .. } | Cause::Revisited { square, .. } => {
                vec![self.last, square]
            }
            Cause::OffBoard { .. } | Cause::BackAtStart => vec![self.last],
            _ => Vec::new(),
        }
    }
}
