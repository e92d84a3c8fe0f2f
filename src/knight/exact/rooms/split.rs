//! Splitting a board into rooms.
//!
//! A *room* is a set of jumps, and every jump is in one room. A square with jumps in several rooms
//! is a *door*. Any split gives the right answer, and one with few doors gives it quickly.
//!
//! On open ground every jump is a side of many rhombuses, and in a narrow passage it is a side of
//! none. So the four sides of each rhombus go into one part. Then each part that is too small to be
//! a room, or has too many doors, joins the neighbour with which it has most in common.

use std::collections::BTreeMap;

use crate::budget::{GaveUp, Meter};
use crate::knight::graph::{Edge, Graph, Vertex};

/// The ways through a room grow exponentially with its doors.
const MOST_DOORS: usize = 8;

#[derive(Default)]
pub(super) struct Room {
    /// Its squares in reading order. At least one is not a door.
    pub squares: Vec<Vertex>,
    pub jumps: Vec<Edge>,
    /// The ends of the tour count as doors, and the hub is a door of every room.
    pub doors: Vec<Vertex>,
}

/// Which part each jump is in: a union-find forest.
pub(super) struct Parts<'a> {
    graph: &'a Graph,
    parents: Vec<u32>,
}

/// What decides whether a part will do as a room.
#[derive(Default)]
struct Survey {
    inner_squares: usize,
    doors: usize,
    /// For each neighbour, how many fewer doors the two would have between them as one part.
    savings: BTreeMap<u32, usize>,
}

impl Survey {
    fn is_room(&self) -> bool {
        self.doors <= MOST_DOORS.min(self.inner_squares)
    }
}

impl<'a> Parts<'a> {
    /// Each jump in a part of its own.
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, parents: (0..graph.edge_bound() as u32).collect() }
    }

    /// The parts as rooms, once no misfit is left. A board with no narrow passage is one room.
    pub fn into_rooms(mut self, meter: &mut Meter) -> Result<Vec<Room>, GaveUp> {
        let (graph, mut rooms) = (self.graph, BTreeMap::<u32, Room>::new());
        for square in graph.squares() {
            meter.add(2)?;
            let around = self.at(square);
            for &part in &around {
                let room = rooms.entry(part).or_default();
                room.squares.push(square);
                room.doors.extend((around.len() > 1 || graph.need(square) == 1).then_some(square));
            }
            for (jump, _) in graph.jumps(square).filter(|&(_, next)| next > square) {
                rooms.entry(self.find(jump)).or_default().jumps.push(jump);
            }
        }
        if graph.need(graph.hub) > 0 {
            rooms.values_mut().for_each(|room| room.doors.push(graph.hub));
        }
        Ok(rooms.into_values().collect())
    }

    fn find(&mut self, mut jump: Edge) -> u32 {
        while self.parents[jump] as usize != jump {
            self.parents[jump] = self.parents[self.parents[jump] as usize];
            jump = self.parents[jump] as usize;
        }
        jump as u32
    }

    pub fn join(&mut self, one: Edge, other: Edge) {
        let (one, other) = (self.find(one), self.find(other));
        self.parents[one.max(other) as usize] = one.min(other);
    }

    /// The parts that meet at `square`.
    fn at(&mut self, square: Vertex) -> Vec<u32> {
        let mut parts: Vec<_> = self.graph.jumps(square).map(|(jump, _)| self.find(jump)).collect();
        parts.sort_unstable();
        parts.dedup();
        parts
    }

    /// Joins the sides of each rhombus a–b–d–c, whose top corner is `a`.
    pub fn join_rhombuses(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        let graph = self.graph;
        for a in graph.squares() {
            meter.add(8)?;
            for (ab, b) in graph.jumps(a).filter(|&(_, b)| b > a) {
                for (ac, c) in graph.jumps(a).filter(|&(_, c)| c > b) {
                    let to_d = |from| graph.jumps(from).find(|&(_, d)| d == b + c - a);
                    if let (Some((bd, _)), Some((cd, _))) = (to_d(b), to_d(c)) {
                        [ac, bd, cd].into_iter().for_each(|side| self.join(ab, side));
                    }
                }
            }
        }
        Ok(())
    }

    /// Joins parts that will not do as rooms to their best neighbours, and says if there were any.
    pub fn join_misfits(&mut self, meter: &mut Meter) -> Result<bool, GaveUp> {
        let mut joins = Vec::new();
        for (part, survey) in self.survey(meter)?.into_iter().filter(|(_, it)| !it.is_room()) {
            let best = survey.savings.into_iter().max_by_key(|&(_, saving)| saving);
            joins.extend(best.map(|(neighbour, saving)| (part, neighbour, saving)));
        }
        // A join that closes no door is a guess, so it waits until there is no better one.
        let enough = joins.iter().map(|&(.., saving)| saving.min(2)).max();
        for (part, neighbour, saving) in joins {
            if Some(saving) >= enough {
                self.join(part as usize, neighbour as usize);
            }
        }
        Ok(enough.is_some())
    }

    fn survey(&mut self, meter: &mut Meter) -> Result<BTreeMap<u32, Survey>, GaveUp> {
        let mut surveys = BTreeMap::<u32, Survey>::new();
        for square in self.graph.squares() {
            let around = self.at(square);
            meter.add(4 * around.len())?;
            for &part in &around {
                let survey = surveys.entry(part).or_default();
                survey.inner_squares +=
                    usize::from(around.len() == 1 && self.graph.need(square) == 2);
                survey.doors += usize::from(around.len() > 1);
                for &neighbour in around.iter().filter(|&&other| other != part) {
                    let saving = if around.len() == 2 { 2 } else { 1 };
                    *survey.savings.entry(neighbour).or_default() += saving;
                }
            }
        }
        Ok(surveys)
    }
}
