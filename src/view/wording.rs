//! Squares, as a screen reader says them.

use super::Seen;
use crate::document::Kind;
use crate::message::{Message, ToMessage, message};

impl ToMessage for Seen {
    fn message(&self) -> Message {
        match *self {
            Self::Square(square) => message!("seen-square", square),
            Self::Free => message!("seen-free"),
            Self::Wall => message!("king-seen-wall"),
            Self::Hole => message!("knight-seen-hole"),
            Self::Black => message!("merge-seen-black"),
            Self::White => message!("merge-seen-white"),
            Self::Piece(Kind::King) => message!("king-seen-piece"),
            Self::Piece(_) => message!("knight-seen-piece"),
            Self::Visited(1) => message!("seen-start"),
            Self::Visited(number) => message!("seen-visited", number),
            Self::Star => message!("king-seen-star"),
            Self::Finish => message!("seen-finish"),
            Self::LegalMove => message!("seen-legal-move"),
            Self::Chosen => message!("seen-chosen"),
            Self::Crossed => message!("seen-crossed"),
            Self::Ringed => message!("seen-ringed"),
            Self::Fixed => message!("merge-seen-fixed"),
            Self::Forced => message!("merge-seen-forced"),
            Self::Group(number) => message!("seen-group", number),
            Self::Onward(jumps) => message!("knight-seen-onward", jumps),
            Self::Cost(placements) => message!("knight-seen-cost", placements),
            Self::JoinedTo(square) => message!("seen-joined", square),
        }
    }
}
