//! Merge the squares in the fewest moves, or paste the moves.

use crate::board::Grid;
use crate::budget::Budget;
use crate::classroom::hint::{Coach, Outlook, advise, by_moves};
use crate::classroom::{Assessment, Hint, Remark, Unfit};
use crate::merge::{self, Checked, Foul, Method, Move};

/// A shortest game.
pub fn best(grid: &Grid, budget: &mut Budget) -> Result<Vec<Move>, Unfit> {
    Ok(merge::solve(grid, Method::Auto, budget).map_err(Unfit::MergeUnknown)?.moves)
}

/// A game as text, one move to a line.
pub fn written(moves: &[Move]) -> String {
    let line = |&Move { from, to }: &Move| {
        format!("[{},{}] -> [{},{}]\n", from.row, from.column, to.row, to.column)
    };
    moves.iter().map(line).collect()
}

pub fn check(grid: &Grid, moves: &[Move], best: usize) -> Assessment {
    let Checked { finding, legal } = merge::check(grid, moves, best);
    let bare = Assessment::bare(Some(finding.verdict()), Remark::Merge(finding));
    Assessment { moves: legal, merges: moves[..legal].to_vec(), wrong: finding.squares(), ..bare }
}

pub fn check_pasted(grid: &Grid, text: &str, best: usize) -> Assessment {
    match merge::read_moves(text, grid.size()) {
        Ok(moves) => check(grid, &moves, best),
        Err(error) => Assessment::bare(None, Remark::Unreadable(error)),
    }
}

/// The grid after some legal moves.
pub fn after(grid: &Grid, moves: &[Move]) -> Grid {
    let mut grid = grid.clone();
    moves.iter().for_each(|played| grid.set(played.from, false));
    grid
}

pub fn play(grid: &Grid, moves: &[Move], next: Move) -> Result<Vec<Move>, Foul> {
    let mut moves = check(grid, moves, usize::MAX).merges;
    merge::play(&mut after(grid, &moves), next)?;
    moves.push(next);
    Ok(moves)
}

pub fn advice(
    grid: &Grid,
    moves: &[Move],
    best: usize,
    budget: &mut Budget,
) -> Result<Vec<Hint>, Unfit> {
    advise(&Game { grid, moves, best }, Remark::OnTrack { best }, budget)
}

struct Game<'a> {
    grid: &'a Grid,
    moves: &'a [Move],
    best: usize,
}

impl Coach for Game<'_> {
    fn steps(&self) -> usize {
        self.moves.len()
    }

    fn outlook(&self, steps: usize, budget: &mut Budget) -> Result<Outlook, Unfit> {
        let rest = best(&after(self.grid, &self.moves[..steps]), budget)?;
        let next = rest.first().map(|&Move { from, to }| {
            Hint::pointing(Remark::GoodMove { from, to, instead: steps < self.steps() }, from, to)
        });
        Ok(by_moves(steps + rest.len(), self.best, next))
    }

    fn blame(&self, step: usize) -> Hint {
        Hint::wrong_move(step + 1, self.moves[step].from, self.moves[step].to)
    }
}
