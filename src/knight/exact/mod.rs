//! The complete solver: it finds a tour of any board that has one, and otherwise proves that none
//! exists.
//!
//! 1. [`cover`]: a matching gives every square its two jumps. That is a tour, but for stray loops.
//! 2. [`loops`]: two loops that run side by side are cut and spliced into one. On a roomy board
//!    this alone leaves a tour, in about linear time.
//! 3. [`search`]: a tour must leave each loop that remains. Force a jump out of it, mend the cover,
//!    and go on; at a contradiction, learn its cause and back up.
//! 4. [`rooms`]: if that is slow and few jumps join the parts of the board, solve it room by room.
//!    Either method may be the quicker, so the two take turns.

mod clauses;
mod cover;
mod loops;
mod rooms;
mod search;
#[cfg(test)]
mod tests;
mod trail;

use self::cover::Cover;
use self::loops::Loops;
use self::rooms::Rival;
use self::search::{Search, Turn};
use self::trail::Fate;
use super::graph::Graph;
use crate::board::Square;
use crate::budget::{GaveUp, Meter};

/// From this many vertices, the first cover is mended by aimed searches.
const LARGE: usize = 1 << 14;
/// The work that the search has to itself, before any look for rooms: a few milliseconds.
const HEAD_START: u64 = 1 << 17;
/// The rooms' turns are this many times as long as the search's.
const ROOMS_SHARE: u64 = 4;

/// The solver's answer.
pub(super) enum Decision {
    Tour(Vec<Square>),
    /// Not even a cover exists: these squares, all of one colour, cannot all get their jumps.
    Crowded(Vec<Square>),
    Impossible,
}

/// Decides whether `graph` has a tour that makes all the `required` jumps.
pub(super) fn decide(
    graph: &Graph,
    required: &[(Square, Square)],
    meter: &mut Meter,
) -> Result<Decision, GaveUp> {
    let fates = vec![Fate::Open; graph.edge_bound()];
    let mut cover = Cover::greedy(graph, meter)?;
    if graph.vertex_bound() >= LARGE {
        cover.mend_by_aiming(meter)?;
    }
    if !cover.mend(&fates, meter)? {
        return Ok(Decision::Crowded(cover.crowd(&fates, meter)?));
    }
    let mut loops = Loops::new(graph);
    if !required.is_empty() || !loops.splice(&mut cover, &fates, meter)?.is_empty() {
        let edge = |&(from, to): &_| graph.between(graph.vertex(from), graph.vertex(to));
        let edges: Option<Vec<_>> = required.iter().map(edge).collect();
        let turn = match edges.and_then(|edges| Search::new(cover, loops, fates, &edges)) {
            Some(search) if required.is_empty() => take_turns(graph, search, meter)?,
            Some(mut search) => search.run(u64::MAX, meter)?,
            None => Turn::Impossible,
        };
        let Turn::Found(edges) = turn else { return Ok(Decision::Impossible) };
        cover = Cover::of(graph, &edges);
    }
    let mut tour = Vec::with_capacity(graph.squares().count());
    for vertex in cover.strand(graph.start).filter(|&vertex| vertex != graph.hub) {
        meter.add(1)?;
        tour.push(graph.square(vertex));
    }
    Ok(Decision::Tour(tour))
}

/// Runs the search and the rooms in ever longer turns, until one of them decides.
fn take_turns(graph: &Graph, search: Search, meter: &mut Meter) -> Result<Turn, GaveUp> {
    // On a large board, the head start is worth about as much as splitting it costs.
    let length = HEAD_START.max(32 * graph.vertex_bound() as u64);
    let mut turns = SearchTurns { search, length, due: 0 };
    let mut turn = turns.turn(meter)?;
    if let Turn::Undecided = turn {
        turn = rooms::solve(graph, &mut turns, meter)?;
    }
    if let Turn::Undecided = turn {
        turn = turns.search.run(u64::MAX, meter)?;
    }
    Ok(turn)
}

struct SearchTurns<'g> {
    search: Search<'g>,
    /// The work in its next turn.
    length: u64,
    due: u64,
}

impl Rival for SearchTurns<'_> {
    fn turn(&mut self, meter: &mut Meter) -> Result<Turn, GaveUp> {
        if meter.done() < self.due {
            return Ok(Turn::Undecided);
        }
        let turn = self.search.run(meter.done() + self.length, meter)?;
        self.due = meter.done() + ROOMS_SHARE * self.length;
        self.length += self.length / 2;
        Ok(turn)
    }

    fn due(&self) -> u64 {
        self.due
    }
}
