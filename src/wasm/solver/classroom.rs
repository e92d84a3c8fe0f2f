//! Generating, scoring, hinting and grading.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::budget::budget;
use crate::board::Notation;
use crate::classroom::report::{self, HintStep, Worked};
use crate::classroom::{self, Gradebook, Mistake, Source};
use crate::document::{self, Assignment, Document, Task};
use crate::game::{Attempt, Difficulty, Order, Report, Summary};
use crate::list::{Goal, Kind, Puzzle};
use crate::wasm::{Reply, give, refuse, spelling, take, throw};

#[wasm_bindgen]
pub fn generate(
    kind: &Ts<Kind>,
    goal: &Ts<Goal>,
    seed: u32,
    difficulty: &Ts<Difficulty>,
) -> Reply<Ts<Puzzle>> {
    let order = Order { size: None, seed, difficulty: take(difficulty)? };
    give(&take(kind)?.generate(take(goal)?, order, &mut budget()).map_err(refuse)?)
}

/// One of a puzzle's levels, from 0.
#[wasm_bindgen]
pub fn level(kind: &Ts<Kind>, level: usize) -> Reply<Ts<Puzzle>> {
    give(&take(kind)?.level(level, &mut budget()).map_err(refuse)?)
}

/// The puzzle of a day, counted from 1 January 1970.
#[wasm_bindgen]
pub fn daily(kind: &Ts<Kind>, day: u32) -> Reply<Ts<Puzzle>> {
    give(&take(kind)?.daily(day, &mut budget()).map_err(refuse)?)
}

#[wasm_bindgen]
pub fn assess(
    task: &Ts<Task>,
    attempt: &Ts<Attempt>,
    notation: &Ts<Notation>,
) -> Reply<Ts<Report>> {
    let (task, attempt) = (take(task)?, take(attempt)?);
    give(&report::assessed(&task, &attempt, spelling(task.puzzle.size(), notation)?, &mut budget()))
}

#[wasm_bindgen]
pub fn hints(
    task: &Ts<Task>,
    attempt: &Ts<Attempt>,
    notation: &Ts<Notation>,
) -> Reply<Vec<Ts<HintStep>>> {
    let (task, attempt) = (take(task)?, take(attempt)?);
    let spelling = spelling(task.puzzle.size(), notation)?;
    report::hints(&task, &attempt, spelling, &mut budget()).iter().map(give).collect()
}

#[wasm_bindgen]
pub fn worked(task: &Ts<Task>, notation: &Ts<Notation>) -> Reply<Ts<Worked>> {
    let task = take(task)?;
    let spelling = spelling(task.puzzle.size(), notation)?;
    give(&report::worked(&task, take(notation)?, &mut budget()).map_err(|it| throw(it, spelling))?)
}

#[wasm_bindgen]
pub fn vet(task: &Ts<Task>, notation: &Ts<Notation>) -> Reply<Ts<Summary>> {
    let task = take(task)?;
    give(&report::vetted(&task, spelling(task.puzzle.size(), notation)?, &mut budget()))
}

#[wasm_bindgen(js_name = vetChallenge)]
pub fn vet_challenge(task: &Ts<Task>, notation: &Ts<Notation>) -> Reply<Ts<Summary>> {
    let task = take(task)?;
    give(&report::vetted_challenge(&task, spelling(task.puzzle.size(), notation)?, &mut budget()))
}

#[wasm_bindgen]
pub fn grade(assignment: &Ts<Assignment>, sources: Vec<Ts<Source>>) -> Reply<Ts<Gradebook>> {
    let sources: Vec<_> = sources.iter().map(take).collect::<Reply<_>>()?;
    give(&classroom::grade(&take(assignment)?, &sources, &mut budget()))
}

/// The commonest mistake in the task at `index`, among the hand-ins with these `codes`.
#[wasm_bindgen(js_name = commonestMistake)]
pub fn commonest_mistake(
    task: &Ts<Task>,
    index: usize,
    codes: Vec<String>,
    notation: &Ts<Notation>,
) -> Reply<Option<Ts<Mistake>>> {
    let task = take(task)?;
    let blank = task.rules().map_err(refuse)?.begin();
    let attempt = |code: &String| match document::open(code) {
        Ok(Document::HandIn(hand_in)) => hand_in.attempts.into_iter().nth(index).flatten(),
        _ => None,
    };
    let attempts: Vec<_> = codes.iter().map(|it| attempt(it).unwrap_or(blank.clone())).collect();
    let spelling = spelling(task.puzzle.size(), notation)?;
    let mistake = classroom::commonest_mistake(&task, &attempts, spelling, &mut budget());
    mistake.as_ref().map(give).transpose()
}

/// A table, row by row, as CSV. Its headings and its first `texts` columns stay text.
#[wasm_bindgen(js_name = csvOf)]
pub fn csv_of(cells: Vec<String>, columns: usize, texts: usize) -> String {
    classroom::text_table(cells.chunks_exact(columns.max(1)).map(Vec::from).collect(), texts)
}
