//! One frame of a stage, from the ground up.

use super::frame::{NEAR, View};
use super::{Frame, Painter, Pen, Piece, Rect, Stage, cells, layers, piece, squares, trail};

/// Whether some marks are left out while a square's side is `cell`.
pub fn needs_zoom(stage: &Stage, cell: f64) -> bool {
    cell < NEAR && stage.layers().any(layers::is_crowded)
}

pub fn draw(stage: &Stage, frame: &Frame, painter: &mut dyn Painter) {
    let view = View::new(frame, stage.scene.grid.size());
    squares::draw_labels(stage, &view, painter);
    painter.clip(view.area);
    squares::draw(stage, &view, painter);
    let draw_layers = |painter: &mut dyn Painter, beneath: bool| {
        let shown = stage.layers_at(view.made);
        for layer in shown.filter(|layer| layers::lies_beneath(layer.mark) == beneath) {
            layers::draw(layer, stage, &view, painter);
        }
    };
    draw_layers(painter, true);
    match stage.scene.piece {
        None => cells::draw_moves(stage, &view, painter),
        _ if view.is_distant() => {}
        Some(Piece::Walker) => trail::draw_walk(stage, &view, painter),
        Some(Piece::Jumper) => trail::draw_jumps(stage, &view, painter),
    }
    layers::draw_stars(stage, &view, painter);
    piece::draw(stage, &view, painter);
    draw_layers(painter, false);
    if let Some(cursor) = frame.cursor {
        let outline = Rect::around(view.centre(cursor), (view.cell - 5.0).max(9.0)).outline();
        painter.lines(&outline, Pen::new(view.palette.paper, 6.0));
        painter.lines(&outline, Pen::new(view.palette.ink, 3.0));
    }
}
