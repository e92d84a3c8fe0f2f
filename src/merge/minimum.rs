//! The length of a shortest game, for those who do not need its moves.

use super::bits::Bits;
use super::check_outline::check_outline;
use super::matching::{Matching, Sorted};
use super::{Method, Unknown};
use crate::board::Grid;
use crate::budget::{Budget, GaveUp, Meter, Work};

/// How long a shortest game of Merge is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimum {
    /// The number of moves.
    pub moves: usize,
}

/// Finds the fewest moves that end a game of Merge, sooner than [`solve`](super::solve()) does.
///
/// It finds and checks a game and its proof all the same, but as sets of squares, with no lists.
///
/// ```
/// use boardwalk::board::{Grid, Size};
/// use boardwalk::{Budget, merge};
///
/// let full = Grid::from_fn(Size::CHESS, |_| true);
/// assert_eq!(merge::minimum(&full, &mut Budget::untimed()).unwrap().moves, 32);
/// ```
pub fn minimum(grid: &Grid, budget: &mut Budget) -> Result<Minimum, Unknown> {
    Ok(minimum_by(Matching::of, grid, budget)?.0)
}

/// The checked minimum, and the matching that `find` made of the grid's open squares.
pub fn minimum_by(
    find: impl FnOnce(Bits, &mut Meter) -> Result<Matching, GaveUp>,
    grid: &Grid,
    budget: &mut Budget,
) -> Result<(Minimum, Matching), Unknown> {
    let Sorted { forced, open, .. } = Sorted::of(grid);
    let matching = find(open, &mut Meter::new(budget, Work::Light))
        .map_err(|_| Unknown::OutOfTime { method: Method::Auto })?;
    let moves = check_outline(grid, &matching.outline(&forced)).ok_or(Unknown::FailedCheck)?;
    Ok((Minimum { moves }, matching))
}
