//! Draws the visible part of a position, through a painter that knows nothing of puzzles.

mod frame;
mod layers;
mod packed;
mod painter;
mod palette;
mod scene;
mod seen;
mod squares;
mod stage;
mod svg;
mod trail;
mod wording;

pub use frame::Frame;
pub use packed::Packed;
pub use painter::{Bitmap, Colour, Painter, Pen, Point, Rect};
pub use scene::{Layer, Mark, Scene};
pub use seen::Seen;
pub use stage::Stage;
pub use svg::svg;
