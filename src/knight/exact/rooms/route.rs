//! Choosing one way for each room, so that the paths join into a tour.
//!
//! The search makes [`Choices`] one at a time, and learns from each contradiction as the search
//! over jumps does. Besides a broken rule, two things are contradictions: shut doors that cut some
//! rooms off from the rest, and ways whose paths close a loop too soon. The two ends of an open
//! tour count as joined, so every tour is one loop.

use std::cmp::Reverse;

use super::choices::{Choice, Choices};
use super::split::Room;
use super::ways::Way;
use crate::budget::{GaveUp, Meter};
use crate::knight::exact::clauses::Clauses;
use crate::knight::exact::search::Turn;
use crate::knight::exact::trail::{Fate, Needs, Trail};
use crate::knight::graph::{Graph, Vertex};

pub(super) struct Route<'a> {
    choices: &'a Choices,
    rooms: &'a [Room],
    ways: &'a [&'a [Way]],
    /// The start, and the end or the hub. A closed tour has neither.
    ends: Vec<Vertex>,
    trail: Trail<'a, Choices>,
    clauses: Clauses,
    /// How much of the trail has had its consequences drawn.
    settled: usize,
    /// Every choice, the most troublesome first.
    order: Vec<Choice>,
    /// The fate that each choice last had. Trying it again keeps what already fits.
    last_fates: Vec<Fate>,
    /// For each vertex, the other tip of its strand, or itself.
    tips: Vec<Vertex>,
}

impl<'a> Route<'a> {
    /// A search, unless the rules plainly cannot be kept.
    pub fn new(
        graph: &Graph,
        choices: &'a Choices,
        rooms: &'a [Room],
        ways: &'a [&'a [Way]],
    ) -> Option<Self> {
        let (rules, count) = choices.bounds();
        let mut trail = Trail::new(choices, vec![Fate::Open; count]);
        (0..rules).try_for_each(|rule| trail.settle(rule)).ok()?;
        Some(Self {
            choices,
            rooms,
            ways,
            ends: graph.vertices().filter(|&vertex| graph.need(vertex) == 1).collect(),
            trail,
            clauses: Clauses::new(),
            settled: 0,
            order: (0..count).collect(),
            last_fates: vec![Fate::Forced; count],
            tips: (0..graph.vertex_bound()).collect(),
        })
    }

    /// Goes on from where it last stopped, until a restart at which the meter has passed `until`.
    /// What it finds is the way that each room takes.
    pub fn run(&mut self, until: u64, meter: &mut Meter) -> Result<Turn, GaveUp> {
        while meter.done() < until {
            for _ in 0..self.clauses.next_run() {
                let Some(contradiction) = self.descend(meter)? else {
                    let taken = (0..self.rooms.len()).filter_map(|room| self.way_taken(room));
                    return Ok(Turn::Found(taken.collect()));
                };
                meter.add(contradiction.len() + self.clauses.len() / 16)?;
                if !self.clauses.learn(contradiction, &mut self.trail) {
                    return Ok(Turn::Impossible);
                }
                self.settled = self.settled.min(self.trail.edges.len() - 1);
                meter.budget.afford(self.clauses.bytes())?;
            }
            self.clauses.restart(&mut self.trail);
            self.settled = self.settled.min(self.trail.edges.len());
        }
        Ok(Turn::Undecided)
    }

    /// Makes choices until all are made, or they contradict one another.
    fn descend(&mut self, meter: &mut Meter) -> Result<Option<Vec<Choice>>, GaveUp> {
        // Activities are never negative, so their bits sort as they do.
        self.order.sort_by_key(|&choice| Reverse(self.trail.record(choice).activity.to_bits()));
        meter.add(self.order.len() / 4)?;
        let mut next = 0;
        loop {
            let before = self.settled;
            let broken = self.propagate().err();
            meter.add(self.trail.edges.len() - before + self.rooms.len())?;
            if let Some(contradiction) = broken.or_else(|| self.cut()).or_else(|| self.early_loop())
            {
                return Ok(Some(contradiction));
            }
            let is_open = |&at: &usize| self.trail.fates[self.order[at]] == Fate::Open;
            let Some(open) = (next..self.order.len()).find(is_open) else { return Ok(None) };
            next = open;
            self.trail.choose(self.order[open], self.last_fates[self.order[open]]);
        }
    }

    /// Draws every consequence of the choices newly decided.
    fn propagate(&mut self) -> Result<(), Vec<Choice>> {
        while let Some(&choice) = self.trail.edges.get(self.settled) {
            self.last_fates[choice] = self.trail.fates[choice];
            for rule in self.choices.ends(choice) {
                self.trail.settle(rule)?;
            }
            self.clauses.propagate(choice, &mut self.trail)?;
            self.settled += 1;
        }
        Ok(())
    }

    /// The shut doors round the rooms that the first one leads to, unless it leads to all.
    fn cut(&self) -> Option<Vec<Choice>> {
        let is_shut = |shut: Choice| self.trail.fates[shut] == Fate::Forced;
        let (mut is_reached, mut queue) = (vec![false; self.rooms.len()], vec![0]);
        let mut barriers = Vec::new();
        is_reached[0] = true;
        while let Some(room) = queue.pop() {
            for near in &self.choices.rooms[room] {
                for far in &self.choices.doors[near.door] {
                    if is_reached[far.room] {
                        continue;
                    }
                    if let Some(shut) = [near.shut, far.shut].into_iter().find(|&it| is_shut(it)) {
                        barriers.push((shut, far.room));
                    } else {
                        is_reached[far.room] = true;
                        queue.push(far.room);
                    }
                }
            }
        }
        let barriers = barriers.into_iter().filter(|&(_, beyond)| !is_reached[beyond]);
        is_reached.contains(&false).then(|| barriers.map(|(shut, _)| shut).collect())
    }

    /// Which of its ways `room` takes, if that is decided.
    fn way_taken(&self, room: usize) -> Option<usize> {
        let fates = &self.trail.fates[self.choices.ways[room].clone()];
        fates.iter().position(|&fate| fate == Fate::Forced)
    }

    /// The ways on a loop that leaves out some path, if there is such a loop.
    fn early_loop(&mut self) -> Option<Vec<Choice>> {
        let (mut paths, mut is_whole) = (Vec::new(), true);
        for (at, room) in self.rooms.iter().enumerate() {
            let Some(way) = self.way_taken(at) else {
                is_whole = false;
                continue;
            };
            let choice = self.choices.ways[at].start + way;
            let ends = self.ways[at][way].paths.iter().map(|ends| ends.map(|it| room.doors[it]));
            paths.extend(ends.map(|ends| (ends, Some(choice))));
        }
        if let [start, end] = self.ends[..] {
            paths.push(([start, end], None));
        }
        // Joining the paths one by one, a loop closes where a path's ends are tips of one strand.
        paths.iter().flat_map(|&(ends, _)| ends).for_each(|end| self.tips[end] = end);
        let closing = paths.iter().position(|&([one, other], _)| {
            let tips = (self.tips[one], self.tips[other]);
            (self.tips[tips.0], self.tips[tips.1]) = (tips.1, tips.0);
            tips.0 == other
        })?;
        if is_whole && closing + 1 == paths.len() {
            return None;
        }
        let ([mut door, _], mut on_loop) = (paths[closing].0, Vec::new());
        while let Some(at) = paths.iter().position(|(ends, _)| ends.contains(&door)) {
            let ([one, other], choice) = paths.swap_remove(at);
            door = if door == one { other } else { one };
            on_loop.extend(choice);
        }
        Some(on_loop)
    }
}
