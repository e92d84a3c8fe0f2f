//! The search that removes the last stray loops, or proves that they cannot be removed.
//!
//! It never decides the whole board. The cover stands in for every edge still open, and a choice is
//! made only where the cover has a stray loop: a tour leaves that loop somewhere, so one of its
//! exits is forced. Three things contradict a set of choices: a vertex with too many or too few
//! edges, a cover that cannot be mended, and a loop with every exit banned. Each is true of every
//! tour, so what is learnt from it loses none; and each lesson is new, so the search ends.

use super::clauses::Clauses;
use super::cover::Cover;
use super::loops::Loops;
use super::trail::{Cause, Fate, Trail};
use crate::board::Square;
use crate::budget::{GaveUp, Meter};
use crate::knight::graph::Edge;
use crate::random::Random;

/// The contradictions in the shortest run between two restarts.
const RESTART_UNIT: u32 = 32;

struct Search<'a, 'g> {
    cover: &'a mut Cover<'g>,
    loops: &'a mut Loops<'g>,
    trail: Trail<'g>,
    clauses: Clauses,
    /// How much of the trail has had its consequences drawn, and been passed on to the cover.
    settled: usize,
    /// Exits waiting to be forced: one for each loop that was stray when last looked at.
    plans: Vec<Edge>,
    random: Random,
}

/// Where a run of choices ends.
enum Stop {
    Tour,
    Contradiction(Vec<Edge>),
}

/// Turns `cover` into a tour that makes the `required` jumps, or gives `false` if there is none.
pub(super) fn run<'g>(
    cover: &mut Cover<'g>,
    loops: &mut Loops<'g>,
    fates: Vec<Fate>,
    required: &[(Square, Square)],
    meter: &mut Meter,
) -> Result<bool, GaveUp> {
    let graph = cover.graph;
    let mut trail = Trail::new(graph, fates);
    for &(from, to) in required {
        let Some(edge) = graph.between(graph.vertex(from), graph.vertex(to)) else {
            return Ok(false);
        };
        trail.set(edge, Fate::Forced, Cause::Given);
    }
    if graph.vertices().any(|vertex| trail.settle(vertex).is_err()) {
        return Ok(false);
    }
    let (clauses, random) = (Clauses::new(), Random::new(0));
    Search { cover, loops, trail, clauses, settled: 0, plans: Vec::new(), random }.run(meter)
}

impl Search<'_, '_> {
    fn run(&mut self, meter: &mut Meter) -> Result<bool, GaveUp> {
        let (mut restarts, mut most_clauses) = (0, 2000);
        loop {
            restarts += 1;
            for _ in 0..RESTART_UNIT.saturating_mul(luby(restarts)) {
                let Stop::Contradiction(edges) = self.descend(meter)? else { return Ok(true) };
                meter.add(edges.len() + self.clauses.len() / 16)?;
                if !self.clauses.learn(edges, &mut self.trail) {
                    return Ok(false);
                }
                self.settled = self.settled.min(self.trail.edges.len() - 1);
                self.plans.clear();
                meter.budget.afford(self.clauses.bytes())?;
            }
            // A fresh start keeps the cover and the lessons, and drops only unlucky choices.
            self.trail.undo_to(0);
            self.settled = self.settled.min(self.trail.edges.len());
            if self.clauses.len() > most_clauses {
                self.clauses.forget(&self.trail);
                most_clauses += most_clauses / 10;
            }
        }
    }

    /// Makes choices until the cover is a tour or they contradict one another.
    fn descend(&mut self, meter: &mut Meter) -> Result<Stop, GaveUp> {
        loop {
            if let Err(edges) = self.propagate() {
                return Ok(Stop::Contradiction(edges));
            }
            if !self.cover.mend(&self.trail.fates, meter)? {
                return Ok(Stop::Contradiction(self.cover.fence(&self.trail.fates)));
            }
            if self.plans.is_empty()
                && let Some(stop) = self.plan(meter)?
            {
                return Ok(stop);
            }
            if let Some(exit) = self.plans.pop()
                && self.trail.fates[exit] == Fate::Open
            {
                self.trail.choose(exit, Fate::Forced);
            }
        }
    }

    /// Draws every consequence of the edges newly decided, then makes the cover obey them.
    fn propagate(&mut self) -> Result<(), Vec<Edge>> {
        let mut position = self.settled;
        while let Some(&edge) = self.trail.edges.get(position) {
            for end in self.cover.graph.ends(edge) {
                self.trail.settle(end)?;
            }
            self.clauses.propagate(edge, &mut self.trail)?;
            position += 1;
        }
        for &edge in &self.trail.edges[self.settled..] {
            self.cover.obey(edge, &self.trail.fates);
        }
        self.settled = position;
        Ok(())
    }

    /// Picks an exit from each stray loop, the most troublesome to be tried first.
    fn plan(&mut self, meter: &mut Meter) -> Result<Option<Stop>, GaveUp> {
        let strays = self.loops.splice(self.cover, &self.trail.fates, meter)?;
        let (trail, graph) = (&self.trail, self.cover.graph);
        for &first in &strays {
            let exits = self.loops.exits(first, self.cover);
            meter.add(exits.len())?;
            // Activities are never negative, so their bits sort as they do.
            let rank = |&&exit: &&Edge| {
                let is_jump = graph.ends(exit)[1] != graph.hub;
                (trail.record(exit).activity.to_bits(), is_jump, self.random.bits())
            };
            match exits.iter().filter(|&&exit| trail.fates[exit] == Fate::Open).max_by_key(rank) {
                Some(&exit) => self.plans.push(exit),
                None => return Ok(Some(Stop::Contradiction(exits))),
            }
        }
        let activity = |&at: &usize| trail.record(self.plans[at]).activity.to_bits();
        let Some(hottest) = (0..self.plans.len()).max_by_key(activity) else {
            return Ok(Some(Stop::Tour));
        };
        self.plans.swap(hottest, strays.len() - 1);
        Ok(None)
    }
}

/// Term `n`, from 1, of Luby's sequence 1 1 2 1 1 2 4 …: mostly short runs, and ever longer ones.
fn luby(mut n: u32) -> u32 {
    while !(n + 1).is_power_of_two() {
        n -= (1 << n.ilog2()) - 1;
    }
    n.div_ceil(2)
}
