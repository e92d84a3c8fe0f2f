//! Any game of steps, answered by pasting the steps as a text.

use super::{Assessment, Attempt, Coach, Hint, Refusal, Rules, Solver};
use crate::board::InputError;
use crate::budget::Budget;
use crate::message::Message;

/// A game whose answers can be written down. Its advice goes by the assessment's squares alone.
pub trait Written: Coach {
    /// A best answer, as a text.
    fn written_solution(&self, budget: &mut Budget) -> Result<String, Refusal>;

    fn check_written(&self, text: &str, best: usize) -> Result<Assessment, InputError>;
}

pub struct Pasted<G>(pub G);

impl<G> Rules for Pasted<G> {
    fn begin(&self) -> Attempt {
        Attempt::Pasted(String::new())
    }
}

impl<G: Written> Solver for Pasted<G> {
    fn minimum(&self, budget: &mut Budget) -> Result<usize, Refusal> {
        self.0.minimum(budget)
    }

    fn solution(&self, budget: &mut Budget) -> Result<Attempt, Refusal> {
        self.0.written_solution(budget).map(Attempt::Pasted)
    }

    fn check(&self, attempt: &Attempt, best: usize, _: &mut Budget) -> Result<Assessment, Refusal> {
        let Attempt::Pasted(text) = attempt else { return Ok(Assessment::of_another_game()) };
        Ok(self.0.check_written(text, best).unwrap_or_else(Assessment::unreadable))
    }

    fn vet(&self, best: usize, budget: &mut Budget) -> Result<Message, Refusal> {
        self.0.vet(best, budget)
    }
}

impl<G: Written> Coach for Pasted<G> {
    fn advice(
        &self,
        attempt: &Attempt,
        assessment: &Assessment,
        best: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        self.0.advice(attempt, assessment, best, budget)
    }
}
