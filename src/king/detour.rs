//! The shortest route round walls.
//!
//! **Its length** comes from an A* search that starts at the target. A square's *label* is its
//! distance from the target, and its *promise* is the label plus the open distance to the king. No
//! route through a square is shorter than its promise, so if squares are examined in order of
//! promise, the king's square is first reached by a shortest route. One move raises the promise by
//! 0, 1 or 2, so three stacks do the work of a priority queue.
//!
//! **Its squares** follow the tie order: of the moves that keep the route shortest, the one that
//! ends nearest the target as the crow flies, and then the first of [`neighbours`]. The search has
//! labelled every square whose promise is below the length. A square that it passed over can be on
//! a shortest route only if the king walks to it without wasting a move. So he tries such squares
//! in the tie order, and strikes out those that lead nowhere, each at most once.
//!
//! The cost is the number of squares whose promise is no more than the length, at worst: it
//! depends on the route and the walls near it, and not on the size of the board.

use super::StopFault;
use super::labels::Labels;
use super::moves::{neighbours, open_distance};
use crate::board::{Board, Square};
use crate::budget::Meter;

/// The working memory of the searches of one run.
pub struct Detour {
    labels: Labels,
    /// The squares still to examine, by their promise modulo 3.
    waiting: [Vec<Square>; 3],
    examined: u64,
    limit: u64,
}

impl Detour {
    /// Searches that may examine `limit` squares between them.
    pub fn new(limit: u64) -> Self {
        Self { labels: Labels::default(), waiting: Default::default(), examined: 0, limit }
    }

    /// Counts one square that a search looks round from.
    #[inline(always)]
    fn examine(&mut self, meter: &mut Meter) -> Result<(), StopFault> {
        self.examined += 1;
        if self.examined > self.limit {
            return Err(StopFault::TooMuchRouting { limit: self.limit });
        }
        meter.add(1).map_err(|_| StopFault::OutOfTime)
    }

    /// The fewest moves between two free squares.
    pub fn length(
        &mut self,
        board: &Board,
        from: Square,
        to: Square,
        meter: &mut Meter,
    ) -> Result<u32, StopFault> {
        self.labels.clear();
        self.waiting.iter_mut().for_each(Vec::clear);
        let mut promise = open_distance(from, to);
        self.labels.set(to, 0);
        self.waiting[promise as usize % 3].push(to);
        while self.waiting.iter().any(|stack| !stack.is_empty()) {
            while let Some(square) = self.waiting[promise as usize % 3].pop() {
                if square == from {
                    return Ok(promise);
                }
                let label = promise - open_distance(from, square);
                // Otherwise a shorter way here was found after this one, and has been examined.
                if self.labels.get(square) == Some(label) {
                    self.examine(meter)?;
                    self.label_neighbours(board, square, label + 1, from);
                }
            }
            promise += 1;
        }
        Err(StopFault::NoRoute { target: to })
    }

    #[inline(always)]
    fn label_neighbours(&mut self, board: &Board, square: Square, label: u32, king: Square) {
        for next in neighbours(board, square) {
            if self.labels.get(next).is_none_or(|old| label < old) {
                self.labels.set(next, label);
                self.waiting[(label + open_distance(king, next)) as usize % 3].push(next);
            }
        }
    }

    /// The squares after `from` on the shortest route to `to`.
    pub fn route(
        &mut self,
        board: &Board,
        from: Square,
        to: Square,
        meter: &mut Meter,
    ) -> Result<Vec<Square>, StopFault> {
        let length = self.length(board, from, to, meter)?;
        // The search gives no label as high as this.
        let struck_out = length + 2;
        let mut route = Vec::new();
        while (route.len() as u32) < length {
            self.examine(meter)?;
            let here = route.last().copied().unwrap_or(from);
            let made = route.len() as u32 + 1;
            let left = length - made;
            let hopeful = |&next: &Square| match self.labels.get(next) {
                Some(label) if label == left => true,
                Some(label) if label == struck_out => false,
                _ => open_distance(from, next) == made && open_distance(next, to) <= left,
            };
            match neighbours(board, here).filter(hopeful).min_by_key(|&next| crow(next, to)) {
                Some(next) => route.push(next),
                None => {
                    self.labels.set(here, struck_out);
                    route.pop();
                }
            }
        }
        Ok(route)
    }
}

/// The square of the distance as the crow flies.
fn crow(from: Square, to: Square) -> u32 {
    u32::from(from.row.abs_diff(to.row)).pow(2) + u32::from(from.column.abs_diff(to.column)).pow(2)
}
