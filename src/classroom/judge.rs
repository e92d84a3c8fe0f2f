//! Judging one hand-in after another, each within its share of the work.
//!
//! A short link can hold a program that takes minutes to run. So an attempt may cost about twice
//! what its task's best answer costs, and a hand-in has a little more to spend where it needs to.
//! The cost is counted in reports to the budget, which come after fixed amounts of work. No clock
//! is asked, so the marks are the same on every computer.

use super::assess::{is_blank, minimum, score};
use super::gradebook::{Cell, Outcome};
use crate::board::Verdict;
use crate::budget::{Budget, GaveUp};
use crate::document::Task;
use crate::game::{Assessment, Attempt, Refusal};

/// The reports that a hand-in may use beyond its tasks' shares: 8 million steps of the king.
const SPARE: usize = 32;

impl Cell {
    fn of(Assessment { verdict, unreadable, moves, best, stands_alone, .. }: Assessment) -> Self {
        let outcome = match verdict {
            Some(verdict) => Outcome::Judged(verdict),
            None if unreadable => Outcome::Unreadable,
            None => Outcome::NotJudged,
        };
        // Among answers that stand alone, any right one is as good as another.
        let best =
            if stands_alone { (verdict == Some(Verdict::Correct)).then_some(moves) } else { best };
        Self { outcome, moves, best }
    }
}

/// What is worked out once for a task, to judge a whole class by.
pub struct Judge<'a> {
    task: &'a Task,
    best: Result<usize, Refusal>,
    /// The reports that any attempt may use.
    share: usize,
}

impl<'a> Judge<'a> {
    pub fn new(task: &'a Task, budget: &mut Budget) -> Self {
        let best = minimum(task, budget);
        let costly = task.coach().ok().filter(|game| game.is_costly());
        let cost = costly.and_then(|game| game.solution(budget).ok()).map_or(0, |answer| {
            counted(budget, usize::MAX, |budget| score(task, &answer, &best, budget)).1
        });
        let allowance = task.coach().map_or(0, |game| game.allowance());
        Self { task, best, share: 2 * (cost + 1) + allowance }
    }

    fn cell(&self, attempt: Option<&Attempt>, spare: &mut usize, budget: &mut Budget) -> Cell {
        let bare = |outcome| Cell { outcome, moves: 0, best: self.best.as_ref().ok().copied() };
        let Some(attempt) = attempt else { return bare(Outcome::NotBegun) };
        let most = self.share + *spare;
        let (assessment, cost) =
            counted(budget, most, |budget| score(self.task, attempt, &self.best, budget));
        *spare = spare.saturating_sub(cost.saturating_sub(self.share));
        match assessment {
            Err(_) if cost > most => bare(Outcome::TooCostly),
            Err(_) => bare(Outcome::OutOfTime),
            Ok(it) if it.verdict != Some(Verdict::Correct) && is_blank(self.task, attempt) => {
                bare(Outcome::NotBegun)
            }
            Ok(assessment) => Cell::of(assessment),
        }
    }
}

/// One hand-in's cells. Tasks past the end of its `attempts` were not begun.
pub fn cells(judges: &[Judge], attempts: &[Option<Attempt>], budget: &mut Budget) -> Vec<Cell> {
    let mut spare = SPARE;
    let cell = |(at, judge): (usize, &Judge)| {
        judge.cell(attempts.get(at).and_then(Option::as_ref), &mut spare, budget)
    };
    judges.iter().enumerate().map(cell).collect()
}

/// Does `work` within `budget` and within `most` reports, and says how many it made.
fn counted<T>(
    budget: &mut Budget,
    most: usize,
    work: impl FnOnce(&mut Budget) -> T,
) -> (Result<T, GaveUp>, usize) {
    let (memory, mut reports, mut stopped) = (budget.memory(), 0, false);
    let part = Budget::watched(|progress| {
        reports += 1;
        stopped |= reports > most || budget.report(progress.done, progress.total).is_err();
        !stopped
    });
    let done = work(&mut part.with_memory(memory));
    (if stopped { Err(GaveUp::OutOfTime) } else { Ok(done) }, reports)
}
