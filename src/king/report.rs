//! The king's answers in a sentence, and his run tied to its places in the text.

use super::walker::Walker;
use super::{Optimized, Puzzle, Run, Stop, run};
use crate::board::{InputError, Spelling, Square};
use crate::budget::Budget;
use crate::game::{
    self, Conclusion, Fault, Offsets, Playground, Programmed, Ran, Report, Scope, Setup, Status,
    Summary, Tone,
};
use crate::language::{Dialect, Execution, Runner, Topic};
use crate::message::{Message, ToMessage, message, ungrouped};

impl Playground for Puzzle {
    fn solve(&self, spelling: Spelling, budget: &mut Budget) -> Report {
        game::run_report(self, Scope::default(), spelling, budget)
    }

    /// A run gives nothing away.
    fn preview(&self, spelling: Spelling, budget: &mut Budget) -> Report {
        self.solve(spelling, budget)
    }

    fn input(&self) -> String {
        format!("{}\n", self.program.trim_end())
    }

    fn generated(&self, seed: u32) -> Message {
        message!(
            "king-generated",
            seed = ungrouped(seed),
            size = self.board.size(),
            start = self.start
        )
    }
}

impl Programmed for Puzzle {
    fn dialect(&self) -> Dialect {
        Dialect::Walker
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

    fn piece(&self, replayed: Option<Vec<Square>>) -> Result<Box<dyn Runner>, InputError> {
        Ok(Box::new(Walker::new(self.walk()?, self.route, &self.marks, replayed)))
    }

    fn conclude(&self, execution: &Execution, spelling: Spelling) -> Report {
        let left = self.stars_left(&execution.squares).len();
        let sentence = ran(execution.moves, (!self.marks.is_empty()).then_some(left));
        Report::new(Summary::new(Tone::Yes, sentence, spelling), self.scene())
    }

    fn run_flat(&self, spelling: Spelling, budget: &mut Budget) -> Option<Report> {
        let program = self.parse().ok()?;
        let run = run(&program, self.walk().ok()?, self.route, budget);
        let (commands, moves) = (program.commands().len(), run.moves().into());
        let mut report = Report::new(Summary::of(&run, spelling), self.scene().along(run.squares));
        report.ran = Some(Ran { commands, moves, is_flat: true, ..Ran::default() });
        if let Some(stop) = run.stop {
            let command = &program.commands()[stop.command];
            let ((from, to), message) =
                (Offsets::new(&self.program).span(&command.span), report.headline.clone());
            report.faults.push(Fault { from, to, line: command.line, message, fix: None });
            report.scene = report.scene.wrong_at(stop.squares());
        }
        Some(report)
    }
}

/// Says that the king makes `moves`, and how many stars are `left` if the board has any.
pub fn ran(moves: u64, left: Option<usize>) -> Message {
    match left {
        None => message!("king-ran", moves),
        Some(left) => message!("king-ran-stars", moves, left),
    }
}

impl Conclusion for Stop {
    fn status(&self) -> Status {
        self.kind().into()
    }
}

impl Conclusion for Run {
    fn status(&self) -> Status {
        self.stop.as_ref().map_or(Status::Yes, Stop::status)
    }
}

impl ToMessage for Run {
    fn message(&self) -> Message {
        self.stop.as_ref().map_or(message!("king-ran", moves = self.moves()), Stop::message)
    }
}

impl ToMessage for Optimized {
    fn message(&self) -> Message {
        match (self.moves_before, self.moves_after) {
            (moves, after) if moves == after => message!("king-no-saving", moves),
            (before, after) => message!("king-saving", saved = before - after, before, after),
        }
    }
}
