//! Reading and writing texts of any length.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::board::Notation;
use crate::document::{self, Document};
use crate::list::Puzzle;
use crate::view::{self, Scene};
use crate::wasm::{Reply, give, refuse, take};

/// The puzzle, on the board that `text` draws.
#[wasm_bindgen(js_name = loadGrid)]
pub fn load_grid(puzzle: &Ts<Puzzle>, text: &str) -> Reply<Ts<Puzzle>> {
    give(&take(puzzle)?.with_grid_in(text).map_err(refuse)?)
}

/// The puzzle, with the program or board that `text` holds.
#[wasm_bindgen]
pub fn load(puzzle: &Ts<Puzzle>, text: &str) -> Reply<Ts<Puzzle>> {
    give(&take(puzzle)?.with_text(text).map_err(refuse)?)
}

/// The puzzle that a pasted text answers, if that is not `puzzle`.
#[wasm_bindgen(js_name = boardOfAnswer)]
pub fn board_of_answer(puzzle: &Ts<Puzzle>, text: &str) -> Reply<Option<Ts<Puzzle>>> {
    take(puzzle)?.answered_by(text).as_ref().map(give).transpose()
}

#[wasm_bindgen]
pub fn file(document: &Ts<Document>) -> Reply<String> {
    Ok(document::file(&take(document)?))
}

#[wasm_bindgen]
pub fn listing(scene: &Ts<Scene>, notation: &Ts<Notation>) -> Reply<Vec<u8>> {
    Ok(view::listing(&take(scene)?, take(notation)?))
}
