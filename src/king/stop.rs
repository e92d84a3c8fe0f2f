//! Why a run of plain commands ends before its program does.

use serde::Serialize;

use super::Program;
use crate::board::{Place, Square};
use crate::language::{Action, StopFault, StopKind};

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
        self.fault.kind()
    }

    /// The squares to highlight: the king's last, then the one that he could not enter or reach.
    pub fn squares(&self) -> Vec<Square> {
        [self.last].into_iter().chain(self.fault.square()).collect()
    }
}
