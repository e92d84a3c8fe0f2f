//! Solving a task, and scoring an attempt against the proven best.

use super::games::{merges, pairs, tour, visit};
use super::{Remark, Unfit, begin};
use crate::board::{Square, Verdict};
use crate::budget::Budget;
use crate::document::{Attempt, Goal, Puzzle, Task};
use crate::merge::Move;

/// The proven best for a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// The fewest moves, or the jumps of a whole tour.
    pub moves: usize,
}

/// What the checker makes of an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// `None` if the attempt cannot be read, or could not be judged.
    pub verdict: Option<Verdict>,
    pub remark: Remark,
    /// The legal moves made.
    pub moves: usize,
    /// The moves of the best answer, if the task could be solved.
    pub best: Option<usize>,
    /// The king's or the knight's legal path, from the start.
    pub path: Vec<Square>,
    /// Merge's legal moves.
    pub merges: Vec<Move>,
    /// The squares of the first wrong step.
    pub wrong: Vec<Square>,
}

impl Assessment {
    /// An assessment with nothing to replay.
    pub(super) fn bare(verdict: Option<Verdict>, remark: Remark) -> Self {
        let (path, merges, wrong) = (Vec::new(), Vec::new(), Vec::new());
        Self { verdict, remark, moves: 0, best: None, path, merges, wrong }
    }

    pub(super) fn of_path(verdict: Option<Verdict>, remark: Remark, path: Vec<Square>) -> Self {
        Self { moves: path.len().saturating_sub(1), path, ..Self::bare(verdict, remark) }
    }

    fn unfit(reason: Unfit) -> Self {
        Self::bare(None, Remark::TaskUnfit { reason })
    }
}

/// Checks that `task` can be solved and is worth setting.
pub fn vet(task: &Task, budget: &mut Budget) -> Result<Best, Unfit> {
    let moves = minimum(task, budget)?;
    let is_idle = match (&task.puzzle, task.goal) {
        (Puzzle::King(king), Goal::Substitute) => pairs::optimized(king, budget)?.chosen.is_empty(),
        (Puzzle::King(king), Goal::Play) => {
            visit::check(king, &king.program, moves, budget)?.verdict == Some(Verdict::Correct)
        }
        (Puzzle::Knight(knight), _) => tour::best(knight, budget)?.len() == 1,
        _ => moves == 0,
    };
    if is_idle { Err(Unfit::NothingToDo) } else { Ok(Best { moves }) }
}

/// The moves of a best answer. All tours are equally long, so the knight needs no solver.
pub(super) fn minimum(task: &Task, budget: &mut Budget) -> Result<usize, Unfit> {
    task.validate().map_err(Unfit::Invalid)?;
    Ok(match (&task.puzzle, task.goal) {
        (Puzzle::King(king), Goal::Play) => visit::minimum(king, budget)?,
        (Puzzle::King(king), _) => pairs::optimized(king, budget)?.moves_after as usize,
        (Puzzle::Knight(knight), _) => knight.board.free_count() - 1,
        (Puzzle::Merge(merge), _) => merges::best(&merge.grid, budget)?.len(),
    })
}

/// A best attempt at `task`, in the form that its goal asks for.
pub fn solution(task: &Task, budget: &mut Budget) -> Result<Attempt, Unfit> {
    task.validate().map_err(Unfit::Invalid)?;
    Ok(match (&task.puzzle, task.goal) {
        (Puzzle::King(king), Goal::Play) => Attempt::Program(visit::best(king, budget)?),
        (Puzzle::King(king), Goal::Substitute) => {
            let chosen = pairs::optimized(king, budget)?.chosen;
            Attempt::Substitutions(chosen.into_iter().map(|pair| pair as u32).collect())
        }
        (Puzzle::King(king), Goal::Paste) => {
            Attempt::Pasted(pairs::optimized(king, budget)?.program)
        }
        (Puzzle::Knight(knight), Goal::Paste) => {
            Attempt::Pasted(tour::written(knight, &tour::best(knight, budget)?))
        }
        (Puzzle::Knight(knight), _) => Attempt::Jumps(tour::best(knight, budget)?.split_off(1)),
        (Puzzle::Merge(merge), Goal::Paste) => {
            Attempt::Pasted(merges::written(&merges::best(&merge.grid, budget)?))
        }
        (Puzzle::Merge(merge), _) => Attempt::Moves(merges::best(&merge.grid, budget)?),
    })
}

/// Whether `attempt` has nothing of the pupil's in it: no step, no text, or only the starter program.
///
/// A blank attempt counts as not begun, unless it is correct as it stands.
pub fn is_blank(task: &Task, attempt: &Attempt) -> bool {
    fn lines(text: &str) -> impl Iterator<Item = &str> {
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
    }
    match attempt {
        Attempt::Program(text) | Attempt::Pasted(text) => {
            text.trim().is_empty()
                || matches!(begin(task), Attempt::Program(starter) if lines(text).eq(lines(&starter)))
        }
        Attempt::Substitutions(chosen) => chosen.is_empty(),
        Attempt::Jumps(jumps) => jumps.is_empty(),
        Attempt::Moves(moves) => moves.is_empty(),
    }
}

/// Replays `attempt` through the checker, and scores it against the best.
pub fn assess(task: &Task, attempt: &Attempt, budget: &mut Budget) -> Assessment {
    score(task, attempt, &minimum(task, budget), budget)
}

/// The same, for a task whose `minimum` has been worked out already.
pub(super) fn score(
    task: &Task,
    attempt: &Attempt,
    minimum: &Result<usize, Unfit>,
    budget: &mut Budget,
) -> Assessment {
    match minimum {
        &Ok(best) => Assessment { best: Some(best), ..replay(task, attempt, best, budget) },
        Err(unfit) => Assessment::unfit(unfit.clone()),
    }
}

/// Replays `attempt`, taking it on trust that `best` is the minimum.
fn replay(task: &Task, attempt: &Attempt, best: usize, budget: &mut Budget) -> Assessment {
    let replayed = match (&task.puzzle, task.goal, attempt) {
        (_, _, Attempt::Program(text) | Attempt::Pasted(text)) if text.trim().is_empty() => {
            Ok(Assessment::bare(Some(Verdict::Unfinished), Remark::NotBegun))
        }
        (Puzzle::King(king), Goal::Play, Attempt::Program(source)) => {
            visit::check(king, source, best, budget)
        }
        (Puzzle::King(king), Goal::Substitute, Attempt::Substitutions(chosen)) => {
            pairs::check(king, chosen, budget)
        }
        (Puzzle::King(king), Goal::Paste, Attempt::Pasted(text)) => {
            pairs::check_pasted(king, text, budget)
        }
        (Puzzle::Knight(knight), Goal::Play, Attempt::Jumps(jumps)) => {
            Ok(tour::check(knight, jumps))
        }
        (Puzzle::Knight(knight), Goal::Paste, Attempt::Pasted(text)) => {
            Ok(tour::check_pasted(knight, text))
        }
        (Puzzle::Merge(merge), Goal::Play, Attempt::Moves(moves)) => {
            Ok(merges::check(&merge.grid, moves, best))
        }
        (Puzzle::Merge(merge), Goal::Paste, Attempt::Pasted(text)) => {
            Ok(merges::check_pasted(&merge.grid, text, best))
        }
        _ => Ok(Assessment::bare(None, Remark::WrongKindOfAttempt)),
    };
    replayed.unwrap_or_else(Assessment::unfit)
}
