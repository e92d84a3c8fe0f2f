//! Any program as the plain commands that it runs, which is what the optimizers work on.

use serde::Serialize;

use super::games::program_of;
use super::{Command, Program, Puzzle, parse};
use crate::budget::Budget;
use crate::game::{Unready, prepare};
use crate::language::{Dialect, Execution, Halt, Terms, execute, limits, reword_like};
use crate::message::{Message, ToMessage, message};

/// The most moves in a run whose loops are looked for. The search is cubic in them.
pub const MOST_LOOPED_MOVES: usize = 1000;

pub const WHOLE_RUN: Terms = Terms { steps: limits::STEPS, runs_endless_loops: false };

/// A program of plain commands.
pub struct Plain {
    pub program: Program,
    /// If it was written out: each of its commands, at the place that gave it in the original.
    pub origins: Option<Vec<Command>>,
}

/// Why a run cannot be worked on.
#[derive(Debug)]
pub enum WriteOutError {
    Unready(Unready),
    Halted(Box<Halt>),
    TooLong(TooLong),
}

#[derive(Debug, Serialize)]
#[serde(tag = "code", rename = "tooLongForLoops")]
pub struct TooLong {
    limit: usize,
}

impl Default for TooLong {
    fn default() -> Self {
        Self { limit: MOST_LOOPED_MOVES }
    }
}

/// The puzzle's program as it stands if it is plain, and otherwise written out.
pub fn plain(puzzle: &Puzzle, budget: &mut Budget) -> Result<Plain, WriteOutError> {
    if let Ok(program) = puzzle.parse() {
        return Ok(Plain { program, origins: None });
    }
    let (commands, execution) =
        commands_run(puzzle, &puzzle.program, WHOLE_RUN, budget).map_err(WriteOutError::Unready)?;
    if let Some(halt) = execution.halt {
        return Err(WriteOutError::Halted(halt.into()));
    }
    let (actions, size) =
        (commands.iter().map(|it| it.action).collect::<Vec<_>>(), puzzle.board.size());
    let text = reword_like(&puzzle.program, &program_of(&actions, size), Dialect::Walker);
    let program = parse(&text, size).map_err(|it| WriteOutError::Unready(Unready::Syntax(it)))?;
    Ok(Plain { program, origins: Some(commands) })
}

/// The commands that `source` gives on the puzzle's board, the one that fails among them.
pub fn commands_run(
    puzzle: &Puzzle,
    source: &str,
    terms: Terms,
    budget: &mut Budget,
) -> Result<(Vec<Command>, Execution), Unready> {
    let (mut machine, _) = prepare(puzzle, (source, puzzle.seed), &[], None)?;
    machine.keep_commands();
    let execution = execute(&mut machine, terms, None, budget);
    Ok((machine.kept_commands(), execution))
}

impl ToMessage for TooLong {
    fn message(&self) -> Message {
        message!("king-loops-too-long", limit = self.limit)
    }
}

impl ToMessage for WriteOutError {
    fn message(&self) -> Message {
        match self {
            Self::Unready(unready) => unready.message(),
            Self::Halted(halt) => halt.message(),
            Self::TooLong(too_long) => too_long.message(),
        }
    }
}
