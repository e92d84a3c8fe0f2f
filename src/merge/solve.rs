//! The way in to both solvers, and the check that every answer passes on the way out.

use serde::{Deserialize, Serialize};

use super::{Levels, Move, Proof, check, check_proof, matching};
use crate::board::{Grid, Verdict};
use crate::budget::{Budget, GaveUp, Meter, Work};

/// How to look for a shortest game of Merge. Both methods are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "MergeMethod"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Method {
    /// By maximum matching, in polynomial time and with a proof.
    #[default]
    Auto,
    /// By breadth-first search over positions, in exponential time and memory.
    Bfs,
}

/// A shortest game of Merge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, in the order to play them.
    pub moves: Vec<Move>,
    /// Why no game is shorter, from [`Method::Auto`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
    /// How many different positions [`Method::Bfs`] saw, the start among them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub positions: Option<u64>,
}

/// Why a shortest game of Merge was not found. There always is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Unknown {
    /// The watcher told `method` to stop.
    OutOfTime { method: Method },
    /// Breadth-first search cannot go on within its budget of `bytes`.
    OutOfMemory { bytes: usize },
    /// The checker refused the solver's answer, which is a bug in the solver.
    FailedCheck,
}

/// Finds a game of Merge with the fewest moves. The marked squares of `grid` are the black ones.
///
/// Both methods obey the budget's watcher. Its limit on memory is for [`Method::Bfs`] alone.
///
/// ```
/// use boardwalk::board::{Grid, Size};
/// use boardwalk::{Budget, merge};
///
/// let full = Grid::from_fn(Size::CHESS, |_| true);
/// let solution = merge::solve(&full, merge::Method::Auto, &mut Budget::untimed()).unwrap();
/// assert_eq!(solution.moves.len(), 32);
/// assert_eq!(merge::check_proof(&full, &solution.proof.unwrap()), Some(32));
/// ```
pub fn solve(grid: &Grid, method: Method, budget: &mut Budget) -> Result<Solution, Unknown> {
    let (solution, _) = search(grid, method, budget).map_err(|cause| match cause {
        GaveUp::OutOfTime => Unknown::OutOfTime { method },
        GaveUp::OutOfMemory { bytes } => Unknown::OutOfMemory { bytes },
    })?;
    // Breadth-first search brings no proof, so its game can only be checked as legal and finished.
    let minimum = match &solution.proof {
        Some(proof) => check_proof(grid, proof).ok_or(Unknown::FailedCheck)?,
        None => solution.moves.len(),
    };
    match check(grid, &solution.moves, minimum).finding.verdict() {
        Verdict::Correct => Ok(solution),
        _ => Err(Unknown::FailedCheck),
    }
}

/// The work that `method` does on `grid`: the positions that it sees, or the squares it examines.
pub fn work(grid: &Grid, method: Method, budget: &mut Budget) -> Result<u64, GaveUp> {
    Ok(search(grid, method, budget)?.1)
}

fn search(grid: &Grid, method: Method, budget: &mut Budget) -> Result<(Solution, u64), GaveUp> {
    match method {
        Method::Auto => {
            let mut meter = Meter::new(budget, Work::Light);
            let (moves, proof) = matching::shortest_game(grid, &mut meter)?;
            Ok((Solution { moves, proof: Some(proof), positions: None }, meter.done()))
        }
        Method::Bfs => {
            let mut levels = Levels::new(grid);
            let moves = levels.shortest_game(budget)?;
            let positions = levels.positions();
            Ok((Solution { moves, proof: None, positions: Some(positions) }, positions))
        }
    }
}
