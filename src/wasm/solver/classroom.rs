//! Generating, scoring, hinting and grading.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::budget;
use crate::board::{Notation, Spelling};
use crate::classroom::{self, Difficulty, Source};
use crate::document::{Assignment, Attempt, Goal, Kind, Puzzle, Task};
use crate::job::report::{self, GradeReport, HintStep, Report, Said, Worked};
use crate::wasm::{Reply, give, refuse, take, throw};

#[wasm_bindgen]
pub fn generate(
    kind: &Ts<Kind>,
    goal: &Ts<Goal>,
    seed: u32,
    difficulty: &Ts<Difficulty>,
) -> Reply<Ts<Puzzle>> {
    give(
        &classroom::generate(
            take(kind)?,
            take(goal)?,
            None,
            seed,
            take(difficulty)?,
            &mut budget(),
        )
        .map_err(refuse)?,
    )
}

#[wasm_bindgen]
pub fn assess(
    task: &Ts<Task>,
    attempt: &Ts<Attempt>,
    notation: &Ts<Notation>,
) -> Reply<Ts<Report>> {
    give(&report::assess(&take(task)?, &take(attempt)?, take(notation)?, &mut budget()))
}

#[wasm_bindgen]
pub fn hints(
    task: &Ts<Task>,
    attempt: &Ts<Attempt>,
    notation: &Ts<Notation>,
) -> Reply<Vec<Ts<HintStep>>> {
    report::hints(&take(task)?, &take(attempt)?, take(notation)?, &mut budget())
        .iter()
        .map(give)
        .collect()
}

#[wasm_bindgen]
pub fn worked(task: &Ts<Task>, notation: &Ts<Notation>) -> Reply<Ts<Worked>> {
    let (task, notation) = (take(task)?, take(notation)?);
    let spelling = Spelling::new(task.puzzle.size(), notation);
    give(&report::worked(&task, notation, &mut budget()).map_err(|unfit| throw(&unfit, spelling))?)
}

#[wasm_bindgen]
pub fn vet(task: &Ts<Task>, notation: &Ts<Notation>) -> Reply<Ts<Said>> {
    give(&report::vet(&take(task)?, take(notation)?, &mut budget()))
}

#[wasm_bindgen]
pub fn grade(assignment: &Ts<Assignment>, sources: Vec<Ts<Source>>) -> Reply<Ts<GradeReport>> {
    let sources: Vec<_> = sources.iter().map(take).collect::<Reply<_>>()?;
    give(&report::grade(&take(assignment)?, &sources, &mut budget()))
}
