//! The knight's jumps, and the matching that is stepped a frame at a time.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::board::Grid;
use crate::knight;
use crate::merge::experiments::{self as merges, MatchingLook};
use crate::wasm::{Reply, give, take, to_js};

#[wasm_bindgen(unchecked_return_type = "[number, number][]")]
pub fn jumps() -> Reply<JsValue> {
    to_js(&knight::JUMPS)
}

#[wasm_bindgen]
pub struct WatchedMatching(merges::WatchedMatching);

#[wasm_bindgen]
impl WatchedMatching {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &Ts<Grid>) -> Reply<Self> {
        Ok(Self(merges::WatchedMatching::new(take(grid)?)))
    }

    pub fn advance(&mut self, steps: u32) -> bool {
        self.0.advance(steps)
    }

    pub fn look(&self) -> Reply<Ts<MatchingLook>> {
        give(&self.0.look())
    }
}
