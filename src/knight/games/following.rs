//! Paste the path that a given method makes.

use super::jumps::{Jumps, assessed_text};
use crate::board::Square;
use crate::budget::Budget;
use crate::game::{Assessment, Attempt, Coach, Hint, Refusal, Rules, Solver, worth_setting};
use crate::knight::write::numbered;
use crate::knight::{self, Follows, Method, Outcome, Puzzle, Unknown};
use crate::message::{Message, message};

pub struct Following<'a>(pub &'a Puzzle, pub Follows);

impl Following<'_> {
    /// The method's own path, which for Warnsdorff's rule may stop at a dead end.
    fn path(&self, budget: &mut Budget) -> Result<Vec<Square>, Refusal> {
        let method = match self.1 {
            Follows::Backtrack => Method::Pruned,
            Follows::Warnsdorff => Method::Warnsdorff,
        };
        match knight::solve(self.0.quest()?, method, budget).outcome {
            Outcome::Tour(tour) => Ok(tour.into_squares()),
            Outcome::Unknown(Unknown::Stuck { path, visited, total, .. }) if visited < total => {
                Ok(path)
            }
            Outcome::Impossible(reason) => Err(reason.into()),
            Outcome::Unknown(unknown) => Err(unknown.into()),
        }
    }
}

impl Rules for Following<'_> {
    fn begin(&self) -> Attempt {
        Attempt::Pasted(String::new())
    }
}

impl Solver for Following<'_> {
    fn minimum(&self, budget: &mut Budget) -> Result<usize, Refusal> {
        Jumps(self.0).minimum(budget)
    }

    fn solution(&self, budget: &mut Budget) -> Result<Attempt, Refusal> {
        Ok(Attempt::Pasted(numbered(&self.path(budget)?, &self.0.board)))
    }

    fn check(
        &self,
        attempt: &Attempt,
        _: usize,
        budget: &mut Budget,
    ) -> Result<Assessment, Refusal> {
        let Attempt::Pasted(text) = attempt else { return Ok(Assessment::of_another_game()) };
        // An honest dead end is correct however short it is, so the whole tour is no measure.
        let assessment = assessed_text(self.0, text, Some(self.1), budget)?;
        Ok(Assessment {
            stands_alone: assessment.moves + 1 < self.0.board.free_count(),
            ..assessment
        })
    }

    fn is_costly(&self) -> bool {
        self.1 == Follows::Backtrack
    }

    fn vet(&self, _: usize, budget: &mut Budget) -> Result<Message, Refusal> {
        let squares = self.path(budget)?.len();
        worth_setting(squares > 1).map(|()| message!("knight-method-fit", squares))
    }
}

impl Coach for Following<'_> {
    /// The method's next jump, while the legal part of the answer keeps to the method's own path.
    fn advice(
        &self,
        _: &Attempt,
        assessment: &Assessment,
        _: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        let own = self.path(budget)?;
        let path = if assessment.squares.is_empty() { &own[..1] } else { &assessment.squares[..] };
        Ok(match (path.last(), own.strip_prefix(path)) {
            (Some(&from), Some(&[to, ..])) => {
                vec![Hint::good_move(from, to, assessment.is_illegal())]
            }
            _ => Vec::new(),
        })
    }
}
