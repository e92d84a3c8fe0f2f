//! What there is to draw: a board, the moves made on it, and marks on top.

use serde::{Deserialize, Serialize};

use super::{Moves, Packed};
use crate::board::{Grid, Square};

/// A position and the moves that can be played from it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Scene {
    pub ground: Ground,
    /// The walls, holes or black cells.
    pub grid: Grid,
    /// What makes the moves. With no piece, the black cells themselves move.
    pub piece: Option<Piece>,
    pub moves: Moves,
    pub layers: Vec<Layer>,
}

/// What the squares of a grid are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ground {
    /// A chessboard with walls on it.
    Walls,
    /// A chessboard with holes in it.
    Holes,
    /// Black and white cells.
    Cells,
}

/// How a piece shows where it has been. Its icon and its name come from the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Piece {
    /// It leaves a line, which may cross itself.
    Walker,
    /// It numbers each square that it lands on.
    Jumper,
}

impl Scene {
    /// A grid with no move made, and with a piece on its start if it has one.
    pub fn new(ground: Ground, grid: &Grid, piece: Option<(Piece, Square)>) -> Self {
        let (piece, start) = piece.unzip();
        let moves = start.map_or_else(Moves::separate, Moves::from_start);
        Self { ground, grid: grid.clone(), piece, moves, layers: Vec::new() }
    }

    /// The same scene with `squares` for its moves, unless there are none.
    pub fn along(mut self, squares: Vec<Square>) -> Self {
        if !squares.is_empty() {
            self.moves.squares = Packed(squares);
        }
        self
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

    /// The grid as it is drawn after `moves` moves. A piece's moves do not change it.
    pub fn grid_after(&self, moves: usize) -> Grid {
        let mut grid = self.grid.clone();
        if self.piece.is_none() {
            self.moves.iter().take(moves).for_each(|(from, _)| grid.set(from, false));
        }
        grid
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
        Self::new(mark, pairs.iter().flat_map(|&(first, second)| [first, second]).collect())
    }

    /// A layer of marks that each show a number.
    pub fn valued(mark: Mark, entries: impl Iterator<Item = (Square, u32)>) -> Self {
        let (squares, values) = entries.unzip();
        Self { mark, squares: Packed(squares), values: Packed(values) }
    }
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
    /// The square that a program's test asks about, with its answer.
    Yes,
    No,
    Answer,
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
