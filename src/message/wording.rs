//! The messages of the modules below this one: input that cannot be used, and searches that gave up.

use std::fmt;

use super::{Argument, Describe, Message, ToMessage, in_chess, message, ungrouped};
use crate::board::{ContestPart, InputError, InputFault, Spelling};
use crate::budget::GaveUp;

impl ToMessage for GaveUp {
    fn message(&self) -> Message {
        match *self {
            Self::OutOfTime => message!("out-of-time"),
            Self::OutOfMemory { bytes } => message!("out-of-memory", mebibytes = bytes >> 20),
        }
    }
}

impl ToMessage for InputError {
    fn message(&self) -> Message {
        match self.place {
            Some(place) => self.fault.message().at(place),
            None => self.fault.message(),
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.describe(Spelling::default()))
    }
}

impl std::error::Error for InputError {}

impl ToMessage for InputFault {
    fn message(&self) -> Message {
        match *self {
            Self::EmptyBoard => message!("input-empty-board"),
            Self::BoardTooLarge { limit } => message!("input-board-too-large", limit),
            Self::SquareOffBoard { square, size } => {
                message!("input-square-off-board", square = in_chess(square, size), size)
            }
            Self::SquareBlocked { square, size } => {
                message!("input-square-blocked", square = in_chess(square, size))
            }
            Self::NoFreeSquare => message!("input-no-free-square"),
            Self::TextTooLong { limit } => message!("input-text-too-long", mebibytes = limit >> 20),
            Self::TooManyRemarks { lines, bytes } => {
                message!("input-too-many-remarks", lines, mebibytes = bytes >> 20)
            }
            Self::NotASize { ref found } => message!("input-not-a-size", found),
            Self::NotASquare { ref found } => message!("input-not-a-square", found),

            Self::NoGrid => message!("input-no-grid"),
            Self::SeveralGrids => message!("input-several-grids"),
            Self::RaggedRow { row, found, expected } => {
                message!("input-ragged-row", row = ungrouped(row), found, expected)
            }
            Self::StrayValue { ref found } => message!("input-stray-value", found),
            Self::SizeDiffers { stated, found } => message!("input-size-differs", stated, found),
            Self::UnclearGrid { ref symbols } => {
                message!("input-unclear-grid", symbols = quoted(symbols))
            }
            Self::UnclearBoard { ref symbols } => {
                message!("input-unclear-board", symbols = quoted(symbols))
            }
            Self::UnclearLabels => message!("input-unclear-labels"),
            Self::SpacesAsSquares => message!("input-spaces-as-squares"),

            Self::NoSquares => message!("input-no-squares"),
            Self::NoMoves => message!("input-no-moves"),
            Self::HalfAMove => message!("input-half-a-move"),
            Self::WrongCount { expected, found } => message!("input-wrong-count", expected, found),
            Self::StepOutOfOrder { expected, found } => message!(
                "input-step-out-of-order",
                expected = ungrouped(expected),
                found = ungrouped(found)
            ),
            Self::CountedFromOne { size } => message!("input-counted-from-one", size),
            Self::NotAMoveNumber { ref found } => message!("input-not-a-move-number", found),
            Self::MissingColumn => message!("input-missing-column"),
            Self::UnclearAxes { size } => message!("input-unclear-axes", size),
            Self::UnclearNumbers => message!("input-unclear-numbers"),
            Self::UnclearHoles { count, size } => message!("input-unclear-holes", count, size),
            Self::UnclearOrientation => message!("input-unclear-orientation"),
            Self::SeveralLists => message!("input-several-lists"),
            Self::UnclearRetreats => message!("input-unclear-retreats"),
            Self::RowsNotShown => message!("input-rows-not-shown"),
            Self::ListAndBoardDiffer { step } => {
                message!("input-list-and-board-differ", step = ungrouped(step))
            }

            Self::NotContestFormat { expected, ref found } if found.is_empty() => {
                message!("input-contest-ends", expected = variant(expected))
            }
            Self::NotContestFormat { expected, ref found } => {
                message!("input-contest-differs", expected = variant(expected), found)
            }
            Self::TooManyCases { limit } => message!("input-too-many-cases", limit),
        }
    }
}

fn quoted(symbols: &[String]) -> Argument {
    Argument::List(symbols.iter().map(|symbol| message!("input-symbol", symbol).into()).collect())
}

fn variant(part: ContestPart) -> &'static str {
    match part {
        ContestPart::CaseCount => "case-count",
        ContestPart::Side => "side",
        ContestPart::Row => "row",
        ContestPart::MoveCount => "move-count",
        ContestPart::Move => "move",
        ContestPart::Direction => "direction",
        ContestPart::End => "end",
    }
}
