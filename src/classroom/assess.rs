//! Solving a task, and scoring an attempt against the proven best.

use crate::board::Verdict;
use crate::budget::Budget;
use crate::document::Task;
use crate::game::{Assessment, Attempt, Refusal};
use crate::language::reword_like;
use crate::message::{Message, message};

/// The moves of a best answer.
pub fn minimum(task: &Task, budget: &mut Budget) -> Result<usize, Refusal> {
    task.coach()?.minimum(budget)
}

/// Checks that `task` can be solved and is worth setting, and says in how many moves.
pub fn vet(task: &Task, budget: &mut Budget) -> Result<Message, Refusal> {
    let game = task.coach()?;
    game.vet(game.minimum(budget)?, budget)
}

/// A best attempt at `task`, in the form that its goal asks for.
pub fn solution(task: &Task, budget: &mut Budget) -> Result<Attempt, Refusal> {
    task.coach()?.solution(budget)
}

/// Whether `attempt` has nothing of the pupil's in it: no step, no text, or only the starter program.
///
/// A blank attempt counts as not begun, unless it is correct as it stands.
pub fn is_blank(task: &Task, attempt: &Attempt) -> bool {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
    }
    let is_starter = |text| {
        let first = task.rules().map(|rules| rules.begin());
        let is_same = |starter: &str| match task.puzzle.programmed() {
            // Rewriting it in another language's words is no start on the task.
            Some(it) => lines(text).eq(lines(&reword_like(text, starter, it.dialect()))),
            None => lines(text).eq(lines(starter)),
        };
        first.is_ok_and(|first| first.text().is_some_and(is_same))
    };
    attempt.is_empty() || attempt.text().is_some_and(is_starter)
}

/// Replays `attempt` through the checker, and scores it against the best.
pub fn assess(task: &Task, attempt: &Attempt, budget: &mut Budget) -> Assessment {
    score(task, attempt, &minimum(task, budget), budget)
}

/// The same, for a task whose `minimum` has been worked out already.
pub fn score(
    task: &Task,
    attempt: &Attempt,
    minimum: &Result<usize, Refusal>,
    budget: &mut Budget,
) -> Assessment {
    let checked = minimum.clone().and_then(|best| match attempt.text() {
        Some(_) if attempt.is_empty() => {
            Ok(Assessment::new(Some(Verdict::Unfinished), message!("task-not-begun")))
        }
        _ => task.coach()?.check(attempt, best, budget),
    });
    let assessment = checked.unwrap_or_else(|Refusal(reason)| Assessment::new(None, reason));
    Assessment { best: minimum.as_ref().ok().copied(), ..assessment }
}
