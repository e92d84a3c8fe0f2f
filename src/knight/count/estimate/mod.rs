//! Estimating the number of tours where there are too many states to count them.
//!
//! A *sample* is the same sweep as the exact count's, with room for only a few thousand half-built
//! tours. Whenever there are more, it draws lots, and those that it keeps stand for those that it
//! throws away. What its finished tours stand for is, on average, exactly the number of tours.
//! Promising ones get better chances, which keeps the samples close to one another. How close they
//! are gives the interval.
//!
//! A sample's cost is its room times the squares, and a little more on a wide board.

mod crowd;
mod interval;
mod none;
mod odds;
mod promise;
mod roughly;
mod sampler;
mod story;
#[cfg(test)]
mod tests;
mod wording;

pub use interval::Estimate;
pub use none::NoEstimate;
pub use roughly::Roughly;
pub(crate) use sampler::{Sampler, Samples};
pub(crate) use story::Story;

use super::tours::Tours;
use crate::board::{Board, Square};
use crate::budget::Budget;
use crate::knight::Finish;

/// Estimates what [`count`](super::count()) and [`count_to`](super::count_to) count.
///
/// The board decides how many samples are taken, so one `seed` gives one estimate everywhere. If
/// time runs out, the estimate rests on the samples taken by then.
///
/// ```
/// use boardwalk::board::{Board, Size};
/// use boardwalk::{Budget, knight};
///
/// let board = Board::open(Size::new(5, 6)?);
/// let finish = knight::Finish::Anywhere;
/// let estimate = knight::estimate(&board, None, finish, 1, &mut Budget::untimed()).unwrap();
/// assert!((estimate.tours.to_f64() / 37_568.0 - 1.0).abs() < 0.05);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn estimate(
    board: &Board,
    start: Option<Square>,
    finish: Finish,
    seed: u32,
    budget: &mut Budget,
) -> Result<Estimate, NoEstimate> {
    let sampler = match Sampler::of(board, start, finish, budget)? {
        Ok(sampler) => sampler,
        Err(known) => return Ok(known),
    };
    let mut samples = Samples::default();
    while !sampler.has_all(&samples) {
        if let Err(gave_up) = sampler.take(&mut samples, seed, budget) {
            return sampler.estimate(&samples).ok_or(gave_up.into());
        }
    }
    sampler.estimate(&samples).map_or_else(|| sampler.count_instead(budget), Ok)
}

/// On a larger board, each sample would take a minute and say next to nothing.
const MOST_SQUARES: usize = 20_000;

impl<'a> Sampler<'a> {
    /// A sampler of these tours, or else their number, where that is plain without sampling.
    pub(crate) fn of(
        board: &'a Board,
        start: Option<Square>,
        finish: Finish,
        budget: &mut Budget,
    ) -> Result<Result<Self, Estimate>, NoEstimate> {
        match Tours::new(board, start, finish, budget)? {
            Err(known) => Ok(Err(Estimate::known(known.into(), finish == Finish::Closed))),
            Ok(_) if board.free_count() > MOST_SQUARES => {
                Err(NoEstimate::TooLargeToSample { most: MOST_SQUARES })
            }
            Ok(tours) => Ok(Ok(Self::new(tours, budget)?)),
        }
    }
}
