//! The king's messages: mistakes in a program's text, runs that stop, and the checker's findings.

use std::fmt;

use super::{
    Action, CheckError, Direction, Finding, Stop, StopFault, SubstituteError, SyntaxError,
    SyntaxFault,
};
use crate::board::{InputFault, Notation, Size, Spelling, Square};
use crate::message::{Argument, Describe, Message, ToMessage, in_chess, message, ungrouped};

impl ToMessage for Direction {
    fn message(&self) -> Message {
        match self {
            Self::Forward => message!("king-forward"),
            Self::Backward => message!("king-backward"),
            Self::ToRight => message!("king-to-right"),
            Self::ToLeft => message!("king-to-left"),
        }
    }
}

impl ToMessage for Action {
    fn message(&self) -> Message {
        match *self {
            Self::Walk { direction, count } => {
                message!("king-walk", direction, count = ungrouped(count))
            }
            Self::Reach(square) => message!("king-reach", square),
        }
    }
}

impl Action {
    /// The command with its square named as in chess, whatever the reader's notation.
    pub(crate) fn in_chess(self, size: Size) -> Message {
        match self {
            Self::Walk { .. } => self.message(),
            Self::Reach(square) => message!("king-reach", square = in_chess(square, size)),
        }
    }
}

impl ToMessage for SyntaxError {
    fn message(&self) -> Message {
        self.fault.message().at(self.place)
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.describe(Spelling::default()))
    }
}

impl std::error::Error for SyntaxError {}

impl ToMessage for SyntaxFault {
    fn message(&self) -> Message {
        match *self {
            Self::TextTooLong { limit } => InputFault::TextTooLong { limit }.message(),
            Self::TooManyCommands { limit } => message!("king-too-many-commands", limit),
            Self::NoProgram => message!("king-no-program"),
            Self::UnknownWord { ref word, suggestion: Some(suggestion) } => {
                message!("king-misspelled-word", word, suggestion)
            }
            Self::UnknownWord { ref word, suggestion: None } => message!("king-unknown-word", word),
            Self::ControlWord { ref word } => message!("king-control-word", word),
            Self::Unexpected { ref text } => message!("king-unexpected", text),
            Self::MissingCount { direction } => message!("king-missing-count", direction),
            Self::NegativeCount { instead: direction, count } => {
                message!("king-negative-count", action = Action::Walk { direction, count })
            }
            Self::NotAWholeNumber { ref text } => message!("king-not-a-whole-number", text),
            Self::CountTooLarge { limit } => message!("king-count-too-large", limit),
            Self::MissingSquare => message!("king-missing-square"),
            Self::NoSuchSquare { ref text, size } => no_such_square(text, size),
            Self::UnclosedComment { close } => message!("king-unclosed-comment", close),
            Self::CommandsInBraces => message!("king-commands-in-braces"),
            Self::MisplacedBegin => message!("king-misplaced-begin"),
            Self::MissingEnd => message!("king-missing-end"),
            Self::AfterEnd => message!("king-after-end"),
        }
    }
}

/// It gives the board's corners in both notations.
fn no_such_square(text: &str, size: Size) -> Message {
    let last = Square::new(size.rows() - 1, size.columns() - 1);
    let top_right = in_chess(Square::new(0, last.column), size);
    let numbers = Spelling::new(size, Notation::RowColumn);
    let bottom_right = Argument::Text(numbers.square(last).to_string());
    message!("king-no-such-square", text, size, top_right, bottom_right)
}

impl ToMessage for Stop {
    fn message(&self) -> Message {
        let Self { action, last, place, .. } = *self;
        let sentence = match self.fault {
            StopFault::OffBoard => message!("king-off-board", action, last),
            StopFault::Wall { wall } => message!("king-hits-wall", action, last, wall),
            StopFault::NoRoute { .. } => message!("king-no-route", action, last),
            StopFault::TooManyMoves { limit } => {
                message!("king-too-many-moves", action, last, limit)
            }
            StopFault::TooMuchRouting { limit } => {
                message!("king-too-much-routing", action, last, limit)
            }
            StopFault::OutOfTime => message!("king-out-of-time", action, last),
            StopFault::FailedCheck => return message!("king-failed-check"),
        };
        sentence.at(place)
    }
}

/// A stop does not know its board, so this names squares by row and column.
impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.describe(Spelling::new(Size::CHESS, Notation::RowColumn)))
    }
}

impl std::error::Error for Stop {}

impl ToMessage for SubstituteError {
    fn message(&self) -> Message {
        match self {
            Self::NotAPair { .. } => message!("king-not-a-pair"),
            Self::PairsOverlap { pair } => message!("king-pairs-overlap", command = pair + 1),
            Self::Stopped(stop) => stop.message(),
        }
    }
}

impl ToMessage for CheckError {
    fn message(&self) -> Message {
        match self {
            Self::Unreadable(error) => error.message(),
            Self::Syntax(error) => error.message(),
            Self::Stopped(stop) => message!("king-original-stops", reason = stop.message()),
        }
    }
}

impl ToMessage for Finding {
    fn message(&self) -> Message {
        match *self {
            Self::RightPath { moves } => message!("king-right-path", moves),
            Self::WrongStart { found, start } => {
                let from_one = found == Square::new(start.row + 1, start.column + 1);
                message!("king-wrong-start", found, start, from_one)
            }
            Self::NotAKingMove { step, from, to } => message!("king-not-a-move", step, from, to),
            Self::OntoWall { step, from, to } => message!("king-onto-wall", step, from, to),
            Self::WrongWay { step, from, to, command, action } => {
                message!("king-wrong-way", step, from, to, command = command + 1, action)
            }
            Self::ExtraMove { step, from, to } => message!("king-extra-move", step, from, to),
            Self::PathEndsEarly { moves, command, action } => {
                message!("king-path-ends-early", moves, command = command + 1, action)
            }
            Self::BestProgram { moves } => message!("king-best-program", moves),
            Self::LongerProgram { moves, minimum } => {
                message!("king-longer-program", moves, minimum)
            }
            Self::CommandChanged { command, action, found, place } => {
                message!("king-command-changed", command = command + 1, action, found).at(place)
            }
            Self::NoPairHere { command, action, place } => {
                message!("king-no-pair-here", command = command + 1, action).at(place)
            }
            Self::WrongTarget { command, found, end, place } => {
                let (command, next) = (command + 1, command + 2);
                message!("king-wrong-target", command, next, end, found).at(place)
            }
            Self::ExtraCommand { found, place } => message!("king-extra-command", found).at(place),
            Self::ProgramEndsEarly { command, action } => {
                message!("king-program-ends-early", command = command + 1, action)
            }
        }
    }
}
