//! The knight's programs, and what their runs come to.

use super::jumper::Jumper;
use super::write::readably_numbered;
use super::{Finding, Finish, Puzzle, check, jumps_from};
use crate::board::{InputError, Spelling, Square};
use crate::game::{Programmed, Report, Setup, Summary, Tone};
use crate::language::{Dialect, Execution, Runner, Topic};
use crate::message::{Message, ToMessage, message};
use crate::view::{Layer, Mark};

/// On a larger board, a number on each square would not be read.
const LARGEST_COUNTED: usize = 2500;

impl Programmed for Puzzle {
    fn dialect(&self) -> Dialect {
        Dialect::Jumper
    }

    fn program(&self) -> &str {
        &self.program
    }

    fn seed(&self) -> u32 {
        self.seed
    }

    fn held_back(&self) -> &[Topic] {
        self.brief.as_ref().map_or(&[], |brief| &brief.held_back)
    }

    fn piece(&self, _: Option<Vec<Square>>) -> Result<Box<dyn Runner>, InputError> {
        Ok(Box::new(Jumper::new(self.quest()?)))
    }

    /// A program that leaves no tour may not have meant to, and proves nothing, so that is no "no".
    fn conclude(&self, execution: &Execution, spelling: Spelling) -> Report {
        let finding = check(&self.board, Some(self.start), self.finish, &execution.squares).finding;
        let is_tour = matches!(finding, Finding::Complete { .. });
        let tone = if is_tour { Tone::Yes } else { Tone::Plain };
        let mut report =
            Report::new(Summary::new(tone, ran(execution, &finding), spelling), self.scene());
        report.scene.moves.closed = is_tour && self.finish == Finish::Closed;
        Report { numbered: readably_numbered(&execution.squares, &self.board), ..report }
    }

    /// For a program that asks `EXITS`, each free square's number of them.
    fn aids(&self, topics: &[Topic], path: &dyn Fn() -> Vec<Square>) -> Option<Layer> {
        if !topics.contains(&Topic::Exits) || self.board.size().area() > LARGEST_COUNTED {
            return None;
        }
        let mut left = self.board.clone();
        path().into_iter().for_each(|square| left.blocked_mut().set(square, true));
        let onward = |square| (square, jumps_from(&left, square).count() as u32);
        Some(Layer::valued(Mark::Onward, left.free_squares().map(onward)))
    }
}

/// Sums up a run that went to its end, given the `finding` on the path that it left.
pub fn ran(execution: &Execution, finding: &Finding) -> Message {
    let placements = execution.placements();
    match *finding {
        Finding::Complete { .. } => message!("knight-program-tour", placements),
        Finding::Unfinished { visited, total } => {
            message!("knight-program-no-tour", visited, total, placements)
        }
        _ => finding.message(),
    }
}
