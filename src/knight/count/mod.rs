//! Counting tours without listing them: a dynamic programme over a moving frontier.
//!
//! The squares are settled one by one, along the board's longer side. To settle a square is to
//! choose its jumps to later squares. The jumps chosen so far make some loose strands, and the
//! future cares only about the *frontier*, the later squares that a settled one can reach: which
//! of them are untouched, which are done, and which pairs are the two tips of one strand. Partial
//! tours that agree on this are counted together.
//!
//! The cost is linear in the board's length, and exponential only in its width.

mod frontier;
mod number;
mod plan;
mod table;

pub use number::Count;

use self::frontier::Frontier;
use self::plan::Plan;
use self::table::Table;
use super::graph::Graph;
use super::{Effort, Finish, Quest, disproof, refute};
use crate::board::{Board, Square};
use crate::budget::{Budget, GaveUp, Meter, Work};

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
    match start {
        Some(_) => count_finishing(board, start, Finish::At(end), budget),
        // Each is a tour from `end`, walked backward.
        None => count_finishing(board, Some(end), Finish::Anywhere, budget),
    }
}

/// With a given end, there must be a `start` too.
fn count_finishing(
    board: &Board,
    start: Option<Square>,
    finish: Finish,
    budget: &mut Budget,
) -> Result<Count, GaveUp> {
    let closed = finish == Finish::Closed;
    let Ok(quest) = Quest::new(board, start, finish) else { return Ok(Count::default()) };
    if board.free_count() == 1 {
        return Ok(Count::from(u64::from(!closed)));
    }
    let given: Vec<_> = start.filter(|_| !closed).into_iter().chain(quest.end()).collect();
    let Some(ends) = loose_ends(quest, &given) else { return Ok(Count::default()) };
    if is_refuted(quest, start.is_some() || closed, &mut Meter::new(budget, Work::Heavy))? {
        return Ok(Count::default());
    }
    let mut count = sweep(Plan::new(board, &given), ends, closed, budget)?;
    if start.is_none() && !closed {
        count.add(count.clone().limbs());
    }
    Ok(count)
}

/// How many ends the sweep may choose on each colour besides those `given`, if the colours allow
/// a tour at all.
fn loose_ends(quest: Quest, given: &[Square]) -> Option<[u64; 2]> {
    let corner = quest.board.free_squares().filter(|square| square.has_corner_colour()).count();
    let mut ends = match (2 * corner) as isize - quest.board.free_count() as isize {
        0 if quest.finish == Finish::Closed => return Some([0, 0]),
        _ if quest.finish == Finish::Closed => return None,
        0 => [1u64, 1],
        1 => [0, 2],
        -1 => [2, 0],
        _ => return None,
    };
    for end in given {
        let colour = usize::from(end.has_corner_colour());
        ends[colour] = ends[colour].checked_sub(1)?;
    }
    Some(ends)
}

/// Whether a glance shows that there is nothing to count, however wide the board.
fn is_refuted(quest: Quest, start_stands_for_all: bool, meter: &mut Meter) -> Result<bool, GaveUp> {
    let graph = Graph::new(quest, meter)?;
    Ok(if start_stands_for_all {
        refute::by_counting(quest).is_some()
            || refute::at_a_glance(quest, &graph, meter)?.is_some()
            || disproof(quest, Effort::Moment).is_some()
    } else {
        refute::unreachable(&graph, meter)?.is_some()
    })
}

fn sweep(plan: Plan, ends: [u64; 2], closed: bool, budget: &mut Budget) -> Result<Count, GaveUp> {
    let total = Some(plan.len() as u64);
    let mut frontier = Frontier::new(plan.width(budget)?, closed);
    let mut table = Table::new(frontier.words());
    table.add(&frontier.first(ends), &[1], budget)?;
    let (mut count, mut work) = (Count::default(), 0);
    for (settled, step) in (0..).zip(plan) {
        let layer = table.take_layer(budget)?;
        if layer.is_empty() {
            break;
        }
        for (state, ways) in layer.entries() {
            let (successors, tours) = frontier.settle(state, &step);
            table.add(successors, ways, budget)?;
            (0..tours).for_each(|_| count.add(ways));
            work += state.len() + ways.len() + step.risks.len() / 8;
            if work > 1 << 16 {
                work = 0;
                budget.report(settled, total)?;
            }
        }
    }
    Ok(count)
}
