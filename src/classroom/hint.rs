//! A hint for any attempt: the coach's advice, after the checker's remark where that is needed.

use super::assess::assess;
use crate::board::Verdict;
use crate::budget::Budget;
use crate::document::Task;
use crate::game::{Attempt, Hint, Refusal};

/// The steps of a hint, in the order to reveal them. There is always at least one.
pub fn hint(task: &Task, attempt: &Attempt, budget: &mut Budget) -> Vec<Hint> {
    let assessment = assess(task, attempt, budget);
    let mut hints = match (task.coach(), assessment.best, assessment.verdict) {
        (Ok(coach), Some(best), Some(verdict)) if verdict != Verdict::Correct => coach
            .advice(attempt, &assessment, best, budget)
            .unwrap_or_else(|Refusal(reason)| vec![Hint::saying(reason)]),
        _ => Vec::new(),
    };
    if assessment.is_illegal() || hints.is_empty() {
        hints.insert(0, Hint::new(assessment.remark, assessment.wrong));
    }
    if attempt.text().is_some() {
        // A text has no steps for the page to take back.
        hints.iter_mut().for_each(|hint| hint.keep = None);
    }
    hints
}
