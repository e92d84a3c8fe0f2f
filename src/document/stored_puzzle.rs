//! A puzzle as it is stored inside another document. Like all that is stored, it only grows.

use serde::{Deserialize, Serialize};

use crate::game::Setup;
use crate::list::Puzzle;
use crate::{king, knight, merge};

/// The forms are those of a puzzle on its own, numbered without the other documents.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredPuzzle {
    King(#[serde(with = "king::Stored")] king::Puzzle),
    Knight(#[serde(with = "knight::Stored")] knight::Puzzle),
    Merge(#[serde(with = "merge::Stored")] merge::Puzzle),
    King2(king::Stored2),
    Knight2(knight::Stored2),
}

impl From<Puzzle> for StoredPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::King(puzzle) if puzzle.version() > 1 => Self::King2(puzzle.into()),
            Puzzle::Knight(puzzle) if puzzle.version() > 1 => Self::Knight2(puzzle.into()),
            Puzzle::King(puzzle) => Self::King(puzzle),
            Puzzle::Knight(puzzle) => Self::Knight(puzzle),
            Puzzle::Merge(puzzle) => Self::Merge(puzzle),
        }
    }
}

impl From<StoredPuzzle> for Puzzle {
    fn from(stored: StoredPuzzle) -> Self {
        match stored {
            StoredPuzzle::King2(puzzle) => Self::King(puzzle.into()),
            StoredPuzzle::Knight2(puzzle) => Self::Knight(puzzle.into()),
            StoredPuzzle::King(puzzle) => Self::King(puzzle),
            StoredPuzzle::Knight(puzzle) => Self::Knight(puzzle),
            StoredPuzzle::Merge(puzzle) => Self::Merge(puzzle),
        }
    }
}
