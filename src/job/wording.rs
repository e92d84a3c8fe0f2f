//! Answers in one sentence, and the keys to their pictures.

use super::summary::{Key, Summary};
use crate::document::{Kind, Puzzle};
use crate::message::{Message, ToMessage, message, ungrouped};

impl ToMessage for Summary<'_> {
    fn message(&self) -> Message {
        match *self {
            Self::Ran { moves } => message!("king-ran", moves),
            Self::Optimized { before, after } if before == after => {
                message!("king-no-saving", moves = before)
            }
            Self::Optimized { before, after } => {
                message!("king-saving", saved = before - after, before, after)
            }
            Self::OptimizedDiagonally { straight, before, after } if before == after => {
                message!("king-no-diagonal-saving", straight, diagonal = before)
            }
            Self::OptimizedDiagonally { straight, before, after } => {
                message!("king-diagonal-saving", saved = before - after, before, after, straight)
            }
            Self::Tour { squares, closed, placements: None } => {
                message!("knight-tour", squares, closed)
            }
            Self::Tour { squares, closed, placements: Some(placements) } => {
                message!("knight-tour-found", squares, closed, placements)
            }
            Self::NoTour(reason) => message!("knight-no-tour", reason = reason.message()),
            Self::Counted { count, closed: false } => message!("knight-tours", count),
            Self::Counted { count, closed: true } => message!("knight-closed-tours", count),
            Self::Merged { moves: 0, .. } | Self::Solvable { kind: Kind::Merge, moves: 0 } => {
                message!("merge-nothing-moves")
            }
            Self::Merged { moves, positions: None } => message!("merge-shortest", moves),
            Self::Merged { moves, positions: Some(positions) } => {
                message!("merge-shortest-found", moves, positions)
            }
            Self::Generated { puzzle, seed } => generated(puzzle, seed),
            Self::Graded { hand_ins, problems } => message!("grading-done", hand_ins, problems),
            Self::Solvable { kind: Kind::Merge, moves } => message!("merge-solvable", moves),
            Self::Solvable { .. } => message!("knight-solvable"),
            Self::Fit { kind: Kind::Knight, moves } => message!("knight-fit", squares = moves + 1),
            Self::Fit { moves, .. } => message!("task-fit", moves),
            Self::Swamped { positions } => message!("merge-swamped", positions),
            Self::TooManyPositions => message!("merge-use-matching"),
        }
    }
}

fn generated(puzzle: &Puzzle, seed: u32) -> Message {
    let (seed, size) = (ungrouped(seed), puzzle.size());
    match puzzle {
        Puzzle::King(king) => message!("king-generated", seed, size, start = king.start),
        Puzzle::Knight(knight) => message!("knight-generated", seed, size, start = knight.start),
        Puzzle::Merge(_) => message!("merge-generated", seed, size),
    }
}

impl ToMessage for Key {
    fn message(&self) -> Message {
        match self {
            Self::Checked => message!("knight-key-checked"),
            Self::Rings => message!("knight-key-rings"),
            Self::Groups => message!("knight-key-groups"),
            Self::ForcedJumps => message!("knight-key-forced-jumps"),
        }
    }
}
