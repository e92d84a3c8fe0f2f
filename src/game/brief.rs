//! What a program task asks: its aim, its words, and its further boards.

use serde::{Deserialize, Serialize};

use super::{Defect, Setup};
use crate::board::Bounded;
use crate::language::Topic;

/// The most boards that one program may have to pass.
pub const MOST_BOARDS: usize = 5;

// Links store an aim by its place here, so new ones go at the end.
/// What a program has to do, beyond working on every board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Aim {
    #[default]
    Works,
    /// Have at most this many commands.
    Commands(u32),
    /// Make the fewest moves on each board.
    FewestMoves,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Brief<P> {
    pub aim: Aim,
    /// The topics that are not on offer.
    pub held_back: Vec<Topic>,
    /// The boards after the puzzle's own. Their programs, seeds and briefs do not count.
    pub others: Vec<P>,
    /// The teacher's own answer, which no link holds.
    pub answer: String,
}

/// A brief in a link or a file. No name, type or order here may change.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredBrief<S> {
    aim: Aim,
    held_back: Bounded<Topic, 100>,
    others: Bounded<S, 100>,
    answer: String,
}

impl<P: Setup> Brief<P> {
    pub fn validate(&self) -> Result<(), Defect> {
        if self.others.len() >= MOST_BOARDS {
            return Err(Defect::TooManyBoards { limit: MOST_BOARDS });
        }
        self.others.iter().try_for_each(Setup::validate)
    }

    pub fn stored<S>(self, store: fn(P) -> S) -> StoredBrief<S> {
        let Self { aim, mut held_back, others, answer } = self;
        // The order in which they were chosen must not change an assignment's id.
        held_back.sort_unstable();
        held_back.dedup();
        let others = Bounded(others.into_iter().map(store).collect());
        StoredBrief { aim, held_back: Bounded(held_back), others, answer }
    }
}

impl<S> StoredBrief<S> {
    pub fn live<P>(self, revive: fn(S) -> P) -> Brief<P> {
        let Self { aim, held_back, others, answer } = self;
        Brief {
            aim,
            held_back: held_back.0,
            others: others.0.into_iter().map(revive).collect(),
            answer,
        }
    }
}
