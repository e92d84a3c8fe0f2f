//! A solver's answer, cut down to what one sentence says.

use crate::document::{Kind, Puzzle};
use crate::knight::{Count, Reason};

#[derive(Clone, Copy, Debug)]
pub enum Summary<'a> {
    Ran {
        moves: u32,
    },
    Optimized {
        before: u32,
        after: u32,
    },
    /// The optimizer counts by the shortest route, and the king now takes `straight` moves.
    OptimizedDiagonally {
        straight: u32,
        before: u32,
        after: u32,
    },
    Tour {
        squares: usize,
        closed: bool,
        placements: Option<u64>,
    },
    NoTour(&'a Reason),
    Counted {
        count: &'a Count,
        closed: bool,
    },
    Merged {
        moves: usize,
        positions: Option<u64>,
    },
    Generated {
        puzzle: &'a Puzzle,
        seed: u32,
    },
    Graded {
        hand_ins: usize,
        problems: usize,
    },
    /// There is an answer, which is not shown yet.
    Solvable {
        kind: Kind,
        moves: usize,
    },
    /// A task can be set.
    Fit {
        kind: Kind,
        moves: usize,
    },
    /// A breadth-first search that was being watched has filled its memory.
    Swamped {
        positions: u64,
    },
    /// The page's breadth-first search gave up.
    TooManyPositions,
}

/// How to read the picture that goes with a knight's answer.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    Checked,
    Rings,
    Groups,
    ForcedJumps,
}
