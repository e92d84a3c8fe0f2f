//! What one puzzle has of its own: the optimizer, the proof and the experiments.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::budget::budget;
use crate::board::{Grid, Notation, Size};
use crate::game::Summary;
use crate::king::{self, Looping, Optimization};
use crate::knight::counting::{self, AtOnce, Estimating, Samples, Told};
use crate::knight::experiments::{self as tours, Heat, Walks};
use crate::knight::{self, Trial};
use crate::merge;
use crate::merge::experiments::{self as merges, Levels, ProofReport};
use crate::wasm::{Reply, give, refuse, spelling, take, throw, to_js};

#[wasm_bindgen]
pub fn optimize(puzzle: &Ts<king::Puzzle>, notation: &Ts<Notation>) -> Reply<Ts<Optimization>> {
    let puzzle = take(puzzle)?;
    let spelling = spelling(puzzle.board.size(), notation)?;
    give(&king::optimization(&puzzle, spelling, &mut budget()).map_err(|it| throw(it, spelling))?)
}

#[wasm_bindgen(js_name = findLoops)]
pub fn find_loops(puzzle: &Ts<king::Puzzle>, notation: &Ts<Notation>) -> Reply<Ts<Looping>> {
    let puzzle = take(puzzle)?;
    let spelling = spelling(puzzle.board.size(), notation)?;
    give(&king::looping(&puzzle, spelling, &mut budget()).map_err(|it| throw(it, spelling))?)
}

#[wasm_bindgen]
pub fn trial(puzzle: &Ts<knight::Puzzle>, most: u32) -> Reply<Ts<Trial>> {
    let puzzle = take(puzzle)?;
    give(&tours::trial(&puzzle, puzzle.start, most, &mut budget()).map_err(refuse)?)
}

#[wasm_bindgen(js_name = everyStart)]
pub fn every_start(
    puzzle: &Ts<knight::Puzzle>,
    most: u32,
    notation: &Ts<Notation>,
) -> Reply<Ts<Heat>> {
    let puzzle = take(puzzle)?;
    let spelling = spelling(puzzle.board.size(), notation)?;
    give(&tours::every_start(&puzzle, most, spelling, &mut budget()).map_err(refuse)?)
}

#[wasm_bindgen(js_name = randomWalks)]
pub fn random_walks(puzzle: &Ts<knight::Puzzle>, seed: u32, walks: u32) -> Reply<Ts<Walks>> {
    give(&tours::random_walks(&take(puzzle)?, seed, walks, &mut budget()).map_err(refuse)?)
}

#[wasm_bindgen(js_name = drawnCases, unchecked_return_type = "DrawnCase[]")]
pub fn drawn_cases(puzzle: &Ts<knight::Puzzle>, notation: &Ts<Notation>) -> Reply<JsValue> {
    let puzzle = take(puzzle)?;
    let spelling = spelling(puzzle.board.size(), notation)?;
    to_js(&knight::drawn_cases(&puzzle, spelling, &mut budget()))
}

#[wasm_bindgen(js_name = countAtOnce)]
pub fn count_at_once(puzzle: &Ts<knight::Puzzle>, from_start: bool) -> Reply<Ts<AtOnce>> {
    give(&counting::at_once(&take(puzzle)?, from_start, budget()))
}

#[wasm_bindgen(js_name = countTours)]
pub fn count_tours(puzzle: &Ts<knight::Puzzle>, from_start: bool) -> Reply<Ts<Summary>> {
    give(&counting::exactly(&take(puzzle)?, from_start, &mut budget()))
}

#[wasm_bindgen(js_name = estimateTours)]
pub fn estimate_tours(
    puzzle: &Ts<knight::Puzzle>,
    from_start: bool,
    seed: u32,
    so_far: Option<Ts<Samples>>,
) -> Reply<Ts<Estimating>> {
    let so_far = so_far.as_ref().map(take).transpose()?.unwrap_or_default();
    give(&counting::estimate(&take(puzzle)?, from_start, seed, so_far, &mut budget()))
}

#[wasm_bindgen(js_name = sampleTours)]
pub fn sample_tours(
    puzzle: &Ts<knight::Puzzle>,
    from_start: bool,
    seed: u32,
    notation: &Ts<Notation>,
) -> Reply<Ts<Told>> {
    let puzzle = take(puzzle)?;
    let spelling = spelling(puzzle.board.size(), notation)?;
    give(&counting::tell(&puzzle, from_start, seed, spelling, &mut budget()).map_err(refuse)?)
}

#[wasm_bindgen]
pub fn prove(grid: &Ts<Grid>) -> Reply<Ts<ProofReport>> {
    give(&merges::prove(&take(grid)?, &mut budget()).map_err(refuse)?)
}

#[wasm_bindgen]
pub fn levels(grid: &Ts<Grid>) -> Reply<Ts<Levels>> {
    give(&merges::levels(&take(grid)?, budget()))
}

#[wasm_bindgen(js_name = workOn)]
pub fn work_on(size: &Ts<Size>, seed: u32, method: &Ts<merge::Method>) -> Reply<Option<f64>> {
    Ok(merges::work_on(take(size)?, seed, take(method)?, budget()).map(|work| work as f64))
}
