//! Why a run ends before its program does.

use serde::Serialize;

use super::{Action, Program};
use crate::board::{Place, Square};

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

/// The command at which a run stopped, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stop {
    /// The command's position in the program, from 0.
    pub command: usize,
    /// What the command says.
    pub action: Action,
    /// The last square on which the king stood.
    pub last: Square,
    /// Where the command stands in the text.
    #[serde(flatten)]
    pub place: Place,
    /// Why it stopped.
    #[serde(flatten)]
    pub fault: StopFault,
}

impl Stop {
    pub(super) fn new(program: &Program, command: usize, last: Square, fault: StopFault) -> Self {
        let (action, place) = (program.commands()[command].action, program.place(command));
        Self { command, action, last, place, fault }
    }

    /// Whether this is a "no", a passed limit, or no answer at all.
    pub fn kind(&self) -> StopKind {
        match self.fault {
            StopFault::OffBoard | StopFault::Wall { .. } | StopFault::NoRoute { .. } => {
                StopKind::No
            }
            StopFault::TooManyMoves { .. } => StopKind::Limit,
            StopFault::TooMuchRouting { .. } | StopFault::OutOfTime | StopFault::FailedCheck => {
                StopKind::Unknown
            }
        }
    }

    /// The squares to highlight: the king's last, then the one that he could not enter or reach.
    pub fn squares(&self) -> Vec<Square> {
        match self.fault {
            StopFault::Wall { wall: other } | StopFault::NoRoute { target: other } => {
                vec![self.last, other]
            }
            _ => vec![self.last],
        }
    }
}
