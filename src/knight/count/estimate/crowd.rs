//! A crowd of half-built tours, which grows with each square and is thinned by drawing lots.
//!
//! One that is kept with a chance of 1 in k stands for k times as many as it did before. So, on
//! average, the crowd stands for just as many tours after a draw as before it.

use super::Roughly;
use super::promise::Stage;
use crate::knight::count::frontier::Frontier;
use crate::random::Random;

/// A half-built tour.
#[derive(Clone, Copy)]
pub(super) struct Member {
    /// How many it stands for, in the crowd's unit.
    pub weight: f64,
    promise: f64,
    /// Its place in the crowd that it grew from.
    pub parent: usize,
}

impl Member {
    /// A guess at how many whole tours it stands for, in no fixed unit.
    fn worth(&self) -> f64 {
        self.weight * self.promise
    }
}

#[derive(Clone)]
pub(super) struct Crowd {
    /// The members' states of the frontier, end to end.
    states: Vec<u64>,
    words: usize,
    pub members: Vec<Member>,
    /// The weights outgrow an `f64` on a large board, so they share a unit.
    pub unit: Roughly,
}

impl Crowd {
    /// The one way to have settled no square.
    pub fn new(first: Vec<u64>) -> Self {
        let members = vec![Member { weight: 1.0, promise: 1.0, parent: 0 }];
        Self { words: first.len(), states: first, members, unit: Roughly::ONE }
    }

    pub fn state(&self, member: usize) -> &[u64] {
        &self.states[member * self.words..][..self.words]
    }

    /// Becomes all that the members of `old` can turn into. Each tour that one of them finishes is
    /// passed to `finish`, as that member's place.
    pub fn grow(
        &mut self,
        old: &Self,
        stage: &Stage,
        frontier: &mut Frontier,
        mut finish: impl FnMut(usize),
    ) {
        self.states.clear();
        self.members.clear();
        self.unit = old.unit;
        for (parent, member) in old.members.iter().enumerate() {
            let (successors, tours) = frontier.settle(old.state(parent), &stage.step);
            self.states.extend_from_slice(successors);
            (0..tours).for_each(|_| finish(parent));
            let rest = member.promise / stage.before.of(old.state(parent), frontier);
            while self.members.len() * self.words < self.states.len() {
                let promise = rest * stage.after.of(self.state(self.members.len()), frontier);
                self.members.push(Member { weight: member.weight, promise, parent });
            }
        }
    }

    /// Keeps about `room` members, each with a chance in proportion to its worth.
    ///
    /// The members are laid along a line, each as long as its chance, and a comb with teeth 1 apart
    /// is dropped on it at random. Relatives lie side by side, so each family gets its fair share.
    pub fn thin(&mut self, room: usize, random: &mut Random) {
        if self.members.len() <= room {
            return;
        }
        let per_worth = 1.0 / self.sure_worth(room);
        let (mut tooth, mut kept) = (random.fraction(), 0);
        for at in 0..self.members.len() {
            let member = self.members[at];
            let chance = (member.worth() * per_worth).min(1.0);
            tooth -= chance;
            if tooth < 0.0 {
                tooth += 1.0;
                self.members[kept] = Member { weight: member.weight / chance, ..member };
                self.states.copy_within(at * self.words..(at + 1) * self.words, kept * self.words);
                kept += 1;
            }
        }
        self.members.truncate(kept);
        self.states.truncate(kept * self.words);
    }

    /// The worth from which a member is sure to be kept, if the chances are to nearly fill `room`.
    fn sure_worth(&self, room: usize) -> f64 {
        let worths = || self.members.iter().map(Member::worth);
        // Each round shares the room that the sure members leave among the others.
        (0..3).fold(f64::INFINITY, |sure, _| {
            let (taken, rest) = worths().fold((0, 0.0), |(taken, rest), worth| {
                if worth >= sure { (taken + 1, rest) } else { (taken, rest + worth) }
            });
            (rest / room.saturating_sub(taken).max(1) as f64).max(f64::MIN_POSITIVE)
        })
    }

    /// Brings the largest weight and the largest promise back to 1, long before they overflow.
    pub fn rescale(&mut self) {
        let largest = |of: fn(&Member) -> f64| self.members.iter().map(of).fold(0.0, f64::max);
        let (weight, promise) = (largest(|it| it.weight), largest(|it| it.promise));
        self.unit = self.unit.times(weight);
        for member in &mut self.members {
            member.weight /= weight;
            member.promise = (member.promise / promise).max(1e-100);
        }
    }
}
