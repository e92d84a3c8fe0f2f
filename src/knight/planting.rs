//! Planting a long, random knight's walk on a board.
//!
//! The walk mostly keeps to Warnsdorff's rule. When it is stuck, its end is **rotated** (Pósa, 1976):
//! the last square is joined to an earlier one that is a jump away, and the stretch between them is
//! walked backward. The same squares then end somewhere else, from where the walk may go on.

use super::jumps_from;
use crate::board::{Board, Square};
use crate::random::Random;

/// The rotations in a row that may fail to find a way on, and those that may look for a dead end.
const TRIES_TO_GO_ON: usize = 12;
const TRIES_TO_END: usize = 300;

/// A square with only one way in. A tour has to leave both for last, which no greedy knight does.
#[derive(Clone, Copy)]
pub struct DeadEnd {
    door: Square,
    last: Square,
}

impl DeadEnd {
    /// One on the top or the left edge, where it takes the fewest holes.
    pub fn on(board: &Board, start: Square, random: &mut Random) -> Option<Self> {
        let on_edge = board.free_squares().filter(|at| at.row.min(at.column) == 0);
        let is_apart = |&at: &Square| at != start && jumps_from(board, at).all(|to| to != start);
        let last = pick(on_edge.filter(is_apart).collect(), random)?;
        Some(Self { door: pick(jumps_from(board, last).collect(), random)?, last })
    }
}

/// A walk from `start` over most of `open`, which ends in `dead_end` if it finds a way to.
pub fn walk(
    mut open: Board,
    start: Square,
    dead_end: Option<DeadEnd>,
    random: &mut Random,
) -> Vec<Square> {
    let whole = Board::open(open.size());
    if let Some(DeadEnd { last, .. }) = dead_end {
        jumps_from(&whole, last).chain([last]).for_each(|at| open.blocked_mut().set(at, true));
    }
    let (mut path, mut tries) = (vec![start], 0);
    while tries < TRIES_TO_GO_ON {
        let here = path[path.len() - 1];
        open.blocked_mut().set(here, true);
        let choices = match random.chance(0.15) {
            true => jumps_from(&open, here).collect(),
            false => fewest_onward(&open, here),
        };
        if let Some(next) = pick(choices, random) {
            path.push(next);
            tries = 0;
        } else {
            rotate(&mut path, &whole, random);
            tries += 1;
        }
    }
    if let Some(DeadEnd { door, last }) = dead_end {
        // A rotation never changes the colour of the end.
        if path.len() > 1 && path[path.len() - 1].has_corner_colour() == door.has_corner_colour() {
            path.pop();
        }
        for _ in 0..TRIES_TO_END {
            if jumps_from(&whole, door).any(|at| path.last() == Some(&at)) {
                path.extend([door, last]);
                break;
            }
            rotate(&mut path, &whole, random);
        }
    }
    path
}

fn rotate(path: &mut [Square], whole: &Board, random: &mut Random) {
    let (earlier, end) = (&path[..path.len().saturating_sub(2)], path[path.len() - 1]);
    let pivots = jumps_from(whole, end).filter_map(|to| earlier.iter().position(|&at| at == to));
    if let Some(pivot) = pick(pivots.collect(), random) {
        path[pivot + 1..].reverse();
    }
}

fn pick<T: Copy>(choices: Vec<T>, random: &mut Random) -> Option<T> {
    choices.get(random.below(choices.len())).copied()
}

/// The jumps that Warnsdorff's rule allows, in the order of their numbers.
pub fn fewest_onward(unvisited: &Board, here: Square) -> Vec<Square> {
    let onward = |square| jumps_from(unvisited, square).count();
    let fewest = jumps_from(unvisited, here).map(onward).min();
    jumps_from(unvisited, here).filter(|&square| Some(onward(square)) == fewest).collect()
}
