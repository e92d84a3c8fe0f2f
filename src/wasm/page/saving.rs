//! Documents to and from the browser's storage. The page does this itself, so that it can while closing.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::document::{self, Assignment, Document};
use crate::wasm::{Reply, give, refuse, take};

#[wasm_bindgen(js_name = savedCode)]
pub fn saved_code(document: &Ts<Document>) -> Reply<String> {
    document::saved_code(&take(document)?).map_err(refuse)
}

#[wasm_bindgen(js_name = openSaved)]
pub fn open_saved(code: &str) -> Reply<Ts<Document>> {
    give(&document::open_saved(code).map_err(refuse)?)
}

#[wasm_bindgen(js_name = mostTasks)]
pub fn most_tasks() -> usize {
    Assignment::MAX_TASKS
}
