//! Moving about in a program's run.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::board::{Notation, Square};
use crate::game::{self, Look};
use crate::language::Wish;
use crate::list::Puzzle;
use crate::view::Packed;
use crate::wasm::{Reply, give, programmed, spelling, take};

#[wasm_bindgen]
pub struct Debugger(game::Debugger, Puzzle);

#[wasm_bindgen]
impl Debugger {
    /// It takes the `recording` and the `path` from the report on this very puzzle's run.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &Ts<Puzzle>, recording: &[u8], path: &Ts<Packed<Square>>) -> Reply<Self> {
        let puzzle = take(puzzle)?;
        let debugger = game::Debugger::new(programmed(&puzzle)?, recording, take(path)?.0);
        Ok(Self(debugger.ok_or_else(|| JsError::new("This is no recording of that run."))?, puzzle))
    }

    pub fn wish(&mut self, wish: &Ts<Wish>, breakpoints: Vec<usize>) -> Reply<()> {
        self.0.timeline.breakpoints = breakpoints;
        self.0.timeline.wish(take(wish)?);
        Ok(())
    }

    pub fn work(&mut self, steps: u32) -> bool {
        self.0.timeline.work(steps.into())
    }

    /// The moment that `work` has arrived at.
    pub fn look(&mut self, notation: &Ts<Notation>) -> Reply<Ts<Look>> {
        give(&self.0.look(programmed(&self.1)?, spelling(self.1.size(), notation)?))
    }
}
