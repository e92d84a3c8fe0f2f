//! A program task for the knight: on each board, leave a whole tour.

use super::jumps::{Jumps, assessed};
use crate::board::Verdict;
use crate::budget::Budget;
use crate::game::{Assessment, Attempt, Brief, Coach, Examined, Hint, Refusal, Solver};
use crate::knight::program::ran;
use crate::knight::{Puzzle, check};
use crate::language::{Execution, Topic};

impl Examined for Puzzle {
    fn brief(&self) -> Option<&Brief<Self>> {
        self.brief.as_ref()
    }

    /// A tour with no jump taken back.
    fn fewest_moves(&self, _: &[Topic], budget: &mut Budget) -> Result<usize, Refusal> {
        Jumps(self).minimum(budget)
    }

    fn judge(&self, execution: Execution) -> Assessment {
        let checked = check(&self.board, Some(self.start), self.finish, &execution.squares);
        Assessment {
            remark: ran(&execution, &checked.finding),
            ..assessed(checked, execution.squares)
        }
    }

    fn advice(
        &self,
        assessment: &Assessment,
        _: &[Topic],
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        match assessment.verdict {
            // The tour itself is right.
            Some(Verdict::NotMinimal) => Ok(Vec::new()),
            _ => Jumps(self).advice(&Attempt::Jumps(Vec::new()), assessment, 0, budget),
        }
    }
}
