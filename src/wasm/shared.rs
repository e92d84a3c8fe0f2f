//! What the page does to a small document, and the worker to a large one.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Reply, give, refuse, take};
use crate::document::{self, Assignment, Document};
use crate::game::Edit;
use crate::list::Puzzle;
use crate::view::{self, Scene};

#[wasm_bindgen]
pub fn edit(puzzle: &Ts<Puzzle>, edit: &Ts<Edit>) -> Reply<Ts<Puzzle>> {
    give(&take(puzzle)?.edited(take(edit)?))
}

#[wasm_bindgen]
pub fn code(document: &Ts<Document>) -> Reply<String> {
    document::code(&take(document)?).map_err(refuse)
}

#[wasm_bindgen(js_name = assignmentId)]
pub fn assignment_id(assignment: &Ts<Assignment>) -> Reply<String> {
    Ok(take(assignment)?.id())
}

#[wasm_bindgen(js_name = gridText)]
pub fn grid_text(scene: &Ts<Scene>, step: usize) -> Reply<String> {
    let scene = take(scene)?;
    Ok(view::grid_text(&scene.grid_after(step), scene.ground))
}
