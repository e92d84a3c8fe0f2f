//! The king's messages: runs that stop, and the checker's findings.

use std::fmt;

use super::{CheckError, Finding, Stop, StopFault, SubstituteError};
use crate::board::{Notation, Size, Spelling, Square};
use crate::message::{Describe, Message, ToMessage, message};

impl ToMessage for Stop {
    fn message(&self) -> Message {
        let sentence = self.fault.stopping(self.action, self.last);
        if self.fault == StopFault::FailedCheck { sentence } else { sentence.at(self.place) }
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
