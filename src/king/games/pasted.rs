//! Paste the king's shortest program, or the squares that he walks.

use super::pairs::{Shown, advice};
use super::setting::{Setting, optimized};
use super::text::parse;
use crate::board::Verdict;
use crate::budget::Budget;
use crate::game::{Assessment, Attempt, Coach, Hint, Refusal, Rules, Solver};
use crate::king::{Program, Puzzle};

pub struct PastedAnswer<'a>(pub &'a Puzzle);

impl Rules for PastedAnswer<'_> {
    fn begin(&self) -> Attempt {
        Attempt::Pasted(String::new())
    }
}

impl Solver for PastedAnswer<'_> {
    fn minimum(&self, budget: &mut Budget) -> Result<usize, Refusal> {
        Ok(optimized(self.0, budget)?.moves_after as usize)
    }

    fn solution(&self, budget: &mut Budget) -> Result<Attempt, Refusal> {
        Ok(Attempt::Pasted(optimized(self.0, budget)?.program))
    }

    fn check(
        &self,
        attempt: &Attempt,
        _: usize,
        budget: &mut Budget,
    ) -> Result<Assessment, Refusal> {
        let Attempt::Pasted(text) = attempt else { return Ok(Assessment::of_another_game()) };
        Setting::of(self.0)?.check(text, budget)
    }

    fn answer_text(&self, solution: &Attempt, _: &mut Budget) -> Result<Option<String>, Refusal> {
        Ok(solution.text().map(String::from))
    }

    fn is_costly(&self) -> bool {
        true
    }
}

impl Coach for PastedAnswer<'_> {
    /// A legal program gets the advice for the pairs that it replaced, and a list its next square.
    fn advice(
        &self,
        attempt: &Attempt,
        assessment: &Assessment,
        best: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        let (king, setting) = (self.0, Setting::of(self.0)?);
        let chosen = match attempt {
            _ if attempt.is_empty() => Vec::new(),
            _ if assessment.stands_alone => return next_square(&setting, assessment, budget),
            Attempt::Pasted(text) if assessment.verdict == Some(Verdict::NotMinimal) => {
                replaced(&setting.program, &parse(text, king.board.size())?)
            }
            _ => return Ok(Vec::new()),
        };
        advice(king, &chosen, Shown::AsText, assessment, best, budget)
    }
}

/// The move that follows the legal part of a list, if the program makes one.
fn next_square(
    setting: &Setting,
    assessment: &Assessment,
    budget: &mut Budget,
) -> Result<Vec<Hint>, Refusal> {
    let (run, path) = (setting.run(budget)?, &assessment.squares[..]);
    Ok(match (path.last(), run.squares.strip_prefix(path)) {
        (Some(&from), Some(&[to, ..])) => vec![Hint::good_move(from, to, assessment.is_illegal())],
        _ => Vec::new(),
    })
}

/// The pairs of `original` that a legal `answer` has replaced.
fn replaced(original: &Program, answer: &Program) -> Vec<u32> {
    let mut chosen = Vec::new();
    for (index, command) in answer.commands().iter().enumerate() {
        let pair = index + chosen.len();
        if original.commands().get(pair).is_some_and(|was| was.action != command.action) {
            chosen.push(pair as u32);
        }
    }
    chosen
}
