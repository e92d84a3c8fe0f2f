//! Counting tours without listing them: a dynamic programme over a moving frontier.
//!
//! The squares are settled one by one, along the board's longer side. To settle a square is to
//! choose its jumps to later squares. The jumps chosen so far make some loose strands, and the
//! future cares only about the *frontier*, the later squares that a settled one can reach: which
//! of them are untouched, which are done, and which pairs are the two tips of one strand. Partial
//! tours that agree on this are counted together.
//!
//! The cost is linear in the board's length, and exponential only in its width.

mod estimate;
mod frontier;
mod narrow;
mod number;
mod plan;
mod sweep;
mod table;
mod tours;

pub use estimate::{Estimate, NoEstimate, Roughly, estimate};
pub(crate) use estimate::{Sampler, Samples, Story};
pub use number::Count;

use self::tours::Tours;
use super::Finish;
use crate::board::{Board, Square};
use crate::budget::{Budget, GaveUp};

/// Counts the tours from `start`, or from every start. A tour and its reverse are two.
///
/// With `closed` it counts loops instead, each once whatever its start and direction. A `start`
/// that is not free begins no tour.
///
/// ```
/// use boardwalk::board::{Board, Size};
/// use boardwalk::{Budget, knight};
///
/// let board = Board::open(Size::new(5, 5)?);
/// let count = knight::count(&board, None, false, &mut Budget::untimed());
/// assert_eq!(count.map(|count| count.to_string()), Ok("1728".into()));
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn count(
    board: &Board,
    start: Option<Square>,
    closed: bool,
    budget: &mut Budget,
) -> Result<Count, GaveUp> {
    let finish = if closed { Finish::Closed } else { Finish::Anywhere };
    count_finishing(board, start, finish, budget)
}

/// Counts the tours that end on `end`, from `start` or from every start.
///
/// ```
/// use boardwalk::board::{Board, Size, Square};
/// use boardwalk::{Budget, knight};
///
/// let (board, corner) = (Board::open(Size::new(5, 5)?), Square::new(0, 0));
/// let count = knight::count_to(&board, Some(corner), Square::new(4, 4), &mut Budget::untimed());
/// assert_eq!(count.map(|count| count.to_string()), Ok("56".into()));
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn count_to(
    board: &Board,
    start: Option<Square>,
    end: Square,
    budget: &mut Budget,
) -> Result<Count, GaveUp> {
    count_finishing(board, start, Finish::At(end), budget)
}

pub(super) fn count_finishing(
    board: &Board,
    start: Option<Square>,
    finish: Finish,
    budget: &mut Budget,
) -> Result<Count, GaveUp> {
    match Tours::new(board, start, finish, budget)? {
        Ok(tours) => sweep::count(&tours, budget),
        Err(known) => Ok(Count::from(known)),
    }
}

/// Whether the frontier is so narrow that an exact count is likely to fit in the default memory.
pub(super) fn is_narrow(board: &Board, budget: &mut Budget) -> Result<bool, GaveUp> {
    Ok(plan::Plan::new(board, &[]).width(budget)? <= narrow::MOST_SLOTS)
}
