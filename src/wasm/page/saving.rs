//! Documents to and from the browser's storage. The page does this itself, so that it can while closing.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::document::{self, Assignment, Document};
use crate::game::MOST_BOARDS;
use crate::wasm::{Reply, give, refuse, take};

#[wasm_bindgen(js_name = savedCode)]
pub fn saved_code(document: &Ts<Document>) -> Reply<String> {
    document::saved_code(&take(document)?).map_err(refuse)
}

#[wasm_bindgen(js_name = openSaved)]
pub fn open_saved(code: &str) -> Reply<Ts<Document>> {
    give(&document::open_saved(code).map_err(refuse)?)
}

/// The document without any teacher's own answer.
#[wasm_bindgen(js_name = forPupils)]
pub fn for_pupils(document: &Ts<Document>) -> Reply<Ts<Document>> {
    give(&take(document)?.for_pupils())
}

#[wasm_bindgen(js_name = mostBoards)]
pub fn most_boards() -> usize {
    MOST_BOARDS
}

#[wasm_bindgen(js_name = mostTasks)]
pub fn most_tasks() -> usize {
    Assignment::MAX_TASKS
}
