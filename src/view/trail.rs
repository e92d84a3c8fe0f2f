//! The moves: a walker's line, a jumper's numbers, and the arrows of moving cells.

use super::frame::View;
use super::layers::arrow;
use super::palette::{BLACK, MERGE_ACCENT, WHITE, ink_on_ramp};
use super::{Painter, Pen, Piece, Point, Rect, Stage, squares};
use crate::board::Square;

pub fn draw(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    match stage.scene.piece {
        _ if view.is_distant() => {}
        Some(Piece::Walker) => draw_walk(stage, view, painter),
        Some(Piece::Jumper) => draw_jumps(stage, view, painter),
        None => draw_moving_cells(stage, view, painter),
    }
    if let Some(piece) = stage.scene.piece {
        draw_piece(stage, piece, view, painter);
    }
}

/// Where the move under way began, and how far it has come.
fn under_way(stage: &Stage, view: &View) -> Option<(Point, Point)> {
    let (from, to) = view.line(stage.scene.moves.get(view.made)?);
    let share = view.frame.step.fract();
    (share > 0.0).then(|| (from, from.toward(to, share * share * (3.0 - 2.0 * share))))
}

fn draw_walk(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let (step, accent) = (view.made, view.palette.accent);
    let (mut walked, mut ahead) = (Vec::new(), Vec::new());
    for index in stage.fresh_steps.iter().map(|&index| index as usize) {
        if let Some(pair) = stage.scene.moves.get(index).filter(|&(from, _)| view.is_near(from)) {
            (if index < step { &mut walked } else { &mut ahead }).push(view.line(pair));
        }
    }
    walked.extend(under_way(stage, view));
    painter.lines(&ahead, Pen::new(accent.faded(0x58), view.width(0.06)));
    painter.lines(&walked, Pen::new(accent, view.width(0.085)));
    for square in view.squares(0) {
        let Some(visit) = stage.visit(square, step) else { continue };
        painter.disc(view.centre(square), view.width(if visit == 1 { 0.19 } else { 0.11 }), accent);
        if visit == 1 {
            painter.disc(
                view.centre(square),
                view.width(0.11),
                squares::colour(stage, view, square),
            );
        }
    }
}

fn draw_jumps(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let (moves, step) = (&stage.scene.moves, view.made);
    let made = |square| moves.get(stage.order(square).filter(|&order| order <= step)? - 1);
    let mut jumps: Vec<_> = view.squares(2).filter_map(made).map(|pair| view.line(pair)).collect();
    jumps.extend(under_way(stage, view));
    let shaded =
        moves.squares.0.first().and_then(|&start| squares::shade(stage, view, start)).is_some();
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
        let (label, centre) = (visit.to_string(), view.centre(square));
        let Some(height) = view.text_height(&label, 0.36) else { continue };
        let (back, ink) = match squares::shade(stage, view, square) {
            Some(share) => (squares::colour(stage, view, square), ink_on_ramp(share)),
            None if visit == 1 => (view.palette.accent, view.palette.paper),
            None => (squares::colour(stage, view, square), view.palette.ink),
        };
        painter.disc(centre, height * 0.78, back);
        painter.text(&label, centre, height, ink);
    }
}

fn draw_piece(stage: &Stage, piece: Piece, view: &View, painter: &mut dyn Painter) {
    let step = view.made;
    let Some(&square) = stage.scene.moves.squares.0.get(step) else { return };
    let moving = under_way(stage, view).map(|(_, at)| at);
    let centre = moving.unwrap_or(view.centre(square));
    let side = (view.cell * 0.86).max(16.0);
    painter.icon(
        &view.frame.icons.piece,
        Rect::around(centre, side),
        WHITE,
        Pen::new(BLACK, (side * 0.075).max(2.0)),
    );
    // A jumper hides its square's number, so it carries the number in a corner.
    if piece == Piece::Jumper && step > 0 && moving.is_none() && step < 999 {
        draw_number(step as u32 + 1, square, view, painter);
    }
}

/// A small number in a square's corner.
fn draw_number(number: u32, square: Square, view: &View, painter: &mut dyn Painter) {
    let label = number.to_string();
    if let Some(height) = view.text_height(&label, if label.len() > 2 { 0.17 } else { 0.22 }) {
        let corner = view.centre(square).shifted(view.cell * 0.3, view.cell * 0.3);
        painter.disc(corner, view.cell * 0.18, view.palette.accent);
        painter.text(&label, corner, height, view.palette.paper);
    }
}

fn draw_moving_cells(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let begun = view.begun;
    if let Some((_, at)) = under_way(stage, view) {
        let rect = Rect::around(at, view.cell);
        painter.rect(rect, BLACK);
        painter.lines(&rect.outline(), Pen::new(MERGE_ACCENT, view.width(0.04)));
    }
    let (mut made, mut ahead) = (Vec::new(), Vec::new());
    for square in view.squares(1) {
        let Some(order) = stage.order(square) else { continue };
        let Some(pair) = stage.scene.moves.get(order - 1) else { continue };
        let (lines, ink) = if order <= begun { (&mut made, BLACK) } else { (&mut ahead, WHITE) };
        lines.extend(arrow(view.line(pair), 0.27, 0.73, view));
        let label = order.to_string();
        if let Some(height) = view.text_height(&label, 0.3) {
            painter.text(&label, view.centre(square), height, ink);
        }
    }
    painter.lines(&made, Pen::new(MERGE_ACCENT.faded(0x90), view.width(0.04)));
    painter.lines(&ahead, Pen::new(MERGE_ACCENT, view.width(0.075)));
}
