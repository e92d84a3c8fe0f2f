//! A scene made ready for drawing, in time that depends on the view and not on the board.

use super::frame::View;
use super::{Frame, Layer, Painter, Pen, Rect, Scene, Seen, layers, squares, trail};
use crate::board::{Notation, Spelling, Square};
use crate::document::Kind;
use crate::message::{Message, Spelled, ToMessage, message};

/// A scene, indexed by square.
pub struct Stage {
    pub(super) scene: Scene,
    /// Marks that come and go over the same scene.
    pub overlay: Vec<Layer>,
    /// For each square, its first place in the path (in Merge, the move that empties it) from 1,
    /// or 0. It is empty while the scene has no move.
    order: Vec<u32>,
    /// The king's steps that do not go over an earlier one.
    pub(super) fresh_steps: Vec<u32>,
}

impl Stage {
    pub fn new(scene: Scene) -> Self {
        let size = scene.grid.size();
        let mut order = vec![0; if scene.path.0.len() > 1 { size.area() } else { 0 }];
        let stride = if scene.kind == Kind::Merge { 2 } else { 1 };
        // Backward, so that the first visit is the one that stays.
        let mut number = scene.path.0.len() / stride;
        while number > 0 {
            if let Some(slot) = order.get_mut(size.index(scene.path.0[(number - 1) * stride])) {
                *slot = number as u32;
            }
            number -= 1;
        }
        let fresh_steps = if scene.kind == Kind::King { fresh_steps(&scene) } else { Vec::new() };
        Self { scene, overlay: Vec::new(), order, fresh_steps }
    }

    pub fn draw(&self, frame: &Frame, painter: &mut dyn Painter) {
        let view = View::new(frame, self.scene.grid.size());
        squares::draw_labels(self, &view, painter);
        painter.clip(view.area);
        squares::draw(self, &view, painter);
        let draw_layers = |painter: &mut dyn Painter, beneath: bool| {
            for layer in self.layers().filter(|layer| layers::lies_beneath(layer.mark) == beneath) {
                layers::draw(layer, self.scene.kind, &view, painter);
            }
        };
        draw_layers(painter, true);
        trail::draw(self, &view, painter);
        draw_layers(painter, false);
        if let Some(cursor) = frame.cursor {
            let outline = Rect::around(view.centre(cursor), (view.cell - 5.0).max(9.0)).outline();
            painter.lines(&outline, Pen::new(view.palette.paper, 6.0));
            painter.lines(&outline, Pen::new(view.palette.ink, 3.0));
        }
    }

    /// What a screen reader says of `square` after `step` moves.
    pub fn describe(&self, square: Square, step: usize, notation: Notation) -> Spelled {
        let spelling = Spelling::new(self.scene.grid.size(), notation);
        let kind = self.scene.kind;
        let first = match (kind, self.is_marked(square, step)) {
            (Kind::King, true) => Seen::Wall,
            (Kind::Knight, true) => Seen::Hole,
            (Kind::Merge, true) => Seen::Black,
            (Kind::Merge, false) => Seen::White,
            (_, false) if self.scene.path.0.get(step) == Some(&square) => Seen::Piece(kind),
            (_, false) => self.visit(square, step).map_or(Seen::Free, Seen::Visited),
        };
        let marks = self.layers().filter_map(|layer| layers::describe(layer, square));
        let also = |before: Message, next: Seen| message!("seen-also", before, next);
        [first]
            .into_iter()
            .chain(marks)
            .fold(Seen::Square(square).message(), also)
            .spelled(spelling)
    }

    fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.scene.layers.iter().chain(&self.overlay)
    }

    /// The square's entry in `order`.
    #[inline(always)]
    pub(super) fn order(&self, square: Square) -> Option<usize> {
        let size = self.scene.grid.size();
        let order = *self.order.get(size.index(square))?;
        (order > 0 && size.contains(square)).then_some(order as usize)
    }

    /// The square's number from 1, if the piece has been there within `step` moves.
    #[inline(always)]
    pub(super) fn visit(&self, square: Square, step: usize) -> Option<usize> {
        self.order(square).filter(|&order| order <= step + 1)
    }

    /// Whether the square is a wall, a hole, or still black after `step` moves.
    #[inline(always)]
    pub(super) fn is_marked(&self, square: Square, step: usize) -> bool {
        let emptied = || self.order(square).is_some_and(|order| order <= step);
        self.scene.grid.get(square) && !(self.scene.kind == Kind::Merge && emptied())
    }
}

/// A program can cross the same ground millions of times, and once is enough to draw.
fn fresh_steps(scene: &Scene) -> Vec<u32> {
    let (size, path) = (scene.grid.size(), &scene.path.0);
    let mut directions = vec![0u16; if path.len() > 1 { size.area() } else { 0 }];
    let is_fresh = |&index: &u32| {
        let (from, to) = (path[index as usize], path[index as usize + 1]);
        let direction = 4 + to.row.cmp(&from.row) as i8 * 3 + to.column.cmp(&from.column) as i8;
        directions.get_mut(size.index(from)).is_some_and(|taken| {
            std::mem::replace(taken, *taken | 1 << direction) >> direction & 1 == 0
        })
    };
    (0..path.len().saturating_sub(1) as u32).filter(is_fresh).collect()
}
