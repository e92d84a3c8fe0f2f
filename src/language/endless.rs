//! Watching a stretch of a run, to find the loop that it is in and whether that can ever end.
//!
//! A machine is deterministic. If it comes back to the very same state, with the piece standing as
//! before, it will go round for ever. That is a proof; running out of steps is not.

use super::code::{Code, Op};
use super::machine::Machine;
use super::state::{Pause, Watch};
use crate::board::Span;
use crate::budget::Budget;

/// States are compared this often in one stretch, at most.
const MOST_COMPARISONS: usize = 1000;

/// What a stretch has shown.
pub struct Probe {
    pub pause: Pause,
    /// If the run goes round for ever: whether the piece moves as it does.
    pub endless: Option<bool>,
    /// The head of the innermost loop that the run has not left.
    pub head: Option<Span>,
}

/// Notes how far a run ranges, and pauses it whenever it is back at one instruction and depth.
struct Range {
    home: Option<(usize, usize)>,
    /// The step at which it was last paused.
    paused_at: u64,
    /// The fewest calls in progress, and the first and last instructions begun at that depth.
    depth: usize,
    first: usize,
    last: usize,
}

impl Watch for Range {
    fn step(&mut self, address: usize, depth: usize, steps: u64) -> bool {
        if depth < self.depth {
            (self.depth, self.first, self.last) = (depth, address, address);
        } else if depth == self.depth {
            (self.first, self.last) = (self.first.min(address), self.last.max(address));
        }
        self.home == Some((address, depth))
            && std::mem::replace(&mut self.paused_at, steps) != steps
    }
}

/// Runs a machine that is about to begin a step, up to `until` steps or to a proof.
pub fn probe(machine: &mut Machine, until: u64, budget: &mut Budget) -> Probe {
    let (state, piece) = (&machine.state, &machine.piece);
    let (address, depth, moves) = (state.address, state.frames.len(), piece.moves());
    let glance = (state.lines, state.random.clone(), piece.here());
    let (frames, stack, stance) =
        (state.frames.clone(), state.stack(&machine.code).to_vec(), piece.stance());
    let mut range = Range {
        home: Some((address, depth)),
        paused_at: state.steps,
        depth,
        first: address,
        last: address,
    };
    let mut comparisons = 0;
    loop {
        let pause = machine.run(until, Some(&mut range), budget);
        let (state, piece) = (&machine.state, &machine.piece);
        let is_same = pause == Pause::Step
            && (state.lines, state.random.clone(), piece.here()) == glance
            && state.stack(&machine.code).iter().rev().eq(stack.iter().rev())
            && state.frames == frames
            && piece.stance() == stance;
        if is_same || pause != Pause::Step {
            let endless = is_same.then_some(piece.moves() > moves);
            return Probe {
                pause: if is_same { Pause::Limit } else { pause },
                endless,
                head: head(machine, &range),
            };
        }
        comparisons += 1;
        range.home = range.home.filter(|_| comparisons < MOST_COMPARISONS);
    }
}

/// The innermost loop round the whole `range`, in its own routine or else in a caller.
///
/// A `WHILE` is blamed before any loop that counts its rounds, since such a loop always ends.
fn head(machine: &Machine, range: &Range) -> Option<Span> {
    const MOST_CALLERS: usize = 100;
    let Code { loops, instructions, .. } = &machine.code;
    let callers = machine.state.frames.iter().take(range.depth).rev().take(MOST_CALLERS);
    let calls = callers.map(|frame| (frame.address as usize, frame.address as usize));
    let around = [(range.first, range.last)].into_iter().chain(calls).flat_map(|(first, last)| {
        loops.iter().filter(move |(body, _)| body.contains(&first) && body.contains(&last))
    });
    let counts = |end: usize| !matches!(instructions[end - 1].op, Op::Goto { .. });
    Some(around.min_by_key(|(body, _)| counts(body.end))?.1.clone())
}
