//! What Find loops has found as the page shows it, with the working behind "Why?".

use serde::Serialize;

use super::loops::{Loop, find_loops};
use super::{Command, Program, Puzzle, run};
use crate::board::{Spelling, Square};
use crate::budget::Budget;
use crate::game::{Playground, Refusal, Report};
use crate::message::ToMessage;
use crate::view::Packed;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Looping {
    /// The new program's run.
    pub report: Report,
    pub program: String,
    pub before: usize,
    pub after: usize,
    pub loops: Vec<Repeated>,
}

/// A row of the table: a stretch that has become a `REPEAT`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Repeated {
    /// Its first and last moves, from 1, and its squares.
    pub first: u32,
    pub last: u32,
    pub stretch: Packed<Square>,
    pub times: usize,
    /// The fewest commands for its part, and for its best split.
    pub part: u16,
    pub split: u16,
}

pub fn looping(
    puzzle: &Puzzle,
    spelling: Spelling,
    budget: &mut Budget,
) -> Result<Looping, Refusal> {
    let looped = find_loops(puzzle, budget)?;
    let new = Puzzle { program: looped.program.clone(), ..puzzle.clone() };
    // A REACH is one piece of many moves, so the pieces are run to find where each ends.
    let piece = |&action| Command { action, span: 0..0, line: 1, lead: 0 };
    let pieces =
        Program { source: String::new(), commands: looped.pieces.iter().map(piece).collect() };
    let run = run(&pieces, puzzle.walk()?, puzzle.route, budget).finished()?;
    let row = |&Loop { ref stretch, times, part, split }: &Loop| {
        let (before, last) = (run.moves_after(stretch.start), run.moves_after(stretch.end));
        let stretch = Packed(run.squares[before as usize..=last as usize].to_vec());
        Repeated { first: before + 1, last, stretch, times, part, split }
    };
    Ok(Looping {
        report: Report {
            headline: looped.message().spelled(spelling),
            ..new.solve(spelling, budget)
        },
        program: new.program,
        before: looped.commands_before,
        after: looped.commands_after,
        loops: looped.loops.iter().map(row).collect(),
    })
}
