//! The king's answers in a sentence, and his run tied to its places in the text.

use super::{Optimized, Program, Puzzle, Run, Stop, StopKind, SyntaxError, run};
use crate::board::Spelling;
use crate::budget::Budget;
use crate::game::{
    Commands, Conclusion, Fault, Offsets, Playground, Report, Setup, Status, Summary, Tone,
};
use crate::message::{Message, ToMessage, message, ungrouped};
use crate::view::Packed;

impl Playground for Puzzle {
    fn solve(&self, spelling: Spelling, budget: &mut Budget) -> Report {
        run_report(self, spelling, budget)
    }

    /// A run gives nothing away.
    fn preview(&self, spelling: Spelling, budget: &mut Budget) -> Report {
        run_report(self, spelling, budget)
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

/// The page calls this itself for a small program, so it must not need a solver.
pub fn run_report(puzzle: &Puzzle, spelling: Spelling, budget: &mut Budget) -> Report {
    match (puzzle.walk(), puzzle.parse()) {
        (Err(error), _) => Report::new(Summary::of(&error, spelling), puzzle.scene()),
        (_, Err(errors)) => mistakes(puzzle, errors, spelling),
        (Ok(walk), Ok(program)) => {
            ran(puzzle, &program, run(&program, walk, puzzle.route, budget), spelling)
        }
    }
}

fn mistakes(puzzle: &Puzzle, errors: Vec<SyntaxError>, spelling: Spelling) -> Report {
    let summary = Summary::new(Tone::Mistake, errors[0].message(), spelling);
    let mut offsets = Offsets::new(&puzzle.program);
    let fault = |error: SyntaxError| {
        let ((from, to), message) = (offsets.span(&error.span), error.message().spelled(spelling));
        Fault { from, to, line: error.place.line, message, fix: error.fix }
    };
    Report {
        faults: errors.into_iter().map(fault).collect(),
        ..Report::new(summary, puzzle.scene())
    }
}

fn ran(puzzle: &Puzzle, program: &Program, run: Run, spelling: Spelling) -> Report {
    let mut report = Report::new(Summary::of(&run, spelling), puzzle.scene().along(run.squares));
    let mut offsets = Offsets::new(&puzzle.program);
    let spans =
        program.commands().iter().flat_map(|command| <[u32; 2]>::from(offsets.span(&command.span)));
    report.commands = Some(Commands { spans: spans.collect(), ends: Packed(run.ends) });
    if let Some(stop) = run.stop {
        let command = &program.commands()[stop.command];
        let ((from, to), message) = (offsets.span(&command.span), report.headline.clone());
        report.faults.push(Fault { from, to, line: command.line, message, fix: None });
        report.scene = report.scene.wrong_at(stop.squares());
    }
    report
}

impl Conclusion for Stop {
    fn status(&self) -> Status {
        match self.kind() {
            StopKind::No => Status::No,
            StopKind::Limit => Status::BadInput,
            StopKind::Unknown => Status::Unknown,
        }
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
