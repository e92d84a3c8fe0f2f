//! Someone's tour as they wrote it, with any flaw in its numbering.

use super::Finish;
use super::check::{Checked, Finding, Flaw, check, is_jump};
use crate::board::read::Counting;
use crate::board::{Board, Square, Verdict};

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
    /// How rows and columns were counted, if the squares were given in numbers.
    pub(super) counting: Option<Counting>,
    /// Whether the text leaves it open which number is the row.
    pub(super) may_turn: bool,
    /// Whether some square has a mark that people use for a hole as readily as for an unvisited one.
    pub(super) has_unsure_marks: bool,
}

impl Answer {
    pub(super) fn new(board: Board, squares: Vec<Square>) -> Self {
        Self {
            board,
            squares,
            flaw: None,
            after_repeat: None,
            counting: None,
            may_turn: false,
            has_unsure_marks: false,
        }
    }

    /// Whether this is a whole legal tour, wherever it starts and ends.
    pub(super) fn is_whole(&self) -> bool {
        self.squares.len() == self.board.free_count() && self.is_legal()
    }

    pub(super) fn is_legal(&self) -> bool {
        check_answer(self, None, Finish::Anywhere).finding.verdict() != Verdict::Illegal
    }

    pub(super) fn is_closed(&self) -> bool {
        check_answer(self, None, Finish::Anywhere).closed
    }

    /// How many steps are no jump onto a free square.
    pub(super) fn bad_steps(&self) -> usize {
        let is_bad = |pair: &&[Square]| !is_jump(pair[0], pair[1]) || !self.board.is_free(pair[1]);
        self.squares.windows(2).filter(is_bad).count()
    }

    /// Whether two steps in three are good, as hardly one in three is in a wrong reading.
    pub(super) fn mostly_jumps(&self) -> bool {
        self.bad_steps() * 3 < self.squares.len()
    }

    /// The same numbers, counted in each other way that the text allows.
    pub(super) fn recounted(&self) -> Vec<Self> {
        let Some(used) = self.counting else { return Vec::new() };
        let changes =
            [(!used.from_one, false), (false, self.may_turn), (!used.from_one, self.may_turn)];
        let mut others = Vec::<Self>::new();
        for (from_one, column_first) in changes {
            let counting = Some(Counting {
                from_one: used.from_one || from_one,
                column_first: used.column_first != column_first,
            });
            if counting != self.counting && others.iter().all(|other| other.counting != counting) {
                let squares = Counting { from_one, column_first }.squares(&self.squares);
                others.push(Self { squares, counting, board: self.board.clone(), ..*self });
            }
        }
        others
    }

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
