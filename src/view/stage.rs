//! A scene made ready for drawing, in time that depends on the view and not on the board.

use super::{Layer, Mark, Piece, Scene};
use crate::board::Square;

/// A scene, indexed by square.
pub struct Stage {
    pub scene: Scene,
    /// Marks that come and go over the same scene.
    pub overlay: Vec<Layer>,
    /// For each square, the number from 1 of its first visit, or with no piece of the move that
    /// empties it, or else 0. It is empty while the scene has no move.
    order: Vec<u32>,
    /// A walker's steps that do not go over an earlier one.
    pub(super) fresh_steps: Vec<u32>,
}

impl Stage {
    pub fn new(scene: Scene) -> Self {
        let (size, squares, stride) =
            (scene.grid.size(), &scene.moves.squares.0, scene.moves.stride);
        let mut order = vec![0; if squares.len() > 1 { size.area() } else { 0 }];
        // Backward, so that the first visit is the one that stays.
        // Slices and plain indexes, since the page is built for size and would make calls otherwise.
        let (slots, path) = (&mut order[..], &squares[..]);
        let mut number = path.len() / stride;
        while number > 0 {
            let at = size.index(path[(number - 1) * stride]);
            if at < slots.len() {
                slots[at] = number as u32;
            }
            number -= 1;
        }
        let fresh_steps =
            if scene.piece == Some(Piece::Walker) { fresh_steps(&scene) } else { Vec::new() };
        Self { scene, overlay: Vec::new(), order, fresh_steps }
    }

    pub(super) fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.scene.layers.iter().chain(&self.overlay)
    }

    /// The layers after `step` moves. A piece's wrong step shows only once it has come to it.
    pub(super) fn layers_at(&self, step: usize) -> impl Iterator<Item = &Layer> {
        let is_early = self.scene.piece.is_some() && self.scene.moves.get(step).is_some();
        let is_due = move |it: &&Layer| !(is_early && matches!(it.mark, Mark::Cross | Mark::Arrow));
        self.scene.layers.iter().filter(is_due).chain(&self.overlay)
    }

    /// Each square that has `mark`.
    pub(super) fn marked(&self, mark: Mark) -> impl Iterator<Item = Square> {
        let layers = self.layers().filter(move |layer| layer.mark == mark);
        layers.flat_map(|layer| layer.squares.0.iter().copied())
    }

    /// The square's entry in `order`.
    #[inline(always)]
    pub(super) fn order(&self, square: Square) -> Option<usize> {
        let size = self.scene.grid.size();
        let order = *self.order.get(size.index(square))?;
        (order > 0 && size.contains(square)).then_some(order as usize)
    }

    /// The entries in `order` of a whole row, or none at all.
    pub(super) fn orders_in(&self, row: u16) -> &[u32] {
        let size = self.scene.grid.size();
        let first = size.index(Square::new(row, 0));
        self.order.get(first..first + usize::from(size.columns())).unwrap_or_default()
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
        self.scene.grid.get(square) && !(self.scene.piece.is_none() && emptied())
    }
}

/// A program can cross the same ground millions of times, and once is enough to draw.
fn fresh_steps(scene: &Scene) -> Vec<u32> {
    let (size, path) = (scene.grid.size(), &scene.moves.squares.0);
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
