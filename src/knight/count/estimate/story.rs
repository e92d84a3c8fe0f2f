//! One small sample, told so that a pupil can follow it: a tour that it finished, and its luck.

use super::Roughly;
use super::crowd::Crowd;
use super::promise::Stage;
use crate::board::Square;
use crate::knight::count::frontier::Frontier;
use crate::knight::count::tours::Tours;

/// A real sample, and the first tour that it finished.
pub(crate) struct Story {
    /// How many half-built tours it had room for, and how many tours it finished.
    pub room: usize,
    pub finished: usize,
    /// Whether each of them is two tours, one in each direction.
    pub both_ways: bool,
    /// What they stand for together.
    pub total: Roughly,
    pub tour: Vec<Square>,
    /// Each square at which that tour might have been thrown away, and k for its chance of 1 in k.
    pub draws: Vec<(Square, f64)>,
    /// The product of those.
    pub stands_for: Roughly,
}

/// One step in the making of a tour.
pub(super) struct Link {
    pub square: Square,
    /// The later squares that it was joined to.
    pub joined: Vec<Square>,
    pub luck: f64,
}

/// Traces `member` of the last of `crowds` back to the first. Crowd `n` is the one that stage `n`
/// grew from, and that last member finished a tour.
pub(super) fn ancestry(
    crowds: &[Crowd],
    mut member: usize,
    stages: &[Stage],
    frontier: &Frontier,
    given: &[Square],
) -> Vec<Link> {
    let (mut links, mut child) = (Vec::new(), None);
    for (crowd, Stage { step, before, .. }) in crowds.iter().zip(stages).rev() {
        let weight = crowd.unit.times(crowd.members[member].weight);
        let is_joined = |&(&slot, square): &(&usize, &Square)| {
            let needed = match before.has(slot) && step.slot != Some(slot) {
                true => frontier.need(crowd.state(member), slot),
                false => 2 - usize::from(given.contains(square)),
            };
            needed > child.map_or(0, |(state, _)| frontier.need(state, slot))
        };
        let joined = step.targets.iter().zip(&step.later).filter(is_joined).map(|it| *it.1);
        let luck = child.map_or(1.0, |(_, later)| 1.0 / weight.share_of(weight.max(later)));
        links.push(Link { square: step.square, joined: joined.collect(), luck });
        child = Some((crowd.state(member), weight));
        member = crowd.members[member].parent;
    }
    links.reverse();
    links
}

/// The squares along the jumps of `links`, from a given end, or else from any, or round from `start`.
pub(super) fn in_order(links: &[Link], tours: &Tours, start: Square) -> Vec<Square> {
    let size = tours.board.size();
    let mut around = vec![Vec::new(); size.area()];
    for Link { square, joined, .. } in links {
        for &other in joined {
            around[size.index(*square)].push(other);
            around[size.index(other)].push(*square);
        }
    }
    let mut ends = tours.given.iter().copied().chain(size.squares());
    let mut next = ends.find(|&square| around[size.index(square)].len() == 1).or(Some(start));
    let mut tour = Vec::new();
    while let Some(square) = next {
        tour.push(square);
        let onward = std::mem::take(&mut around[size.index(square)]);
        next = onward.into_iter().find(|&other| !around[size.index(other)].is_empty());
    }
    tour
}
