//! The marks that point things out: goals, mistakes, proofs and costs.

use super::frame::View;
use super::palette::{BLACK, CELLS_ACCENT, GOLD, WHITE, ink_on_ramp, ramp};
use super::{Colour, Ground, Layer, Mark, Painter, Pen, Point, Rect, Stage};
use crate::board::Square;

/// From afar, a layer with more squares than this would only hide the board.
const MOST_FROM_AFAR: usize = 400;

/// Whether a mark is drawn under the path and the piece.
pub fn lies_beneath(mark: Mark) -> bool {
    use Mark::*;
    matches!(mark, Group | Heat | Ghost | Stretch | Link | Domino | Chosen)
}

pub fn is_crowded(layer: &Layer) -> bool {
    layer.squares.0.len() > MOST_FROM_AFAR
}

/// A star fills its square until the piece has been there. Then it is small, hollow and ticked.
pub fn draw_stars(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let (icon, cell) = (&view.frame.icons.star, view.cell.max(14.0));
    for square in stage.marked(Mark::Star).filter(|&square| view.is_near(square)) {
        let at = |x: f64, y: f64| view.centre(square).shifted(x * cell, y * cell);
        if stage.visit(square, view.made).is_none() {
            painter.icon(
                icon,
                Rect::around(at(0.0, 0.0), cell * 0.8),
                GOLD,
                Pen::new(BLACK, cell * 0.05),
            );
        } else {
            let pen = Pen::new(view.palette.accent, cell * 0.05);
            painter.icon(icon, Rect::around(at(0.25, -0.24), cell * 0.48), view.palette.paper, pen);
            let tick = [(at(0.18, -0.23), at(0.24, -0.17)), (at(0.24, -0.17), at(0.32, -0.28))];
            painter.lines(&tick, Pen { width: cell * 0.035, ..pen });
        }
    }
}

pub fn draw(layer: &Layer, stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let (squares, ground) = (&layer.squares.0, stage.scene.ground);
    if view.is_distant() && is_crowded(layer) {
        return;
    }
    let accent = if ground == Ground::Cells { CELLS_ACCENT } else { view.palette.accent };
    let joined = |stride: usize| -> Vec<_> {
        let pairs = squares.windows(2).step_by(stride).filter(|pair| view.is_near(pair[0]));
        pairs.map(|pair| view.line((pair[0], pair[1]))).collect()
    };
    match layer.mark {
        Mark::Ghost => {
            let pen = Pen::new(view.palette.ink.faded(0xa8), view.width(0.055));
            painter.lines(&joined(1), Pen { dashed: true, ..pen });
        }
        Mark::Stretch => painter.lines(&joined(1), Pen::new(GOLD.faded(0xc0), view.width(0.3))),
        Mark::Link => painter.lines(&joined(2), Pen::new(accent, view.width(0.06))),
        Mark::Domino => {
            let dominoes = joined(2);
            painter.lines(&dominoes, Pen::new(accent, view.cell * 0.42));
            let pips: Vec<_> = dominoes.iter().flat_map(|&(a, b)| [(a, a), (b, b)]).collect();
            painter.lines(&pips, Pen::new(WHITE, view.cell * 0.15));
        }
        Mark::Arrow => {
            let lines: Vec<_> =
                joined(2).into_iter().flat_map(|line| arrow(line, 0.2, 0.92, view)).collect();
            painter.lines(&lines, Pen::new(BLACK, view.width(0.14)));
            painter.lines(&lines, Pen::new(GOLD, view.width(0.09)));
        }
        Mark::Heat => draw_heat(layer, view, painter),
        mark => {
            for (index, &square) in squares.iter().enumerate().filter(|&(_, &at)| view.is_near(at))
            {
                // The piece shows its own square's group.
                if mark == Mark::Group
                    && stage.scene.moves.squares.0.get(view.made) == Some(&square)
                {
                    continue;
                }
                let value = layer.values.0.get(index).copied().unwrap_or_default();
                draw_mark(mark, square, value, accent, view, painter);
            }
        }
    }
}

fn draw_mark(
    mark: Mark,
    square: Square,
    value: u32,
    accent: Colour,
    view: &View,
    painter: &mut dyn Painter,
) {
    let (centre, cell) = (view.centre(square), view.cell.max(14.0));
    let at = |x: f64, y: f64| centre.shifted(x * cell, y * cell);
    let (wrong, outline) = (view.palette.wrong, Pen::new(BLACK, cell * 0.045));
    match mark {
        Mark::Flag => {
            painter.icon(
                &view.frame.icons.flag,
                Rect::around(at(-0.26, -0.24), cell * 0.5),
                GOLD,
                outline,
            );
        }
        Mark::Dot => painter.disc(centre, cell * 0.13, accent),
        Mark::Chosen => {
            painter
                .lines(&Rect::around(centre, cell * 0.9).outline(), Pen::new(accent, cell * 0.08));
        }
        Mark::Cross => {
            let lines = [(at(-0.27, -0.27), at(0.27, 0.27)), (at(-0.27, 0.27), at(0.27, -0.27))];
            painter.lines(&lines, Pen::new(view.palette.paper, cell * 0.16));
            painter.lines(&lines, Pen::new(wrong, cell * 0.09));
        }
        Mark::Ring => painter.ring(centre, cell * 0.4, Pen::new(wrong, cell * 0.075)),
        Mark::Fixed => {
            painter
                .lines(&Rect::around(centre, cell * 0.26).outline(), Pen::new(WHITE, cell * 0.045));
        }
        Mark::Forced => {
            let (tip, left, right) = (at(0.0, -0.2), at(-0.18, 0.0), at(0.18, 0.0));
            painter.lines(
                &[(at(0.0, 0.22), tip), (left, tip), (right, tip)],
                Pen::new(GOLD, cell * 0.09),
            );
        }
        Mark::Group => {
            let share = group_shade(value);
            painter.disc(centre, view.cell * 0.27, ramp(share));
            draw_label(&value.to_string(), centre, ink_on_ramp(share), view, painter);
        }
        Mark::Onward => {
            let label = value.to_string();
            if let Some(height) = view.text_height(&label, 0.25) {
                painter.text(&label, at(0.3, -0.28), height, accent);
            }
        }
        Mark::Yes | Mark::No | Mark::Answer => {
            let (corner, pen) = (at(-0.24, -0.24), Pen::new(BLACK, cell * 0.06));
            painter
                .lines(&Rect::around(centre, cell * 0.88).outline(), Pen::new(BLACK, cell * 0.13));
            painter
                .lines(&Rect::around(centre, cell * 0.88).outline(), Pen::new(GOLD, cell * 0.09));
            painter.disc(corner, cell * 0.22, GOLD);
            let near = |x: f64, y: f64| corner.shifted(x * cell, y * cell);
            let tick =
                [(near(-0.1, 0.01), near(-0.03, 0.09)), (near(-0.03, 0.09), near(0.1, -0.08))];
            let cross =
                [(near(-0.08, -0.08), near(0.08, 0.08)), (near(-0.08, 0.08), near(0.08, -0.08))];
            match mark {
                Mark::Answer => draw_label(&value.to_string(), corner, BLACK, view, painter),
                _ => painter.lines(if mark == Mark::Yes { &tick } else { &cross }, pen),
            }
        }
        Mark::Star
        | Mark::Heat
        | Mark::Domino
        | Mark::Link
        | Mark::Arrow
        | Mark::Ghost
        | Mark::Stretch => {}
    }
}

/// A group's place on the colour ramp, far from those of the neighbouring numbers.
pub fn group_shade(number: u32) -> u32 {
    number.wrapping_sub(1).wrapping_mul(633) % 1024
}

fn draw_label(label: &str, centre: Point, ink: Colour, view: &View, painter: &mut dyn Painter) {
    if let Some(height) = view.text_height(label, 0.3) {
        painter.text(label, centre, height, ink);
    }
}

/// Costs differ by powers of ten, so the shades follow their logarithm.
fn draw_heat(layer: &Layer, view: &View, painter: &mut dyn Painter) {
    let scale = |value: u32| u128::from(value).pow(4).checked_ilog2().unwrap_or(0);
    let scales = layer.values.0.iter().filter(|&&value| value > 0).map(|&value| scale(value));
    let (least, most) = (scales.clone().min().unwrap_or(0), scales.max().unwrap_or(0));
    for (&square, &value) in layer.squares.0.iter().zip(&layer.values.0) {
        if value > 0 && view.is_near(square) {
            let share = ((scale(value) - least) * 1023).checked_div(most - least).unwrap_or(256);
            painter.rect(Rect::around(view.centre(square), view.cell * 0.94), ramp(share));
            let label = match value {
                0..10_000 => value.to_string(),
                10_000..1_000_000 => format!("{}k", value / 1000),
                _ => format!("{}M", value / 1_000_000),
            };
            draw_label(&label, view.centre(square), ink_on_ramp(share), view, painter);
        }
    }
}

/// The shaft and barbs of an arrow that covers the shares `from` to `to` of a line.
pub fn arrow((start, end): (Point, Point), from: f64, to: f64, view: &View) -> [(Point, Point); 3] {
    let (tail, tip) = (start.toward(end, from), start.toward(end, to));
    let (x, y) = (tail.x - tip.x, tail.y - tip.y);
    let barb = view.width(0.17) / (x * x + y * y).sqrt().max(1.0);
    let (x, y) = (x * barb, y * barb);
    [
        (tail, tip),
        (tip.shifted(x - y * 0.7, y + x * 0.7), tip),
        (tip.shifted(x + y * 0.7, y - x * 0.7), tip),
    ]
}
