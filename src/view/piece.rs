//! The king or the knight, with whatever number it would hide.

use super::frame::View;
use super::layers::group_shade;
use super::palette::{BLACK, WHITE, ink_on_ramp, ramp};
use super::{Colour, Mark, Painter, Pen, Piece, Point, Rect, Stage};
use crate::board::Square;

pub fn draw(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let step = view.made;
    let (Some(piece), Some(&square)) = (stage.scene.piece, stage.scene.moves.squares.0.get(step))
    else {
        return;
    };
    let moving = view.under_way(&stage.scene.moves).map(|(_, at)| at);
    let side = (view.cell * 0.84).max(16.0);
    let rect = Rect::around(moving.unwrap_or_else(|| leaning(stage, square, view)), side);
    let icons = &view.frame.icons;
    painter.icon(&icons.piece, rect, WHITE, Pen::new(BLACK, (side * 0.085).max(2.0)));
    painter.icon(&icons.carving, rect, Colour(0), Pen::new(BLACK, side * 0.04));
    if moving.is_some() {
        return;
    }
    if let Some(group) = group_of(stage, square) {
        let share = group_shade(group);
        draw_badge(group, (ramp(share), ink_on_ramp(share)), square, view, painter);
    } else if piece == Piece::Jumper && (1..999).contains(&step) {
        let colours = (view.palette.accent, view.palette.paper);
        draw_badge(step as u32 + 1, colours, square, view, painter);
    }
}

/// A piece that is stopped bumps into the square that is crossed, or else into the nearest edge.
fn leaning(stage: &Stage, square: Square, view: &View) -> Point {
    let (centre, size) = (view.centre(square), stage.scene.grid.size());
    let Some(crossed) = stage.marked(Mark::Cross).next() else { return centre };
    let toward = if crossed == square {
        // It came this way, so a straight walk goes on this way, unless the edge is to one side.
        let edges = [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter();
        let before = stage.scene.moves.get(view.made.wrapping_sub(1)).map(|(from, _)| from);
        let off = edges.filter(|&step| size.step(square, step).is_none());
        let is_onward = |&(down, right): &(i32, i32)| size.step(square, (-down, -right)) == before;
        let (down, right) = off.max_by_key(is_onward).unwrap_or_default();
        centre.shifted(f64::from(right) * view.cell, f64::from(down) * view.cell)
    } else {
        view.centre(crossed)
    };
    centre.toward(toward, 0.3 * view.frame.bump)
}

fn group_of(stage: &Stage, square: Square) -> Option<u32> {
    stage.layers().filter(|layer| layer.mark == Mark::Group).find_map(|layer| {
        layer.values.0.get(layer.squares.0.iter().position(|&at| at == square)?).copied()
    })
}

/// A small number in a square's corner.
fn draw_badge(
    number: u32,
    (back, ink): (Colour, Colour),
    square: Square,
    view: &View,
    painter: &mut dyn Painter,
) {
    let label = number.to_string();
    if let Some(height) = view.text_height(&label, if label.len() > 2 { 0.18 } else { 0.25 }) {
        let corner = view.centre(square).shifted(view.cell * 0.29, view.cell * 0.29);
        painter.disc(corner, view.cell * 0.21, view.palette.paper);
        painter.disc(corner, view.cell * 0.19, back);
        painter.text(&label, corner, height, ink);
    }
}
