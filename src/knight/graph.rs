//! A quest as a graph: squares are vertices, and jumps are edges.
//!
//! A tour is a connected set of edges that gives each vertex exactly what it *needs*: two edges,
//! or one at an end. Where the tour may end anywhere, one more vertex, the *hub*, is joined to
//! every square of the last colour and needs one edge, which marks the end. Every edge joins the
//! two colours, so the graph is bipartite.
//!
//! Edges are worked out, never stored: a square owns its four downward jumps and its way to the
//! hub, which are edges `5 * square` to `5 * square + 4`.

use super::field::Field;
use super::rules::strides;
use super::{Finish, Quest};
use crate::board::{Size, Square};
use crate::budget::{GaveUp, Meter};

/// A square's index in reading order, or the hub.
pub(super) type Vertex = usize;
pub(super) type Edge = usize;

const EDGES_A_VERTEX: usize = 5;
/// The move that leads to the hub, after the knight's own 0 to 7.
const TO_HUB: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Node {
    /// One bit a move.
    moves: u16,
    /// 0 for a hole.
    need: u8,
    colour: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Graph {
    size: Size,
    strides: [usize; 8],
    nodes: Vec<Node>,
    /// The hub's neighbours.
    last_squares: Vec<u32>,
    pub start: Vertex,
    pub hub: Vertex,
}

impl Graph {
    pub fn new(quest: Quest, meter: &mut Meter) -> Result<Self, GaveUp> {
        let (size, field, last) =
            (quest.board.size(), Field::new(quest.board), quest.last_colour());
        let is_open = quest.finish == Finish::Anywhere;
        let (mut nodes, mut last_squares) = (vec![Node::default(); size.area() + 1], Vec::new());
        for square in quest.board.free_squares() {
            meter.add(1)?;
            let is_start = square == quest.start && quest.finish != Finish::Closed;
            let colour = square.has_corner_colour();
            let may_end = is_open && !is_start && colour == last;
            last_squares.extend(may_end.then(|| size.index(square) as u32));
            nodes[size.index(square)] = Node {
                moves: u16::from(field.moves(field.cell(square))) | u16::from(may_end) << TO_HUB,
                need: if is_start || quest.end() == Some(square) { 1 } else { 2 },
                colour,
            };
        }
        nodes[size.area()] = Node { moves: 0, need: is_open.into(), colour: !last };
        let (strides, start) = (strides(size.columns().into()), size.index(quest.start));
        Ok(Self { size, strides, nodes, last_squares, start, hub: size.area() })
    }

    /// The smallest window that holds all of `squares`.
    pub fn window(&self, squares: &[Vertex]) -> Window {
        let span = |line: fn(Square) -> u16| {
            let lines = || squares.iter().map(|&vertex| line(self.square(vertex)));
            let first = lines().min().unwrap_or(0);
            (first, usize::from(lines().max().unwrap_or(0) - first) + 1)
        };
        let ((top, rows), (left, columns)) = (span(|at| at.row), span(|at| at.column));
        let size = Size::new(rows, columns).expect("a window is no larger than its board");
        Window { board: self.size, corner: Square::new(top, left), size }
    }

    /// The graph of these `jumps` alone, with the hub, seen through a `window` that holds them.
    pub fn part(&self, window: Window, jumps: &[Edge]) -> Self {
        let (size, hub) = (window.size, window.area());
        let mut nodes = vec![Node::default(); hub + 1];
        nodes[hub] = self.nodes[self.hub];
        for &jump in jumps {
            let upward = jump % EDGES_A_VERTEX;
            for (end, number) in self.ends(jump).into_iter().zip([upward + 4, upward]) {
                let node = &mut nodes[window.inward(end)];
                let moves = node.moves | 1 << number | u16::from(self.may_end(end)) << TO_HUB;
                *node = Node { moves, ..self.nodes[end] };
            }
        }
        let last_squares = (0..hub as u32).filter(|&at| nodes[at as usize].moves >> TO_HUB == 1);
        let (last_squares, strides) = (last_squares.collect(), strides(size.columns().into()));
        let start = nodes.iter().position(|node| node.need > 0).unwrap_or(0);
        Self { size, strides, nodes, last_squares, start, hub }
    }

    /// Changes how many edges `vertex` needs. A vertex that needs none loses them all.
    pub fn set_need(&mut self, vertex: Vertex, need: usize) {
        self.nodes[vertex].need = need as u8;
        if need > 0 {
            return;
        }
        for (edge, _) in self.links(vertex).collect::<Vec<_>>() {
            let ([owner, other], upward) = (self.ends(edge), edge % EDGES_A_VERTEX);
            self.nodes[owner].moves &= !(1 << (upward + 4));
            self.nodes[other].moves &= !(1 << upward);
        }
        self.last_squares.retain(|&last| vertex != self.hub && vertex != last as usize);
    }

    /// One more than the highest vertex.
    pub fn vertex_bound(&self) -> usize {
        self.nodes.len()
    }

    /// One more than the highest edge.
    pub fn edge_bound(&self) -> usize {
        self.hub * EDGES_A_VERTEX
    }

    /// The free squares, and the hub if there is one.
    pub fn vertices(&self) -> impl Iterator<Item = Vertex> {
        (0..self.nodes.len()).filter(|&vertex| self.need(vertex) > 0)
    }

    /// The free squares alone.
    pub fn squares(&self) -> impl Iterator<Item = Vertex> {
        (0..self.hub).filter(|&vertex| self.need(vertex) > 0)
    }

    pub fn square(&self, vertex: Vertex) -> Square {
        self.size.square(vertex)
    }

    pub fn vertex(&self, square: Square) -> Vertex {
        self.size.index(square)
    }

    #[inline(always)]
    pub fn need(&self, vertex: Vertex) -> usize {
        self.nodes[vertex].need.into()
    }

    #[inline(always)]
    pub fn colour(&self, vertex: Vertex) -> bool {
        self.nodes[vertex].colour
    }

    /// Whether the tour is free to end on `vertex`.
    #[inline(always)]
    pub fn may_end(&self, vertex: Vertex) -> bool {
        self.nodes[vertex].moves >> TO_HUB == 1
    }

    /// The edges at `vertex`, each with the vertex that it leads to.
    #[inline(always)]
    pub fn links(&self, vertex: Vertex) -> Links<'_> {
        let from_hub = if vertex == self.hub { &self.last_squares[..] } else { &[] };
        Links { graph: self, vertex, moves: self.nodes[vertex].moves, from_hub }
    }

    /// The same, leaving out the hub: real jumps only.
    #[inline(always)]
    pub fn jumps(&self, vertex: Vertex) -> Links<'_> {
        Links { graph: self, vertex, moves: self.nodes[vertex].moves & 0xff, from_hub: &[] }
    }

    /// The edge that joins two vertices, if there is one.
    #[inline(always)]
    pub fn between(&self, one: Vertex, other: Vertex) -> Option<Edge> {
        let (lower, higher) = (one.min(other), one.max(other));
        self.links(lower).find(|&(_, next)| next == higher).map(|(edge, _)| edge)
    }

    #[inline(always)]
    pub fn ends(&self, edge: Edge) -> [Vertex; 2] {
        let owner = edge / EDGES_A_VERTEX;
        let stride = self.strides.get(4 + edge % EDGES_A_VERTEX);
        [owner, stride.map_or(self.hub, |&stride| owner.wrapping_add(stride))]
    }

    /// Where `edge` leads from `vertex`, which is one of its ends.
    #[inline(always)]
    pub fn across(&self, edge: Edge, vertex: Vertex) -> Vertex {
        let [one, other] = self.ends(edge);
        one ^ other ^ vertex
    }
}

/// A rectangle within a board. A [`Graph::part`] numbers its vertices within one.
#[derive(Clone, Copy)]
pub(super) struct Window {
    board: Size,
    corner: Square,
    size: Size,
}

impl Window {
    pub fn area(self) -> usize {
        self.size.area()
    }

    /// The part's number for a vertex of the whole graph.
    pub fn inward(self, vertex: Vertex) -> Vertex {
        if vertex == self.board.area() {
            return self.area();
        }
        let (at, corner) = (self.board.square(vertex), self.corner);
        self.size.index(Square::new(at.row - corner.row, at.column - corner.column))
    }

    /// The whole graph's number for a vertex of the part.
    pub fn outward(self, vertex: Vertex) -> Vertex {
        if vertex == self.area() {
            return self.board.area();
        }
        let (at, corner) = (self.size.square(vertex), self.corner);
        self.board.index(Square::new(at.row + corner.row, at.column + corner.column))
    }
}

/// The edges at one vertex.
pub(super) struct Links<'a> {
    graph: &'a Graph,
    vertex: Vertex,
    moves: u16,
    from_hub: &'a [u32],
}

impl Iterator for Links<'_> {
    type Item = (Edge, Vertex);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.moves == 0 {
            let square = *self.from_hub.split_off_first()? as usize;
            return Some((square * EDGES_A_VERTEX + TO_HUB - 4, square));
        }
        let number = self.moves.trailing_zeros() as usize;
        self.moves &= self.moves - 1;
        let stride = self.graph.strides.get(number);
        let next = stride.map_or(self.graph.hub, |&stride| self.vertex.wrapping_add(stride));
        // An upward move is the downward move of the square that it reaches.
        let (owner, own) = if number < 4 { (next, number) } else { (self.vertex, number - 4) };
        Some((owner * EDGES_A_VERTEX + own, next))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.moves.count_ones() as usize + self.from_hub.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Links<'_> {}
