//! Following the jumps that the knight has no choice about.
//!
//! A square with only as many usable jumps as it needs must make them all. A square that has all
//! its jumps is no longer usable by its other neighbours, which may force more. This can strand a
//! square, close a loop, or join the start to the end too soon. The reason keeps only the jumps
//! that the trouble rests on, so that the picture is small.
//!
//! The argument may start from some jumps that are supposed to be made, or not.

use crate::budget::{GaveUp, Meter};
use crate::knight::graph::{Graph, Vertex};
use crate::knight::reason::Found;
use crate::knight::{Obstacle, Reason, Supposed};

/// One step of the argument: a forced jump, or the finding that the tour must end on `from`.
struct Deduction {
    from: Vertex,
    to: Option<Vertex>,
    /// The neighbours that `from` could no longer use.
    used_up: Vec<Vertex>,
    /// Whether it needs the tour to end somewhere else.
    needs_last: bool,
}

pub(super) struct Argument<'a> {
    graph: &'a Graph,
    /// For each square, one bit for each of its jumps that is forced.
    forced: Vec<u8>,
    /// The same for the jumps that are supposed not to be made.
    barred: Vec<u8>,
    supposed: &'a [Supposed],
    stranded: Option<Vertex>,
    /// The square that has turned out to be the last, where any was allowed.
    last: Option<Vertex>,
    deductions: Vec<Deduction>,
}

/// The trouble that forced jumps lead to, if any.
pub(super) fn contradiction(graph: &Graph, meter: &mut Meter) -> Found {
    Ok(Argument::new(graph, &[], meter)?.trouble())
}

impl<'a> Argument<'a> {
    /// All that follows from what is `supposed`.
    pub fn new(
        graph: &'a Graph,
        supposed: &'a [Supposed],
        meter: &mut Meter,
    ) -> Result<Self, GaveUp> {
        let (forced, barred, deductions) = (vec![0; graph.hub], vec![0; graph.hub], Vec::new());
        let mut argument =
            Self { graph, forced, barred, supposed, stranded: None, last: None, deductions };
        for &Supposed { jump, made } in supposed {
            let (one, other) = (graph.vertex(jump.0), graph.vertex(jump.1));
            for (from, to) in [(one, other), (other, one)] {
                let bit = argument.bit(from, to);
                (if made { &mut argument.forced } else { &mut argument.barred })[from] |= bit;
            }
        }
        argument.stranded = argument.deduce(meter)?;
        Ok(argument)
    }

    pub fn trouble(&self) -> Option<Reason> {
        self.short_strand().or_else(|| {
            let obstacle = Obstacle::Stranded { square: self.graph.square(self.stranded?) };
            Some(self.reason(obstacle, &[], self.stranded))
        })
    }

    /// The jumps that may still be made or not, each once.
    pub fn undecided(&self) -> impl Iterator<Item = (Vertex, Vertex)> {
        let with_room = self.graph.squares().filter(|&from| !self.is_full(from));
        let jumps = with_room.flat_map(|from| self.allowed(from).map(move |to| (from, to)));
        jumps.filter(|&(from, to)| from < to && !self.is_full(to) && !self.is_joined(from, to))
    }

    /// The neighbours of `vertex`, but for those that it is supposed not to jump to.
    fn allowed(&self, vertex: Vertex) -> impl Iterator<Item = Vertex> + use<'a> {
        let (around, barred) = (self.graph.jumps(vertex).enumerate(), self.barred[vertex]);
        around.filter(move |(at, _)| barred >> at & 1 == 0).map(|(_, (_, next))| next)
    }

    /// Forces all that it can, breadth first, and stops at a stranded square.
    fn deduce(&mut self, meter: &mut Meter) -> Result<Option<Vertex>, GaveUp> {
        let graph = self.graph;
        let may_force = |&at: &Vertex| graph.jumps(at).len() <= 2 || !self.supposed.is_empty();
        let mut queue: Vec<_> = graph.squares().filter(may_force).collect();
        let mut done = 0;
        while let Some(&from) = queue.get(done) {
            meter.add(8)?;
            done += 1;
            let usable = self.allowed(from).count() - self.used_up(from).len();
            if usable == 1 && self.last.is_none() && graph.may_end(from) {
                self.note(from, None);
                // No other square can be the last now, so each gets a second look.
                (self.last, done) = (Some(from), 0);
            } else if usable < self.need(from) {
                return Ok(Some(from));
            } else if usable == self.need(from) {
                for to in self.allowed(from) {
                    if !self.is_joined(from, to) && !self.is_full(to) {
                        self.note(from, Some(to));
                        self.forced[from] |= self.bit(from, to);
                        self.forced[to] |= self.bit(to, from);
                        queue.extend(graph.jumps(to).map(|(_, next)| next));
                    }
                }
            }
        }
        Ok(None)
    }

    fn note(&mut self, from: Vertex, to: Option<Vertex>) {
        let (used_up, needs_last) = (self.used_up(from), self.needs_last(from));
        self.deductions.push(Deduction { from, to, used_up, needs_last });
    }

    fn needs_last(&self, vertex: Vertex) -> bool {
        self.graph.may_end(vertex) && self.last.is_some_and(|last| last != vertex)
    }

    /// The fewest jumps that `vertex` can do with.
    fn need(&self, vertex: Vertex) -> usize {
        let may_end = self.graph.may_end(vertex) && !self.needs_last(vertex);
        self.graph.need(vertex) - usize::from(may_end)
    }

    fn bit(&self, from: Vertex, to: Vertex) -> u8 {
        self.graph.jumps(from).position(|(_, next)| next == to).map_or(0, |at| 1 << at)
    }

    fn is_joined(&self, from: Vertex, to: Vertex) -> bool {
        self.forced[from] & self.bit(from, to) != 0
    }

    fn is_full(&self, vertex: Vertex) -> bool {
        self.forced[vertex].count_ones() as usize == self.graph.need(vertex)
    }

    fn used_up(&self, vertex: Vertex) -> Vec<Vertex> {
        let around = self.allowed(vertex);
        around.filter(|&next| self.is_full(next) && !self.is_joined(vertex, next)).collect()
    }

    /// The squares along forced jumps from `first`, up to one that is `seen`.
    fn strand(&self, first: Vertex, seen: &mut [bool]) -> Vec<Vertex> {
        let (mut strand, mut next) = (Vec::new(), Some(first).filter(|&first| !seen[first]));
        while let Some(at) = next {
            seen[at] = true;
            strand.push(at);
            let mut around = self.graph.jumps(at).map(|(_, next)| next);
            next = around.find(|&next| self.is_joined(at, next) && !seen[next]);
        }
        strand
    }

    /// The shortest loop, or path from start to end, that the forced jumps finish too soon.
    fn short_strand(&self) -> Option<Reason> {
        let (graph, mut seen) = (self.graph, vec![false; self.graph.hub]);
        let (is_open, total) = (graph.need(graph.start) == 1, graph.squares().count());
        let firsts = self.deductions.iter().map(|deduction| deduction.from);
        let firsts = firsts.chain(self.supposed.iter().map(|it| graph.vertex(it.jump.0)));
        let finished = std::iter::once(graph.start).chain(firsts).filter_map(|first| {
            let strand = self.strand(first, &mut seen);
            let (&end, length) = (strand[..].last()?, strand.len());
            let is_end = graph.need(end) == 1 || self.last == Some(end);
            let obstacle = if is_open && first == graph.start && length > 1 && is_end {
                Obstacle::EarlyEnd { square: graph.square(end), length }
            } else if length > 2 && self.is_joined(end, first) {
                Obstacle::EarlyLoop { square: graph.square(first), length }
            } else {
                return None;
            };
            (length < total).then_some((obstacle, strand))
        });
        let (obstacle, strand) = finished.min_by_key(|(_, strand)| strand.len())?;
        Some(self.reason(obstacle, &strand, None))
    }

    /// A reason with just the jumps of `strand`, those that strand `stranded`, and their grounds.
    fn reason(&self, obstacle: Obstacle, strand: &[Vertex], stranded: Option<Vertex>) -> Reason {
        let (graph, mut matters) = (self.graph, vec![false; self.graph.hub]);
        let used_up = stranded.map(|vertex| self.used_up(vertex)).unwrap_or_default();
        strand.iter().chain(&used_up).for_each(|&vertex| matters[vertex] = true);
        let mut needs_last = stranded.is_some_and(|vertex| self.needs_last(vertex))
            || self.last.is_some_and(|last| strand.contains(&last));
        let mut jumps = Vec::new();
        for deduction in self.deductions.iter().rev() {
            let Deduction { from, to, .. } = *deduction;
            if to.map_or(needs_last, |to| matters[from] || matters[to]) {
                deduction.used_up.iter().for_each(|&vertex| matters[vertex] = true);
                needs_last |= deduction.needs_last;
                jumps.extend(to.map(|to| (graph.square(from), graph.square(to))));
            }
        }
        jumps.reverse();
        let squares = strand.iter().chain(&stranded).map(|&vertex| graph.square(vertex)).collect();
        let last = self.last.filter(|_| needs_last).map(|last| graph.square(last));
        Reason { jumps, last, ..Reason::new(obstacle, squares) }
    }
}
