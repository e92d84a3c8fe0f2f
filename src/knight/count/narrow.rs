//! The frontier of a board at most six wide, tuned. [`Frontier`](super::frontier::Frontier) is its
//! plain twin, and has the same states.
//!
//! Such a state is one word of sixteen four-bit fields, so one addition does sixteen small sums.
//! That makes it cheap to look further ahead than the plain frontier does. A square with no way to
//! spare must jump to all its open neighbours, and a state is dropped if that asks more of some
//! neighbour than it can give.

use super::frontier::{DONE, FRESH, MATE, TAIL};
use super::plan::{Risk, Step};

/// A field can name this many mates. Two more fields hold the ends still to choose.
pub(super) const MOST_SLOTS: usize = 13;

/// 1 in every field.
const ONES: u64 = u64::MAX / 15;

#[inline(always)]
fn get(word: u64, field: usize) -> u64 {
    word >> (4 * field) & 15
}

#[inline(always)]
fn set(word: u64, field: usize, value: u64) -> u64 {
    word & !(15 << (4 * field)) | value << (4 * field)
}

/// 1 in each field that is less than `bound`. No field is more than `bound + 7`.
#[inline(always)]
fn below(word: u64, bound: u64) -> u64 {
    !(word + (8 - bound) * ONES) >> 3 & ONES
}

/// The sum of the fields, which is less than 16.
#[inline(always)]
fn total(word: u64) -> u64 {
    word.wrapping_mul(ONES) >> 60
}

/// Three sums with a term for each field of a word, looked up two fields at a time.
struct Sums(Box<[[[u64; 3]; 256]; 7]>);

impl Sums {
    fn new(term: impl Fn(usize, u64) -> [u64; 3]) -> Self {
        let mut tables = Box::new([[[0; 3]; 256]; 7]);
        for (byte, table) in tables.iter_mut().enumerate() {
            let terms = |field| std::array::from_fn::<_, 16, _>(|value| term(field, value as u64));
            let (low, high) = (terms(2 * byte), terms(2 * byte + 1));
            *table = std::array::from_fn(|both| add(low[both % 16], high[both / 16]));
        }
        Self(tables)
    }

    #[inline(always)]
    fn of(&self, word: u64, first: [u64; 3]) -> [u64; 3] {
        let terms = self.0.iter().zip(word.to_le_bytes());
        terms.fold(first, |sums, (table, byte)| add(sums, table[usize::from(byte)]))
    }
}

/// A term may take away, so adding wraps. No field of a whole sum is negative.
#[inline(always)]
fn add(one: [u64; 3], other: [u64; 3]) -> [u64; 3] {
    std::array::from_fn(|at| one[at].wrapping_add(other[at]))
}

/// One step of the sweep that finishes no tour.
pub(super) struct Narrow<'a> {
    step: &'a Step,
    slots: usize,
    /// For each colour, a field for each square at risk: 2 more than the ways that it can spare.
    /// Then a field for each slot: the jumps that its square needs.
    spare: Sums,
    spare_at_first: [u64; 3],
    /// For each colour, from any four of its squares at risk to how many are next to each slot.
    demands: [[[u64; 16]; 4]; 2],
    successors: [u64; 10],
}

impl<'a> Narrow<'a> {
    pub fn new(step: &'a Step, slots: usize) -> Self {
        // Leaving a risk out only keeps some hopeless states a little longer.
        let risks = [0, 1].map(|colour| -> Vec<&Risk> {
            let fits = |risk: &&Risk| risk.colour == colour && risk.neighbours.len() < 6;
            step.risks.iter().filter(fits).take(15).collect()
        });
        let packed = |colour: usize, value: &dyn Fn(Option<&Risk>) -> u64| {
            let terms = (0..16).map(|at| value(risks[colour].get(at).copied()) << (4 * at));
            terms.fold(0, u64::wrapping_add)
        };
        let spare = Sums::new(|slot, value| {
            let (is_open, need) =
                (value != DONE, u64::from(value != DONE) + u64::from(value == FRESH));
            let term = |risk: Option<&Risk>| match risk {
                Some(risk) if risk.slot == Some(slot) => need.wrapping_neg(),
                Some(risk) => u64::from(is_open && risk.neighbours.contains(&slot)),
                None => 0,
            };
            [packed(0, &term), packed(1, &term), need << (4 * slot)]
        });
        let at_first = |risk: Option<&Risk>| {
            risk.map_or(3, |risk| risk.beyond + if risk.slot.is_some() { 2 } else { 0 })
        };
        let demands = [0, 1].map(|colour| {
            std::array::from_fn(|four| {
                std::array::from_fn(|chosen| {
                    let risks = risks[colour].iter().skip(4 * four).take(4).enumerate();
                    let chosen = risks.filter(|(at, _)| chosen >> at & 1 == 1);
                    chosen.flat_map(|(_, risk)| &risk.neighbours).map(|slot| 1 << (4 * slot)).sum()
                })
            })
        });
        let spare_at_first = [packed(0, &at_first), packed(1, &at_first), 0];
        Self { step, slots, spare, spare_at_first, demands, successors: [0; 10] }
    }

    /// The hopeful states that the step can turn `state` into.
    #[inline(always)]
    pub fn settle(&mut self, mut state: u64) -> &[u64] {
        let step = self.step;
        let mut own = if step.is_end { TAIL } else { FRESH };
        if let Some(slot) = step.slot {
            (own, state) = (get(state, slot), set(state, slot, FRESH));
        }
        state = step.new_ends.iter().fold(state, |state, &slot| set(state, slot, TAIL));

        let (mut arms, mut count) = ([0; 5], 0);
        for &slot in &step.targets {
            arms[count] = slot;
            count += usize::from(get(state, slot) != DONE);
        }
        arms[count] = self.slots + step.colour;
        count += usize::from(get(state, arms[count]) > 0);

        let mut found = 0;
        match own {
            DONE => found = self.keep(0, state, true),
            FRESH => {
                for second in 1..count {
                    let (state, tip) = self.follow(state, arms[second]);
                    for &first in &arms[..second] {
                        found = self.join(found, state, tip, first);
                    }
                }
            }
            tip => arms[..count].iter().for_each(|&arm| found = self.join(found, state, tip, arm)),
        }
        &self.successors[..found]
    }

    /// Jumps to the square in field `arm`, or takes one of the ends in it. Gives the tip on that side.
    #[inline(always)]
    fn follow(&self, state: u64, arm: usize) -> (u64, u64) {
        let held = get(state, arm);
        let tip = if held == FRESH { MATE + arm as u64 } else { held };
        let (left, tip) = if arm < self.slots { (DONE, tip) } else { (held - 1, TAIL) };
        (set(state, arm, left), tip)
    }

    /// Extends the strand that has `tip` by `arm`, and gives the new number of successors.
    #[inline(always)]
    fn join(&mut self, found: usize, state: u64, tip: u64, arm: usize) -> usize {
        let (state, other) = self.follow(state, arm);
        let is_finished = (tip == MATE + arm as u64) | ((tip == TAIL) & (other == TAIL));
        // A tail has no slot. Its turn wraps round to the last field, which is unused and wiped.
        let slot = |tip: u64| tip.wrapping_sub(MATE) as usize % 16;
        let paired = set(set(state, slot(tip), other), slot(other), tip);
        self.keep(found, set(paired, 15, 0), !is_finished)
    }

    #[inline(always)]
    fn keep(&mut self, found: usize, state: u64, is_alive: bool) -> usize {
        self.successors[found] = state;
        found + usize::from(is_alive & self.is_hopeful(state))
    }

    /// Whether the ends still to choose can make up for all the jumps that squares must go without.
    #[inline(always)]
    fn is_hopeful(&self, state: u64) -> bool {
        let sums = self.spare.of(state, self.spare_at_first);
        let needs = sums[2];
        let is_enough = |colour: usize| {
            let spare = sums[colour];
            let tight = below(spare, 3);
            let fours = tight | tight >> 3 | tight >> 6 | tight >> 9;
            let demand = |four: usize| self.demands[colour][four][get(fours, 4 * four) as usize];
            let asked = demand(0) + demand(1) + demand(2) + demand(3);
            let overworked = below(needs + 8 * ONES - asked, 8) & (needs | needs >> 1);
            let lacking = total(below(spare, 2)) + total(below(spare, 1)) + total(overworked);
            lacking <= get(state, self.slots + colour)
        };
        is_enough(0) & is_enough(1)
    }
}
