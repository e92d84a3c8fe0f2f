//! Judging an optimized program against its original.
//!
//! The two are read side by side. A `REACH` opposite a walk can only be a substitution, and anything
//! else must be a copy, so there is just one way to line them up.

use super::{Checked, Finding};
use crate::budget::Budget;
use crate::game::ReadAs;
use crate::king::route::Router;
use crate::king::run::whole_run;
use crate::king::{Action, Program, Route, Run, Stop, StopFault, Walk, parse, run};
use crate::message::message;

pub fn check(
    original: &Program,
    walk: Walk,
    answer: &Program,
    budget: &mut Budget,
) -> Result<Checked, Stop> {
    let original_run = whole_run(original, walk, budget)?;
    let (finding, legal) = judge(original, walk, &original_run, answer, budget)?;
    drop(original_run);
    let Run { squares: mut path, ends, .. } = run(answer, walk, Route::Shortest, budget);
    path.truncate(ends.iter().take(legal).next_back().map_or(0, |&moves| moves as usize) + 1);
    Ok(Checked { finding, path, read_as: ReadAs::new("program", message!("read-as-program")) })
}

/// Holds the optimizer's own `text`, and its claim of `moves`, to the same standard.
pub fn confirms(
    original: &Program,
    walk: Walk,
    run: &Run,
    (text, moves): (&str, u32),
    budget: &mut Budget,
) -> Result<(), Stop> {
    let best = Finding::BestProgram { moves };
    match parse(text, walk.board.size()) {
        Ok(answer) if judge(original, walk, run, &answer, budget)?.0 == best => Ok(()),
        _ => Err(Stop::new(original, 0, walk.start, StopFault::FailedCheck)),
    }
}

/// The finding, and how many of the answer's commands are legal.
fn judge(
    original: &Program,
    walk: Walk,
    run: &Run,
    answer: &Program,
    budget: &mut Budget,
) -> Result<(Finding, usize), Stop> {
    let reaches = reach_lengths(original, run, &mut Router::new(walk.board, budget))?;
    let length = |command: usize| run.moves_after(command + 1) - run.moves_after(command);
    let (mut command, mut moves) = (0, 0);
    for (legal, found) in answer.commands().iter().map(|it| it.action).enumerate() {
        let place = || answer.place(legal);
        let Some(action) = original.commands().get(command).map(|it| it.action) else {
            return Ok((Finding::ExtraCommand { found, place: place() }, legal));
        };
        let finding = match (action, found, reaches[command]) {
            _ if found == action => {
                (command, moves) = (command + 1, moves + length(command));
                continue;
            }
            (_, Action::Reach(found), Some(reach)) => {
                let end = run.square_after(command + 2);
                if found == end {
                    (command, moves) = (command + 2, moves + reach);
                    continue;
                }
                Finding::WrongTarget { command, found, end, place: place() }
            }
            (Action::Walk { .. }, Action::Reach(_), None) => {
                Finding::NoPairHere { command, action, place: place() }
            }
            _ => Finding::CommandChanged { command, action, found, place: place() },
        };
        return Ok((finding, legal));
    }
    let finding = match (original.commands().get(command), fewest_moves(&reaches, length)) {
        (Some(missing), _) => Finding::ProgramEndsEarly { command, action: missing.action },
        (None, minimum) if minimum < moves => Finding::LongerProgram { moves, minimum },
        (None, _) => Finding::BestProgram { moves },
    };
    Ok((finding, answer.commands().len()))
}

/// For each command, the moves of a `REACH` in place of it and the next, where that is allowed.
fn reach_lengths(
    original: &Program,
    run: &Run,
    router: &mut Router,
) -> Result<Vec<Option<u32>>, Stop> {
    let mut lengths = vec![None; original.commands().len()];
    for (command, two) in original.commands().windows(2).enumerate() {
        if let Action::Walk { direction: first, .. } = two[0].action
            && let Action::Walk { direction: second, .. } = two[1].action
            && first != second
            && first != second.opposite()
        {
            let from = run.square_after(command);
            let length = router.distance(from, run.square_after(command + 2));
            lengths[command] = Some(length.map_err(|why| Stop::new(original, command, from, why))?);
        }
    }
    Ok(lengths)
}

/// The fewest moves of any allowed program, worked out from the last command back.
fn fewest_moves(reaches: &[Option<u32>], length: impl Fn(usize) -> u32) -> u32 {
    let (mut from_next, mut from_next_but_one) = (0, 0);
    for (command, reach) in reaches.iter().enumerate().rev() {
        let kept = length(command) + from_next;
        let from_here = reach.map_or(kept, |reach| kept.min(reach + from_next_but_one));
        (from_next, from_next_but_one) = (from_here, from_next);
    }
    from_next
}
