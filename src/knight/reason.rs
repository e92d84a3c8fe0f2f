//! Why no tour exists, in a form that can be worded, drawn and checked.

use serde::Serialize;

use super::{Quest, jumps_from};
use crate::board::{Board, Square};
use crate::budget::GaveUp;

/// What stands in the way of a tour. A list of squares here holds only the first few.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Obstacle {
    /// A closed tour needs four squares, and there are only `total`.
    TooFewSquares { total: usize },
    /// The tour must end on `square`, where the knight has already been.
    EndVisited { square: Square },
    /// The path to be finished breaks the rules at `square`.
    BrokenPath { square: Square },
    /// `same` squares have the colour of `start` and `other` do not, so they cannot alternate.
    Colours { start: Square, same: usize, other: usize, closed: bool },
    /// A tour of `total` squares from `start` ends on the other colour than that of `end`.
    EndColour { start: Square, end: Square, total: usize },
    /// No jumps lead from `start` to `square`, one of `count` such squares.
    Unreachable { start: Square, square: Square, count: usize },
    /// `count` squares have only one neighbour, and they cannot all be the last square.
    DeadEnds { squares: Vec<Square>, count: usize, limit: DeadEndLimit },
    /// Forced jumps close a loop of `length` squares through `square`.
    EarlyLoop { square: Square, length: usize },
    /// Forced jumps lead from the start to the last square, `square`, in only `length` squares.
    EarlyEnd { square: Square, length: usize },
    /// Forced jumps use up the neighbours that `square` needs.
    Stranded { square: Square },
    /// Removing `count` squares leaves `pieces` pieces, and a tour can join only `most`.
    Pieces { squares: Vec<Square>, count: usize, pieces: usize, most: usize },
    /// `count` squares of one colour need `needed` jumps, and their neighbours have `offered`.
    Crowded { squares: Vec<Square>, count: usize, needed: usize, offered: usize },
    /// Every possibility was tried.
    Exhausted,
    /// Either a jump is made or not, and so on for a few more. Each of the `cases` has its own reason.
    Cases { cases: Vec<Case> },
}

/// One way that some jumps might be made or not, and why it leaves no tour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Case {
    /// What is supposed, in the order that it was asked.
    pub supposed: Vec<Supposed>,
    /// The trouble that forced jumps then lead to.
    pub reason: Reason,
}

/// That a tour has a certain jump, in either direction, or that it has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Supposed {
    /// The jump's two squares.
    pub jump: (Square, Square),
    /// Whether it is made.
    pub made: bool,
}

/// Why some dead ends are too many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum DeadEndLimit {
    /// A tour has only one last square.
    OneEnd,
    /// The last square has the other colour.
    Colour,
    /// The tour must end somewhere else.
    GivenEnd,
    /// A closed tour leaves every square that it enters.
    Closed,
}

/// A proof that no tour exists. In JSON it is its obstacle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Reason {
    /// What stands in the way.
    pub obstacle: Obstacle,
    /// All the squares that the obstacle is about.
    #[serde(skip)]
    pub(super) squares: Vec<Square>,
    /// Forced jumps, each from the square that has no choice, and each after those it rests on.
    #[serde(skip)]
    pub(super) jumps: Vec<(Square, Square)>,
    /// The square that those jumps show to be the last, if the argument needs that.
    #[serde(skip)]
    pub(crate) last: Option<Square>,
    /// The squares that a partial tour has used up, which count as holes.
    #[serde(skip)]
    pub(super) spent: Vec<Square>,
}

/// A reason as it is drawn on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// The culprits.
    pub marked: Vec<Square>,
    /// Sets to tell apart: the two colours, the pieces, or crowded squares' neighbours.
    pub groups: Vec<Vec<Square>>,
    /// Forced jumps.
    pub jumps: Vec<(Square, Square)>,
}

impl Reason {
    pub(super) fn new(obstacle: Obstacle, squares: Vec<Square>) -> Self {
        Self { obstacle, squares, jumps: Vec::new(), last: None, spent: Vec::new() }
    }

    /// What to draw, given the quest that this reason refutes.
    pub fn picture(&self, quest: Quest) -> Picture {
        let board = without(quest.board, &self.spent);
        let groups = match self.obstacle {
            Obstacle::Colours { start, .. } | Obstacle::EndColour { start, .. } => {
                let same =
                    |square: &Square| square.has_corner_colour() == start.has_corner_colour();
                let (same, other) = board.free_squares().partition(same);
                vec![same, other]
            }
            Obstacle::Pieces { .. } => pieces(without(&board, &self.squares)),
            Obstacle::Crowded { .. } => {
                let around = self.squares.iter().flat_map(|&square| jumps_from(&board, square));
                let rest = without(&board, &around.collect::<Vec<_>>());
                vec![board.free_squares().filter(|&square| !rest.is_free(square)).collect()]
            }
            _ => Vec::new(),
        };
        Picture { marked: self.squares.clone(), groups, jumps: self.jumps.clone() }
    }
}

/// As many of `squares` as an obstacle lists.
pub(super) fn first_few(squares: &[Square]) -> Vec<Square> {
    squares.iter().take(16).copied().collect()
}

/// `board` with holes at `squares` too.
pub(super) fn without(board: &Board, squares: &[Square]) -> Board {
    let mut board = board.clone();
    squares.iter().for_each(|&square| board.blocked_mut().set(square, true));
    board
}

/// The sets of free squares that jumps hold together.
fn pieces(mut board: Board) -> Vec<Vec<Square>> {
    let mut pieces = Vec::new();
    for first in board.size().squares() {
        if !board.is_free(first) {
            continue;
        }
        board.blocked_mut().set(first, true);
        let (mut piece, mut done) = (vec![first], 0);
        while let Some(&square) = piece.get(done) {
            let known = piece.len();
            piece.extend(jumps_from(&board, square));
            piece[known..].iter().for_each(|&next| board.blocked_mut().set(next, true));
            done += 1;
        }
        pieces.push(piece);
    }
    pieces
}

/// A reason, or none of the kind looked for, unless time ran out first.
pub(super) type Found = Result<Option<Reason>, GaveUp>;
