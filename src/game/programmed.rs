//! A puzzle whose piece can follow a program, and that program's run as the page shows it.

use super::{Conclusion, Fault, Fix, Offsets, Ran, Report, Setup, Status, Summary, Tone};
use crate::board::{InputError, Spelling, Square};
use crate::budget::Budget;
use crate::language::{
    self, Cause, Dialect, Execution, Halt, Machine, Read, Recording, Runner, StopKind, SyntaxError,
    Terms, Topic, limits,
};
use crate::message::{Message, ToMessage};
use crate::view::Layer;

/// What a new program starts as.
pub const EMPTY_PROGRAM: &str = "BEGIN\n  \nEND\n";
/// The seed of `RANDOM` until another is chosen.
pub const FIRST_SEED: u32 = 1;
/// To debug a program the page compiles it itself, and a longer one would keep it waiting.
const LONGEST_DEBUGGED: usize = 500_000;

pub fn first_seed() -> u32 {
    FIRST_SEED
}

/// A puzzle with a program. Running it and debugging it are written once, on top of this.
pub trait Programmed: Setup {
    fn dialect(&self) -> Dialect;
    fn program(&self) -> &str;
    fn seed(&self) -> u32;

    /// The topics that a task on this puzzle holds back.
    fn held_back(&self) -> &[Topic];

    /// The piece on its start. For a replay, it is told the path that the run has left.
    fn piece(&self, replayed: Option<Vec<Square>>) -> Result<Box<dyn Runner>, InputError>;

    /// The report on a run that went to its end, but for the path in its scene.
    fn conclude(&self, execution: &Execution, spelling: Spelling) -> Report;

    /// The report on a program of plain commands, if there is a quicker way to it than the machine.
    fn run_flat(&self, _spelling: Spelling, _budget: &mut Budget) -> Option<Report> {
        None
    }

    /// Marks that help to follow a program with these `topics`, while the piece has made `path`.
    fn aids(&self, _topics: &[Topic], _path: &dyn Fn() -> Vec<Square>) -> Option<Layer> {
        None
    }
}

/// Why a program cannot start.
#[derive(Debug)]
pub enum Unready {
    Input(InputError),
    Syntax(Vec<SyntaxError>),
}

/// A machine for `source` on the puzzle's board, and the program as it was read.
pub fn prepare(
    puzzle: &dyn Programmed,
    (source, seed): (&str, u32),
    held_back: &[Topic],
    replayed: Option<Vec<Square>>,
) -> Result<(Machine, Read), Unready> {
    let piece = puzzle.piece(replayed).map_err(Unready::Input)?;
    let read = language::read(source, puzzle.dialect(), puzzle.grid().size(), held_back);
    let read = read.map_err(Unready::Syntax)?;
    Ok((Machine::new(source, &read.tree, piece, seed), read))
}

/// A machine for the puzzle's own program, with every word on offer.
pub fn machine_for(puzzle: &dyn Programmed) -> Result<Machine, Unready> {
    Ok(prepare(puzzle, (puzzle.program(), puzzle.seed()), &[], None)?.0)
}

/// How far the page lets a run go.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scope {
    /// Whether it keeps to a task's words and steps.
    pub is_task: bool,
    /// The steps after which it is left for a worker to do in full.
    pub first_steps: Option<u64>,
}

/// Runs the puzzle's program. The page calls this itself for a short run, so it needs no solver.
pub fn run_report(
    puzzle: &dyn Programmed,
    scope: Scope,
    spelling: Spelling,
    budget: &mut Budget,
) -> Report {
    let (source, is_debugged) = (puzzle.program(), puzzle.program().len() <= LONGEST_DEBUGGED);
    let (held_back, steps) = if scope.is_task {
        (puzzle.held_back(), limits::TASK_STEPS)
    } else {
        (&[][..], limits::STEPS)
    };
    if !is_debugged
        && held_back.is_empty()
        && let Some(report) = puzzle.run_flat(spelling, budget)
    {
        return report;
    }
    let (mut machine, read) = match prepare(puzzle, (source, puzzle.seed()), held_back, None) {
        Ok(ready) => ready,
        Err(Unready::Input(error)) => {
            return Report::new(Summary::of(&error, spelling), puzzle.scene());
        }
        Err(Unready::Syntax(errors)) => return mistakes(puzzle, errors, spelling),
    };
    let terms = Terms { steps: scope.first_steps.unwrap_or(steps), runs_endless_loops: false };
    let mut recording = is_debugged.then(Recording::default);
    let execution = language::execute(&mut machine, terms, recording.as_mut(), budget);
    let is_partial = scope.first_steps.is_some()
        && matches!(execution.halt, Some(Halt { cause: Cause::OutOfSteps { .. }, .. }));
    let ran = Ran {
        commands: execution.commands,
        steps: execution.steps,
        moves: execution.moves,
        printed: execution.printed.join("\n"),
        is_flat: read.is_flat,
        topics: read.topics,
        is_partial,
        recording: recording.map(|recording| recording.to_bytes()).unwrap_or_default(),
    };
    drop(machine);
    let mut report = executed(puzzle, execution, spelling);
    if is_partial {
        report.faults.clear();
    }
    Report { ran: Some(ran), ..report }
}

/// The sentence and the picture for a run.
fn executed(puzzle: &dyn Programmed, execution: Execution, spelling: Spelling) -> Report {
    let report = match &execution.halt {
        Some(halt) => {
            let mut report =
                Report::new(Summary::of(halt, spelling), puzzle.scene().wrong_at(halt.squares()));
            let (from, to) = Offsets::new(puzzle.program()).span(&halt.span);
            report.faults.push(Fault {
                from,
                to,
                line: halt.place.line,
                message: report.headline.clone(),
                fix: None,
            });
            report
        }
        None => puzzle.conclude(&execution, spelling),
    };
    Report { scene: report.scene.along(execution.squares), ..report }
}

fn mistakes(puzzle: &dyn Programmed, errors: Vec<SyntaxError>, spelling: Spelling) -> Report {
    let summary = Summary::new(Tone::Mistake, errors[0].message(), spelling);
    let mut offsets = Offsets::new(puzzle.program());
    let fault = |error: SyntaxError| {
        let ((from, to), message) = (offsets.span(&error.span), error.message().spelled(spelling));
        let (start, end) = offsets.span(&error.fix_span);
        let fix = error.fix.map(|text| Fix { from: start, to: end, text });
        Fault { from, to, line: error.place.line, message, fix }
    };
    Report {
        faults: errors.into_iter().map(fault).collect(),
        ..Report::new(summary, puzzle.scene())
    }
}

impl From<StopKind> for Status {
    fn from(kind: StopKind) -> Self {
        match kind {
            StopKind::No => Self::No,
            StopKind::Limit => Self::BadInput,
            StopKind::Unknown => Self::Unknown,
        }
    }
}

impl Conclusion for Halt {
    fn status(&self) -> Status {
        self.kind().into()
    }
}

/// The first thing that is wrong.
impl ToMessage for Unready {
    fn message(&self) -> Message {
        match self {
            Self::Input(error) => error.message(),
            Self::Syntax(errors) => errors[0].message(),
        }
    }
}
