//! Hints for the position as it stands: can it still be finished at best, where did it go wrong,
//! and what is a good next move?
//!
//! Once the best is out of reach it stays so. The first wrong step can therefore be found by
//! halving, with a few calls to the solver and not one for every step.

use super::games::{merges, pairs, tour, visit};
use super::{Remark, Unfit, assess};
use crate::board::{Square, Verdict};
use crate::budget::Budget;
use crate::document::{Attempt, Puzzle, Task};

/// One step of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub remark: Remark,
    /// The squares to mark.
    pub squares: Vec<Square>,
    pub arrow: Option<(Square, Square)>,
    /// How many of the attempt's jumps, moves or substitutions to keep, if the hint is to go back.
    pub keep: Option<usize>,
}

impl Hint {
    pub(super) fn saying(remark: Remark) -> Self {
        Self { remark, squares: Vec::new(), arrow: None, keep: None }
    }

    pub(super) fn pointing(remark: Remark, from: Square, to: Square) -> Self {
        Self { arrow: Some((from, to)), ..Self::saying(remark) }
    }

    /// Blames the move that the board shows as number `step`.
    pub(super) fn wrong_move(step: usize, from: Square, to: Square) -> Self {
        Self { squares: vec![from, to], ..Self::saying(Remark::WrongMove { step, from, to }) }
    }

    /// What is left of advice on the legal steps when an illegal one follows them: no praise, and
    /// the good move comes after going back.
    fn after_a_foul(mut self) -> Option<Self> {
        match &mut self.remark {
            Remark::OnTrack { .. } | Remark::TourOnTrack => return None,
            Remark::GoodMove { instead, .. }
            | Remark::GoodMark { instead, .. }
            | Remark::GoodPair { instead, .. } => *instead = true,
            _ => {}
        }
        Some(self)
    }
}

/// How things stand after some of an attempt's steps.
pub(super) enum Outlook {
    /// The best is within reach, by this next move unless it has been reached.
    Good(Option<Hint>),
    /// It is not, for this reason.
    Lost(Hint),
}

/// The legal steps of an attempt, and a solver to ask about them.
pub(super) trait Coach {
    fn steps(&self) -> usize;
    /// The outlook after the first `steps` steps.
    fn outlook(&self, steps: usize, budget: &mut Budget) -> Result<Outlook, Unfit>;
    /// The hint that blames a step, counted from 0.
    fn blame(&self, step: usize) -> Hint;
}

/// The steps of a hint, in the order to reveal them. There is always at least one.
pub fn hint(task: &Task, attempt: &Attempt, budget: &mut Budget) -> Vec<Hint> {
    let assessment = assess(task, attempt, budget);
    let report =
        Hint { squares: assessment.wrong.clone(), ..Hint::saying(assessment.remark.clone()) };
    let (
        Some(best),
        Some(verdict @ (Verdict::Illegal | Verdict::Unfinished | Verdict::NotMinimal)),
    ) = (assessment.best, assessment.verdict)
    else {
        return vec![report];
    };
    let advice = match (&task.puzzle, attempt) {
        (Puzzle::King(king), Attempt::Program(source)) => visit::advice(king, source, budget),
        (Puzzle::King(king), Attempt::Substitutions(chosen)) if verdict != Verdict::Illegal => {
            pairs::advice(king, chosen, pairs::Shown::AsList, best, budget)
        }
        (Puzzle::King(king), Attempt::Pasted(text)) => {
            pairs::advice_on_pasted(king, text, &assessment, budget)
        }
        (Puzzle::King(_), _) => Ok(Vec::new()),
        (Puzzle::Knight(knight), _) => tour::advice(knight, &assessment.path, budget),
        (Puzzle::Merge(merge), _) => merges::advice(&merge.grid, &assessment.merges, best, budget),
    };
    let mut hints =
        advice.unwrap_or_else(|reason| vec![Hint::saying(Remark::TaskUnfit { reason })]);
    if verdict == Verdict::Illegal {
        hints = hints.into_iter().filter_map(Hint::after_a_foul).collect();
    }
    if verdict == Verdict::Illegal || hints.is_empty() {
        hints.insert(0, report);
    }
    if let Attempt::Program(_) | Attempt::Pasted(_) = attempt {
        // A text has no steps for the page to take back.
        hints.iter_mut().for_each(|hint| hint.keep = None);
    }
    hints
}

/// The three steps of a hint, which begins with `praise` if the best is within reach.
pub(super) fn advise(
    coach: &dyn Coach,
    praise: Remark,
    budget: &mut Budget,
) -> Result<Vec<Hint>, Unfit> {
    let why = match coach.outlook(coach.steps(), budget)? {
        Outlook::Good(next) => {
            return Ok([Hint::saying(praise)].into_iter().chain(next).collect());
        }
        Outlook::Lost(why) => why,
    };
    let Outlook::Good(mut next) = coach.outlook(0, budget)? else { return Ok(vec![why]) };
    let (mut good, mut lost) = (0, coach.steps());
    while lost - good > 1 {
        let middle = good.midpoint(lost);
        match coach.outlook(middle, budget)? {
            Outlook::Good(hint) => (good, next) = (middle, hint),
            Outlook::Lost(_) => lost = middle,
        }
    }
    let going_back = [coach.blame(good)].into_iter().chain(next);
    Ok([why].into_iter().chain(going_back.map(|hint| Hint { keep: Some(good), ..hint })).collect())
}

/// The outlook of a position from which the fewest moves in all are `possible`.
pub(super) fn by_moves(possible: usize, best: usize, next: Option<Hint>) -> Outlook {
    if possible > best {
        Outlook::Lost(Hint::saying(Remark::OffTrack { possible, best }))
    } else {
        Outlook::Good(next)
    }
}
