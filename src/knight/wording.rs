//! The knight's messages: what the checker found, and why no tour exists.

use super::{Count, DeadEndLimit, Finding, Flaw, Obstacle, Reason, Supposed, Unknown};
use crate::board::Square;
use crate::message::{Argument, MOST_LISTED, Message, ToMessage, listed, message, ungrouped};

impl From<&Count> for Argument {
    fn from(count: &Count) -> Self {
        Self::Number(count.to_string())
    }
}

impl ToMessage for Flaw {
    fn message(&self) -> Message {
        match *self {
            Self::NumberRepeated { number, squares: [first, second] } => {
                message!("knight-number-repeated", number = ungrouped(number), first, second)
            }
            Self::NumberSkipped { number, next, square } => {
                let (number, next) = (ungrouped(number), ungrouped(next));
                message!("knight-number-skipped", number, next, square)
            }
        }
    }
}

impl ToMessage for Finding {
    fn message(&self) -> Message {
        match *self {
            Self::Misnumbered(flaw) => flaw.message(),
            Self::Complete { total: 1, .. } => message!("knight-one-square"),
            Self::Complete { total, closed } => message!("knight-complete", total, closed),
            Self::Unfinished { visited, total } => message!("knight-unfinished", visited, total),
            Self::WrongStart { square, expected } => {
                message!("knight-wrong-start", square, expected)
            }
            Self::OffBoard { step, .. } => message!("knight-off-board", step),
            Self::OnHole { step, square } => message!("knight-on-hole", step, square),
            Self::NotAJump { step, from, to } => message!("knight-not-a-jump", step, from, to),
            Self::Revisited { step, square, first } => {
                message!("knight-revisited", step, square, first)
            }
            Self::NotFewestOnward { step, from, to, onward, better, fewest } => {
                message!("knight-not-fewest-onward", step, from, to, onward, better, fewest)
            }
            Self::NotFirstTour { step, from, to, expected } => {
                message!("knight-not-first-tour", step, from, to, expected)
            }
            Self::HonestDeadEnd { visited, total } => {
                message!("knight-honest-dead-end", visited, total)
            }
            Self::WrongEnd { square, expected } => message!("knight-wrong-end", square, expected),
            Self::NotClosed { last, first } => message!("knight-not-closed", last, first),
        }
    }
}

impl ToMessage for Unknown {
    fn message(&self) -> Message {
        match *self {
            Self::Stuck { visited, total, .. } if visited == total => {
                message!("knight-stuck-at-end")
            }
            Self::Stuck { visited, total, .. } => message!("knight-stuck", visited, total),
            Self::FailedCheck => message!("knight-failed-check"),
            Self::GaveUp(gave_up) => gave_up.message(),
        }
    }
}

impl ToMessage for Reason {
    fn message(&self) -> Message {
        match self.obstacle {
            Obstacle::TooFewSquares { total } => message!("knight-too-few-squares", total),
            Obstacle::EndVisited { square } => message!("knight-end-visited", square),
            Obstacle::BrokenPath { square } => message!("knight-broken-path", square),
            Obstacle::Colours { start, same, other, closed } => {
                message!("knight-colours", start, same, other, closed)
            }
            Obstacle::EndColour { start, end, total } => {
                message!("knight-end-colour", start, end, jumps = total.saturating_sub(1))
            }
            Obstacle::Unreachable { start, square, count } => {
                message!("knight-unreachable", start, square, others = count.saturating_sub(1))
            }
            Obstacle::DeadEnds { ref squares, count, limit } => dead_ends(squares, count, limit),
            Obstacle::EarlyLoop { square, length } => match self.last {
                Some(last) => message!("knight-early-loop-given-last", last, square, length),
                None => message!("knight-early-loop", square, length),
            },
            Obstacle::EarlyEnd { square, length } => message!("knight-early-end", square, length),
            Obstacle::Stranded { square } => match self.last {
                Some(last) => message!("knight-stranded-given-last", last, square),
                None => message!("knight-stranded", square),
            },
            Obstacle::Pieces { ref squares, count, pieces, most } => {
                let (squares, many) = few_or_first(squares, count);
                message!("knight-pieces", squares, many, count, pieces, most)
            }
            Obstacle::Crowded { count, needed, offered, .. } => {
                message!("knight-crowded", count, needed, offered)
            }
            Obstacle::Exhausted => message!("knight-exhausted"),
            Obstacle::Cases { ref cases } => match self.squares[..] {
                [one, other] => message!("knight-cases", one, other, cases = cases.len()),
                _ => message!("knight-exhausted"),
            },
        }
    }
}

impl ToMessage for Supposed {
    fn message(&self) -> Message {
        let Self { jump: (one, other), made } = *self;
        message!("knight-supposed", one, other, made)
    }
}

fn dead_ends(squares: &[Square], count: usize, limit: DeadEndLimit) -> Message {
    let (squares, many) = few_or_first(squares, count);
    match limit {
        DeadEndLimit::OneEnd => message!("knight-dead-ends-one-end", squares, many, count),
        DeadEndLimit::Colour => message!("knight-dead-ends-colour", squares, many, count),
        DeadEndLimit::GivenEnd => message!("knight-dead-ends-given-end", squares, many, count),
        DeadEndLimit::Closed => message!("knight-dead-ends-closed", squares, many, count),
    }
}

/// The squares to name, of `count` in all, and whether they are so many that the first has to do.
fn few_or_first(squares: &[Square], count: usize) -> (Argument, bool) {
    match squares.first() {
        Some(&first) if count > MOST_LISTED => (first.into(), true),
        _ => (listed(squares), false),
    }
}
