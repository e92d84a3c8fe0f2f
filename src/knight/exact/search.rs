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
use crate::budget::{GaveUp, Meter};
use crate::knight::graph::Edge;
use crate::random::Random;

pub(super) struct Search<'g> {
    cover: Cover<'g>,
    loops: Loops<'g>,
    trail: Trail<'g>,
    clauses: Clauses,
    /// How much of the trail has had its consequences drawn, and been passed on to the cover.
    settled: usize,
    /// Exits waiting to be forced: one for each loop that was stray when last looked at.
    plans: Vec<Edge>,
    random: Random,
}

/// How a limited stretch of work ends.
pub(super) enum Turn {
    /// The edges of a tour or of the paths through a room, or the way that each room takes.
    Found(Vec<usize>),
    Impossible,
    Undecided,
}

/// Where a run of choices ends.
enum Stop {
    Tour,
    Contradiction(Vec<Edge>),
}

impl<'g> Search<'g> {
    /// A search that turns `cover` into a tour with the `required` edges, unless there is plainly
    /// no such tour.
    pub fn new(
        cover: Cover<'g>,
        loops: Loops<'g>,
        fates: Vec<Fate>,
        required: &[Edge],
    ) -> Option<Self> {
        let mut trail = Trail::new(cover.graph, fates);
        required.iter().for_each(|&edge| trail.set(edge, Fate::Forced, Cause::Given));
        cover.graph.vertices().try_for_each(|vertex| trail.settle(vertex)).ok()?;
        Some(Self {
            cover,
            loops,
            trail,
            clauses: Clauses::new(),
            settled: 0,
            plans: Vec::new(),
            random: Random::new(0),
        })
    }

    /// Goes on from where it last stopped, until a restart at which the meter has passed `until`.
    pub fn run(&mut self, until: u64, meter: &mut Meter) -> Result<Turn, GaveUp> {
        while meter.done() < until {
            for _ in 0..self.clauses.next_run() {
                let Stop::Contradiction(edges) = self.descend(meter)? else {
                    return Ok(Turn::Found(self.cover.all_edges()));
                };
                meter.add(edges.len() + self.clauses.len() / 16)?;
                if !self.clauses.learn(edges, &mut self.trail) {
                    return Ok(Turn::Impossible);
                }
                self.settled = self.settled.min(self.trail.edges.len() - 1);
                self.plans.clear();
                meter.budget.afford(self.clauses.bytes())?;
            }
            // A fresh start keeps the cover and the lessons, and drops only unlucky choices.
            self.clauses.restart(&mut self.trail);
            self.settled = self.settled.min(self.trail.edges.len());
        }
        Ok(Turn::Undecided)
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
        let strays = self.loops.splice(&mut self.cover, &self.trail.fates, meter)?;
        let (trail, graph) = (&self.trail, self.cover.graph);
        for &first in &strays {
            let exits = self.loops.exits(first, &self.cover);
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
