//! A state of the frontier, packed into words, and the states that follow from settling a square.

use super::plan::Step;

/// No jump touches the square yet.
pub(super) const FRESH: u64 = 0;
/// The square has all its jumps.
pub(super) const DONE: u64 = 1;
/// The square is the tip of a strand whose other tip is an end of the tour.
pub(super) const TAIL: u64 = 2;
/// `MATE + slot`: the square is the tip of a strand whose other tip holds `slot`.
pub(super) const MATE: u64 = 3;

/// Where each field of a state lies: one a slot, then one a colour for the ends still to choose.
struct Layout {
    /// A word and a shift.
    places: Vec<(usize, u32)>,
    mask: u64,
    slots: usize,
}

impl Layout {
    #[inline(always)]
    fn get(&self, state: &[u64], field: usize) -> u64 {
        let (word, shift) = self.places[field];
        state[word] >> shift & self.mask
    }

    #[inline(always)]
    fn set(&self, state: &mut [u64], field: usize, value: u64) {
        let (word, shift) = self.places[field];
        state[word] = state[word] & !(self.mask << shift) | value << shift;
    }

    /// Jumps to the square in `slot`, and gives the tip that the strand then has on that side.
    #[inline(always)]
    fn reach(&self, state: &mut [u64], slot: usize) -> u64 {
        let tip = self.get(state, slot);
        self.set(state, slot, DONE);
        if tip == FRESH { MATE + slot as u64 } else { tip }
    }

    /// Notes that `tip` and `other` are the two tips of one strand.
    #[inline(always)]
    fn pair(&self, state: &mut [u64], tip: u64, other: u64) {
        if tip >= MATE {
            self.set(state, (tip - MATE) as usize, other);
        }
        if other >= MATE {
            self.set(state, (other - MATE) as usize, tip);
        }
    }

    /// Whether every square at risk can still get its jumps, or else be an end of the tour.
    #[inline(always)]
    fn is_hopeful(&self, state: &[u64], step: &Step) -> bool {
        let mut lacking = [0; 2];
        for risk in &step.risks {
            let own = risk.slot.map_or(FRESH, |slot| self.get(state, slot));
            let needed = u64::from(own != DONE) + u64::from(own == FRESH);
            let mut ways = risk.beyond;
            for &slot in &risk.neighbours {
                ways += u64::from(self.get(state, slot) != DONE);
            }
            lacking[risk.colour % 2] += needed.saturating_sub(ways);
        }
        lacking[0] <= self.get(state, self.slots) && lacking[1] <= self.get(state, self.slots + 1)
    }
}

/// One of the two ways that the tour leaves the square being settled.
#[derive(Clone, Copy)]
enum Arm {
    /// Along a strand that is already there, to this tip.
    Strand(u64),
    /// By a new jump to the square in this slot.
    Jump(usize),
    /// Not at all: the tour ends here.
    End,
}

/// Works out the successors of states.
pub(super) struct Frontier {
    layout: Layout,
    closed: bool,
    /// The state being settled, without the square itself.
    base: Vec<u64>,
    successors: Vec<u64>,
    tours: usize,
}

impl Frontier {
    pub fn new(slots: usize, closed: bool) -> Self {
        // With at least four bits a field, the narrow frontier can read the same states.
        let bits = ((MATE as usize + slots - 1).ilog2() as usize + 1).max(4);
        let a_word = 64 / bits;
        let places = (0..slots + 2).map(|field| (field / a_word, (field % a_word * bits) as u32));
        let layout = Layout { places: places.collect(), mask: (1 << bits) - 1, slots };
        let base = vec![0; (slots + 2).div_ceil(a_word)];
        Self { layout, closed, base, successors: Vec::new(), tours: 0 }
    }

    /// The length of a state.
    pub fn words(&self) -> usize {
        self.base.len()
    }

    /// The state before any square is settled, with `ends` to choose on each colour.
    pub fn first(&self, ends: [u64; 2]) -> Vec<u64> {
        let mut state = vec![0; self.words()];
        self.layout.set(&mut state, self.layout.slots, ends[0]);
        self.layout.set(&mut state, self.layout.slots + 1, ends[1]);
        state
    }

    /// How many more jumps the square in `slot` needs.
    #[inline(always)]
    pub fn need(&self, state: &[u64], slot: usize) -> usize {
        let own = self.layout.get(state, slot);
        usize::from(own != DONE) + usize::from(own == FRESH)
    }

    /// How many ends are still to be chosen on `colour`.
    #[inline(always)]
    pub fn loose_ends(&self, state: &[u64], colour: usize) -> usize {
        self.layout.get(state, self.layout.slots + colour) as usize
    }

    /// The states that `step` can turn `state` into, and the ways in which it finishes a tour.
    #[inline(always)]
    pub fn settle(&mut self, state: &[u64], step: &Step) -> (&[u64], usize) {
        self.successors.clear();
        self.tours = 0;
        let own = self.lift(state, step);
        let mut arms = [Arm::End; 5];
        let mut count = 0;
        for &slot in &step.targets {
            arms[count] = Arm::Jump(slot);
            count += usize::from(self.layout.get(&self.base, slot) != DONE);
        }
        arms[count] = Arm::End;
        count += usize::from(self.layout.get(&self.base, self.layout.slots + step.colour) > 0);
        match own {
            DONE if self.layout.is_hopeful(&self.base, step) => return (&self.base, 0),
            DONE => {}
            FRESH => {
                for second in 1..count {
                    (0..second).for_each(|first| self.join(arms[first], arms[second], step));
                }
            }
            tip => arms[..count].iter().for_each(|&arm| self.join(Arm::Strand(tip), arm, step)),
        }
        (&self.successors, self.tours)
    }

    /// Takes the square off the frontier, and gives what the state said of it.
    #[inline(always)]
    fn lift(&mut self, state: &[u64], step: &Step) -> u64 {
        self.base.iter_mut().zip(state).for_each(|(word, &source)| *word = source);
        let mut own = if step.is_end { TAIL } else { FRESH };
        if let Some(slot) = step.slot {
            own = self.layout.get(state, slot);
            self.layout.set(&mut self.base, slot, FRESH);
        }
        for &slot in &step.new_ends {
            self.layout.set(&mut self.base, slot, TAIL);
        }
        own
    }

    /// Lets the tour pass through the square by two arms.
    #[inline(always)]
    fn join(&mut self, first: Arm, second: Arm, step: &Step) {
        let (layout, at) = (&self.layout, self.successors.len());
        self.base.iter().for_each(|&word| self.successors.push(word));
        let state = &mut self.successors[at..];
        let mut follow = |arm| match arm {
            Arm::Strand(tip) => tip,
            Arm::Jump(slot) => layout.reach(state, slot),
            Arm::End => {
                let ends = layout.slots + step.colour;
                layout.set(state, ends, layout.get(state, ends) - 1);
                TAIL
            }
        };
        let (tip, other) = (follow(first), follow(second));
        let is_loop = matches!(second, Arm::Jump(slot) if tip == MATE + slot as u64);
        if is_loop || (tip, other) == (TAIL, TAIL) {
            // A finished strand can never grow again, so it is the whole tour or nothing.
            let all_done = |slots: &Vec<_>| slots.iter().all(|&at| layout.get(state, at) == DONE);
            let is_tour = is_loop == self.closed && step.last_slots.as_ref().is_some_and(all_done);
            self.tours += usize::from(is_tour);
        } else {
            layout.pair(state, tip, other);
            if layout.is_hopeful(state, step) {
                return;
            }
        }
        self.successors.truncate(at);
    }
}
