//! The edges decided so far, in order, each with its cause.

use crate::knight::graph::{Edge, Graph, Vertex};

/// What has been decided about an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Open,
    Forced,
    Banned,
}

/// Vertices that each need an exact number of their edges.
pub(super) trait Needs {
    /// Past this many edges, a vertex that has all it needs does not ban the rest.
    const MOST_BANS: usize;

    /// One more than the highest vertex, and than the highest edge.
    fn bounds(&self) -> (usize, usize);
    fn need(&self, vertex: Vertex) -> usize;
    fn edges(&self, vertex: Vertex) -> impl ExactSizeIterator<Item = Edge>;
    fn ends(&self, edge: Edge) -> impl IntoIterator<Item = Vertex>;
}

impl Needs for Graph {
    /// Only the hub has so many, and the cover still keeps it to one.
    const MOST_BANS: usize = 4096;

    fn bounds(&self) -> (usize, usize) {
        (self.vertex_bound(), self.edge_bound())
    }

    #[inline(always)]
    fn need(&self, vertex: Vertex) -> usize {
        Graph::need(self, vertex)
    }

    #[inline(always)]
    fn edges(&self, vertex: Vertex) -> impl ExactSizeIterator<Item = Edge> {
        self.links(vertex).map(|(edge, _)| edge)
    }

    #[inline(always)]
    fn ends(&self, edge: Edge) -> impl IntoIterator<Item = Vertex> {
        Graph::ends(self, edge)
    }
}

/// Why an edge has its fate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// The search chose it, or it holds whatever the search chooses.
    Given,
    /// This vertex has all its edges, so the others are banned.
    Full(u32),
    /// This other edge is forced, at a vertex that needs only one.
    Taken(u32),
    /// This vertex has no edge to spare, so the rest are forced.
    Scarce(u32),
    /// Every other way to satisfy this learnt clause is gone.
    Clause(u32),
}

/// What the search knows about an edge that it has decided at least once.
pub(super) struct Record {
    /// How many choices had been made, and how many edges decided, before it was.
    pub level: u32,
    position: u32,
    pub cause: Cause,
    /// How often, and how lately, it took part in a contradiction.
    pub activity: f32,
    pub is_seen: bool,
}

/// How many of a vertex's edges are forced, and how many banned.
#[derive(Clone, Copy, Default)]
struct Tally {
    forced: u32,
    banned: u32,
}

pub(super) struct Trail<'a, N = Graph> {
    graph: &'a N,
    pub fates: Vec<Fate>,
    pub edges: Vec<Edge>,
    /// Where in `edges` each choice stands.
    choices: Vec<usize>,
    tallies: Vec<Tally>,
    /// Each edge's place in `records`. On a large board most edges share the blank record 0.
    slots: Vec<u32>,
    pub records: Vec<Record>,
}

impl<'a, N: Needs> Trail<'a, N> {
    const BLANK: Record =
        Record { level: 0, position: 0, cause: Cause::Given, activity: 0.0, is_seen: false };

    pub fn new(graph: &'a N, fates: Vec<Fate>) -> Self {
        let (vertices, edges) = graph.bounds();
        Self {
            graph,
            fates,
            edges: Vec::new(),
            choices: Vec::new(),
            tallies: vec![Tally::default(); vertices],
            slots: vec![0; edges],
            records: vec![Self::BLANK],
        }
    }

    /// The number of choices in force.
    pub fn level(&self) -> u32 {
        self.choices.len() as u32
    }

    #[inline(always)]
    pub fn slot(&self, edge: Edge) -> usize {
        self.slots[edge] as usize
    }

    #[inline(always)]
    pub fn record(&self, edge: Edge) -> &Record {
        &self.records[self.slot(edge)]
    }

    #[inline(always)]
    pub fn record_mut(&mut self, edge: Edge) -> &mut Record {
        &mut self.records[self.slots[edge] as usize]
    }

    pub fn choose(&mut self, edge: Edge, fate: Fate) {
        self.choices.push(self.edges.len());
        self.set(edge, fate, Cause::Given);
    }

    /// Decides an open edge.
    pub fn set(&mut self, edge: Edge, fate: Fate, cause: Cause) {
        if self.slots[edge] == 0 {
            self.slots[edge] = self.records.len() as u32;
            self.records.push(Self::BLANK);
        }
        let (level, position) = (self.level(), self.edges.len() as u32);
        let record = self.record_mut(edge);
        (record.level, record.position, record.cause) = (level, position, cause);
        self.fates[edge] = fate;
        self.edges.push(edge);
        self.tally(edge, 1);
    }

    /// Takes back every choice after the first `level`, and all that followed from them.
    pub fn undo_to(&mut self, level: u32) {
        let Some(&kept) = self.choices.get(level as usize) else { return };
        for position in kept..self.edges.len() {
            let edge = self.edges[position];
            self.tally(edge, -1);
            self.fates[edge] = Fate::Open;
        }
        self.edges.truncate(kept);
        self.choices.truncate(level as usize);
    }

    #[inline(always)]
    fn tally(&mut self, edge: Edge, change: i32) {
        for end in self.graph.ends(edge) {
            let Tally { forced, banned } = &mut self.tallies[end];
            let count = if self.fates[edge] == Fate::Forced { forced } else { banned };
            *count = count.wrapping_add_signed(change);
        }
    }

    /// Decides what the need of `vertex` leaves no choice about. An error holds a contradiction:
    /// decided edges that cannot all keep their fates.
    pub fn settle(&mut self, vertex: Vertex) -> Result<(), Vec<Edge>> {
        let (edges, need) = (self.graph.edges(vertex), self.graph.need(vertex));
        let forced = self.tallies[vertex].forced as usize;
        let usable = edges.len() - self.tallies[vertex].banned as usize;
        let (fate, cause) = if forced > need {
            return Err(self.decided_at(vertex, Fate::Forced, u32::MAX).collect());
        } else if usable < need {
            return Err(self.decided_at(vertex, Fate::Banned, u32::MAX).collect());
        } else if forced == usable {
            return Ok(());
        } else if forced == need && usable <= N::MOST_BANS {
            (Fate::Banned, self.why_full(vertex))
        } else if usable == need {
            (Fate::Forced, Cause::Scarce(vertex as u32))
        } else {
            return Ok(());
        };
        for edge in edges {
            if self.fates[edge] == Fate::Open {
                self.set(edge, fate, cause);
            }
        }
        Ok(())
    }

    /// The edges at `vertex` that were given `fate` before `edge` was decided.
    pub fn before(&self, edge: Edge, vertex: u32, fate: Fate) -> impl Iterator<Item = Edge> {
        self.decided_at(vertex as usize, fate, self.record(edge).position)
    }

    /// Names a lone forced edge at once, to save looking for it among the hub's at every ban.
    fn why_full(&self, vertex: Vertex) -> Cause {
        let mut forced = self.decided_at(vertex, Fate::Forced, u32::MAX);
        let only = if self.graph.need(vertex) == 1 { forced.next() } else { None };
        only.map_or(Cause::Full(vertex as u32), |edge| Cause::Taken(edge as u32))
    }

    fn decided_at(&self, vertex: Vertex, fate: Fate, before: u32) -> impl Iterator<Item = Edge> {
        let edges = self.graph.edges(vertex);
        edges.filter(move |&edge| self.fates[edge] == fate && self.record(edge).position < before)
    }
}
