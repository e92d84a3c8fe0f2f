//! Tasks, and playing by hand.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::board::Notation;
use crate::classroom;
use crate::document::Task;
use crate::game::{Attempt, LEVELS, Position, Step};
use crate::wasm::{Reply, give, refuse, spelling, take, throw};

#[wasm_bindgen(js_name = levelCount)]
pub fn level_count() -> usize {
    LEVELS
}

#[wasm_bindgen(js_name = blankAttempt)]
pub fn blank_attempt(task: &Ts<Task>) -> Reply<Ts<Attempt>> {
    give(&take(task)?.rules().map_err(refuse)?.begin())
}

#[wasm_bindgen(js_name = isBlank)]
pub fn is_blank(task: &Ts<Task>, attempt: &Ts<Attempt>) -> Reply<bool> {
    Ok(classroom::is_blank(&take(task)?, &take(attempt)?))
}

/// Equal for two names of one pupil, and empty for a name with nothing to see.
#[wasm_bindgen(js_name = nameKey)]
pub fn name_key(name: &str) -> String {
    classroom::name_key(name)
}

#[wasm_bindgen]
pub fn position(task: &Ts<Task>, attempt: &Ts<Attempt>) -> Reply<Ts<Position>> {
    let task = take(task)?;
    give(&task.rules().map_err(refuse)?.position(&take(attempt)?, task.puzzle.setup().scene()))
}

#[wasm_bindgen]
pub fn play(
    task: &Ts<Task>,
    attempt: &Ts<Attempt>,
    step: &Ts<Step>,
    notation: &Ts<Notation>,
) -> Reply<Ts<Attempt>> {
    let task = take(task)?;
    let (rules, spelling) =
        (task.rules().map_err(refuse)?, spelling(task.puzzle.size(), notation)?);
    give(&rules.play(&take(attempt)?, take(step)?).map_err(|it| throw(it, spelling))?)
}
