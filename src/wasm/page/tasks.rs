//! Examples, lessons, and playing by hand.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Notation, Spelling};
use crate::classroom::{self, Step};
use crate::document::{Assignment, Attempt, Kind, Puzzle, Task};
use crate::job::report::{self, Standing};
use crate::wasm::{Reply, give, take, throw};

#[derive(Serialize, Tsify)]
pub struct Example {
    title: String,
    puzzle: Puzzle,
}

#[wasm_bindgen]
pub fn examples(kind: &Ts<Kind>) -> Reply<Vec<Ts<Example>>> {
    classroom::examples(take(kind)?)
        .into_iter()
        .map(|(title, puzzle)| give(&Example { title, puzzle }))
        .collect()
}

#[derive(Serialize, Tsify)]
pub struct Lesson {
    code: String,
    kind: Kind,
    assignment: Assignment,
}

#[wasm_bindgen]
pub fn lessons() -> Reply<Vec<Ts<Lesson>>> {
    let lesson = |(code, assignment): (&str, Assignment)| {
        Some(give(&Lesson {
            code: code.into(),
            kind: assignment.tasks.first()?.puzzle.kind(),
            assignment,
        }))
    };
    classroom::lessons().into_iter().filter_map(lesson).collect()
}

#[wasm_bindgen(js_name = assignmentId)]
pub fn assignment_id(assignment: &Ts<Assignment>) -> Reply<String> {
    Ok(take(assignment)?.id())
}

#[wasm_bindgen(js_name = blankAttempt)]
pub fn blank_attempt(task: &Ts<Task>) -> Reply<Ts<Attempt>> {
    give(&classroom::begin(&take(task)?))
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
pub fn standing(task: &Ts<Task>, attempt: &Ts<Attempt>) -> Reply<Ts<Standing>> {
    give(&report::standing(&take(task)?, &take(attempt)?))
}

#[wasm_bindgen]
pub fn play(
    task: &Ts<Task>,
    attempt: &Ts<Attempt>,
    step: &Ts<Step>,
    notation: &Ts<Notation>,
) -> Reply<Ts<Attempt>> {
    let task = take(task)?;
    let spelling = Spelling::new(task.puzzle.size(), take(notation)?);
    give(
        &classroom::play(&task, &take(attempt)?, take(step)?)
            .map_err(|illegal| throw(&illegal, spelling))?,
    )
}
