//! Which tours are wanted, in the terms of a sweep. A count and an estimate both start here.

use super::plan::Plan;
use crate::board::{Board, Square};
use crate::budget::{Budget, GaveUp, Meter, Work};
use crate::knight::graph::Graph;
use crate::knight::{Effort, Finish, Quest, disproof, refute};

/// Sets of jumps that make one loop, or one path with the right ends.
pub(super) struct Tours<'a> {
    pub board: &'a Board,
    pub closed: bool,
    /// The ends that are given.
    pub given: Vec<Square>,
    /// How many more ends the sweep may choose on each colour.
    pub loose_ends: [u64; 2],
    /// Whether each path is two tours, one in each direction.
    pub both_ways: bool,
}

impl<'a> Tours<'a> {
    /// The tours to sweep for, or else their number, where that is plain without a sweep.
    pub fn new(
        board: &'a Board,
        start: Option<Square>,
        finish: Finish,
        budget: &mut Budget,
    ) -> Result<Result<Self, u64>, GaveUp> {
        let (start, finish) = match (start, finish) {
            // Each is a tour from `end`, walked backward.
            (None, Finish::At(end)) => (Some(end), Finish::Anywhere),
            other => other,
        };
        let closed = finish == Finish::Closed;
        let Ok(quest) = Quest::new(board, start, finish) else { return Ok(Err(0)) };
        if board.free_count() == 1 {
            return Ok(Err(u64::from(!closed)));
        }
        let given: Vec<_> = start.filter(|_| !closed).into_iter().chain(quest.end()).collect();
        let Some(loose_ends) = loose_ends(quest, &given) else { return Ok(Err(0)) };
        let both_ways = start.is_none() && !closed;
        if is_refuted(quest, !both_ways, &mut Meter::new(budget, Work::Heavy))? {
            return Ok(Err(0));
        }
        Ok(Ok(Self { board, closed, given, loose_ends, both_ways }))
    }

    pub fn plan(&self) -> Plan<'_> {
        Plan::new(self.board, &self.given)
    }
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
