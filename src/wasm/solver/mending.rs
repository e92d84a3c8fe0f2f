//! Merge's minimum as a grid is painted. It is the one job that keeps something in its worker.

use std::cell::RefCell;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::budget::budget;
use crate::board::{Grid, Notation};
use crate::game::Report;
use crate::merge::{Mender, Puzzle, preview_of};
use crate::wasm::{Reply, give, spelling, take};

thread_local! {
    static MENDER: RefCell<Mender> = RefCell::default();
}

/// What `preview` says of `grid`, but sooner if this worker's last grid was much like it.
#[wasm_bindgen]
pub fn mend(grid: &Ts<Grid>, notation: &Ts<Notation>) -> Reply<Ts<Report>> {
    let puzzle = Puzzle::new(take(grid)?);
    let minimum = MENDER.with_borrow_mut(|mender| mender.minimum(&puzzle.grid, &mut budget()));
    give(&preview_of(&puzzle, minimum, spelling(puzzle.grid.size(), notation)?))
}
