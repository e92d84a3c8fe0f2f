//! What the checker can find in an answer.

use serde::Serialize;

use crate::board::{Place, Square, Verdict};
use crate::game::ReadAs;
use crate::king::Action;

/// A verdict's reason. A `step` counts moves from 1, a `command` counts the original's commands
/// from 0, and a `place` is in the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Finding {
    /// The list follows the program, in `moves` moves.
    RightPath { moves: usize },
    /// The list begins on `found`, not on `start`.
    WrongStart { found: Square, start: Square },
    /// The move `from` one square `to` the next is not a king's.
    NotAKingMove { step: usize, from: Square, to: Square },
    /// The square moved `to` is a wall, or off the board.
    OntoWall { step: usize, from: Square, to: Square },
    /// The command, which says `action`, leads elsewhere.
    WrongWay { step: usize, from: Square, to: Square, command: usize, action: Action },
    /// The list goes on after the program has ended.
    ExtraMove { step: usize, from: Square, to: Square },
    /// The list ends after `moves` moves, before the command that says `action` has.
    PathEndsEarly { moves: usize, command: usize, action: Action },
    /// The program follows from the original, and none that does takes fewer than its `moves`.
    BestProgram { moves: u32 },
    /// The program follows from the original, but takes `moves` where the `minimum` would do.
    LongerProgram { moves: u32, minimum: u32 },
    /// The answer says `found` where the original says `action`, and no substitution does that.
    CommandChanged {
        command: usize,
        action: Action,
        found: Action,
        #[serde(flatten)]
        place: Place,
    },
    /// A `REACH` stands for a command that says `action` and has no partner after it.
    NoPairHere {
        command: usize,
        action: Action,
        #[serde(flatten)]
        place: Place,
    },
    /// A `REACH` names `found`, but its pair ends on `end`.
    WrongTarget {
        command: usize,
        found: Square,
        end: Square,
        #[serde(flatten)]
        place: Place,
    },
    /// The answer says `found` after the original has ended.
    ExtraCommand {
        found: Action,
        #[serde(flatten)]
        place: Place,
    },
    /// The answer ends with nothing for the original's commands from the one that says `action`.
    ProgramEndsEarly { command: usize, action: Action },
}

impl Finding {
    /// The verdict for which this is the reason.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::RightPath { .. } | Self::BestProgram { .. } => Verdict::Correct,
            Self::LongerProgram { .. } => Verdict::NotMinimal,
            Self::PathEndsEarly { .. } | Self::ProgramEndsEarly { .. } => Verdict::Unfinished,
            Self::WrongStart { .. }
            | Self::NotAKingMove { .. }
            | Self::OntoWall { .. }
            | Self::WrongWay { .. }
            | Self::ExtraMove { .. }
            | Self::CommandChanged { .. }
            | Self::NoPairHere { .. }
            | Self::WrongTarget { .. }
            | Self::ExtraCommand { .. } => Verdict::Illegal,
        }
    }

    /// Whether the answer was a list of squares, and not a program.
    pub(crate) fn is_about_a_list(&self) -> bool {
        matches!(
            self,
            Self::RightPath { .. }
                | Self::WrongStart { .. }
                | Self::NotAKingMove { .. }
                | Self::OntoWall { .. }
                | Self::WrongWay { .. }
                | Self::ExtraMove { .. }
                | Self::PathEndsEarly { .. }
        )
    }

    /// The squares of the first wrong step.
    pub fn squares(&self) -> Vec<Square> {
        match *self {
            Self::NotAKingMove { from, to, .. }
            | Self::OntoWall { from, to, .. }
            | Self::WrongWay { from, to, .. }
            | Self::ExtraMove { from, to, .. } => vec![from, to],
            Self::WrongStart { found, .. } | Self::WrongTarget { found, .. } => vec![found],
            _ => Vec::new(),
        }
    }
}

/// What the checker found, and the part of the answer that is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The verdict and its reason.
    pub finding: Finding,
    /// The king's squares up to the first wrong step.
    pub path: Vec<Square>,
    /// How the answer was read.
    pub read_as: ReadAs,
}
