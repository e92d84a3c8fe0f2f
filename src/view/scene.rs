//! What there is to draw: a board, the moves made on it, and marks on top.

use serde::{Deserialize, Serialize};

use super::Packed;
use crate::board::{Grid, Square};
use crate::document::{Kind, Puzzle};
use crate::knight::Finish;
use crate::merge::Move;

/// A position and the moves that can be played from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Scene {
    pub kind: Kind,
    /// The walls, holes or black squares.
    pub grid: Grid,
    /// The piece's squares from its start or, in Merge, each move's two squares.
    pub path: Packed<Square>,
    /// Whether a last jump leads back to the start.
    pub closed: bool,
    pub layers: Vec<Layer>,
}

impl Scene {
    /// A puzzle as it is set, before any move.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (start, layers) = match puzzle {
            Puzzle::King(king) => {
                (Some(king.start), vec![Layer::new(Mark::Star, king.marks.clone())])
            }
            Puzzle::Knight(knight) => match knight.finish {
                Finish::At(end) => (Some(knight.start), vec![Layer::new(Mark::Flag, vec![end])]),
                _ => (Some(knight.start), Vec::new()),
            },
            Puzzle::Merge(_) => (None, Vec::new()),
        };
        let (kind, grid) = (puzzle.kind(), puzzle.grid().clone());
        Self { kind, grid, path: start.into_iter().collect(), closed: false, layers }
    }

    /// The same scene with `path`, unless that is empty.
    pub fn along(mut self, path: Vec<Square>) -> Self {
        if !path.is_empty() {
            self.path = Packed(path);
        }
        self
    }

    /// The same scene with Merge's moves.
    pub fn merging(self, moves: &[Move]) -> Self {
        self.along(flatten(moves.iter().map(|step| (step.from, step.to))))
    }

    /// The same scene with a wrong step marked: an arrow if it has two squares, and a cross at its end.
    pub fn wrong_at(mut self, mut squares: Vec<Square>) -> Self {
        squares.retain(|&square| self.grid.size().contains(square));
        if let [from, to] = squares[..] {
            self.layers.push(Layer::joining(Mark::Arrow, &[(from, to)]));
            squares.remove(0);
        }
        self.marked(Mark::Cross, squares)
    }

    /// The same scene with one more layer.
    pub fn marked(mut self, mark: Mark, squares: Vec<Square>) -> Self {
        self.layers.push(Layer::new(mark, squares));
        self
    }

    pub fn moves(&self) -> usize {
        let squares = self.path.0.len();
        if self.kind == Kind::Merge { squares / 2 } else { squares.saturating_sub(1) }
    }

    /// The grid as it is drawn after `moves` moves. Only Merge's moves change it.
    pub fn grid_after(&self, moves: usize) -> Grid {
        let mut grid = self.grid.clone();
        if self.kind == Kind::Merge {
            let made = (0..moves).map_while(|index| self.step(index));
            made.for_each(|(from, _)| grid.set(from, false));
        }
        grid
    }

    /// The two squares of a move, counted from 0.
    pub fn step(&self, index: usize) -> Option<(Square, Square)> {
        let from = if self.kind == Kind::Merge { index.checked_mul(2)? } else { index };
        Some((*self.path.0.get(from)?, *self.path.0.get(from + 1)?))
    }
}

/// Marks of one kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Layer {
    pub mark: Mark,
    pub squares: Packed<Square>,
    /// A number for each square, where the mark shows one.
    pub values: Packed<u32>,
}

impl Layer {
    pub fn new(mark: Mark, squares: Vec<Square>) -> Self {
        Self { mark, squares: Packed(squares), values: Packed::default() }
    }

    /// A layer of marks that each join two squares.
    pub fn joining(mark: Mark, pairs: &[(Square, Square)]) -> Self {
        Self::new(mark, flatten(pairs.iter().copied()))
    }

    /// A layer of marks that each show a number.
    pub fn valued(mark: Mark, entries: impl Iterator<Item = (Square, u32)>) -> Self {
        let (squares, values) = entries.unzip();
        Self { mark, squares: Packed(squares), values: Packed(values) }
    }
}

/// The squares of each pair, one after another.
fn flatten(pairs: impl Iterator<Item = (Square, Square)>) -> Vec<Square> {
    pairs.flat_map(|(first, second)| [first, second]).collect()
}

/// Each mark has a shape of its own, so that colour never carries a meaning alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    /// A square to visit.
    Star,
    /// The square to finish on.
    Flag,
    /// A legal next move.
    Dot,
    /// The square that is picked up, or that a hint points at.
    Chosen,
    /// A wrong step.
    Cross,
    /// A square that a reason is about.
    Ring,
    /// A black square that can never move.
    Fixed,
    /// A black square that has to move.
    Forced,
    /// One of several pieces of the board, numbered by its value.
    Group,
    /// The number of onward jumps.
    Onward,
    /// A cost, or 0 where there is none to show.
    Heat,
    /// Pairs: two squares of which one has to move.
    Domino,
    /// Pairs: a jump that has to be made.
    Link,
    /// Pairs: a move.
    Arrow,
    /// A path to compare with.
    Ghost,
    /// A stretch of path that is being pointed out.
    Stretch,
}
