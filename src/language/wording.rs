//! The messages for commands, and for runs that stop.

use std::fmt;

use super::{Action, Call, Cause, Direction, Halt, StopFault, Type};
use crate::board::{Notation, Size, Spelling, Square};
use crate::message::{Describe, Message, ToMessage, in_chess, message, ungrouped};

impl ToMessage for Direction {
    fn message(&self) -> Message {
        match self {
            Self::Forward => message!("program-forward"),
            Self::Backward => message!("program-backward"),
            Self::ToRight => message!("program-to-right"),
            Self::ToLeft => message!("program-to-left"),
        }
    }
}

impl ToMessage for Action {
    fn message(&self) -> Message {
        match *self {
            Self::Walk { direction, count } => {
                message!("program-walk", direction, count = ungrouped(count))
            }
            Self::Reach(square) => message!("program-reach", square),
        }
    }
}

impl Action {
    /// The command with its square named as in chess, whatever the reader's notation.
    pub(crate) fn in_chess(self, size: Size) -> Message {
        match self {
            Self::Walk { .. } => self.message(),
            Self::Reach(square) => message!("program-reach", square = in_chess(square, size)),
        }
    }
}

/// Says that this type is needed.
impl ToMessage for Type {
    fn message(&self) -> Message {
        match self {
            Self::Number => message!("program-needs-number"),
            Self::Truth => message!("program-needs-truth"),
        }
    }
}

impl StopFault {
    /// Says that this stopped `action`, with the king on `last`.
    pub(crate) fn stopping(self, action: Action, last: Square) -> Message {
        match self {
            Self::OffBoard => message!("walk-off-board", action, last),
            Self::Wall { wall } => message!("walk-hits-wall", action, last, wall),
            Self::NoRoute { .. } => message!("walk-no-route", action, last),
            Self::TooManyMoves { limit } => message!("walk-too-many-moves", action, last, limit),
            Self::TooMuchRouting { limit } => {
                message!("walk-too-much-routing", action, last, limit)
            }
            Self::OutOfTime => message!("walk-out-of-time", action, last),
            Self::FailedCheck => message!("walk-failed-check"),
        }
    }
}

impl ToMessage for Halt {
    fn message(&self) -> Message {
        let last = self.last;
        let sentence = match self.cause {
            Cause::Walk { action, fault } => fault.stopping(action, last),
            Cause::OffBoard { way } => message!("run-jump-off-board", way = ungrouped(way), last),
            Cause::OnHole { way, square } => {
                message!("run-jump-into-hole", way = ungrouped(way), last, square)
            }
            Cause::Revisited { way, square } => {
                message!("run-jump-revisits", way = ungrouped(way), last, square)
            }
            Cause::NoSuchWay { way } => message!("run-no-such-way", way = ungrouped(way)),
            Cause::NotFree { way } => message!("run-not-free", way = ungrouped(way), last),
            Cause::BackAtStart => message!("run-back-at-start"),
            Cause::NegativeCount { count } => {
                message!("run-negative-count", count = ungrouped(count))
            }
            Cause::NothingToChoose { bound } => {
                message!("run-nothing-to-choose", bound = ungrouped(bound))
            }
            Cause::DivisionByZero => message!("run-division-by-zero"),
            Cause::Overflow => message!("run-overflow"),
            Cause::NoValue { ref name } => message!("run-no-value", name),
            Cause::NoResult { ref name } => message!("run-no-result", name),
            Cause::WrongType { expected } => expected.message(),
            Cause::TooManyCalls { limit } => message!("run-too-many-calls", limit),
            Cause::TooManyValues { limit } => message!("run-too-many-values", limit),
            Cause::TooManyLines { limit } => message!("run-too-many-lines", limit),
            Cause::TooManyCommands { limit } => message!("run-too-many-commands", limit),
            Cause::OutOfSteps { limit, is_in_loop } => {
                message!("run-out-of-steps", limit, is_in_loop)
            }
            Cause::EndlessLoop => message!("run-endless-loop"),
            Cause::OutOfTime => message!("run-out-of-time"),
        };
        // A fault of Boardwalk's own is at no place in the program.
        let is_ours = matches!(self.cause, Cause::Walk { fault: StopFault::FailedCheck, .. });
        if is_ours { sentence } else { sentence.at(self.place) }
    }
}

/// A halt does not know its board, so this names squares by row and column.
impl fmt::Display for Halt {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.describe(Spelling::new(Size::CHESS, Notation::RowColumn)))
    }
}

impl std::error::Error for Halt {}

impl ToMessage for Call {
    fn message(&self) -> Message {
        message!("run-called-from", name = &self.procedure, line = ungrouped(self.line))
    }
}
