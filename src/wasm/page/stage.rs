//! Drawing a scene, and naming its squares.

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::canvas::Canvas;
use crate::board::{Grid, Notation, Size, Spelling, Square};
use crate::document::Puzzle;
use crate::message::Spelled;
use crate::view::{self, Frame, Layer, Packed, Scene};
use crate::wasm::{Reply, give, take};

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
        Canvas::paint(canvas, &frame, density, |painter| self.0.draw(&frame, painter))
    }

    pub fn svg(&self, frame: &Ts<Frame>, title: &str) -> Reply<String> {
        Ok(view::svg(&self.0, &take(frame)?, title))
    }

    pub fn describe(
        &self,
        square: &Ts<Square>,
        step: usize,
        notation: &Ts<Notation>,
    ) -> Reply<Ts<Spelled>> {
        give(&self.0.describe(take(square)?, step, take(notation)?))
    }
}

#[wasm_bindgen(js_name = sceneOf)]
pub fn scene_of(puzzle: &Ts<Puzzle>) -> Reply<Ts<Scene>> {
    give(&Scene::of(&take(puzzle)?))
}

#[wasm_bindgen]
pub fn spell(
    squares: &Ts<Packed<Square>>,
    size: &Ts<Size>,
    notation: &Ts<Notation>,
) -> Reply<Vec<String>> {
    let spelling = Spelling::new(take(size)?, take(notation)?);
    Ok(take(squares)?.0.into_iter().map(|square| spelling.square(square).to_string()).collect())
}

#[wasm_bindgen(js_name = gridAfter)]
pub fn grid_after(scene: &Ts<Scene>, moves: usize) -> Reply<Ts<Grid>> {
    give(&take(scene)?.grid_after(moves))
}
