//! What the page does to a small document, and the worker to a large one.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Reply, give, refuse, take};
use crate::classroom;
use crate::document::{self, Assignment, Document};
use crate::game::Edit;
use crate::list::{Kind, Puzzle};
use crate::view::{self, Scene};

#[wasm_bindgen]
pub fn edit(puzzle: &Ts<Puzzle>, edit: &Ts<Edit>) -> Reply<Ts<Puzzle>> {
    give(&take(puzzle)?.edited(take(edit)?))
}

#[wasm_bindgen]
pub fn code(document: &Ts<Document>) -> Reply<String> {
    document::code(&take(document)?).map_err(refuse)
}

#[wasm_bindgen]
pub fn open(text: &str) -> Reply<Ts<Document>> {
    give(&classroom::open(text).map_err(refuse)?)
}

#[wasm_bindgen(js_name = assignmentId)]
pub fn assignment_id(assignment: &Ts<Assignment>) -> Reply<String> {
    Ok(take(assignment)?.id())
}

#[derive(Serialize, Tsify)]
pub struct Lesson {
    code: String,
    kind: Kind,
    assignment: Assignment,
}

/// The course's lessons, which only the worker has, and then each puzzle's.
#[wasm_bindgen]
pub fn lessons() -> Reply<Vec<Ts<Lesson>>> {
    let lesson = |(code, assignment): (&str, Assignment)| {
        let kind = assignment.tasks.first()?.puzzle.kind();
        Some(give(&Lesson { code: code.into(), kind, assignment }))
    };
    classroom::course().into_iter().chain(classroom::lessons()).filter_map(lesson).collect()
}

#[wasm_bindgen(js_name = gridText)]
pub fn grid_text(scene: &Ts<Scene>, step: usize) -> Reply<String> {
    let scene = take(scene)?;
    Ok(view::grid_text(&scene.grid_after(step), scene.ground))
}
