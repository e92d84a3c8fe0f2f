//! How promising a half-built tour is: a guess at the number of ways to finish it.
//!
//! The guess is a product. Each frontier square gives its ways to get the jumps that it needs from
//! unsettled squares, and each colour its ways to place the ends that are left. Settling a square
//! changes at most six of these factors, so a promise is updated rather than worked out afresh.

use super::odds::{Odds, Ways};
use crate::board::Grid;
use crate::budget::{GaveUp, Meter};
use crate::knight::count::frontier::Frontier;
use crate::knight::count::plan::Step;
use crate::knight::count::tours::Tours;

/// No factor is 0, so that a promise can be divided by it.
const LEAST: f64 = 1e-12;

/// Some factors of a promise, each by what a square or a colour still needs.
#[derive(Default)]
pub(super) struct Factors {
    slots: Vec<(usize, Ways)>,
    ends: Option<(usize, Ways)>,
}

impl Factors {
    pub fn has(&self, slot: usize) -> bool {
        self.slots.iter().any(|&(own, _)| own == slot)
    }

    #[inline(always)]
    pub fn of(&self, state: &[u64], frontier: &Frontier) -> f64 {
        let ends = self.ends.map(|(colour, ways)| ways.0[frontier.loose_ends(state, colour)]);
        let slots = self.slots.iter().map(|(slot, ways)| ways.0[frontier.need(state, *slot)]);
        slots.fold(ends.unwrap_or(1.0).max(LEAST), |product, ways| product * ways.max(LEAST))
    }
}

/// A step of the sweep, with the factors that it takes out of a promise and those that it puts in.
pub(super) struct Stage {
    pub step: Step,
    pub before: Factors,
    pub after: Factors,
}

pub(super) fn stages(tours: &Tours, slots: usize, meter: &mut Meter) -> Result<Vec<Stage>, GaveUp> {
    let odds = Odds::new(tours, meter)?;
    let (mut settled, mut held) = (Grid::new(tours.board.size()), vec![None; slots]);
    let (mut stages, mut bytes) = (Vec::new(), 0);
    for step in tours.plan() {
        meter.add(16 * slots)?;
        bytes += 1024 + 128 * step.risks.len();
        meter.budget.afford(bytes)?;
        settled.set(step.square, true);
        let (mut before, mut after) = (Factors::default(), Factors::default());
        for &slot in step.slot.iter().chain(&step.targets) {
            before.slots.extend(held[slot].take().map(|ways| (slot, ways)));
        }
        for (&slot, &square) in step.targets.iter().zip(&step.later) {
            let ways = odds.ways(square, |next| !settled.get(next));
            held[slot] = Some(ways);
            after.slots.push((slot, ways));
        }
        stages.push(Stage { step, before, after });
    }
    // An end lies on a square that is still to come, so these factors are found from the back.
    let mut ends = [Ways::NO_JUMPS; 2];
    for Stage { step, before, after } in stages.iter_mut().rev() {
        after.ends = Some((step.colour, ends[step.colour]));
        ends[step.colour] = ends[step.colour].with(odds.on_ending(step.square));
        before.ends = Some((step.colour, ends[step.colour]));
    }
    Ok(stages)
}
