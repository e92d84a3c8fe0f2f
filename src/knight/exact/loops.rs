//! Splicing the loops of a cover into one.
//!
//! If one loop has the edge a–b and another has c–d, and a–c and b–d are jumps too, then swapping
//! the first pair for the second joins the loops. The path from the start counts as a loop here.
//! With the hub as `b`, the same swap moves the end of the tour into a loop, and so opens it.
//!
//! Within a room the goal is several paths, each between two given ends. Loops are spliced into
//! paths there, but no path into another, and a path that reaches the wrong end is a stray too.

use super::cover::Cover;
use super::trail::Fate;
use crate::budget::{GaveUp, Meter};
use crate::knight::graph::{Edge, Graph, Vertex};

/// A loop of the cover as it was before splicing.
#[derive(Clone, Copy)]
struct Loop {
    /// The loop that it has been spliced into, or itself.
    parent: u32,
    /// A vertex from which to walk it.
    first: u32,
    length: u32,
}

impl Loop {
    /// Adds an empty loop to `loops`, and gives its label.
    fn add(loops: &mut Vec<Self>, first: Vertex) -> usize {
        loops.push(Self { parent: loops.len() as u32, first: first as u32, length: 0 });
        loops.len() - 1
    }
}

/// Which loop each vertex lies on: a union-find forest.
pub(super) struct Loops<'a> {
    graph: &'a Graph,
    labels: Vec<u32>,
    loops: Vec<Loop>,
    /// The ends of each path wanted, or none for a whole tour. The paths have the first labels.
    paths: Vec<[Vertex; 2]>,
}

impl<'a> Loops<'a> {
    /// For a whole tour.
    pub fn new(graph: &'a Graph) -> Self {
        Self::between(graph, Vec::new())
    }

    /// For paths with these ends, which are all the vertices that need one edge.
    pub fn between(graph: &'a Graph, paths: Vec<[Vertex; 2]>) -> Self {
        Self { graph, labels: vec![0; graph.vertex_bound()], loops: Vec::new(), paths }
    }

    /// Splices all that it can, and gives the first vertex of each stray that is left.
    pub fn splice(
        &mut self,
        cover: &mut Cover,
        fates: &[Fate],
        meter: &mut Meter,
    ) -> Result<Vec<Vertex>, GaveUp> {
        self.label(cover, meter)?;
        let mut spliced = self.loops.len() > 1;
        while std::mem::take(&mut spliced) {
            let longest = self.longest();
            for vertex in self.graph.squares() {
                meter.add(1)?;
                if self.find(self.labels[vertex]) != self.find(longest) {
                    spliced |= self.splice_at(vertex, cover, fates);
                }
            }
        }
        let longest = self.longest();
        let is_wanted = |label: u32| match self.paths[..] {
            [] => label == longest,
            _ => self.paths.iter().any(|ends| ends.iter().all(|&end| self.labels[end] == label)),
        };
        let strays = (0..).zip(&self.loops).filter(|&(at, it)| it.parent == at && !is_wanted(at));
        Ok(strays.map(|(_, stray)| stray.first as usize).collect())
    }

    /// The edges that leave the loop through `first`. A tour uses at least one.
    pub fn exits(&mut self, first: Vertex, cover: &Cover) -> Vec<Edge> {
        let (own, mut exits) = (self.find(self.labels[first]), Vec::new());
        for (edge, next) in cover.strand(first).flat_map(|vertex| cover.graph.links(vertex)) {
            if self.find(self.labels[next]) != own {
                exits.push(edge);
            }
        }
        exits
    }

    /// Finds the loops in two passes in reading order. Walking along each would be simpler, but on
    /// a large board nearly every step of that misses the cache.
    fn label(&mut self, cover: &Cover, meter: &mut Meter) -> Result<(), GaveUp> {
        self.point_back(cover, meter)?;
        self.loops.clear();
        let (graph, mut leaders) = (self.graph, Vec::new());
        for &first in self.paths.as_flattened().iter().chain([&graph.start]) {
            if graph.need(first) > 0 {
                let earliest = earliest(&mut self.labels, first);
                if !leaders.contains(&earliest) {
                    leaders.push(earliest);
                    Loop::add(&mut self.loops, first);
                }
            }
        }
        for vertex in graph.vertices() {
            let earlier = self.labels[vertex] as usize;
            let label = if earlier < vertex {
                self.labels[earlier] as usize
            } else {
                let known = leaders.iter().position(|&leader| leader == vertex);
                known.unwrap_or_else(|| Loop::add(&mut self.loops, vertex))
            };
            self.labels[vertex] = label as u32;
            self.loops[label].length += 1;
        }
        Ok(())
    }

    /// Fills `labels` with an earlier vertex of the same loop, or for the earliest with itself.
    fn point_back(&mut self, cover: &Cover, meter: &mut Meter) -> Result<(), GaveUp> {
        for vertex in self.graph.vertices() {
            meter.add(1)?;
            let mut own = vertex;
            for next in cover.edges(vertex).map(|edge| self.graph.across(edge, vertex)) {
                if next < vertex {
                    let other = earliest(&mut self.labels, next);
                    self.labels[own.max(other)] = own.min(other) as u32;
                    own = own.min(other);
                }
            }
            self.labels[vertex] = own as u32;
        }
        Ok(())
    }

    fn longest(&self) -> u32 {
        let lengths = (0..).zip(&self.loops).map(|(label, it)| (it.length, label));
        lengths.max().map_or(0, |(_, label)| label)
    }

    #[inline(always)]
    fn find(&mut self, mut label: u32) -> u32 {
        while self.loops[label as usize].parent != label {
            let grandparent = self.loops[self.loops[label as usize].parent as usize].parent;
            self.loops[label as usize].parent = grandparent;
            label = grandparent;
        }
        label
    }

    /// Splices the loop through `a` to another, if some swap at `a` does so.
    fn splice_at(&mut self, a: Vertex, cover: &mut Cover, fates: &[Fate]) -> bool {
        let (graph, own) = (self.graph, self.find(self.labels[a]));
        let is_open = |&edge: &Edge| fates[edge] == Fate::Open;
        for (ac, c) in graph.links(a).filter(|(edge, _)| is_open(edge)) {
            let other = self.find(self.labels[c]);
            if other == own || (own.max(other) as usize) < self.paths.len() {
                continue;
            }
            for ab in cover.edges(a).filter(is_open) {
                for cd in cover.edges(c).filter(is_open) {
                    let (b, d) = (graph.across(ab, a), graph.across(cd, c));
                    if let Some(bd) = graph.between(b, d).filter(is_open) {
                        [ab, cd].into_iter().for_each(|edge| cover.remove(edge));
                        [ac, bd].into_iter().for_each(|edge| cover.add(edge));
                        // The lower label lives on, so the path is still walked from the start.
                        let (kept, lost) = (own.min(other) as usize, own.max(other) as usize);
                        self.loops[lost].parent = kept as u32;
                        self.loops[kept].length += self.loops[lost].length;
                        return true;
                    }
                }
            }
        }
        false
    }
}

/// Follows `pointers` back from `vertex` as far as they go, and shortens the way.
#[inline(always)]
fn earliest(pointers: &mut [u32], mut vertex: Vertex) -> Vertex {
    while pointers[vertex] as usize != vertex {
        pointers[vertex] = pointers[pointers[vertex] as usize];
        vertex = pointers[vertex] as usize;
    }
    vertex
}
