//! Find loops: the fewest walks and nested `REPEAT`s that make the very same moves.
//!
//! The run is cut into single moves. A `REACH` is one piece, which stays as it is. Any program for
//! a stretch of pieces is one walk, or one `REPEAT`, or two shorter programs one after the other.
//! So the fewest commands for a stretch are the least of:
//!
//! ```text
//! 1                             if it is straight
//! 1 + fewest(part)              if it is some part, repeated
//! fewest(left) + fewest(right)  for each way to split it
//! ```
//!
//! Each needs only shorter stretches, so a table is filled in order of length. With n pieces there
//! are n²/2 stretches, and n splits of each: cubic time.

use std::ops::Range;

use super::written_out::{MOST_LOOPED_MOVES, TooLong, WHOLE_RUN, WriteOutError, commands_run};
use super::{Action, Puzzle, StopFault};
use crate::board::Square;
use crate::budget::Budget;
use crate::language::tree::{Block, Expression, Statement, StatementKind, Tree};
use crate::language::{Cause, Halt, StopKind, print};
use crate::language::{Dialect, reword_like};
use crate::message::{Message, ToMessage, message};

/// The same moves in the fewest commands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Looped {
    /// The new program.
    pub program: String,
    /// The old program's size. With procedures or variables, it can be the smaller.
    pub commands_before: usize,
    /// The new program's size.
    pub commands_after: usize,
    /// Each `REPEAT` of the new program, in order.
    pub(crate) loops: Vec<Loop>,
    pub(crate) pieces: Vec<Action>,
}

/// A stretch that is best made by a `REPEAT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loop {
    pub stretch: Range<usize>,
    pub times: usize,
    /// The fewest commands for its part, and for the best split of the whole stretch.
    pub part: u16,
    pub split: u16,
}

pub fn find_loops(puzzle: &Puzzle, budget: &mut Budget) -> Result<Looped, WriteOutError> {
    let (commands, before) =
        commands_run(puzzle, &puzzle.program, WHOLE_RUN, budget).map_err(WriteOutError::Unready)?;
    let pieces: Vec<_> = commands
        .iter()
        .flat_map(|it| single_moves(it.action))
        .take(MOST_LOOPED_MOVES + 1)
        .collect();
    let is_too_long = pieces.len().max(before.squares.len() - 1) > MOST_LOOPED_MOVES;
    match before.halt {
        Some(halt) if halt.kind() != StopKind::Limit || !is_too_long => {
            return Err(WriteOutError::Halted(halt.into()));
        }
        _ if is_too_long => return Err(WriteOutError::TooLong(TooLong::default())),
        _ => {}
    }
    let (table, mut body, mut loops) = (Table::filled(&pieces), Block::new(), Vec::new());
    table.write(0..pieces.len(), &mut body, &mut loops);
    let english = print(&Tree::of(body), puzzle.board.size());
    let program = reword_like(&puzzle.program, &english, Dialect::Walker);
    let (commands_before, commands_after) = (before.commands, table.fewest(0..pieces.len()).into());
    let looped = Looped { program, commands_before, commands_after, loops, pieces };
    confirm(puzzle, &looped, &before.squares, budget).map(|()| looped)
}

fn single_moves(action: Action) -> impl Iterator<Item = Action> {
    match action {
        Action::Walk { direction, count } => {
            std::iter::repeat_n(Action::Walk { direction, count: 1 }, count as usize)
        }
        Action::Reach(_) => std::iter::repeat_n(action, 1),
    }
}

/// Runs the new program, which has to walk the same `path` and be as short as is claimed.
fn confirm(
    puzzle: &Puzzle,
    looped: &Looped,
    path: &[Square],
    budget: &mut Budget,
) -> Result<(), WriteOutError> {
    let (_, after) =
        commands_run(puzzle, &looped.program, WHOLE_RUN, budget).map_err(WriteOutError::Unready)?;
    match after.halt {
        Some(halt) => Err(WriteOutError::Halted(halt.into())),
        None if after.squares == path && after.commands == looped.commands_after => Ok(()),
        None => {
            let cause =
                Cause::Walk { action: Action::Reach(puzzle.start), fault: StopFault::FailedCheck };
            Err(WriteOutError::Halted(Halt::at_start(cause, puzzle.start).into()))
        }
    }
}

struct Table<'a> {
    pieces: &'a [Action],
    /// `fewest(start..end)`, kept both as `starting[start][end]` and as `ending[end][start]`, so that
    /// the two sides of a stretch's splits each lie in one row.
    starting: Vec<Vec<u16>>,
    ending: Vec<Vec<u16>>,
    /// `echoes[gap][start]` is how many pieces from `start` on are the same as those `gap` later.
    echoes: Vec<Vec<u16>>,
    /// The proper divisors of each length: the lengths that its part could have.
    parts: Vec<Vec<usize>>,
}

impl<'a> Table<'a> {
    fn filled(pieces: &'a [Action]) -> Self {
        let count = pieces.len();
        let square = || vec![vec![0; count + 1]; count + 1];
        let parts =
            (0..=count).map(|length| (1..length).filter(|part| length % part == 0).collect());
        let mut table = Self {
            pieces,
            starting: square(),
            ending: square(),
            echoes: square(),
            parts: parts.collect(),
        };
        for (gap, echoes) in table.echoes.iter_mut().enumerate().skip(1) {
            for start in
                (0..count - gap).rev().filter(|&start| pieces[start] == pieces[start + gap])
            {
                echoes[start] = 1 + echoes[start + 1];
            }
        }
        for length in 1..=count {
            for (start, end) in (length..=count).enumerate() {
                let repeated = table.best_part(start..end).map_or(u16::MAX, |(cost, _)| cost + 1);
                let fewest = if table.is_straight(start..end) {
                    1
                } else {
                    repeated.min(table.best_split(start..end))
                };
                (table.starting[start][end], table.ending[end][start]) = (fewest, fewest);
            }
        }
        table
    }

    fn fewest(&self, Range { start, end }: Range<usize>) -> u16 {
        self.starting[start][end]
    }

    /// Whether the stretch is its first `part` pieces, over and over.
    fn repeats(&self, stretch: &Range<usize>, part: usize) -> bool {
        usize::from(self.echoes[part][stretch.start]) >= stretch.len() - part
    }

    fn is_straight(&self, stretch: Range<usize>) -> bool {
        stretch.len() == 1
            || self.repeats(&stretch, 1)
                && matches!(self.pieces[stretch.start], Action::Walk { .. })
    }

    /// The commands and the length of the cheapest part that the stretch repeats, if it repeats any.
    fn best_part(&self, stretch: Range<usize>) -> Option<(u16, usize)> {
        let parts = self.parts[stretch.len()].iter().filter(|&&part| self.repeats(&stretch, part));
        parts.map(|&part| (self.fewest(stretch.start..stretch.start + part), part)).min()
    }

    /// The commands for each split, from the leftmost.
    fn splits(&self, Range { start, end }: Range<usize>) -> impl Iterator<Item = u16> {
        let (left, right) =
            (&self.starting[start][start + 1..end], &self.ending[end][start + 1..end]);
        left.iter().zip(right).map(|(left, right)| left + right)
    }

    fn best_split(&self, stretch: Range<usize>) -> u16 {
        self.splits(stretch).fold(u16::MAX, u16::min)
    }

    /// Reads the best program off the table. A loop is made only where it saves a command.
    fn write(&self, mut stretch: Range<usize>, block: &mut Block, loops: &mut Vec<Loop>) {
        while !stretch.is_empty() {
            // The shortest first piece that some best program has is one command.
            let cheapest =
                self.splits(stretch.clone()).position(|cost| cost == self.fewest(stretch.clone()));
            let first =
                stretch.start..cheapest.map_or(stretch.end, |split| stretch.start + 1 + split);
            stretch.start = first.end;
            block.push(match (self.pieces[first.start], self.best_part(first.clone())) {
                (_, Some((part, length))) if !self.is_straight(first.clone()) => {
                    let (times, split, mut body) =
                        (first.len() / length, self.best_split(first.clone()), Block::new());
                    loops.push(Loop { stretch: first.clone(), times, part, split });
                    self.write(first.start..first.start + length, &mut body, loops);
                    Statement {
                        kind: StatementKind::Repeat(Expression::number(times as i64, 0..0), body),
                        span: 0..0,
                    }
                }
                (Action::Walk { direction, .. }, _) => {
                    Statement::plain(Action::Walk { direction, count: first.len() as u32 }, 0..0)
                }
                (reach, _) => Statement::plain(reach, 0..0),
            });
        }
    }
}

impl ToMessage for Looped {
    fn message(&self) -> Message {
        match (self.commands_before, self.commands_after) {
            (before, after) if after < before => message!("king-loops-found", before, after),
            (before, after) if after > before => message!("king-loops-longer", before, after),
            (_, after) => message!("king-loops-none", after),
        }
    }
}
