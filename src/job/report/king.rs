//! The king's run and the optimizer's table, tied to their places in the text.

use serde::Serialize;

use super::{Offsets, Report, Said};
use crate::board::{Notation, Spelling, Square};
use crate::budget::Budget;
use crate::document::{KingPuzzle, Puzzle};
use crate::job::request::{read_program, run_king};
use crate::job::summary::Summary;
use crate::job::{Failure, Request, Response, answer};
use crate::king::{self, Optimized, Program, Route, Run, Walk};
use crate::message::{Spelled, ToMessage};
use crate::view::{Mark, Packed, Scene};

/// The table is for reading, so it stops after this many pairs.
const MOST_PAIRS: usize = 200;

/// A mistake in a program.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fault {
    pub from: u32,
    pub to: u32,
    pub line: usize,
    pub message: Spelled,
    /// What to put in its place.
    pub fix: Option<String>,
}

/// Which command makes which move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Commands {
    /// Where each command starts and ends in the text.
    pub spans: Packed<u32>,
    /// The moves made once each command is over.
    pub ends: Packed<u32>,
}

pub fn run(puzzle: &KingPuzzle, notation: Notation, budget: &mut Budget) -> Report {
    let spelling = Spelling::new(puzzle.board.size(), notation);
    let result = run_king(puzzle, budget);
    let mut report =
        Report::new(Said::of(&result, spelling), Scene::of(&Puzzle::King(puzzle.clone())));
    let mut offsets = Offsets::new(&puzzle.program);
    match result {
        Ok(Response::Ran { program, run: Run { squares, ends, stop } }) => {
            let spans = program
                .commands()
                .iter()
                .flat_map(|command| <[u32; 2]>::from(offsets.span(&command.span)));
            report.commands = Some(Commands { spans: spans.collect(), ends: Packed(ends) });
            report.scene = report.scene.along(squares);
            if let Some(stop) = stop {
                let command = &program.commands()[stop.command];
                let (from, to) = offsets.span(&command.span);
                let message = report.headline.clone();
                report.faults.push(Fault { from, to, line: command.line, message, fix: None });
                report.scene = report.scene.wrong_at(stop.squares());
            }
        }
        Err(Failure::Syntax(errors)) => {
            for error in errors {
                let ((from, to), message) =
                    (offsets.span(&error.span), error.message().spelled(spelling));
                report.faults.push(Fault {
                    from,
                    to,
                    line: error.place.line,
                    message,
                    fix: error.fix,
                });
            }
        }
        _ => {}
    }
    report
}

/// The optimizer's result, and its working.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Optimization {
    /// The new program's run, over the old one's path.
    pub report: Report,
    pub program: String,
    pub before: u32,
    pub saved: u32,
    /// What each greedy rule would have saved.
    pub left_to_right: u32,
    pub largest_first: u32,
    pub pairs: Vec<Pair>,
    pub pair_count: usize,
}

/// A row of the table: two commands in a row that may be replaced.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pair {
    pub index: usize,
    pub commands: [Spelled; 2],
    pub span: (u32, u32),
    /// The squares that the two commands walk.
    pub stretch: Packed<Square>,
    pub saving: u32,
    /// The best saving before this pair, and the best that leaves its first command free.
    pub without: u32,
    pub earlier: u32,
    pub best: u32,
    pub chosen: bool,
}

pub fn optimize(
    puzzle: &KingPuzzle,
    notation: Notation,
    budget: &mut Budget,
) -> Result<Optimization, Failure> {
    let straight = straight_moves(puzzle, budget)?;
    let Response::Optimized { program, optimized } = answer(Request::OptimizeKing(puzzle), budget)?
    else {
        unreachable!("a request gets its own kind of response")
    };
    let spelling = Spelling::new(puzzle.board.size(), notation);
    let (before, after) = (optimized.moves_before, optimized.moves_after);
    let summary = match straight.filter(|&straight| straight != before) {
        Some(straight) => Summary::OptimizedDiagonally { straight, before, after },
        None => Summary::Optimized { before, after },
    };
    let headline = summary.message().spelled(spelling);
    let allowed = |&pair: &usize| king::substitutable(&program, pair);
    let allowed: Vec<_> = (0..optimized.savings.len()).filter(allowed).collect();
    let old = king::run(&program, Walk::new(&puzzle.board, puzzle.start)?, Route::Shortest, budget);
    let pairs = table(&program, &allowed, &optimized, &old, spelling);
    let new = KingPuzzle { program: optimized.program, route: Route::Shortest, ..puzzle.clone() };
    let report = run(&new, notation, budget);
    Ok(Optimization {
        report: Report { headline, scene: report.scene.marked(Mark::Ghost, old.squares), ..report },
        program: new.program,
        before,
        saved: before - after,
        left_to_right: optimized.left_to_right.saved,
        largest_first: optimized.largest_first.saved,
        pairs,
        pair_count: allowed.len(),
    })
}

/// The moves made if the puzzle's route is the straight one, on which the optimizer does not run it.
fn straight_moves(puzzle: &KingPuzzle, budget: &mut Budget) -> Result<Option<u32>, Failure> {
    if puzzle.route != Route::Straight {
        return Ok(None);
    }
    let (program, walk) = read_program(puzzle)?;
    let mut run = king::run(&program, walk, Route::Straight, budget);
    run.stop.take().map_or(Ok(Some(run.moves())), |stop| Err(Failure::Stopped(stop)))
}

fn table(
    program: &Program,
    pairs: &[usize],
    optimized: &Optimized,
    run: &Run,
    spelling: Spelling,
) -> Vec<Pair> {
    let mut offsets = Offsets::new(program.source());
    let moves_within =
        |commands: usize| run.ends.get(commands.wrapping_sub(1)).map_or(0, |&end| end as usize);
    let row = |(index, pair): (usize, &[king::Command])| Pair {
        index,
        commands: [0, 1].map(|at| pair[at].action.message().spelled(spelling)),
        span: offsets.span(&(pair[0].span.start..pair[1].span.end)),
        stretch: Packed(
            run.squares
                .get(moves_within(index)..=moves_within(index + 2))
                .unwrap_or_default()
                .to_vec(),
        ),
        saving: optimized.savings[index],
        without: optimized.best[index + 1],
        earlier: optimized.best[index],
        best: optimized.best[index + 2],
        chosen: optimized.chosen.binary_search(&index).is_ok(),
    };
    let commands = |&index: &usize| (index, &program.commands()[index..index + 2]);
    pairs.iter().take(MOST_PAIRS).map(commands).map(row).collect()
}
