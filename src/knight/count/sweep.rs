//! The exact count: every state of the frontier is kept, with the number of ways to reach it.

use super::Count;
use super::frontier::Frontier;
use super::narrow::{MOST_SLOTS, Narrow};
use super::table::Table;
use super::tours::Tours;
use crate::budget::{Budget, GaveUp};

/// With fewer states than this, making the narrow frontier's tables takes longer than it saves.
const WORTH_TUNING: usize = 256;

pub(super) fn count(tours: &Tours, budget: &mut Budget) -> Result<Count, GaveUp> {
    let mut count = one_way(tours, WORTH_TUNING, budget)?;
    if tours.both_ways {
        count.add(count.clone().limbs());
    }
    Ok(count)
}

/// Counts `tours` in one direction. A step with `tuned_from` states takes the narrow frontier, if
/// the board allows.
fn one_way(tours: &Tours, tuned_from: usize, budget: &mut Budget) -> Result<Count, GaveUp> {
    let plan = tours.plan();
    let (total, slots) = (Some(plan.len() as u64), plan.width(budget)?);
    let mut frontier = Frontier::new(slots, tours.closed);
    let mut table = Table::new(frontier.words());
    table.add(&frontier.first(tours.loose_ends), &[1], budget)?;
    let (mut count, mut work) = (Count::default(), 0);
    for (settled, step) in (0..).zip(plan) {
        let layer = table.take_layer(budget)?;
        if layer.len() == 0 {
            break;
        }
        // The narrow frontier leaves finishing a tour to the plain one.
        let is_tuned =
            slots <= MOST_SLOTS && layer.len() >= tuned_from && step.last_slots.is_none();
        let mut narrow = is_tuned.then(|| Narrow::new(&step, slots));
        for (state, ways) in layer.entries() {
            let (successors, finished) = match &mut narrow {
                Some(narrow) => (narrow.settle(state[0]), 0),
                None => frontier.settle(state, &step),
            };
            table.add(successors, ways, budget)?;
            (0..finished).for_each(|_| count.add(ways));
            work += state.len() + ways.len() + step.risks.len() / 8;
            if work > 1 << 16 {
                work = 0;
                budget.report(settled, total)?;
            }
        }
    }
    Ok(count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Grid, Size};
    use crate::knight::Finish;
    use crate::random::Random;

    #[test]
    fn the_narrow_frontier_counts_what_the_plain_one_does() {
        let (mut random, budget, mut with_tours) = (Random::new(1), &mut Budget::untimed(), 0);
        for round in 0..300 {
            let (rows, columns) = [(3, 12), (4, 7), (5, 6), (6, 6), (7, 6)][round % 5];
            let (size, holes) = (Size::new(rows, columns).unwrap(), [0.02, 0.05, 0.08, 0.2, 0.25]);
            let board = Board::blocking(Grid::from_fn(size, |_| random.chance(holes[round % 5])));
            let [start, end] = [(); 2].map(|()| size.square(random.below(size.area())));
            for (start, finish) in [
                (None, Finish::Anywhere),
                (None, Finish::Closed),
                (Some(start), Finish::Anywhere),
                (Some(start), Finish::At(end)),
            ] {
                let Ok(tours) = Tours::new(&board, start, finish, budget).unwrap() else {
                    continue;
                };
                let [narrow, plain] = [0, usize::MAX].map(|from| one_way(&tours, from, budget));
                assert_eq!(narrow, plain, "{board:?} {start:?} {finish:?}");
                with_tours += usize::from(plain != Ok(Count::default()));
            }
        }
        assert!(with_tours > 100, "{with_tours}");
    }
}
