//! The squares themselves, and the labels along the edges.

use super::colouring::Colouring;
use super::frame::View;
use super::{Bitmap, Colour, Ground, Painter, Pen, Point, Rect, Stage, cells};
use crate::board::{Spelling, Square};

/// With more squares than this in view, one bitmap is quicker than a rectangle each.
const MOST_RECTANGLES: usize = 900;

pub fn draw(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    if view.rows.len() * view.columns.len() > MOST_RECTANGLES {
        draw_bitmap(stage, view, painter);
        if stage.scene.ground == Ground::Cells {
            cells::draw_gaps(view, painter);
        }
    } else if stage.scene.ground == Ground::Cells {
        cells::draw_pieces(stage, view, painter);
    } else {
        let ground = view.palette.light;
        painter.rect(view.area, ground);
        let colouring = Colouring::new(stage, view);
        for square in view.squares(0) {
            let colour = colouring.colour(square);
            if colour != ground {
                painter.rect(Rect::around(view.centre(square), view.cell), colour);
            }
        }
    }
    painter.lines(&view.area.outline(), Pen::new(view.palette.edge, view.width(0.04).min(2.5)));
    if view.is_distant() {
        return;
    }
    match stage.scene.ground {
        Ground::Walls => draw_blocked(stage, BRICKS, view.palette.paper.faded(0x70), view, painter),
        Ground::Holes => {
            draw_blocked(stage, HATCHING, view.palette.label.faded(0xb0), view, painter)
        }
        Ground::Cells => {}
    }
}

/// One pixel a square, or one sample a pixel where squares are smaller than that.
fn draw_bitmap(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let samples = |squares: usize| ((squares as f64 * view.cell.min(1.0)).ceil() as usize).max(1);
    let (rows, columns) = (view.rows.len(), view.columns.len());
    let (height, width) = (samples(rows), samples(columns));
    let sampled: Vec<_> =
        (0..width).map(|x| view.columns.start + (x * columns / width) as u16).collect();
    let mut pixels = vec![[0; 4]; width * height];
    let colouring = Colouring::new(stage, view);
    for (y, line) in pixels.chunks_mut(width).enumerate() {
        colouring.fill(line, view.rows.start + (y * rows / height) as u16, &sampled);
    }
    let first =
        Rect::around(view.centre(Square::new(view.rows.start, view.columns.start)), view.cell);
    let rect = Rect { width: columns as f64 * view.cell, height: rows as f64 * view.cell, ..first };
    painter.bitmap(&Bitmap { width: width as u32, height: height as u32, pixels }, rect);
}

const SIXTH: f64 = 1.0 / 6.0;
const BRICKS: &[[f64; 4]] = &[
    [-0.5, -SIXTH, 0.5, -SIXTH],
    [-0.5, SIXTH, 0.5, SIXTH],
    [-0.5, 0.5, 0.5, 0.5],
    [0.0, -0.5, 0.0, -SIXTH],
    [-0.25, -SIXTH, -0.25, SIXTH],
    [0.25, -SIXTH, 0.25, SIXTH],
    [0.0, SIXTH, 0.0, 0.5],
];
const HATCHING: &[[f64; 4]] = &[
    [-0.5, -SIXTH, -SIXTH, -0.5],
    [-0.5, SIXTH, SIXTH, -0.5],
    [-0.5, 0.5, 0.5, -0.5],
    [-SIXTH, 0.5, 0.5, -SIXTH],
    [SIXTH, 0.5, 0.5, SIXTH],
];

/// Bricks on the walls or hatching in the holes: a `pattern` of lines across a square of side 1.
fn draw_blocked(
    stage: &Stage,
    pattern: &[[f64; 4]],
    colour: Colour,
    view: &View,
    painter: &mut dyn Painter,
) {
    let mut lines = Vec::new();
    for square in view.squares(0).filter(|&square| stage.scene.grid.get(square)) {
        let at = |x, y| view.centre(square).shifted(x * view.cell, y * view.cell);
        lines.extend(pattern.iter().map(|&[x0, y0, x1, y1]| (at(x0, y0), at(x1, y1))));
    }
    painter.lines(&lines, Pen::new(colour, view.width(0.02)));
}

/// As many row and column labels as there is room for.
pub fn draw_labels(stage: &Stage, view: &View, painter: &mut dyn Painter) {
    let (area, margin) = (view.area, view.frame.margin);
    let size = stage.scene.grid.size();
    let spelling = Spelling::new(size, view.frame.notation);
    let digits = |count: u16| f64::from(count.ilog10() + 1);
    let height = margin * (1.4 / digits(size.rows())).min(0.55);
    let every = |room: f64| {
        let strides = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
        strides.into_iter().find(|&stride| f64::from(stride) * view.cell >= room).unwrap_or(2000)
    };
    let (row_stride, column_stride) =
        (every(height * 1.5), every(height * (0.6 + digits(size.columns()))));
    for row in view.rows.clone().filter(|&row| spelling.row(row).is_multiple_of(row_stride)) {
        let at = Point { x: area.x - margin / 2.0, y: view.centre(Square::new(row, 0)).y };
        if (area.y.max(height / 2.0)..area.y + area.height).contains(&at.y) {
            painter.text(&spelling.row(row).to_string(), at, height, view.palette.label);
        }
    }
    for column in view.columns.clone().filter(|column| column.is_multiple_of(column_stride)) {
        let label = spelling.column(column).to_string();
        let at = Point {
            x: view.centre(Square::new(0, column)).x,
            y: area.y + area.height + margin * 0.55,
        };
        if (area.x..view.frame.width - height * 0.3 * label.len() as f64).contains(&at.x) {
            painter.text(&label, at, height, view.palette.label);
        }
    }
}
