//! Drawing a scene, and naming its squares.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::Canvas;
use crate::board::{Grid, Notation, Size, Square};
use crate::list::Puzzle;
use crate::message::Spelled;
use crate::view::{self, Frame, Layer, Packed, Scene};
use crate::wasm::{Reply, give, spelling, take};

#[wasm_bindgen]
pub struct Stage(view::Stage);

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &Ts<Scene>) -> Reply<Self> {
        Ok(Self(view::Stage::new(take(scene)?)))
    }

    #[wasm_bindgen(js_name = setOverlay)]
    pub fn set_overlay(&mut self, layers: Vec<Ts<Layer>>) -> Reply<()> {
        self.0.overlay = layers.iter().map(take).collect::<Reply<_>>()?;
        Ok(())
    }

    pub fn draw(&self, canvas: &HtmlCanvasElement, frame: &Ts<Frame>, density: f64) -> Reply<()> {
        let frame = take(frame)?;
        Canvas::paint(canvas, &frame, density, |painter| view::draw(&self.0, &frame, painter))
    }

    #[wasm_bindgen(js_name = needsZoom)]
    pub fn needs_zoom(&self, cell: f64) -> bool {
        view::needs_zoom(&self.0, cell)
    }

    pub fn svg(&self, frame: &Ts<Frame>, title: &str) -> Reply<String> {
        Ok(view::svg(&self.0, &take(frame)?, title))
    }

    /// What a screen reader says of `square`, where `piece` is the name of the scene's piece.
    pub fn describe(
        &self,
        square: &Ts<Square>,
        step: usize,
        piece: &str,
        notation: &Ts<Notation>,
    ) -> Reply<Ts<Spelled>> {
        let spelling = spelling(self.0.scene.grid.size(), notation)?;
        give(&view::describe(&self.0, take(square)?, step, piece).spelled(spelling))
    }
}

#[wasm_bindgen(js_name = sceneOf)]
pub fn scene_of(puzzle: &Ts<Puzzle>) -> Reply<Ts<Scene>> {
    give(&take(puzzle)?.setup().scene())
}

#[wasm_bindgen]
pub fn spell(
    squares: &Ts<Packed<Square>>,
    size: &Ts<Size>,
    notation: &Ts<Notation>,
) -> Reply<Vec<String>> {
    let spelling = spelling(take(size)?, notation)?;
    Ok(take(squares)?.0.into_iter().map(|square| spelling.square(square).to_string()).collect())
}

#[wasm_bindgen(js_name = gridAfter)]
pub fn grid_after(scene: &Ts<Scene>, moves: usize) -> Reply<Ts<Grid>> {
    give(&take(scene)?.grid_after(moves))
}
