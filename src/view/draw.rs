//! One frame of a stage, from the ground up.

use super::frame::View;
use super::{Frame, Painter, Pen, Rect, Stage, layers, squares, trail};

pub fn draw(stage: &Stage, frame: &Frame, painter: &mut dyn Painter) {
    let view = View::new(frame, stage.scene.grid.size());
    squares::draw_labels(stage, &view, painter);
    painter.clip(view.area);
    squares::draw(stage, &view, painter);
    let draw_layers = |painter: &mut dyn Painter, beneath: bool| {
        for layer in stage.layers().filter(|layer| layers::lies_beneath(layer.mark) == beneath) {
            layers::draw(layer, stage.scene.ground, &view, painter);
        }
    };
    draw_layers(painter, true);
    trail::draw(stage, &view, painter);
    draw_layers(painter, false);
    if let Some(cursor) = frame.cursor {
        let outline = Rect::around(view.centre(cursor), (view.cell - 5.0).max(9.0)).outline();
        painter.lines(&outline, Pen::new(view.palette.paper, 6.0));
        painter.lines(&outline, Pen::new(view.palette.ink, 3.0));
    }
}
