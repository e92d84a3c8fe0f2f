//! Replaying a list of squares against a program's commands.
//!
//! A `REACH` is taken to end when the king first stands on its square, which places a mistake where
//! its author would look for it. But any legal walk serves, even one that passes over the square
//! and comes back, so a list that fails that reading gets a second one before it is refused.

use super::{Checked, Finding};
use crate::board::{Board, Square};
use crate::game::ReadAs;
use crate::king::{Action, Program, Walk};

pub fn check(program: &Program, walk: Walk, mut squares: Vec<Square>) -> Checked {
    let finding = match replay(program, walk, &squares) {
        Err(finding) if !fits_with_longer_walks(program, walk, &squares) => finding,
        _ => Finding::RightPath { moves: squares.len() - 1 },
    };
    squares.truncate(match finding {
        Finding::WrongStart { .. } => 0,
        Finding::NotAKingMove { step, .. }
        | Finding::OntoWall { step, .. }
        | Finding::WrongWay { step, .. }
        | Finding::ExtraMove { step, .. } => step,
        _ => squares.len(),
    });
    Checked { finding, path: squares, read_as: ReadAs::list() }
}

fn replay(program: &Program, walk: Walk, squares: &[Square]) -> Result<(), Finding> {
    let Some(&found) = squares.first() else {
        let action = program.commands().first().map_or(Action::Reach(walk.start), |it| it.action);
        return Err(Finding::PathEndsEarly { moves: 0, command: 0, action });
    };
    if found != walk.start {
        return Err(Finding::WrongStart { found, start: walk.start });
    }
    let mut moves = 0;
    for (command, action) in program.commands().iter().map(|it| it.action).enumerate() {
        let began = moves;
        while match action {
            Action::Walk { count, .. } => moves - began < count as usize,
            Action::Reach(target) => squares[moves] != target,
        } {
            let (step, from) = (moves + 1, squares[moves]);
            let &to = squares.get(step).ok_or(Finding::PathEndsEarly { moves, command, action })?;
            legal_move(walk.board, step, from, to)?;
            if matches!(action, Action::Walk { direction, .. } if direction.step() != offset(from, to))
            {
                return Err(Finding::WrongWay { step, from, to, command, action });
            }
            moves = step;
        }
    }
    match squares[moves..] {
        [from, to, ..] => Err(Finding::ExtraMove { step: moves + 1, from, to }),
        _ => Ok(()),
    }
}

fn legal_move(board: &Board, step: usize, from: Square, to: Square) -> Result<(), Finding> {
    let (down, right) = offset(from, to);
    if down.abs().max(right.abs()) != 1 {
        Err(Finding::NotAKingMove { step, from, to })
    } else if !board.is_free(to) {
        Err(Finding::OntoWall { step, from, to })
    } else {
        Ok(())
    }
}

fn offset(from: Square, to: Square) -> (i32, i32) {
    (i32::from(to.row) - i32::from(from.row), i32::from(to.column) - i32::from(from.column))
}

/// Whether the list is a legal walk that holds the program's fixed stretches in order: the first at
/// its start, the last at its end, and each of the others as early as it can be found.
fn fits_with_longer_walks(program: &Program, walk: Walk, squares: &[Square]) -> bool {
    let fits = || {
        let stretches = fixed_stretches(program, walk, squares.len())?;
        let [first, middle @ .., last] = &stretches[..] else { return None };
        let mut rest = squares.strip_prefix(&first[..])?.strip_suffix(&last[..])?;
        for stretch in middle {
            rest = after_first(stretch, rest)?;
        }
        Some(())
    };
    squares.windows(2).all(|pair| legal_move(walk.board, 0, pair[0], pair[1]).is_ok())
        && fits().is_some()
}

/// The squares that the program dictates, cut wherever a `REACH` leaves the way open, unless there
/// are more than `most` of them.
fn fixed_stretches(program: &Program, walk: Walk, most: usize) -> Option<Vec<Vec<Square>>> {
    let (mut here, mut dictated) = (walk.start, 0);
    let mut stretches = vec![vec![here]];
    for command in program.commands() {
        match command.action {
            Action::Reach(target) if target == here => {}
            Action::Reach(target) => {
                here = target;
                stretches.push(vec![here]);
            }
            Action::Walk { direction, count } => {
                dictated = Some(dictated + count as usize).filter(|&sum| sum <= most)?;
                for _ in 0..count {
                    here = walk.board.size().step(here, direction.step())?;
                    stretches.last_mut()?.push(here);
                }
            }
        }
    }
    Some(stretches)
}

/// What follows the first copy of `stretch` in `squares`, found in linear time by Knuth, Morris and
/// Pratt's method.
fn after_first<'a>(stretch: &[Square], squares: &'a [Square]) -> Option<&'a [Square]> {
    // `border[n]`: the longest start of the stretch that also ends its first `n` squares.
    let extend = |border: &[u32], mut matched: usize, square: Square| {
        while matched > 0 && stretch[matched] != square {
            matched = border[matched] as usize;
        }
        matched + usize::from(stretch[matched] == square)
    };
    let mut border = vec![0; stretch.len() + 1];
    for n in 1..stretch.len() {
        border[n + 1] = extend(&border, border[n] as usize, stretch[n]) as u32;
    }
    let mut matched = 0;
    let end = squares.iter().position(|&square| {
        matched = extend(&border, matched, square);
        matched == stretch.len()
    })?;
    Some(&squares[end + 1..])
}
