//! The best answer to a game, and the score of any other.

use super::{Assessment, Attempt, Refusal, Rules};
use crate::budget::Budget;
use crate::message::{Message, message};

/// What it takes a search to say about a game.
pub trait Solver: Rules {
    /// The moves of a best answer.
    fn minimum(&self, budget: &mut Budget) -> Result<usize, Refusal>;

    /// A best attempt.
    fn solution(&self, budget: &mut Budget) -> Result<Attempt, Refusal>;

    /// Replays `attempt` through the checker, taking it on trust that `best` is the minimum.
    ///
    /// It fails only if the task itself stands in the way.
    fn check(
        &self,
        attempt: &Attempt,
        best: usize,
        budget: &mut Budget,
    ) -> Result<Assessment, Refusal>;

    /// Says that the game can be solved, unless it cannot or is solved already.
    fn vet(&self, best: usize, _budget: &mut Budget) -> Result<Message, Refusal> {
        worth_setting(best > 0).map(|()| message!("task-fit", moves = best))
    }

    /// Whether a check runs a program or a search, so that grading has to allow it as much work as
    /// the check of the solution takes.
    fn is_costly(&self) -> bool {
        false
    }

    /// The reports to its budget that a check may make, where the game itself sets that limit.
    fn allowance(&self) -> usize {
        0
    }

    /// What an answer sheet shows of the `solution` in place of its moves, such as its program.
    fn answer_text(
        &self,
        solution: &Attempt,
        _budget: &mut Budget,
    ) -> Result<Option<String>, Refusal> {
        Ok(match solution {
            Attempt::Program(program) => Some(program.clone()),
            _ => None,
        })
    }
}

/// Refuses a task that leaves the pupil nothing to do.
pub fn worth_setting(has_work: bool) -> Result<(), Refusal> {
    if has_work { Ok(()) } else { Err(Refusal(message!("task-nothing-to-do"))) }
}
