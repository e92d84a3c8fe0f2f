//! Checks a game, and a proof that no game is shorter, by the rules alone.
//!
//! Nothing here is shared with the solvers, so a mistake in one of them cannot hide itself.

use serde::Serialize;

use super::Move;
use super::Proof;
use super::rules::{Foul, black_above, is_diagonally_above, is_fixed, legal_moves, play};
use crate::board::{Grid, Square, Verdict};

/// What the checker found in a game of Merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Finding {
    /// Move number `step`, counted from 1, is a `foul`.
    IllegalMove { step: usize, foul: Foul },
    /// After all `moves`, the move `next` can still be made.
    MoveLeft { moves: usize, next: Move },
    /// The game ends after `moves`, but it can end after `minimum`.
    NotMinimal { moves: usize, minimum: usize },
    /// The game ends after `moves`, and no game ends sooner.
    Correct { moves: usize },
}

impl Finding {
    /// The finding in one word.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::IllegalMove { .. } => Verdict::Illegal,
            Self::MoveLeft { .. } => Verdict::Unfinished,
            Self::NotMinimal { .. } => Verdict::NotMinimal,
            Self::Correct { .. } => Verdict::Correct,
        }
    }

    /// The squares to highlight: those of the wrong move, or of a move that is left.
    pub fn squares(&self) -> Vec<Square> {
        match self {
            Self::IllegalMove { foul, .. } => foul.squares(),
            Self::MoveLeft { next, .. } => vec![next.from, next.to],
            Self::NotMinimal { .. } | Self::Correct { .. } => Vec::new(),
        }
    }
}

/// A checked game of Merge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// What the checker found.
    pub finding: Finding,
    /// How many moves come before the first illegal one: all of them, if none is.
    pub legal: usize,
}

/// Replays a game of Merge, and compares its length with the grid's `minimum`.
///
/// ```
/// use boardwalk::board::{Grid, Size, Square, Verdict};
/// use boardwalk::merge;
///
/// let diagonal = Grid::from_fn(Size::new(3, 3)?, |square| square.row == square.column);
/// let middle = merge::Move::new(Square::new(1, 1), Square::new(0, 0));
/// assert_eq!(merge::check(&diagonal, &[middle], 1).finding.verdict(), Verdict::Correct);
/// assert_eq!(merge::check(&diagonal, &[], 1).finding.verdict(), Verdict::Unfinished);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn check(grid: &Grid, moves: &[Move], minimum: usize) -> Checked {
    let mut position = grid.clone();
    for (legal, &step) in moves.iter().enumerate() {
        if let Err(foul) = play(&mut position, step) {
            return Checked { finding: Finding::IllegalMove { step: legal + 1, foul }, legal };
        }
    }
    let moves = moves.len();
    let finding = match legal_moves(&position).next() {
        Some(next) => Finding::MoveLeft { moves, next },
        None if moves > minimum => Finding::NotMinimal { moves, minimum },
        None => Finding::Correct { moves },
    };
    Checked { finding, legal: moves }
}

/// The number of moves that `proof` shows every game to need, or `None` if it is not sound.
///
/// It is sound if its squares are black and all different, each forced square is diagonally below
/// one that can never move, and the first square of each pair is diagonally above the second.
pub fn check_proof(grid: &Grid, proof: &Proof) -> Option<usize> {
    let mut unused = grid.clone();
    let mut claim = |square| {
        let available = unused.get(square);
        unused.set(square, false);
        available
    };
    for &square in &proof.forced {
        if !(claim(square) && black_above(grid, square).any(|above| is_fixed(grid, above))) {
            return None;
        }
    }
    for &(upper, lower) in &proof.pairs {
        if !(claim(upper) && claim(lower) && is_diagonally_above(upper, lower)) {
            return None;
        }
    }
    Some(proof.forced.len() + proof.pairs.len())
}
