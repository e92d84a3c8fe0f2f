//! Experiments: what a method costs, and how far a knight gets by chance.

use serde::Serialize;

use super::field::Field;
use super::{Method, Quest, Search, Status, check};
use crate::board::{Square, Verdict};
use crate::budget::{Budget, GaveUp};
use crate::random::Random;

/// What one method did from one start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    /// `Running` if it was cut short.
    pub status: Status,
    pub placements: u64,
    pub back_ups: u64,
    /// The most squares that its path ever held.
    pub reached: usize,
    /// The line at which a program was stopped by a mistake.
    pub mistake: Option<usize>,
}

/// Runs `method` until it ends or has made `most_placements`.
pub fn trial(
    quest: Quest,
    method: Method,
    most_placements: u64,
    budget: &mut Budget,
) -> Result<Trial, GaveUp> {
    let mut search = Search::new(quest, method);
    let status = search.run(most_placements, budget)?;
    let (placements, back_ups) = (search.placements(), search.back_ups());
    Ok(Trial { status, placements, back_ups, reached: search.reached(), mistake: None })
}

/// How far some random walks got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Walks {
    /// `lengths[n]` walks visited exactly `n` squares. It ends at the longest walk.
    pub lengths: Vec<u32>,
    /// How many visited every square and finished as the quest asks.
    pub tours: u32,
    /// The first tour, or else the first of the longest walks.
    pub longest: Vec<Square>,
}

impl Walks {
    fn add(&mut self, quest: Quest, walk: impl ExactSizeIterator<Item = Square>) {
        let length = walk.len();
        self.lengths.resize(self.lengths.len().max(length + 1), 0);
        self.lengths[length] += 1;
        if length > self.longest.len() || length == quest.board.free_count() {
            let squares: Vec<_> = walk.collect();
            let checked = check(quest.board, Some(quest.start), quest.finish, &squares);
            let is_tour = checked.finding.verdict() == Verdict::Correct;
            if length > self.longest.len() || is_tour && self.tours == 0 {
                self.longest = squares;
            }
            self.tours += u32::from(is_tour);
        }
    }
}

/// Lets the knight jump to unvisited squares at random until it is stuck, `walks` times over.
/// A given end is saved for last.
pub fn random_walks(
    quest: Quest,
    seed: u64,
    walks: u32,
    budget: &mut Budget,
) -> Result<Walks, GaveUp> {
    let (mut field, mut random) = (Field::new(quest.board), Random::new(seed));
    let (mut result, mut path, mut jumps) = (Walks::default(), Vec::new(), 0u32);
    let total = quest.board.free_count();
    let end = quest.end().map(|end| field.cell(end));
    for walk in 0..walks {
        let mut next = Some(field.cell(quest.start));
        while let Some(cell) = next {
            path.push(cell);
            if let Some(end) = end.filter(|&end| end != path[0]) {
                field.set_free(end, path.len() + 1 == total);
            }
            field.set_free(cell, false);
            next = random_move(field.moves(cell), &mut random).map(|to| field.jump(cell, to));
            jumps = jumps.wrapping_add(1);
            if jumps.is_multiple_of(1 << 17) {
                budget.report(walk.into(), Some(walks.into()))?;
            }
        }
        result.add(quest, path.iter().map(|&cell| field.square(cell)));
        path.drain(..).for_each(|cell| field.set_free(cell, true));
    }
    Ok(result)
}

/// The number of one of `moves`, each as likely as the others.
fn random_move(moves: u8, random: &mut Random) -> Option<u32> {
    let choice = random.below(moves.count_ones() as usize);
    (0..8).filter(|number| moves >> number & 1 == 1).nth(choice)
}

#[cfg(test)]
mod tests;
