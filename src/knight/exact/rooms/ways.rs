//! The ways in which a tour can use a room.
//!
//! Inside a room a tour is a few paths, each from a door to a door, that between them visit all
//! the inner squares and perhaps some other doors. The rest of the board cares only which doors
//! are the ends of each path and which are visited on the way. Every such plan that fits the
//! colours is handed to the search, which finds the paths or proves that there are none.

use super::split::Room;
use crate::budget::{GaveUp, Meter};
use crate::knight::exact::cover::Cover;
use crate::knight::exact::loops::Loops;
use crate::knight::exact::search::{Search, Turn};
use crate::knight::exact::trail::Fate;
use crate::knight::graph::{Edge, Graph, Vertex};

/// A room cut out of the board. Rooms of one shape have the same ways.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub graph: Graph,
    pub doors: Vec<Vertex>,
}

/// One way to use a room. Doors are named by their place in the room's list.
pub(super) struct Way {
    /// The two ends of each path.
    pub paths: Vec<[usize; 2]>,
    /// The doors that have both their jumps in this room.
    pub visited: Vec<usize>,
    /// The ends of each edge in the shape's graph, once they are found.
    pub edges: Vec<[Vertex; 2]>,
}

impl Way {
    /// How many of the edges at `door` are in this room.
    pub fn uses(&self, door: usize) -> usize {
        let is_end = self.paths.as_flattened().contains(&door);
        usize::from(is_end) + 2 * usize::from(self.visited.contains(&door))
    }
}

impl Shape {
    pub fn of(room: &Room, graph: &Graph) -> Self {
        let window = graph.window(&room.squares);
        let doors = room.doors.iter().map(|&door| window.inward(door)).collect();
        Self { graph: graph.part(window, &room.jumps), doors }
    }

    /// `plan`, with the `edges` that were found for it.
    pub fn way(&self, plan: Way, edges: &[Edge]) -> Way {
        Way { edges: edges.iter().map(|&edge| self.graph.ends(edge)).collect(), ..plan }
    }

    /// Every way that the colours allow, with no edges yet.
    pub fn plans(&self, meter: &mut Meter) -> Result<Vec<Way>, GaveUp> {
        let (graph, mut plans) = (&self.graph, Vec::new());
        let sign = |vertex| if graph.colour(vertex) { 1 } else { -1 };
        let inner = graph.squares().filter(|square| !self.doors.contains(square));
        let inner_surplus: isize = inner.map(|square| 2 * sign(square)).sum();
        let mut uses = vec![0; self.doors.len()];
        while self.next_uses(&mut uses) {
            meter.add(1)?;
            // Every edge has one end of each colour.
            let surplus = uses.iter().zip(&self.doors).map(|(&n, &door)| n as isize * sign(door));
            let using = |count| (0..uses.len()).filter(|&door| uses[door] == count).collect();
            if inner_surplus + surplus.sum::<isize>() == 0 && uses.contains(&1) {
                for paths in pairings(using(1)) {
                    meter.add(4)?;
                    plans.push(Way { paths, visited: using(2), edges: Vec::new() });
                }
            }
        }
        Ok(plans)
    }

    /// Moves on to the next choice of how many edges each door has here, as an odometer does.
    fn next_uses(&self, uses: &mut [usize]) -> bool {
        uses.iter_mut().zip(&self.doors).any(|(count, &door)| {
            *count = (*count + 1) % (self.graph.need(door) + 1);
            *count > 0
        })
    }

    /// Looks for the edges of `plan`, until the meter reads `until`.
    pub fn find(&self, plan: &Way, until: u64, meter: &mut Meter) -> Result<Turn, GaveUp> {
        meter.add(self.graph.vertex_bound() / 8)?;
        let mut graph = self.graph.clone();
        (0..).zip(&self.doors).for_each(|(at, &door)| graph.set_need(door, plan.uses(at)));
        let fates = vec![Fate::Open; graph.edge_bound()];
        let mut cover = Cover::greedy(&graph, meter)?;
        if !cover.mend(&fates, meter)? {
            return Ok(Turn::Impossible);
        }
        let paths = plan.paths.iter().map(|ends| ends.map(|end| self.doors[end])).collect();
        match Search::new(cover, Loops::between(&graph, paths), fates, &[]) {
            Some(mut search) => search.run(until, meter),
            None => Ok(Turn::Impossible),
        }
    }
}

/// Every way to put `ends` in pairs.
fn pairings(mut ends: Vec<usize>) -> Vec<Vec<[usize; 2]>> {
    let Some(last) = ends.pop() else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for at in 0..ends.len() {
        let mut rest = ends.clone();
        let pair = [rest.remove(at), last];
        all.extend(pairings(rest).into_iter().map(|others| [vec![pair], others].concat()));
    }
    all
}
