//! Solving, and the experiments.

use js_sys::Date;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{budget, budget_until};
use crate::board::{Grid, Notation, Size, Spelling};
use crate::document::{KingPuzzle, KnightPuzzle, Puzzle};
use crate::job::Failure;
use crate::job::report::{
    self, Heat, Levels, Optimization, ProofReport, Report, Said, Tone, Walks,
};
use crate::knight::Trial;
use crate::merge;
use crate::wasm::{Reply, give, refuse, take, throw};

/// The answer of an experiment, which can only fail in ways that name no square.
fn give_or_fail<T: Tsify + Serialize>(result: Result<T, Failure>) -> Reply<Ts<T>> {
    give(&result.map_err(refuse)?)
}

#[wasm_bindgen]
pub fn solve(puzzle: &Ts<Puzzle>, notation: &Ts<Notation>) -> Reply<Ts<Report>> {
    give(&report::solve(&take(puzzle)?, take(notation)?, &mut budget()))
}

/// The answer, unless time runs out first.
#[wasm_bindgen(js_name = solveWithin)]
pub fn solve_within(
    puzzle: &Ts<Puzzle>,
    notation: &Ts<Notation>,
    milliseconds: f64,
) -> Reply<Option<Ts<Report>>> {
    let deadline = Date::now() + milliseconds;
    let report = report::solve(&take(puzzle)?, take(notation)?, &mut budget_until(deadline));
    (report.tone != Tone::Unknown || Date::now() < deadline).then(|| give(&report)).transpose()
}

#[wasm_bindgen]
pub fn preview(puzzle: &Ts<Puzzle>, notation: &Ts<Notation>) -> Reply<Ts<Report>> {
    give(&report::preview(take(puzzle)?, take(notation)?, &mut budget()))
}

#[wasm_bindgen]
pub fn optimize(puzzle: &Ts<KingPuzzle>, notation: &Ts<Notation>) -> Reply<Ts<Optimization>> {
    let (puzzle, notation) = (take(puzzle)?, take(notation)?);
    let spelling = Spelling::new(puzzle.board.size(), notation);
    give(
        &report::optimize(&puzzle, notation, &mut budget())
            .map_err(|failure| throw(&failure, spelling))?,
    )
}

#[wasm_bindgen]
pub fn trial(puzzle: &Ts<KnightPuzzle>, most_placements: u32) -> Reply<Ts<Trial>> {
    give_or_fail(report::trial(&take(puzzle)?, most_placements, &mut budget()))
}

#[wasm_bindgen(js_name = everyStart)]
pub fn every_start(
    puzzle: &Ts<KnightPuzzle>,
    most_placements: u32,
    notation: &Ts<Notation>,
) -> Reply<Ts<Heat>> {
    give_or_fail(report::every_start(
        &take(puzzle)?,
        most_placements,
        take(notation)?,
        &mut budget(),
    ))
}

#[wasm_bindgen(js_name = randomWalks)]
pub fn random_walks(puzzle: &Ts<KnightPuzzle>, seed: u32, walks: u32) -> Reply<Ts<Walks>> {
    give_or_fail(report::random_walks(&take(puzzle)?, seed, walks, &mut budget()))
}

#[wasm_bindgen(js_name = countTours)]
pub fn count_tours(puzzle: &Ts<KnightPuzzle>, from_start: bool) -> Reply<Ts<Said>> {
    give(&report::count_tours(&take(puzzle)?, from_start, &mut budget()))
}

#[wasm_bindgen]
pub fn prove(grid: &Ts<Grid>) -> Reply<Ts<ProofReport>> {
    give_or_fail(report::prove(&take(grid)?, &mut budget()))
}

#[wasm_bindgen]
pub fn levels(grid: &Ts<Grid>) -> Reply<Ts<Levels>> {
    give(&report::levels(&take(grid)?, budget()))
}

#[wasm_bindgen(js_name = workOn)]
pub fn work_on(size: &Ts<Size>, seed: u32, method: &Ts<merge::Method>) -> Reply<Option<f64>> {
    Ok(report::work_on(take(size)?, seed, take(method)?, budget()).map(|work| work as f64))
}
