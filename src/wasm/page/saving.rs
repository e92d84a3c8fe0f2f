//! Documents to and from the browser's storage. The page does this itself, so that it can while closing.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::document::{self, Assignment, Document, HandIn};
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

#[wasm_bindgen(js_name = packWork)]
pub fn pack_work(hand_in: &Ts<HandIn>) -> Reply<String> {
    Ok(document::pack_work(take(hand_in)?))
}

#[wasm_bindgen(js_name = unpackWork)]
pub fn unpack_work(blank: &Ts<HandIn>, code: &str) -> Reply<Ts<HandIn>> {
    give(&document::unpack_work(take(blank)?, code).map_err(refuse)?)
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
