//! The changes that a person makes to a board, written once for every puzzle.

use serde::Deserialize;

use super::Setup;
use crate::board::{Grid, Size, Square};
use crate::random::Random;

/// A change to a board. One that makes no sense for the puzzle changes nothing.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// A straight stroke of walls, holes or black squares. It spares the start, end and stars.
    Paint { from: Square, to: Square, on: bool },
    /// Moves the start, and frees its square.
    Start(Square),
    /// Sets the square to finish on, or unsets it.
    End(Square),
    /// Puts a star on a square, or takes it away.
    Star(Square),
    /// Keeps one corner of the board where it is.
    Resize(Size),
    /// Takes away everything but the start.
    Clear,
    /// Paints each square with probability `density`.
    Fill { seed: u32, density: f64 },
    /// Takes another board, and moves the start if that board blocks it.
    Load(Grid),
}

impl Edit {
    /// Makes the change. A valid puzzle stays valid.
    pub fn apply(self, puzzle: &mut dyn Setup) {
        let size = puzzle.grid().size();
        match self {
            Self::Paint { from, to, on } => {
                let grid = puzzle.grid_mut();
                stroke(from, to).for_each(|square| grid.set(square, on));
            }
            Self::Start(square) | Self::End(square) | Self::Star(square)
                if !size.contains(square) => {}
            Self::Start(square) => move_pieces(puzzle, square, Some),
            Self::End(square) => puzzle.toggle_end(square),
            Self::Star(square) => puzzle.toggle_star(square),
            Self::Resize(size) => resize(puzzle, size),
            Self::Clear => {
                *puzzle.grid_mut() = Grid::new(size);
                let start = start(puzzle);
                move_pieces(puzzle, start, |_| None);
            }
            Self::Fill { seed, density } => {
                let mut random = Random::new(seed.into());
                *puzzle.grid_mut() = Grid::from_fn(size, |_| random.chance(density));
            }
            // The search for a free start can cross the whole board, so it needs a piece to place.
            Self::Load(grid) if puzzle.pieces().is_empty() => *puzzle.grid_mut() = grid,
            Self::Load(grid) => load(puzzle, grid),
        }
        for piece in puzzle.pieces() {
            puzzle.grid_mut().set(piece, false);
        }
    }
}

fn start(puzzle: &dyn Setup) -> Square {
    puzzle.pieces().first().copied().unwrap_or_default()
}

/// A piece that the start lands on is taken away.
fn move_pieces(puzzle: &mut dyn Setup, start: Square, moved: impl Fn(Square) -> Option<Square>) {
    puzzle.move_pieces(start, &|square| moved(square).filter(|&square| square != start));
}

fn resize(puzzle: &mut dyn Setup, size: Size) {
    let (old, down) = (puzzle.grid(), rows_gained(puzzle, size));
    let grid = Grid::from_fn(size, |square| {
        old.size().step(square, (-down, 0)).is_some_and(|square| old.get(square))
    });
    let start = nearest(start(puzzle), down, size);
    *puzzle.grid_mut() = grid;
    move_pieces(puzzle, start, |square| size.step(square, (down, 0)));
}

fn load(puzzle: &mut dyn Setup, grid: Grid) {
    let (size, down) = (grid.size(), rows_gained(puzzle, grid.size()));
    let wanted = nearest(start(puzzle), down, size);
    let free = |square: &Square| !grid.get(*square);
    let distance =
        |square: &Square| square.row.abs_diff(wanted.row) + square.column.abs_diff(wanted.column);
    let start = Some(wanted).filter(free);
    let start = start.or_else(|| size.squares().filter(free).min_by_key(distance));
    move_pieces(puzzle, start.unwrap_or(wanted), |at| size.step(at, (down, 0)).filter(free));
    *puzzle.grid_mut() = grid;
}

/// How far down every square moves when the board becomes `size`.
fn rows_gained(puzzle: &dyn Setup, size: Size) -> i32 {
    let gained = i32::from(size.rows()) - i32::from(puzzle.grid().size().rows());
    if puzzle.keeps_bottom_left() { gained } else { 0 }
}

/// The square of the board that is nearest to `down` rows below `square`.
fn nearest(square: Square, down: i32, size: Size) -> Square {
    let row = (i32::from(square.row) + down).clamp(0, i32::from(size.rows()) - 1);
    Square::new(row as u16, square.column.min(size.columns() - 1))
}

/// The squares along a straight line, each touching the last.
fn stroke(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let steps = u64::from(from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)).max(1));
    (0..=steps).map(move |step| {
        let between = |from: u16, to: u16| {
            ((u64::from(from) * (steps - step) + u64::from(to) * step + steps / 2) / steps) as u16
        };
        Square::new(between(from.row, to.row), between(from.column, to.column))
    })
}

#[cfg(test)]
mod tests;
