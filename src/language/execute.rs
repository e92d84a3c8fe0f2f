//! A whole run: flat out, with a pause now and then for the budget, a checkpoint or a closer look.

use super::endless::probe;
use super::machine::Machine;
use super::recording::Recording;
use super::state::Pause;
use super::{Cause, Halt};
use crate::board::Square;
use crate::budget::Budget;

/// The steps between two pauses, and the pauses between two reports to the budget. Grading counts
/// the reports, so these numbers decide results.
const STRIDE: u64 = 1 << 17;
const STRIDES_A_REPORT: u64 = 8;
/// A step that is no heavier than this counts as an ordinary one.
const ORDINARY: usize = 64;
/// A run is watched closely after this many steps, after four times as many, and so on.
const FIRST_PROBE: u64 = 256;
const LONGEST_PROBE: u64 = 1 << 16;

/// What a run may take.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub steps: u64,
    /// Whether a loop that is proved endless goes on to a limit all the same, if it moves the piece.
    pub runs_endless_loops: bool,
}

/// What a program did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Execution {
    /// The path on the board at the end, from the start.
    pub squares: Vec<Square>,
    /// The lines that it printed.
    pub printed: Vec<String>,
    /// The program's size: its statements and procedures.
    pub commands: usize,
    /// The statements begun, and the returns to the head of a loop.
    pub steps: u64,
    /// The king's moves, or the knight's `JUMP`s and `BACK`s.
    pub moves: u64,
    /// Why it ended early, if it did.
    pub halt: Option<Halt>,
}

impl Execution {
    /// The moves that were not a `BACK`.
    pub fn placements(&self) -> u64 {
        self.moves.midpoint(self.squares.len() as u64 - 1)
    }
}

/// Runs a new machine to its end, and leaves it there. A `recording` gets its checkpoints.
pub fn execute(
    machine: &mut Machine,
    terms: Terms,
    mut recording: Option<&mut Recording>,
    budget: &mut Budget,
) -> Execution {
    let stride = (STRIDE / machine.code.heaviest.div_ceil(ORDINARY) as u64).max(1);
    let longest_probe = LONGEST_PROBE.min(stride);
    let last_probe = terms.steps.saturating_sub(longest_probe.min(terms.steps / 2));
    let (mut next_probe, mut next_report) = (FIRST_PROBE, stride * STRIDES_A_REPORT);
    let halt = loop {
        recording.iter_mut().for_each(|recording| recording.pass(machine));
        let steps = machine.steps();
        if steps >= next_report {
            next_report = steps + stride * STRIDES_A_REPORT;
            if budget.report(steps, None).is_err() {
                break Some(machine.halt(Cause::OutOfTime, None));
            }
        }
        let pause = if steps < next_probe.min(last_probe) {
            machine.run((steps + stride).min(next_probe).min(last_probe), None, budget)
        } else {
            let window = (steps + (2 * steps).min(longest_probe)).min(last_probe);
            let until = if steps < last_probe { window } else { terms.steps };
            next_probe = steps.saturating_mul(4);
            let probe = probe(machine, until, budget);
            let is_spent = probe.pause == Pause::Limit && steps >= last_probe;
            if probe.endless.is_some_and(|moves| !moves || !terms.runs_endless_loops || is_spent) {
                break Some(machine.halt(Cause::EndlessLoop, probe.head));
            } else if is_spent {
                let cause =
                    Cause::OutOfSteps { limit: terms.steps, is_in_loop: probe.head.is_some() };
                break Some(machine.halt(cause, probe.head));
            }
            probe.pause
        };
        match pause {
            Pause::Finished => break None,
            Pause::Halted(cause) => break Some(machine.halt(cause, None)),
            Pause::Limit | Pause::Step | Pause::Move => {}
        }
    };
    recording.into_iter().for_each(|recording| recording.end(machine, halt.as_ref()));
    Execution {
        squares: machine.piece.path(),
        printed: machine.state.printed.iter().map(ToString::to_string).collect(),
        commands: machine.commands,
        steps: machine.steps(),
        moves: machine.piece.moves(),
        halt,
    }
}
