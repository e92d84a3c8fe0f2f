//! Solving any puzzle.

use js_sys::Date;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::budget::{budget, budget_until};
use crate::board::Notation;
use crate::game::{Report, Scope, Tone, run_report};
use crate::list::Puzzle;
use crate::wasm::{Reply, give, programmed, spelling, take};

#[wasm_bindgen]
pub fn solve(puzzle: &Ts<Puzzle>, notation: &Ts<Notation>) -> Reply<Ts<Report>> {
    let puzzle = take(puzzle)?;
    give(&puzzle.playground().solve(spelling(puzzle.size(), notation)?, &mut budget()))
}

/// The whole run of the puzzle's program.
#[wasm_bindgen]
pub fn run(puzzle: &Ts<Puzzle>, is_task: bool, notation: &Ts<Notation>) -> Reply<Ts<Report>> {
    let (puzzle, scope) = (take(puzzle)?, Scope { is_task, first_steps: None });
    give(&run_report(
        programmed(&puzzle)?,
        scope,
        spelling(puzzle.size(), notation)?,
        &mut budget(),
    ))
}

/// The answer, unless time runs out first.
#[wasm_bindgen(js_name = solveWithin)]
pub fn solve_within(
    puzzle: &Ts<Puzzle>,
    notation: &Ts<Notation>,
    milliseconds: f64,
) -> Reply<Option<Ts<Report>>> {
    let (deadline, puzzle) = (Date::now() + milliseconds, take(puzzle)?);
    let spelling = spelling(puzzle.size(), notation)?;
    let report = puzzle.playground().solve(spelling, &mut budget_until(deadline));
    (report.tone != Tone::Unknown || Date::now() < deadline).then(|| give(&report)).transpose()
}

#[wasm_bindgen]
pub fn preview(puzzle: &Ts<Puzzle>, notation: &Ts<Notation>) -> Reply<Ts<Report>> {
    let puzzle = take(puzzle)?;
    give(&puzzle.playground().preview(spelling(puzzle.size(), notation)?, &mut budget()))
}
