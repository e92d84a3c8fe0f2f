//! The complete solver: it finds a tour of any board that has one, and otherwise proves that none
//! exists.
//!
//! 1. [`cover`]: a matching gives every square its two jumps. That is a tour, but for stray loops.
//! 2. [`loops`]: two loops that run side by side are cut and spliced into one. On a roomy board
//!    this alone leaves a tour, in about linear time.
//! 3. [`search`]: a tour must leave each loop that remains. Force a jump out of it, mend the cover,
//!    and go on; at a contradiction, learn its cause and back up.

mod clauses;
mod cover;
mod loops;
mod search;
mod trail;

use self::cover::Cover;
use self::loops::Loops;
use self::trail::Fate;
use super::graph::Graph;
use crate::board::Square;
use crate::budget::{GaveUp, Meter};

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
    if !cover.mend(&fates, meter)? {
        return Ok(Decision::Crowded(cover.crowd(&fates, meter)?));
    }
    let mut loops = Loops::new(graph);
    let found = (required.is_empty() && loops.splice(&mut cover, &fates, meter)?.is_empty())
        || search::run(&mut cover, &mut loops, fates, required, meter)?;
    if !found {
        return Ok(Decision::Impossible);
    }
    let mut tour = Vec::with_capacity(graph.squares().count());
    for vertex in cover.strand(graph.start).filter(|&vertex| vertex != graph.hub) {
        meter.add(1)?;
        tour.push(graph.square(vertex));
    }
    Ok(Decision::Tour(tour))
}
