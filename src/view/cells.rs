//! Black cells as pieces that can be counted, and their moves.

use super::frame::View;
use super::layers::arrow;
use super::palette::{BLACK, CELLS_ACCENT, WHITE};
use super::{Colour, Painter, Pen, Point, Rect, Stage};

/// A piece's side, as a share of its square's.
const SIDE: f64 = 0.84;
const RULING: Colour = Colour(0x8c_8c_8c_70);

/// A piece on each black square.
pub fn draw_pieces(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    painter.rect(view.area, WHITE);
    painter.lines(&rulings(view), Pen::new(RULING, 1.0));
    // A piece leaves its place as soon as its move begins.
    let black = view.squares(0).filter(|&square| stage.is_marked(square, view.begun));
    let centres: Vec<_> = black.map(|square| view.centre(square)).collect();
    draw_rounded(&centres, view.cell * SIDE, BLACK, painter);
}

/// Cuts a picture of black and white squares into pieces.
pub fn draw_gaps(view: &View, painter: &mut dyn Painter) {
    if view.cell >= 4.0 {
        painter.lines(&rulings(view), Pen::new(WHITE, (view.cell * (1.0 - SIDE)).max(1.0)));
    }
}

/// Squares with round corners, which the round ends of a wide line give.
fn draw_rounded(centres: &[Point], side: f64, colour: Colour, painter: &mut dyn Painter) {
    let inside = |&centre: &Point| Rect::around(centre, side * 0.6);
    let outlines: Vec<_> = centres.iter().flat_map(|centre| inside(centre).outline()).collect();
    painter.lines(&outlines, Pen::new(colour, side * 0.4));
    centres.iter().for_each(|centre| painter.rect(inside(centre), colour));
}

fn rulings(view: &View) -> Vec<(Point, Point)> {
    let (area, frame) = (view.area, view.frame);
    let across = view.rows.clone().map(|row| {
        let left = Point { x: area.x, y: frame.y + f64::from(row) * view.cell };
        (left, left.shifted(area.width, 0.0))
    });
    let down = view.columns.clone().map(|column| {
        let top = Point { x: frame.x + f64::from(column) * view.cell, y: area.y };
        (top, top.shifted(0.0, area.height))
    });
    across.chain(down).collect()
}

/// The moves, numbered, and the piece that is sliding into another. From afar, the latest is ringed.
pub fn draw_moves(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let begun = view.begun;
    if view.is_distant() {
        if let Some((_, to)) = stage.scene.moves.get(begun.wrapping_sub(1)) {
            painter.ring(view.centre(to), 12.0, Pen::new(CELLS_ACCENT, 4.0));
        }
        return;
    }
    let (mut made, mut ahead) = (Vec::new(), Vec::new());
    for square in view.squares(1) {
        let Some(order) = stage.order(square) else { continue };
        let Some(pair) = stage.scene.moves.get(order - 1) else { continue };
        let (lines, ink) = if order <= begun { (&mut made, BLACK) } else { (&mut ahead, WHITE) };
        lines.extend(arrow(view.line(pair), 0.27, if order <= begun { 0.55 } else { 0.73 }, view));
        let label = order.to_string();
        if let Some(height) = view.text_height(&label, 0.3) {
            painter.text(&label, view.centre(square), height, ink);
        }
    }
    painter.lines(&made, Pen::new(CELLS_ACCENT.faded(0x90), view.width(0.04)));
    painter.lines(&ahead, Pen::new(CELLS_ACCENT, view.width(0.075)));
    if let Some((_, at)) = view.under_way(&stage.scene.moves) {
        let side = view.cell * SIDE * (1.0 - 0.45 * view.frame.step.fract().powi(3));
        draw_rounded(&[at], side + view.width(0.08), CELLS_ACCENT, painter);
        draw_rounded(&[at], side, BLACK, painter);
    }
}
