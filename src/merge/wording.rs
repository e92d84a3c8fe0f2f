//! Merge's messages: illegal moves, verdicts and unfinished searches.

use super::{Finding, Foul, Method, Unknown};
use crate::budget::GaveUp;
use crate::message::{Message, ToMessage, message};

impl ToMessage for Foul {
    fn message(&self) -> Message {
        match *self {
            Self::OffGrid { square } => message!("merge-off-grid", square),
            Self::FromWhite { from } => message!("merge-from-white", from),
            Self::NotDiagonallyUp { from, to } => message!("merge-not-diagonally-up", from, to),
            Self::OntoWhite { from, to } => message!("merge-onto-white", from, to),
        }
    }
}

impl ToMessage for Finding {
    fn message(&self) -> Message {
        match *self {
            Self::IllegalMove { step, foul } => message!("merge-illegal-move", step, reason = foul),
            Self::MoveLeft { moves, next } => {
                message!("merge-move-left", moves, from = next.from, to = next.to)
            }
            Self::NotMinimal { moves, minimum } => message!("merge-not-minimal", moves, minimum),
            Self::Correct { moves } => message!("merge-correct", moves),
        }
    }
}

impl ToMessage for Unknown {
    fn message(&self) -> Message {
        let with_advice = |reason: GaveUp| message!("merge-use-auto", reason);
        match *self {
            Self::OutOfTime { method: Method::Auto } => GaveUp::OutOfTime.message(),
            Self::OutOfTime { method: Method::Bfs } => with_advice(GaveUp::OutOfTime),
            Self::OutOfMemory { bytes } => with_advice(GaveUp::OutOfMemory { bytes }),
            Self::FailedCheck => message!("merge-failed-check"),
        }
    }
}
