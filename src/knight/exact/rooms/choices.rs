//! The choice of a way for each room, put as rules of the form "exactly one of these".
//!
//! Each room takes exactly one way, and each door shares its two jumps among its rooms in exactly
//! one manner. The two must agree. For a room, a door and a number n, one more option stands for
//! "the room does *not* have n of the door's jumps". Either that holds or the room takes a way with
//! n jumps there; and either that holds or the door gives the room n. What the search learns about
//! such an option is true of many ways at once.

use std::collections::BTreeMap;
use std::ops::Range;

use super::split::Room;
use super::ways::Way;
use crate::knight::exact::trail::Needs;
use crate::knight::graph::{Graph, Vertex};

/// A way, a sharing of a door, or a denial. The trail takes it for an edge.
pub(super) type Choice = usize;

/// One room's side of a door that needs two jumps.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub room: usize,
    /// The door's place in [`Choices::doors`].
    pub door: usize,
    /// Denies that the room has just one of the jumps, so that the tour does not leave it here.
    pub shut: Choice,
}

#[derive(Default)]
pub(super) struct Choices {
    /// The choices of each rule, and the rules of each choice.
    rules: Vec<Vec<Choice>>,
    rules_of: Vec<Vec<usize>>,
    /// For each room, the choices that are its ways, in their order.
    pub ways: Vec<Range<Choice>>,
    /// The sides of each room, and of each door.
    pub rooms: Vec<Vec<Side>>,
    pub doors: Vec<Vec<Side>>,
}

impl Choices {
    pub fn new(graph: &Graph, rooms: &[Room], ways: &[&[Way]]) -> Self {
        let mut choices = Self { rooms: vec![Vec::new(); rooms.len()], ..Self::default() };
        // For each door and each of its rooms: the ways that have 0, 1 and 2 of its jumps.
        let mut doors = BTreeMap::<Vertex, Vec<(usize, [Vec<Choice>; 3])>>::new();
        for (at, (room, ways)) in rooms.iter().zip(ways).enumerate() {
            let own = choices.one_of(ways.len());
            for (place, &door) in room.doors.iter().enumerate() {
                let mut by_uses = <[Vec<_>; 3]>::default();
                own.clone().zip(*ways).for_each(|(it, way)| by_uses[way.uses(place)].push(it));
                doors.entry(door).or_default().push((at, by_uses));
            }
            choices.ways.push(own);
        }
        for (door, sides) in doors {
            if graph.need(door) == 1 {
                choices.add_rule(sides.into_iter().flat_map(|(_, [_, ending, _])| ending));
            } else {
                choices.add_door(sides);
            }
        }
        choices
    }

    fn add_door(&mut self, rooms: Vec<(usize, [Vec<Choice>; 3])>) {
        let pairs = (0..rooms.len()).flat_map(|one| (0..=one).map(move |other| [one, other]));
        let pairs: Vec<_> = pairs.collect();
        let (sharings, mut sides) = (self.one_of(pairs.len()), Vec::new());
        for (at, (room, by_uses)) in rooms.into_iter().enumerate() {
            for (uses, ways) in by_uses.into_iter().enumerate() {
                let denial = self.add_choices(1).start;
                let gives = |pair: &[usize; 2]| pair.iter().filter(|&&to| to == at).count() == uses;
                let giving = sharings.clone().zip(&pairs).filter(|(_, pair)| gives(pair));
                self.add_rule(giving.map(|(sharing, _)| sharing).chain([denial]));
                self.add_rule(ways.into_iter().chain([denial]));
                sides.extend((uses == 1).then_some(Side {
                    room,
                    door: self.doors.len(),
                    shut: denial,
                }));
            }
        }
        sides.iter().for_each(|&side| self.rooms[side.room].push(side));
        self.doors.push(sides);
    }

    /// Adds `count` choices, of which exactly one is made.
    fn one_of(&mut self, count: usize) -> Range<Choice> {
        let choices = self.add_choices(count);
        self.add_rule(choices.clone());
        choices
    }

    fn add_choices(&mut self, count: usize) -> Range<Choice> {
        let first = self.rules_of.len();
        self.rules_of.resize(first + count, Vec::new());
        first..first + count
    }

    fn add_rule(&mut self, choices: impl Iterator<Item = Choice>) {
        let choices: Vec<_> = choices.collect();
        choices.iter().for_each(|&choice| self.rules_of[choice].push(self.rules.len()));
        self.rules.push(choices);
    }
}

/// A rule is a vertex that needs one edge, and a choice is an edge with an end in each of its rules.
impl Needs for Choices {
    const MOST_BANS: usize = usize::MAX;

    fn bounds(&self) -> (usize, usize) {
        (self.rules.len(), self.rules_of.len())
    }

    fn need(&self, _: usize) -> usize {
        1
    }

    fn edges(&self, rule: usize) -> impl ExactSizeIterator<Item = Choice> {
        self.rules[rule].iter().copied()
    }

    fn ends(&self, choice: Choice) -> impl IntoIterator<Item = usize> {
        self.rules_of[choice].iter().copied()
    }
}
