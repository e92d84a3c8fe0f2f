//! Which part of a board is in view, how large, and at which move.

use std::ops::Range;

use serde::Deserialize;

use super::palette::{Palette, Theme};
use super::{Moves, Point, Rect};
use crate::board::{Notation, Size, Square};

/// One picture's worth of settings. Lengths are in CSS pixels.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Frame {
    pub width: f64,
    pub height: f64,
    /// The room for labels, to the left of the board and below it.
    pub margin: f64,
    /// Where the board's top left corner is, which may be out of view.
    pub x: f64,
    pub y: f64,
    /// The side of a square.
    pub cell: f64,
    /// The moves made so far; a fraction is a move under way.
    pub step: f64,
    /// How far, from 0 to 1, the piece has leant toward what stopped it.
    pub bump: f64,
    pub cursor: Option<Square>,
    pub notation: Notation,
    pub theme: Theme,
    pub icons: Icons,
}

/// SVG path data on a 24×24 square.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Icons {
    /// The piece's solid outline, and the lines that are drawn on it.
    pub piece: String,
    pub carving: String,
    pub star: String,
    pub flag: String,
}

/// The smallest side of a square that has room for lines and marks.
pub const NEAR: f64 = 12.0;

/// A frame laid over a board of known size.
pub struct View<'a> {
    pub frame: &'a Frame,
    pub palette: &'static Palette,
    pub cell: f64,
    /// The moves that are over, and those with the one under way.
    pub made: usize,
    pub begun: usize,
    /// The visible part of the board.
    pub area: Rect,
    pub rows: Range<u16>,
    pub columns: Range<u16>,
}

impl<'a> View<'a> {
    pub fn new(frame: &'a Frame, size: Size) -> Self {
        let Frame { x, y, cell, margin, .. } = *frame;
        let (left, top) = (x.max(margin), y.max(0.0));
        let right = (x + cell * f64::from(size.columns())).min(frame.width);
        let bottom = (y + cell * f64::from(size.rows())).min(frame.height - margin);
        let span = |from: f64, to: f64, most: u16| {
            ((from / cell) as u16).min(most - 1)..((to / cell).ceil() as u16).clamp(1, most)
        };
        Self {
            frame,
            palette: frame.theme.palette(),
            cell,
            made: frame.step as usize,
            begun: frame.step.ceil() as usize,
            area: Rect { x: left, y: top, width: right - left, height: bottom - top },
            rows: span(top - y, bottom - y, size.rows()),
            columns: span(left - x, right - x, size.columns()),
        }
    }

    /// Whether squares are too small for lines and marks, so that only their colours show.
    #[inline(always)]
    pub fn is_distant(&self) -> bool {
        self.cell < NEAR
    }

    pub fn centre(&self, square: Square) -> Point {
        Point {
            x: self.frame.x + (f64::from(square.column) + 0.5) * self.cell,
            y: self.frame.y + (f64::from(square.row) + 0.5) * self.cell,
        }
    }

    pub fn line(&self, (from, to): (Square, Square)) -> (Point, Point) {
        (self.centre(from), self.centre(to))
    }

    /// Where the move under way began, and how far it has come.
    pub fn under_way(&self, moves: &Moves) -> Option<(Point, Point)> {
        let (from, to) = self.line(moves.get(self.made)?);
        let share = self.frame.step.fract();
        (share > 0.0).then(|| (from, from.toward(to, share * share * (3.0 - 2.0 * share))))
    }

    /// Whether `square` is in view, or within a jump of it.
    pub fn is_near(&self, square: Square) -> bool {
        let near =
            |range: &Range<u16>, at| (range.start.saturating_sub(2)..range.end + 2).contains(at);
        near(&self.rows, &square.row) && near(&self.columns, &square.column)
    }

    /// The squares in view and `reach` further each way, some of which may be off the board.
    pub fn squares(&self, reach: u16) -> impl Iterator<Item = Square> {
        let wider = move |range: &Range<u16>| range.start.saturating_sub(reach)..range.end + reach;
        wider(&self.rows)
            .flat_map(move |row| wider(&self.columns).map(move |column| Square::new(row, column)))
    }

    /// A line's width as a share of a square, kept between a hair and a marker pen.
    pub fn width(&self, share: f64) -> f64 {
        (self.cell.min(110.0) * share).max(1.0)
    }

    /// The height at which `text` fits in `share` of a square, if that is large enough to read.
    pub fn text_height(&self, text: &str, share: f64) -> Option<f64> {
        let height = (self.cell * share).min(self.cell * 1.4 / text.len() as f64);
        (height >= 7.5).then_some(height)
    }
}
