//! A *cover* gives every vertex as many edges as it needs: a tour, but for stray loops.
//!
//! The graph is bipartite, so this is a matching problem. From a vertex that is short of an edge,
//! follow unused and used edges in turn to another that is short, and swap used for unused along
//! the way. If there is no such path, the vertices reached need more edges than their neighbours
//! can give (Hall's theorem), and no cover exists.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::trail::Fate;
use crate::board::Square;
use crate::budget::{GaveUp, Meter};
use crate::knight::graph::{Edge, Graph, Vertex};

const NONE: u32 = u32::MAX;
/// How a search reaches the vertex that it starts from.
const ROOT: u32 = u32::MAX - 1;
/// An aimed search makes for the nearest of this many short vertices.
const TARGETS: usize = 256;

pub(super) struct Cover<'a> {
    pub graph: &'a Graph,
    /// Each vertex's edges, filled from the front.
    held: Vec<[u32; 2]>,
    /// Every vertex that is short of an edge, and some that no longer are.
    short: Vec<u32>,
    /// The vertices that the latest search reached, and the edge by which it reached each.
    reached: Vec<u32>,
    via: Vec<u32>,
}

impl<'a> Cover<'a> {
    /// The cover made of `edges`.
    pub fn of(graph: &'a Graph, edges: &[Edge]) -> Self {
        let (held, via) = (vec![[NONE; 2]; graph.vertex_bound()], vec![NONE; graph.vertex_bound()]);
        let mut cover = Self { graph, held, short: Vec::new(), reached: Vec::new(), via };
        edges.iter().for_each(|&edge| cover.add(edge));
        cover
    }

    /// Most of a cover: each square in turn takes the first downward jumps that have room.
    pub fn greedy(graph: &'a Graph, meter: &mut Meter) -> Result<Self, GaveUp> {
        let mut cover = Self::of(graph, &[]);
        for vertex in graph.vertices() {
            meter.add(1)?;
            for (edge, next) in graph.jumps(vertex) {
                if next > vertex && cover.is_short(vertex) && cover.is_short(next) {
                    cover.add(edge);
                }
            }
            if cover.is_short(vertex) {
                cover.short.push(vertex as u32);
            }
        }
        Ok(cover)
    }

    pub fn all_edges(&self) -> Vec<Edge> {
        let one_colour = self.graph.vertices().filter(|&vertex| self.graph.colour(vertex));
        one_colour.flat_map(|vertex| self.edges(vertex)).collect()
    }

    /// The cover's edges at `vertex`.
    #[inline(always)]
    pub fn edges(&self, vertex: Vertex) -> impl Iterator<Item = Edge> + use<> {
        self.held[vertex].into_iter().filter(|&edge| edge != NONE).map(|edge| edge as usize)
    }

    #[inline(always)]
    fn holds(&self, vertex: Vertex, edge: Edge) -> bool {
        self.held[vertex][0] == edge as u32 || self.held[vertex][1] == edge as u32
    }

    #[inline(always)]
    fn is_short(&self, vertex: Vertex) -> bool {
        self.held[vertex][self.graph.need(vertex) - 1] == NONE
    }

    #[inline(always)]
    pub fn add(&mut self, edge: Edge) {
        for end in self.graph.ends(edge) {
            self.held[end] = [edge as u32, self.held[end][0]];
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, edge: Edge) {
        for end in self.graph.ends(edge) {
            let [first, second] = self.held[end];
            self.held[end] = [if first == edge as u32 { second } else { first }, NONE];
        }
    }

    /// Takes `edge` in or out to suit its fate, which may leave vertices short.
    pub fn obey(&mut self, edge: Edge, fates: &[Fate]) {
        let ends = self.graph.ends(edge);
        match (fates[edge], self.holds(ends[0], edge)) {
            (Fate::Banned, true) => self.give_up(edge),
            (Fate::Forced, false) => {
                for end in ends {
                    let spare = self.edges(end).find(|&held| fates[held] != Fate::Forced);
                    if let Some(spare) = spare.filter(|_| !self.is_short(end)) {
                        self.give_up(spare);
                    }
                }
                self.add(edge);
            }
            _ => {}
        }
    }

    fn give_up(&mut self, edge: Edge) {
        self.remove(edge);
        self.short.extend(self.graph.ends(edge).map(|end| end as u32));
    }

    /// Gives every vertex its edges, or says that the fates allow no cover.
    pub fn mend(&mut self, fates: &[Fate], meter: &mut Meter) -> Result<bool, GaveUp> {
        while let Some(&vertex) = self.short.last() {
            if !self.is_short(vertex as usize) {
                self.short.pop();
            } else if !self.augment(vertex as usize, fates, meter)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Does the work of [`Self::mend`] on a large board where no edge has a fate, until it is stuck.
    ///
    /// Some paths there are hundreds of jumps long. A breadth-first search for one looks at the
    /// whole disc round its root, but a search aimed at a short vertex keeps near a straight line.
    pub fn mend_by_aiming(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        let graph = self.graph;
        let squares =
            self.short.iter().map(|&vertex| vertex as usize).filter(|&at| at != graph.hub);
        let (roots, mut targets): (Vec<_>, _) = squares.partition(|&vertex| graph.colour(vertex));
        for &root in roots.iter().rev() {
            while self.is_short(root) {
                meter.add(TARGETS / 8)?;
                let Some(target) = self.nearest(root, &mut targets) else { return Ok(()) };
                if !self.augment_towards(graph.square(target), root, meter)? {
                    return Ok(());
                }
                // A target that is walled in would draw every search into flooding the board.
                if self.reached.len() > graph.vertex_bound() / 16 {
                    targets.retain(|&other| other != target);
                }
            }
        }
        Ok(())
    }

    /// The nearest to `root` of the last few `targets` that are still short. It drops the others.
    fn nearest(&self, root: Vertex, targets: &mut Vec<Vertex>) -> Option<Vertex> {
        let mut last = Vec::new();
        while last.len() < TARGETS
            && let Some(target) = targets.pop()
        {
            last.extend(self.is_short(target).then_some(target));
        }
        targets.extend(last.iter().rev());
        let from = self.graph.square(root);
        last.into_iter().min_by_key(|&to| distance(from, self.graph.square(to)))
    }

    /// Gives `root` one more edge, always going on from the vertex that is nearest to `target`.
    /// Any short vertex that it meets will do.
    fn augment_towards(
        &mut self,
        target: Square,
        root: Vertex,
        meter: &mut Meter,
    ) -> Result<bool, GaveUp> {
        let (graph, mut queue) = (self.graph, BinaryHeap::from([Reverse((0, root as u32))]));
        self.begin_at(root);
        while let Some(Reverse((_, vertex))) = queue.pop() {
            meter.add(4)?;
            for (edge, next) in graph.jumps(vertex as usize) {
                if self.holds(vertex as usize, edge) || !self.reach(next, edge) {
                    continue;
                }
                if self.is_short(next) {
                    self.swap_back_from(next);
                    return Ok(true);
                }
                for used in self.edges(next) {
                    let beyond = graph.across(used, next);
                    if self.reach(beyond, used) {
                        queue
                            .push(Reverse((distance(graph.square(beyond), target), beyond as u32)));
                    }
                }
            }
        }
        Ok(false)
    }

    /// Forgets the latest search, and starts another.
    fn begin_at(&mut self, root: Vertex) {
        self.reached.drain(..).for_each(|vertex| self.via[vertex as usize] = NONE);
        self.reach(root, ROOT as usize);
    }

    /// Gives `root` one more edge by a shortest alternating path, if there is one.
    fn augment(&mut self, root: Vertex, fates: &[Fate], meter: &mut Meter) -> Result<bool, GaveUp> {
        let graph = self.graph;
        self.begin_at(root);
        let mut done = 0;
        while let Some(&vertex) = self.reached.get(done) {
            let vertex = vertex as usize;
            done += 1;
            if graph.colour(vertex) != graph.colour(root) {
                for edge in self.edges(vertex).filter(|&edge| fates[edge] != Fate::Forced) {
                    self.reach(graph.across(edge, vertex), edge);
                }
                continue;
            }
            meter.add(2)?;
            for (edge, next) in graph.links(vertex) {
                let is_unused = fates[edge] != Fate::Banned && !self.holds(vertex, edge);
                if is_unused && self.reach(next, edge) && self.is_short(next) {
                    self.swap_back_from(next);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Notes the way to `vertex`, if the search has not been there yet.
    #[inline(always)]
    fn reach(&mut self, vertex: Vertex, edge: Edge) -> bool {
        let is_new = self.via[vertex] == NONE;
        if is_new {
            self.via[vertex] = edge as u32;
            self.reached.push(vertex as u32);
        }
        is_new
    }

    fn swap_back_from(&mut self, mut vertex: Vertex) {
        loop {
            let unused = self.via[vertex] as usize;
            let before = self.graph.across(unused, vertex);
            if self.via[before] == ROOT {
                return self.add(unused);
            }
            let used = self.via[before] as usize;
            self.remove(used);
            self.add(unused);
            vertex = self.graph.across(used, before);
        }
    }

    /// After [`Self::mend`] fails: the decided edges that fenced its search in.
    pub fn fence(&self, fates: &[Fate]) -> Vec<Edge> {
        let (graph, mut fence) = (self.graph, Vec::new());
        let near = graph.colour(self.reached[0] as usize);
        for vertex in self.reached.iter().map(|&vertex| vertex as usize) {
            let barrier = if graph.colour(vertex) == near { Fate::Banned } else { Fate::Forced };
            for (edge, next) in graph.links(vertex) {
                if fates[edge] == barrier && self.via[next] == NONE {
                    fence.push(edge);
                }
            }
        }
        fence
    }

    /// After [`Self::mend`] fails: the smaller of the two colours' crowds that cannot be served.
    pub fn crowd(&mut self, fates: &[Fate], meter: &mut Meter) -> Result<Vec<Square>, GaveUp> {
        let (graph, mut crowds) = (self.graph, Vec::new());
        for colour in [false, true] {
            for root in graph.vertices().filter(|&vertex| graph.colour(vertex) == colour) {
                let mut is_stuck = false;
                while self.is_short(root) && !is_stuck {
                    is_stuck = !self.augment(root, fates, meter)?;
                }
                if is_stuck {
                    let reached = self.reached.iter().map(|&vertex| vertex as usize);
                    crowds.push(reached.filter(|&at| graph.colour(at) == colour).collect());
                    break;
                }
            }
        }
        let drawable = crowds.into_iter().filter(|crowd: &Vec<_>| !crowd.contains(&graph.hub));
        let smallest = drawable.min_by_key(Vec::len).unwrap_or_default();
        Ok(smallest.into_iter().map(|vertex| graph.square(vertex)).collect())
    }

    /// The vertices of a loop from any of them, or of the one path from its end.
    pub fn strand(&self, first: Vertex) -> impl Iterator<Item = Vertex> {
        let mut came_by = NONE;
        std::iter::successors(Some(first), move |&vertex| {
            let [one, other] = self.held[vertex];
            came_by = if one == came_by { other } else { one };
            let next = (came_by != NONE).then(|| self.graph.across(came_by as usize, vertex));
            next.filter(|&next| next != first)
        })
    }
}

/// The square of the distance between two squares.
fn distance(from: Square, to: Square) -> u32 {
    u32::from(from.row.abs_diff(to.row)).pow(2) + u32::from(from.column.abs_diff(to.column)).pow(2)
}
