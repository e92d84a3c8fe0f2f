//! Learning from contradictions, as a SAT solver does.
//!
//! A contradiction is traced back through its causes until only one edge of the latest choice is
//! left in it. What remains is a *clause*: a few fates that can never hold together. The search
//! backs up past every choice that had no part in it, and never meets the same trouble again.

use super::trail::{Cause, Fate, Needs, Trail};
use crate::knight::graph::Edge;

/// How much more each contradiction counts towards activity than the one before.
const RECENCY: f32 = 1.05;
/// The contradictions in the shortest run between two restarts.
const RESTART_UNIT: u32 = 32;

/// An edge with a fate.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fact {
    edge: u32,
    fate: Fate,
}

impl Fact {
    fn of(edge: Edge, trail: &Trail<impl Needs>) -> Self {
        Self { edge: edge as u32, fate: trail.fates[edge] }
    }

    #[inline(always)]
    fn holds(self, trail: &Trail<impl Needs>) -> bool {
        trail.fates[self.edge as usize] == self.fate
    }

    #[inline(always)]
    fn is_refuted(self, trail: &Trail<impl Needs>) -> bool {
        trail.fates[self.edge as usize] == self.opposite()
    }

    #[inline(always)]
    fn opposite(self) -> Fate {
        if self.fate == Fate::Forced { Fate::Banned } else { Fate::Forced }
    }

    /// Its place among the watch lists.
    #[inline(always)]
    fn list(self, trail: &Trail<impl Needs>) -> usize {
        2 * trail.slot(self.edge as usize) + usize::from(self.fate == Fate::Forced)
    }
}

/// The clauses learnt. Each is looked at only when one of its first two facts comes true.
pub(super) struct Clauses {
    clauses: Vec<Vec<Fact>>,
    watchers: Vec<Vec<u32>>,
    facts: usize,
    bump: f32,
    runs: u32,
    /// Past this many clauses, a restart forgets some.
    most: usize,
}

impl Clauses {
    pub fn new() -> Self {
        Self { clauses: Vec::new(), watchers: Vec::new(), facts: 0, bump: 1.0, runs: 0, most: 2000 }
    }

    pub fn len(&self) -> usize {
        self.clauses.len()
    }

    /// Roughly the memory in use.
    pub fn bytes(&self) -> usize {
        self.facts * size_of::<Fact>() + (self.clauses.len() + self.watchers.len()) * 64
    }

    /// Decides what the clauses demand now that `edge` is decided, or gives a contradiction.
    pub fn propagate(
        &mut self,
        edge: Edge,
        trail: &mut Trail<impl Needs>,
    ) -> Result<(), Vec<Edge>> {
        let fact = Fact::of(edge, trail);
        let (list, mut at) = (fact.list(trail), 0);
        while let Some(&index) = self.watchers.get(list).and_then(|list| list.get(at)) {
            let clause = &mut self.clauses[index as usize];
            if clause[0] == fact {
                clause.swap(0, 1);
            }
            let other = clause[0];
            if other.is_refuted(trail) {
                at += 1;
            } else if let Some(spare) = (2..clause.len()).find(|&at| !clause[at].holds(trail)) {
                clause.swap(1, spare);
                self.watchers[list].swap_remove(at);
                self.watchers[clause[1].list(trail)].push(index);
            } else if other.holds(trail) {
                return Err(clause.iter().map(|fact| fact.edge as usize).collect());
            } else {
                trail.set(other.edge as usize, other.opposite(), Cause::Clause(index));
                at += 1;
            }
        }
        Ok(())
    }

    /// Learns from `contradiction`, backs up, and decides one edge the other way. Gives `false`
    /// if the contradiction rests on no choice, so that no tour exists.
    pub fn learn(&mut self, contradiction: Vec<Edge>, trail: &mut Trail<impl Needs>) -> bool {
        let level = contradiction.iter().map(|&edge| trail.record(edge).level).max().unwrap_or(0);
        if level == 0 {
            return false;
        }
        trail.undo_to(level);
        let mut clause = self.trace(contradiction, trail);
        let level = |fact: Fact| trail.record(fact.edge as usize).level;
        let latest = (1..clause.len()).max_by_key(|&at| level(clause[at]));
        let (first, back_to) = (clause[0], latest.map_or(0, |at| level(clause[at])));
        trail.undo_to(back_to);
        trail.set(first.edge as usize, first.opposite(), Cause::Clause(self.len() as u32));
        if let Some(latest) = latest {
            clause.swap(1, latest);
            self.add(clause, trail);
        }
        self.fade(trail);
        true
    }

    /// The clause behind a contradiction, led by its one fact of the latest level.
    fn trace(&self, mut causes: Vec<Edge>, trail: &mut Trail<impl Needs>) -> Vec<Fact> {
        let (level, mut position) = (trail.level(), trail.edges.len());
        let (mut earlier, mut pending) = (Vec::new(), 0);
        let pivot = loop {
            for edge in causes.drain(..) {
                let record = trail.record_mut(edge);
                if record.level > 0 && !std::mem::replace(&mut record.is_seen, true) {
                    record.activity += self.bump;
                    if record.level == level { pending += 1 } else { earlier.push(edge) }
                }
            }
            position -= 1;
            let edge = trail.edges[position];
            if std::mem::take(&mut trail.record_mut(edge).is_seen) {
                pending -= 1;
                if pending == 0 {
                    break edge;
                }
                self.causes(edge, trail, &mut causes);
            }
        };
        let mut clause = vec![Fact::of(pivot, trail)];
        for &edge in &earlier {
            // A fact that follows from the others adds nothing.
            self.causes(edge, trail, &mut causes);
            let is_known = |edge| trail.record(edge).is_seen || trail.record(edge).level == 0;
            if !causes.drain(..).all(is_known) || trail.record(edge).cause == Cause::Given {
                clause.push(Fact::of(edge, trail));
            }
        }
        earlier.iter().for_each(|&edge| trail.record_mut(edge).is_seen = false);
        clause
    }

    /// Adds the edges from which the fate of `edge` followed.
    fn causes(&self, edge: Edge, trail: &Trail<impl Needs>, causes: &mut Vec<Edge>) {
        match trail.record(edge).cause {
            Cause::Given => {}
            Cause::Full(vertex) => causes.extend(trail.before(edge, vertex, Fate::Forced)),
            Cause::Taken(other) => causes.push(other as usize),
            Cause::Scarce(vertex) => causes.extend(trail.before(edge, vertex, Fate::Banned)),
            Cause::Clause(index) => {
                causes.extend(self.clauses[index as usize][1..].iter().map(|it| it.edge as usize));
            }
        }
    }

    fn add(&mut self, clause: Vec<Fact>, trail: &Trail<impl Needs>) {
        self.watchers.resize(2 * trail.records.len(), Vec::new());
        for fact in &clause[..2] {
            self.watchers[fact.list(trail)].push(self.clauses.len() as u32);
        }
        self.facts += clause.len();
        self.clauses.push(clause);
    }

    /// Makes old contradictions count for less than new ones.
    fn fade(&mut self, trail: &mut Trail<impl Needs>) {
        self.bump *= RECENCY;
        if self.bump > 1e30 {
            trail.records.iter_mut().for_each(|record| record.activity /= self.bump);
            self.bump = 1.0;
        }
    }

    /// How many contradictions to learn from before the next restart.
    pub fn next_run(&mut self) -> u32 {
        self.runs += 1;
        RESTART_UNIT.saturating_mul(luby(self.runs))
    }

    /// Takes back every choice, and keeps the lessons unless they are too many.
    pub fn restart(&mut self, trail: &mut Trail<impl Needs>) {
        trail.undo_to(0);
        if self.len() > self.most {
            self.forget(trail);
            self.most += self.most / 10;
        }
    }

    /// Forgets the older half, but for the short clauses. No choice may be in force.
    fn forget(&mut self, trail: &Trail<impl Needs>) {
        let (half, clauses) = (self.len() / 2, std::mem::take(&mut self.clauses));
        self.watchers.iter_mut().for_each(Vec::clear);
        self.facts = 0;
        for (age, clause) in clauses.into_iter().enumerate() {
            if age >= half || clause.len() <= 8 {
                self.add(clause, trail);
            }
        }
    }
}

/// Term `n`, from 1, of Luby's sequence 1 1 2 1 1 2 4 …: mostly short runs, and ever longer ones.
fn luby(mut n: u32) -> u32 {
    while !(n + 1).is_power_of_two() {
        n -= (1 << n.ilog2()) - 1;
    }
    n.div_ceil(2)
}
