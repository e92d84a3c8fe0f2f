//! Where a piece has been: a walker's line, and a jumper's numbers.

use super::colouring::Colouring;
use super::frame::View;
use super::palette::{BLACK, ink_on_ramp};
use super::{Painter, Pen, Stage};

pub fn draw_walk(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let colouring = Colouring::new(stage, view);
    let (step, accent) = (view.made, view.palette.accent);
    let (mut walked, mut ahead) = (Vec::new(), Vec::new());
    for index in stage.fresh_steps.iter().map(|&index| index as usize) {
        if let Some(pair) = stage.scene.moves.get(index).filter(|&(from, _)| view.is_near(from)) {
            (if index < step { &mut walked } else { &mut ahead }).push(view.line(pair));
        }
    }
    walked.extend(view.under_way(&stage.scene.moves));
    painter.lines(&ahead, Pen::new(accent.faded(0x58), view.width(0.06)));
    painter.lines(&walked, Pen::new(accent, view.width(0.085)));
    for square in view.squares(0) {
        let Some(visit) = stage.visit(square, step) else { continue };
        painter.disc(view.centre(square), view.width(if visit == 1 { 0.19 } else { 0.11 }), accent);
        if visit == 1 {
            painter.disc(view.centre(square), view.width(0.11), colouring.colour(square));
        }
    }
}

pub fn draw_jumps(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let colouring = Colouring::new(stage, view);
    let (moves, step) = (&stage.scene.moves, view.made);
    let made = |square| moves.get(stage.order(square).filter(|&order| order <= step)? - 1);
    let mut jumps: Vec<_> = view.squares(2).filter_map(made).map(|pair| view.line(pair)).collect();
    jumps.extend(view.under_way(&stage.scene.moves));
    let shaded = moves.squares.0.first().and_then(|&start| colouring.shade(start)).is_some();
    let pen = if shaded {
        Pen::new(BLACK.faded(0x48), view.width(0.03))
    } else {
        Pen::new(view.palette.accent.faded(0xb8), view.width(0.036))
    };
    painter.lines(&jumps, pen);
    if let [first, .., last] = moves.squares.0[..]
        && moves.closed
        && step + 1 == moves.squares.0.len()
    {
        painter.lines(
            &[view.line((last, first))],
            Pen { dashed: true, width: pen.width * 1.5, ..pen },
        );
    }
    for square in view.squares(0) {
        let Some(visit) = stage.visit(square, step) else { continue };
        if visit == view.begun + 1 {
            continue;
        }
        let (label, centre) = (visit.to_string(), view.centre(square));
        let Some(height) = view.text_height(&label, 0.36) else { continue };
        let (back, ink) = match colouring.shade(square) {
            Some(share) => (colouring.colour(square), ink_on_ramp(share)),
            None if visit == 1 => (view.palette.accent, view.palette.paper),
            None => (colouring.colour(square), view.palette.ink),
        };
        painter.disc(centre, height * 0.78, back);
        painter.text(&label, centre, height, ink);
    }
}
