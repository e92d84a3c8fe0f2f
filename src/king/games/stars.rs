//! Write a program that takes the king to every star.

use super::rounds::{DIRECTIONS, Rounds, StarSet, has_diagonals, straight_distances};
use super::text::program_of;
use crate::board::{Place, Square, Verdict};
use crate::budget::Budget;
use crate::game::{
    Assessment, Attempt, Coach, EMPTY_PROGRAM, Hint, Outlook, Refusal, Replay, Rules, Solver,
    Unready, advise, halted, worth_setting,
};
use crate::king::written_out::commands_run;
use crate::king::{self, Action, Command, Program, Puzzle, Run, StopKind};
use crate::language::{Halt, Terms, limits};
use crate::message::{Message, ToMessage, listed, message, ungrouped};

pub struct Stars<'a>(pub &'a Puzzle);

fn or_empty(source: &str) -> &str {
    if source.trim().is_empty() { EMPTY_PROGRAM } else { source }
}

impl Rules for Stars<'_> {
    fn begin(&self) -> Attempt {
        Attempt::Program(or_empty(&self.0.program).into())
    }
}

impl Solver for Stars<'_> {
    fn minimum(&self, budget: &mut Budget) -> Result<usize, Refusal> {
        Ok(Rounds::new(self.0, budget)?.minimum())
    }

    fn solution(&self, budget: &mut Budget) -> Result<Attempt, Refusal> {
        let king = self.0;
        let (mut actions, mut here) = (Vec::new(), king.start);
        for star in Rounds::new(king, budget)?.order() {
            if has_diagonals(king) {
                actions.push(Action::Reach(star));
            } else {
                budget.report(actions.len() as u64, None)?;
                walk_straight(king, here, star, &mut actions);
            }
            here = star;
        }
        Ok(Attempt::Program(program_of(&actions, king.board.size())))
    }

    fn check(
        &self,
        attempt: &Attempt,
        best: usize,
        budget: &mut Budget,
    ) -> Result<Assessment, Refusal> {
        let Attempt::Program(source) = attempt else { return Ok(Assessment::of_another_game()) };
        let Tried { run, forbidden, halt, .. } = match try_out(self.0, source, budget) {
            Ok(tried) => tried,
            Err(error @ Unready::Syntax(_)) => return Ok(Assessment::unreadable(error)),
            Err(error) => return Err(error.into()),
        };
        let left = self.0.stars_left(&run.squares);
        let (moves, mut wrong) = (run.squares.len() - 1, Vec::new());
        let (verdict, remark) = match (forbidden, run.stop) {
            (Some(place), _) => {
                (Some(Verdict::Illegal), message!("king-reach-forbidden").at(place))
            }
            (_, Some(stop)) => {
                wrong = stop.squares();
                ((stop.kind() != StopKind::Unknown).then_some(Verdict::Illegal), stop.message())
            }
            _ if let Some(halt) = halt => return Ok(halted(&halt, run.squares)),
            _ if !left.is_empty() => {
                (Some(Verdict::Unfinished), message!("king-stars-left", squares = listed(&left)))
            }
            _ if moves > best => {
                (Some(Verdict::NotMinimal), message!("king-stars-visited-slowly", moves, best))
            }
            _ => (Some(Verdict::Correct), message!("king-stars-visited", moves)),
        };
        Ok(Assessment { wrong, ..Assessment::of_path(verdict, remark, run.squares) })
    }

    fn vet(&self, best: usize, budget: &mut Budget) -> Result<Message, Refusal> {
        worth_setting(self.check(&self.begin(), best, budget)?.verdict != Some(Verdict::Correct))?;
        Ok(message!("task-fit", moves = best))
    }

    fn is_costly(&self) -> bool {
        true
    }
}

impl Coach for Stars<'_> {
    fn advice(
        &self,
        attempt: &Attempt,
        assessment: &Assessment,
        _: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        let king = self.0;
        let source = or_empty(attempt.text().unwrap_or_default());
        let (tried, rounds) = (try_out(king, source, budget)?, Rounds::new(king, budget)?);
        advise(&Visit { king, tried, rounds }, assessment, budget)
    }
}

/// Adds the walks of a shortest way to `star`, each as long as it keeps getting nearer.
fn walk_straight(king: &Puzzle, mut here: Square, star: Square, actions: &mut Vec<Action>) {
    let (size, distances) = (king.board.size(), straight_distances(king, star));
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
        if here == star {
            return;
        }
    }
}

/// A pupil's program, run as far as the task's rules let it go.
struct Tried {
    program: Program,
    run: Run,
    /// How many commands ran to their end, within the rules.
    legal: usize,
    /// Where the `REACH` stands that ended the run, in a task that forbids it.
    forbidden: Option<Place>,
    /// What else ended the run of a program that had to be written out.
    halt: Option<Halt>,
}

fn try_out(king: &Puzzle, source: &str, budget: &mut Budget) -> Result<Tried, Unready> {
    let (program, halt) = match king::parse(source, king.board.size()) {
        Ok(program) => (program, None),
        Err(_) => {
            let terms = Terms { steps: limits::TASK_STEPS, runs_endless_loops: false };
            let (commands, execution) = commands_run(king, source, terms, budget)?;
            (Program { source: source.into(), commands }, execution.halt)
        }
    };
    let mut run = king::run(&program, king.walk().map_err(Unready::Input)?, king.route, budget);
    let begun = &program.commands()[..run.ends.len()];
    let is_forbidden = |at: &Command| !king.reach_allowed && matches!(at.action, Action::Reach(_));
    let (legal, forbidden) = match begun.iter().position(is_forbidden) {
        Some(reach) => {
            run.squares.truncate(run.moves_after(reach) as usize + 1);
            (reach, Some(Place::of(program.source(), begun[reach].span.start)))
        }
        None => (run.stop.as_ref().map_or(begun.len(), |stop| stop.command), None),
    };
    Ok(Tried { program, run, legal, forbidden, halt })
}

struct Visit<'a> {
    king: &'a Puzzle,
    tried: Tried,
    rounds: Rounds<'a>,
}

impl Visit<'_> {
    fn path(&self, commands: usize) -> &[Square] {
        &self.tried.run.squares[..=self.tried.run.moves_after(commands) as usize]
    }
}

impl Replay for Visit<'_> {
    fn steps(&self) -> usize {
        self.tried.legal
    }

    fn outlook(
        &self,
        steps: usize,
        instead: bool,
        budget: &mut Budget,
    ) -> Result<Outlook, Refusal> {
        budget.report(steps as u64, None)?;
        let path = self.path(steps);
        let (moves, from) = (path.len() - 1, path[path.len() - 1]);
        let unvisited = (0..).zip(&self.king.marks).filter(|(_, star)| !path.contains(star));
        let left: StarSet = unvisited.map(|(index, _)| 1 << index).sum();
        let (rest, next) = self.rounds.finish(from, left);
        let next =
            next.map(|to| Hint::new(message!("king-good-star", from, to, instead), vec![to]));
        Ok(Outlook::by_moves(moves + rest, self.rounds.minimum(), next))
    }

    fn blame(&self, step: usize) -> Hint {
        let Command { line, action, .. } = self.tried.program.commands()[step];
        let squares = self.path(step + 1)[self.path(step).len()..].to_vec();
        Hint::new(message!("king-wrong-command", action, line = ungrouped(line)), squares).blaming(
            message!(
                "king-mistake-command",
                action,
                square = self.path(step)[self.path(step).len() - 1]
            ),
        )
    }
}
