//! The checker of tours. It knows the rules and nothing else, and shares no code with the solvers.

use serde::Serialize;

use super::Finish;
use crate::board::{Board, Grid, Square, Verdict};

/// What the checker found. A `step` is a square's number in the tour, from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Finding {
    /// The tour visits each of the `total` free squares once, and ends as it should.
    Complete { total: usize, closed: bool },
    /// Every jump is legal, but only `visited` of the `total` free squares are visited.
    Unfinished { visited: usize, total: usize },
    /// The tour starts on `square`, not on `expected`.
    WrongStart { square: Square, expected: Square },
    /// `square` is not on the board.
    OffBoard { step: usize, square: Square },
    /// `square` is a hole.
    OnHole { step: usize, square: Square },
    /// No jump leads `from` one square `to` the next.
    NotAJump { step: usize, from: Square, to: Square },
    /// `square` was already visited at step `first`.
    Revisited { step: usize, square: Square, first: usize },
    /// The tour ends on `square`, not on `expected`.
    WrongEnd { square: Square, expected: Square },
    /// The tour should be closed, but no jump leads from `last` back to `first`.
    NotClosed { last: Square, first: Square },
    /// The jump `from` one square `to` the next leaves `onward` jumps, where `better` leaves `fewest`.
    NotFewestOnward {
        step: usize,
        from: Square,
        to: Square,
        onward: usize,
        better: Square,
        fewest: usize,
    },
    /// The jump `from` one square goes `to` the next, where the first tour goes to `expected`.
    NotFirstTour { step: usize, from: Square, to: Square, expected: Square },
    /// Every jump follows Warnsdorff's rule, and none is left after `visited` of `total` squares.
    HonestDeadEnd { visited: usize, total: usize },
    /// A numbered board repeats or skips a number.
    #[serde(untagged)]
    Misnumbered(Flaw),
}

impl Finding {
    /// The verdict. Every tour is as long as every other, so none is "not minimal".
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Complete { .. } | Self::HonestDeadEnd { .. } => Verdict::Correct,
            Self::Unfinished { .. } => Verdict::Unfinished,
            _ => Verdict::Illegal,
        }
    }

    /// The squares of the wrong step, if there is one.
    pub fn squares(&self) -> Vec<Square> {
        match *self {
            Self::Complete { .. }
            | Self::Unfinished { .. }
            | Self::HonestDeadEnd { .. }
            | Self::OffBoard { .. } => Vec::new(),
            Self::WrongStart { square, .. }
            | Self::OnHole { square, .. }
            | Self::Revisited { square, .. }
            | Self::WrongEnd { square, .. } => vec![square],
            Self::NotAJump { from, to, .. }
            | Self::NotFewestOnward { from, to, .. }
            | Self::NotFirstTour { from, to, .. }
            | Self::NotClosed { last: from, first: to } => {
                vec![from, to]
            }
            Self::Misnumbered(flaw) => flaw.squares(),
        }
    }
}

/// A fault in the numbering of a numbered board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Flaw {
    /// Both `squares` hold `number`.
    NumberRepeated { number: u32, squares: [Square; 2] },
    /// No square holds `number`, though `square` holds the later number `next`.
    NumberSkipped { number: u32, next: u32, square: Square },
}

impl Flaw {
    /// The squares to highlight.
    pub fn squares(&self) -> Vec<Square> {
        match *self {
            Self::NumberRepeated { squares, .. } => squares.to_vec(),
            Self::NumberSkipped { square, .. } => vec![square],
        }
    }
}

/// A checked answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The first thing wrong, or that nothing is.
    pub finding: Finding,
    /// How many squares come before the first wrong step.
    pub legal: usize,
    /// Whether the squares are a whole tour that ends one jump from its start.
    pub closed: bool,
}

/// Checks that `squares` are a tour of `board`. Without a `start`, any start will do.
///
/// ```
/// use boardwalk::board::{Board, Size, Square, Verdict};
/// use boardwalk::knight;
///
/// let squares = [Square::new(0, 0), Square::new(1, 2), Square::new(2, 2)];
/// let board = Board::open(Size::CHESS);
/// let checked = knight::check(&board, None, knight::Finish::Anywhere, &squares);
/// assert_eq!((checked.finding.verdict(), checked.legal), (Verdict::Illegal, 2));
/// ```
pub fn check(board: &Board, start: Option<Square>, finish: Finish, squares: &[Square]) -> Checked {
    if let Some((legal, finding)) = first_wrong_step(board, start, squares) {
        return Checked { finding, legal, closed: false };
    }
    let (legal, total) = (squares.len(), board.free_count());
    let (Some(&first), Some(&last), true) = (squares.first(), squares.last(), legal == total)
    else {
        let finding = Finding::Unfinished { visited: legal, total };
        return Checked { finding, legal, closed: false };
    };
    let closed = total >= 4 && is_jump(last, first);
    let finding = match finish {
        Finish::At(expected) if last != expected => Finding::WrongEnd { square: last, expected },
        Finish::Closed if !closed => Finding::NotClosed { last, first },
        _ => Finding::Complete { total, closed },
    };
    Checked { finding, legal, closed }
}

fn first_wrong_step(
    board: &Board,
    start: Option<Square>,
    squares: &[Square],
) -> Option<(usize, Finding)> {
    if let (Some(&square), Some(expected)) = (squares.first(), start)
        && square != expected
    {
        return Some((0, Finding::WrongStart { square, expected }));
    }
    let mut visited = Grid::new(board.size());
    for (at, &square) in squares.iter().enumerate() {
        let step = at + 1;
        let finding = if !board.size().contains(square) {
            Finding::OffBoard { step, square }
        } else if !board.is_free(square) {
            Finding::OnHole { step, square }
        } else if at > 0 && !is_jump(squares[at - 1], square) {
            Finding::NotAJump { step, from: squares[at - 1], to: square }
        } else if visited.get(square) {
            let first = 1 + squares.iter().take_while(|&&earlier| earlier != square).count();
            Finding::Revisited { step, square, first }
        } else {
            visited.set(square, true);
            continue;
        };
        return Some((at, finding));
    }
    None
}

/// One square one way and two the other: the only whole numbers whose product is 2.
#[inline(always)]
pub(super) fn is_jump(from: Square, to: Square) -> bool {
    u32::from(from.row.abs_diff(to.row)) * u32::from(from.column.abs_diff(to.column)) == 2
}
