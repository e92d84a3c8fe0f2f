//! The optimizer: the substitutions that leave the fewest moves.
//!
//! A *pair* is two adjacent commands, one vertical and one horizontal, and it may be replaced by a
//! `REACH` to the square where it ends. That leaves the king on the same square, so each pair has a
//! *saving* of its own, whatever is done elsewhere. The only tie between pairs is that two which
//! share a command cannot both be replaced.
//!
//! Let `best[i]` be the most that can be saved within the first `i` commands. The last of them is
//! either left alone or replaced together with the one before it, so
//!
//! ```text
//! best[i] = max(best[i - 1], best[i - 2] + saving of the last two)
//! ```
//!
//! One pass fills this table, and one pass back reads off the pairs: linear time.

use serde::Serialize;

use super::check::confirms;
use super::greedy::{Greedy, largest_first, left_to_right};
use super::rewrite::rewrite;
use super::route::Router;
use super::run::whole_run;
use super::{Action, Program, Run, Stop, Walk};
use crate::budget::Budget;

/// The best program, and the working that found it. Pair `i` is commands `i` and `i + 1`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Optimized {
    /// The new program, with the old one's comments and layout.
    pub program: String,
    /// The old program's moves, by the shortest route.
    pub moves_before: u32,
    /// The new program's moves, by the shortest route.
    pub moves_after: u32,
    /// What replacing each pair would save: 0 if that is not allowed.
    pub savings: Vec<u32>,
    /// `best[i]` is the most that can be saved within the first `i` commands.
    pub best: Vec<u32>,
    /// The pairs replaced, in order.
    pub chosen: Vec<usize>,
    /// What taking pairs from the first command on would give.
    pub left_to_right: Greedy,
    /// What taking the largest saving first would give.
    pub largest_first: Greedy,
}

/// Makes the substitutions that leave the fewest moves, and none that saves nothing. A program
/// that does not run to its end gives its stop instead.
///
/// ```
/// use boardwalk::Budget;
/// use boardwalk::board::{Board, Size};
/// use boardwalk::king::{self, Walk};
///
/// let program = king::parse("BEGIN FORWARD 1; TORIGHT 5; FORWARD 5; END", Size::CHESS).unwrap();
/// let board = Board::open(Size::CHESS);
/// let walk = Walk::new(&board, Size::CHESS.bottom_left())?;
/// let optimized = king::optimize(&program, walk, &mut Budget::untimed()).unwrap();
/// assert_eq!(optimized.program, "BEGIN FORWARD 1; REACH F7; END");
/// assert_eq!((optimized.moves_before, optimized.moves_after), (11, 6));
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn optimize(program: &Program, walk: Walk, budget: &mut Budget) -> Result<Optimized, Stop> {
    let run = whole_run(program, walk, budget)?;
    let savings = savings(program, &run, &mut Router::new(walk.board, budget))?;
    let best = best_savings(&savings, program.commands().len());
    let chosen = chosen_pairs(&best);
    let optimized = Optimized {
        program: rewrite(program, &run, &chosen, walk.board.size()),
        moves_before: run.moves(),
        moves_after: run.moves() - best[program.commands().len()],
        left_to_right: left_to_right(&savings),
        largest_first: largest_first(&savings),
        savings,
        best,
        chosen,
    };
    confirms(program, walk, &run, (&optimized.program, optimized.moves_after), budget)?;
    Ok(optimized)
}

/// Whether commands `pair` and `pair + 1` are one vertical and one horizontal walk.
pub fn substitutable(program: &Program, pair: usize) -> bool {
    let is_vertical = |command: usize| match program.commands().get(command)?.action {
        Action::Walk { direction, .. } => Some(direction.is_vertical()),
        Action::Reach(_) => None,
    };
    is_vertical(pair).is_some_and(|first| is_vertical(pair + 1) == Some(!first))
}

/// For each pair, its own moves less those of a `REACH` to the same square.
fn savings(program: &Program, run: &Run, router: &mut Router) -> Result<Vec<u32>, Stop> {
    let mut savings = vec![0; program.commands().len().saturating_sub(1)];
    for pair in (0..savings.len()).filter(|&pair| substitutable(program, pair)) {
        let (from, to) = (run.square_after(pair), run.square_after(pair + 2));
        let reach = router.distance(from, to).map_err(|why| Stop::new(program, pair, from, why))?;
        savings[pair] = run.moves_after(pair + 2) - run.moves_after(pair) - reach;
    }
    Ok(savings)
}

fn best_savings(savings: &[u32], commands: usize) -> Vec<u32> {
    let mut best = vec![0; commands + 1];
    for i in 2..=commands {
        best[i] = best[i - 1].max(best[i - 2] + savings[i - 2]);
    }
    best
}

/// Reads the table backward. A pair is taken only where leaving it would lose something, so no
/// pair that saves nothing is taken, and of two equal pairs the earlier is.
fn chosen_pairs(best: &[u32]) -> Vec<usize> {
    let mut chosen = Vec::new();
    let mut i = best.len() - 1;
    while i >= 2 {
        if best[i] == best[i - 1] {
            i -= 1;
        } else {
            i -= 2;
            chosen.push(i);
        }
    }
    chosen.reverse();
    chosen
}
