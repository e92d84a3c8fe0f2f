//! The three searches that pupils watch: `backtrack`, `pruned` and `warnsdorff`.
//!
//! All three keep a path, and with each of its squares the moves not yet tried from there. A step
//! places the knight by the lowest untried move, or backs up when none is left. The methods differ
//! only in which moves they put on that list:
//!
//! - `backtrack` lists every move to an unvisited square.
//! - `pruned` lists the same, or none when [`DeadEnds`] shows that the path cannot be finished.
//! - `warnsdorff` lists one move, and never backs up.

use serde::Serialize;

use super::bitboard::Bitboard;
use super::dead_ends::DeadEnds;
use super::field::Field;
use super::guide::Guide;
use super::{Method, Quest};
use crate::board::Square;
use crate::budget::{Budget, GaveUp};

/// How a search stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Status {
    /// It has more to try.
    Running,
    /// The path is a tour.
    Found,
    /// It has tried everything, so no tour exists.
    Exhausted,
    /// Warnsdorff's rule has no move left, which proves nothing.
    Stuck,
}

struct EveryMove;

impl Guide for EveryMove {
    #[inline(always)]
    fn enter(&mut self, field: &Field, cell: usize, _: usize) -> u64 {
        field.moves(cell).into()
    }
}

/// Warnsdorff's rule. A tie goes to the lowest move number, and a given `end` is saved for last.
struct FewestOnward {
    end: Option<usize>,
}

impl Guide for FewestOnward {
    const BACKS_UP: bool = false;

    fn enter(&mut self, field: &Field, cell: usize, left: usize) -> u64 {
        (0..8)
            .map(|number| (number, field.jump(cell, number)))
            .filter(|&(_, next)| field.is_free(next) && (left == 1 || Some(next) != self.end))
            .min_by_key(|&(_, next)| field.moves(next).count_ones())
            .map_or(0, |(number, _)| 1 << number)
    }
}

enum AnyGuide {
    Backtrack(EveryMove),
    Small(Box<Bitboard>),
    Pruned(DeadEnds),
    Warnsdorff(FewestOnward),
}

/// A square of the path, with one bit for each move still to try from it.
#[derive(Clone, Copy)]
struct Visit {
    cell: usize,
    untried: u64,
}

/// Where the knight has been.
struct Walk {
    field: Field,
    /// The path is `visits[..=depth]`. The rest is left over from longer paths.
    visits: Vec<Visit>,
    depth: usize,
    total: usize,
    /// The cells that the tour may end on, unless any will do.
    last_cells: Option<Vec<usize>>,
    placements: u64,
}

impl Walk {
    fn is_tour(&self, depth: usize, cell: usize) -> bool {
        depth + 1 == self.total && self.last_cells.as_ref().is_none_or(|last| last.contains(&cell))
    }

    /// Takes up to `steps` steps. The head of the path stays in local variables, for speed.
    #[inline(never)]
    fn advance<G: Guide>(&mut self, guide: &mut G, steps: u64) -> Status {
        let (mut depth, mut placements, total) = (self.depth, self.placements, self.total);
        let (mut head, mut status) = (self.visits[depth], Status::Running);
        if !G::READS_FIELD {
            self.set_path_free(true);
        }
        for _ in 0..steps {
            if head.untried != 0 {
                let cell = guide.take_first(&self.field, head.cell, &mut head.untried);
                self.visits[depth] = head;
                (depth, placements) = (depth + 1, placements + 1);
                if G::READS_FIELD {
                    self.field.set_free(cell, false);
                }
                head = Visit { cell, untried: guide.enter(&self.field, cell, total - depth - 1) };
                // A tour is as long as any path before it, so most steps skip both checks.
                if depth + 1 >= self.visits.len() && self.arrive(depth, head) {
                    status = Status::Found;
                    break;
                }
            } else if G::BACKS_UP && depth > 0 {
                guide.leave(&self.field, head.cell);
                if G::READS_FIELD {
                    self.field.set_free(head.cell, true);
                }
                depth -= 1;
                head = self.visits[depth];
            } else {
                status = if G::BACKS_UP { Status::Exhausted } else { Status::Stuck };
                break;
            }
        }
        (self.visits[depth], self.depth, self.placements) = (head, depth, placements);
        if !G::READS_FIELD {
            self.set_path_free(false);
        }
        status
    }

    /// Makes room for a path that is the longest yet, and says whether it is a tour.
    #[cold]
    fn arrive(&mut self, depth: usize, head: Visit) -> bool {
        if depth == self.visits.len() {
            self.visits.push(head);
        }
        self.is_tour(depth, head.cell)
    }

    fn set_path_free(&mut self, free: bool) {
        self.visits[..=self.depth].iter().for_each(|visit| self.field.set_free(visit.cell, free));
    }
}

/// A search that can be run a step at a time.
pub struct Search {
    walk: Walk,
    guide: AnyGuide,
    status: Status,
}

impl Search {
    /// A search with the knight on the start. `Auto` has no steps to watch, and runs as `Pruned`.
    pub fn new(quest: Quest, method: Method) -> Self {
        let mut field = Field::new(quest.board);
        let (start, total) = (field.cell(quest.start), quest.board.free_count());
        let end = quest.end().map(|end| field.cell(end));
        let last_cells = field.last_cells(quest);
        let mut guide = match method {
            Method::Backtrack => match Bitboard::new(quest, &field) {
                Some(small) => AnyGuide::Small(Box::new(small)),
                None => AnyGuide::Backtrack(EveryMove),
            },
            Method::Pruned | Method::Auto => AnyGuide::Pruned(DeadEnds::new(quest, &field)),
            Method::Warnsdorff => AnyGuide::Warnsdorff(FewestOnward { end }),
        };
        field.set_free(start, false);
        let untried = match &mut guide {
            AnyGuide::Backtrack(guide) => guide.enter(&field, start, total - 1),
            AnyGuide::Small(guide) => guide.enter(&field, start, total - 1),
            AnyGuide::Pruned(guide) => guide.enter(&field, start, total - 1),
            AnyGuide::Warnsdorff(guide) => guide.enter(&field, start, total - 1),
        };
        let visits = vec![Visit { cell: start, untried }];
        let walk = Walk { field, visits, depth: 0, total, last_cells, placements: 0 };
        let status = if walk.is_tour(0, start) { Status::Found } else { Status::Running };
        Self { walk, guide, status }
    }

    /// Takes up to `steps` steps, each one placement or one back-up.
    pub fn advance(&mut self, steps: u64) -> Status {
        if self.status == Status::Running {
            self.status = match &mut self.guide {
                AnyGuide::Backtrack(guide) => self.walk.advance(guide, steps),
                AnyGuide::Small(guide) => self.walk.advance(&mut **guide, steps),
                AnyGuide::Pruned(guide) => self.walk.advance(guide, steps),
                AnyGuide::Warnsdorff(guide) => self.walk.advance(guide, steps),
            };
        }
        self.status
    }

    /// Runs flat out until the search ends or has made `most_placements`.
    pub(super) fn run(
        &mut self,
        most_placements: u64,
        budget: &mut Budget,
    ) -> Result<Status, GaveUp> {
        const STEPS_A_REPORT: u64 = 1 << 18;
        let mut unreported = 0;
        while self.status == Status::Running && self.placements() < most_placements {
            let steps = STEPS_A_REPORT.min(most_placements - self.placements());
            unreported += steps;
            if self.advance(steps) == Status::Running && unreported >= STEPS_A_REPORT {
                unreported = 0;
                budget.report(self.placements(), None)?;
            }
        }
        Ok(self.status)
    }

    /// The squares visited, from the start.
    pub fn path(&self) -> Vec<Square> {
        let Walk { field, visits, depth, .. } = &self.walk;
        visits[..=*depth].iter().map(|visit| field.square(visit.cell)).collect()
    }

    /// How often the knight has been placed, the start not counted.
    pub fn placements(&self) -> u64 {
        self.walk.placements
    }

    /// How many of those placements have been taken back.
    pub fn back_ups(&self) -> u64 {
        self.walk.placements - self.walk.depth as u64
    }

    /// The most squares that the path has held.
    pub(super) fn reached(&self) -> usize {
        self.walk.visits.len()
    }
}

#[cfg(test)]
mod tests;
