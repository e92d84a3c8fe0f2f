//! A scene as text that the readers take back.

use std::io::Write;

use super::{Ground, Scene};
use crate::board::{Grid, Notation, Spelling, write_grid};

/// The moves, one to a line: a piece's squares, or else both squares of each move.
pub fn listing(scene: &Scene, notation: Notation) -> Vec<u8> {
    let spelling = Spelling::new(scene.grid.size(), notation);
    let (moves, mut text) = (&scene.moves, Vec::new());
    // Writing to memory cannot fail.
    let _ = match scene.piece {
        Some(_) => {
            moves.squares.0.iter().try_for_each(|&at| writeln!(text, "{}", spelling.square(at)))
        }
        None => moves.iter().try_for_each(|(from, to)| {
            let (from, to) = (spelling.square(from), spelling.square(to));
            match notation {
                Notation::Chess => writeln!(text, "{from} -> {to}"),
                Notation::RowColumn => writeln!(text, "[{from}] -> [{to}]"),
            }
        }),
    };
    text
}

/// A grid as rows of text.
pub fn grid_text(grid: &Grid, ground: Ground) -> String {
    let (marked, unmarked) = match ground {
        Ground::Walls | Ground::Holes => ('#', '.'),
        Ground::Cells => ('1', '0'),
    };
    let mut text = Vec::new();
    let _ = write_grid(grid, marked, unmarked, &mut text);
    String::from_utf8(text).unwrap_or_default()
}
