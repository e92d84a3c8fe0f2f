//! A pupil's work on one task, and how it is stored.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Move, Square};

/// A pupil's work on one task: moves, never a score. It may be unfinished or wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Attempt {
    /// A program for the puzzle's piece.
    Program(String),
    /// The pairs of commands to replace, each by the index of its first command.
    Substitutions(Vec<u32>),
    /// The knight's squares after the start.
    Jumps(Vec<Square>),
    /// The merges, in order.
    Moves(Vec<Move>),
    /// An answer as it was pasted.
    Pasted(String),
}

impl Attempt {
    /// The text, if the attempt is one.
    pub(crate) fn text(&self) -> Option<&str> {
        match self {
            Self::Program(text) | Self::Pasted(text) => Some(text),
            Self::Substitutions(_) | Self::Jumps(_) | Self::Moves(_) => None,
        }
    }

    /// Whether it has no step, or no text but blanks.
    pub(crate) fn is_empty(&self) -> bool {
        match self {
            Self::Program(text) | Self::Pasted(text) => text.trim().is_empty(),
            Self::Substitutions(chosen) => chosen.is_empty(),
            Self::Jumps(jumps) => jumps.is_empty(),
            Self::Moves(moves) => moves.is_empty(),
        }
    }

    /// The first version of the formats that can store it.
    pub(crate) fn version(&self) -> u32 {
        match self {
            Self::Program(_)
            | Self::Substitutions(_)
            | Self::Jumps(_)
            | Self::Moves(_)
            | Self::Pasted(_) => 1,
        }
    }
}

/// An attempt in a link or a file.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct StoredAttempt(#[serde(with = "Form")] pub Attempt);

/// New variants go at the end, and nothing else may change.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Attempt", rename_all = "camelCase")]
enum Form {
    Program(String),
    Substitutions(Vec<u32>),
    Jumps(Vec<Square>),
    Moves(#[serde(serialize_with = "to_pairs", deserialize_with = "from_pairs")] Vec<Move>),
    Pasted(String),
}

fn to_pairs<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(|&Move { from, to }| (from, to)))
}

fn from_pairs<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Move>, D::Error> {
    let pairs = Vec::deserialize(deserializer)?;
    Ok(pairs.into_iter().map(|(from, to)| Move { from, to }).collect())
}
