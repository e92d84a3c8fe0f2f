//! Someone's tour as they wrote it, with any flaw in its numbering.

use super::Finish;
use super::check::{Checked, Finding, Flaw, check, is_jump};
use crate::board::{Board, Square};

/// A tour as someone wrote it, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The board that was given, or else the one that the answer shows, or else 8×8.
    pub board: Board,
    /// The squares in order, up to the flaw if there is one.
    pub squares: Vec<Square>,
    /// What is wrong with the numbering after those squares.
    pub flaw: Option<Flaw>,
    /// The square that holds the number after a repeated one.
    pub(super) after_repeat: Option<Square>,
}

impl Answer {
    /// Of two squares with one number, the one that fits worse into a tour from `start`.
    pub(crate) fn stray(&self, start: Square) -> Option<Square> {
        let Some(Flaw::NumberRepeated { squares, .. }) = self.flaw else { return None };
        let fit = |&square: &Square| {
            let follows =
                self.squares.last().map_or(square == start, |&last| is_jump(last, square));
            (follows, self.after_repeat.is_some_and(|next| is_jump(square, next)))
        };
        squares.into_iter().rev().min_by_key(fit)
    }
}

/// Checks an answer that has been read. A flaw in its numbering counts unless a wrong step is earlier.
pub fn check_answer(answer: &Answer, start: Option<Square>, finish: Finish) -> Checked {
    let checked = check(&answer.board, start, finish, &answer.squares);
    match answer.flaw {
        Some(flaw) if checked.legal == answer.squares.len() => {
            Checked { finding: Finding::Misnumbered(flaw), closed: false, ..checked }
        }
        _ => checked,
    }
}
