//! What comes back, whether it is a yes or a no, and its one-sentence summary.

use super::Marks;
use crate::board::Square;
use crate::game::{Conclusion, Status};
use crate::king::{self, Optimized, Program, Run};
use crate::knight::{self, Count};
use crate::language::Execution;
use crate::list::Puzzle;
use crate::merge;
use crate::message::{Message, ToMessage, message};

/// The answer to a [`Request`](super::Request). Its description is a one-sentence summary.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Response {
    /// The `program` and its `run`, which may have stopped early.
    Ran { program: Program, run: Run },
    /// The `program` as it was given or written out, and what the optimizer made of it.
    Optimized { program: Program, optimized: Optimized },
    /// The verdict on a path or an optimized program.
    KingChecked(king::Checked),
    /// A tour, or why there is none.
    Toured(knight::Solution),
    /// The verdict on a tour.
    KnightChecked(knight::Checked),
    /// The `count` of open or `closed` tours.
    Counted { count: Count, closed: bool },
    /// A shortest game.
    Merged(merge::Solution),
    /// The verdict on a game.
    MergeChecked(merge::Checked),
    /// A new `puzzle`, and the `seed` that it came from.
    Generated { puzzle: Puzzle, seed: u32 },
    /// A class's marks.
    Graded(Marks),
    /// What a king's program did, and the `stars_left` unvisited if the board has any.
    KingExecuted { execution: Execution, stars_left: Option<Vec<Square>> },
    /// What a knight's program did, and what is `checked` of the path that it left.
    KnightExecuted { execution: Execution, checked: knight::Checked },
    /// The same moves in the fewest commands.
    Looped(king::Looped),
    /// About how many tours there are.
    Estimated(knight::Estimate),
}

impl Response {
    /// Whether this is a yes or a no.
    pub fn status(&self) -> Status {
        match self {
            Self::Ran { run, .. } => run.status(),
            Self::KingChecked(checked) => checked.finding.verdict().into(),
            Self::KnightChecked(checked) => checked.finding.verdict().into(),
            Self::MergeChecked(checked) => checked.finding.verdict().into(),
            Self::KingExecuted { execution: Execution { halt: Some(halt), .. }, .. }
            | Self::KnightExecuted { execution: Execution { halt: Some(halt), .. }, .. } => {
                halt.status()
            }
            Self::KnightExecuted { checked, .. } => checked.finding.verdict().into(),
            Self::Toured(solution) => solution.status(),
            Self::Graded(marks) if marks.cut_short => Status::Unknown,
            Self::Optimized { .. }
            | Self::KingExecuted { .. }
            | Self::Looped(_)
            | Self::Counted { .. }
            | Self::Estimated(_)
            | Self::Merged(_)
            | Self::Generated { .. }
            | Self::Graded(_) => Status::Yes,
        }
    }
}

impl ToMessage for Response {
    fn message(&self) -> Message {
        match self {
            Self::Ran { run, .. } => run.message(),
            Self::Optimized { optimized, .. } => optimized.message(),
            Self::KingChecked(checked) => checked.finding.message(),
            Self::KnightChecked(checked) => checked.finding.message(),
            Self::MergeChecked(checked) => checked.finding.message(),
            Self::KingExecuted { execution: Execution { halt: Some(halt), .. }, .. }
            | Self::KnightExecuted { execution: Execution { halt: Some(halt), .. }, .. } => {
                halt.message()
            }
            Self::KingExecuted { execution, stars_left } => {
                king::ran(execution.moves, stars_left.as_ref().map(Vec::len))
            }
            Self::KnightExecuted { execution, checked } => knight::ran(execution, &checked.finding),
            Self::Looped(looped) => looped.message(),
            Self::Toured(solution) => solution.message(),
            Self::Counted { count, closed } => count.of_tours(*closed),
            Self::Estimated(estimate) => estimate.message(),
            Self::Merged(solution) => solution.message(),
            Self::Generated { puzzle, seed } => puzzle.playground().generated(*seed),
            Self::Graded(marks) => {
                let problems = marks.problems.len() + marks.more_problems;
                message!("grading-done", hand_ins = marks.rows.len(), problems)
            }
        }
    }
}
