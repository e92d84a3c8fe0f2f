//! Scenes, and drawing the visible part of one. Nothing here knows of a puzzle.

mod cells;
mod colouring;
mod draw;
mod frame;
mod layers;
mod moves;
mod packed;
mod painter;
mod palette;
mod piece;
mod scene;
mod spoken;
mod squares;
mod stage;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod trail;

pub use draw::{draw, needs_zoom};
pub use frame::Frame;
pub use moves::Moves;
pub use packed::Packed;
pub use painter::{Bitmap, Colour, Painter, Pen, Point, Rect};
pub use scene::{Ground, Layer, Mark, Piece, Scene};
pub use spoken::describe;
pub use stage::Stage;
pub use svg::svg;
pub use text::{grid_text, listing};
