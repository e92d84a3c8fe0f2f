//! Write a program that takes the king to every mark.

use super::{parse, program_of};
use crate::board::{Place, Square, Verdict};
use crate::budget::Budget;
use crate::classroom::hint::{Coach, Outlook, advise, by_moves};
use crate::classroom::rounds::{DIRECTIONS, Marks, Rounds, has_diagonals, straight_distances};
use crate::classroom::{Assessment, Hint, Remark, Unfit};
use crate::document::KingPuzzle;
use crate::king::{self, Action, Command, Program, Run, StopKind, Walk};

pub const EMPTY_PROGRAM: &str = "BEGIN\n  \nEND\n";

pub fn minimum(king: &KingPuzzle, budget: &mut Budget) -> Result<usize, Unfit> {
    Ok(Rounds::new(king, budget)?.minimum())
}

/// A program with the fewest moves.
pub fn best(king: &KingPuzzle, budget: &mut Budget) -> Result<String, Unfit> {
    let (mut actions, mut here) = (Vec::new(), king.start);
    for mark in Rounds::new(king, budget)?.order() {
        if has_diagonals(king) {
            actions.push(Action::Reach(mark));
        } else {
            budget.report(actions.len() as u64, None)?;
            walk_straight(king, here, mark, &mut actions);
        }
        here = mark;
    }
    Ok(program_of(&actions, king.board.size()))
}

/// Adds the walks of a shortest way to `mark`, each as long as it keeps getting nearer.
fn walk_straight(king: &KingPuzzle, mut here: Square, mark: Square, actions: &mut Vec<Action>) {
    let (size, distances) = (king.board.size(), straight_distances(king, mark));
    for direction in DIRECTIONS.into_iter().cycle() {
        let mut count = 0;
        while let Some(next) = size.step(here, direction.step())
            && distances[size.index(next)] < distances[size.index(here)]
        {
            (here, count) = (next, count + 1);
        }
        if count > 0 {
            actions.push(Action::Walk { direction, count });
        }
        if here == mark {
            return;
        }
    }
}

fn marks_left(king: &KingPuzzle, path: &[Square]) -> Vec<Square> {
    king.marks.iter().copied().filter(|mark| !path.contains(mark)).collect()
}

/// A pupil's program, run as far as the task's rules let it go.
struct Tried {
    program: Program,
    run: Run,
    /// How many commands ran to their end, within the rules.
    legal: usize,
    /// Where the `REACH` stands that ended the run, in a task that forbids it.
    forbidden: Option<Place>,
}

fn try_out(king: &KingPuzzle, program: Program, budget: &mut Budget) -> Result<Tried, Unfit> {
    let mut run = king::run(&program, Walk::new(&king.board, king.start)?, king.route, budget);
    let begun = &program.commands()[..run.ends.len()];
    let is_forbidden = |at: &Command| !king.reach_allowed && matches!(at.action, Action::Reach(_));
    let (legal, forbidden) = match begun.iter().position(is_forbidden) {
        Some(reach) => {
            run.squares.truncate(moves_after(&run, reach) + 1);
            (reach, Some(Place::of(program.source(), begun[reach].span.start)))
        }
        None => (run.stop.as_ref().map_or(begun.len(), |stop| stop.command), None),
    };
    Ok(Tried { program, run, legal, forbidden })
}

fn moves_after(run: &Run, commands: usize) -> usize {
    run.ends[..commands].last().map_or(0, |&moves| moves as usize)
}

pub fn check(
    king: &KingPuzzle,
    source: &str,
    best: usize,
    budget: &mut Budget,
) -> Result<Assessment, Unfit> {
    let Tried { run, forbidden, .. } = match parse(source, king.board.size()) {
        Ok(program) => try_out(king, program, budget)?,
        Err(error) => return Ok(Assessment::bare(None, Remark::Syntax(error))),
    };
    let (left, moves) = (marks_left(king, &run.squares), run.squares.len() - 1);
    let (verdict, wrong, remark) = match (forbidden, run.stop) {
        (Some(place), _) => (Some(Verdict::Illegal), Vec::new(), Remark::ReachForbidden { place }),
        (_, Some(stop)) => {
            let verdict = (stop.kind() != StopKind::Unknown).then_some(Verdict::Illegal);
            (verdict, stop.squares(), Remark::Stopped(stop))
        }
        _ if !left.is_empty() => {
            (Some(Verdict::Unfinished), Vec::new(), Remark::MarksLeft { squares: left })
        }
        _ => {
            let verdict = if moves > best { Verdict::NotMinimal } else { Verdict::Correct };
            (Some(verdict), Vec::new(), Remark::MarksVisited { moves, best })
        }
    };
    Ok(Assessment { wrong, ..Assessment::of_path(verdict, remark, run.squares) })
}

pub fn advice(king: &KingPuzzle, source: &str, budget: &mut Budget) -> Result<Vec<Hint>, Unfit> {
    let source = if source.trim().is_empty() { EMPTY_PROGRAM } else { source };
    let program = parse(source, king.board.size()).map_err(Unfit::Syntax)?;
    let (tried, rounds) = (try_out(king, program, budget)?, Rounds::new(king, budget)?);
    let best = rounds.minimum();
    advise(&Visit { king, tried, rounds }, Remark::OnTrack { best }, budget)
}

struct Visit<'a> {
    king: &'a KingPuzzle,
    tried: Tried,
    rounds: Rounds<'a>,
}

impl Visit<'_> {
    fn path(&self, commands: usize) -> &[Square] {
        &self.tried.run.squares[..=moves_after(&self.tried.run, commands)]
    }
}

impl Coach for Visit<'_> {
    fn steps(&self) -> usize {
        self.tried.legal
    }

    fn outlook(&self, steps: usize, budget: &mut Budget) -> Result<Outlook, Unfit> {
        budget.report(steps as u64, None)?;
        let path = self.path(steps);
        let (moves, from) = (path.len() - 1, path[path.len() - 1]);
        let unvisited = (0..).zip(&self.king.marks).filter(|(_, mark)| !path.contains(mark));
        let left: Marks = unvisited.map(|(index, _)| 1 << index).sum();
        let (rest, next) = self.rounds.finish(from, left);
        let instead = steps < self.steps();
        let next = next.map(|to| Hint::pointing(Remark::GoodMark { from, to, instead }, from, to));
        Ok(by_moves(moves + rest, self.rounds.minimum(), next))
    }

    fn blame(&self, step: usize) -> Hint {
        let Command { line, action, .. } = self.tried.program.commands()[step];
        let squares = self.path(step + 1)[self.path(step).len()..].to_vec();
        Hint { squares, ..Hint::saying(Remark::WrongCommand { line, action }) }
    }
}
