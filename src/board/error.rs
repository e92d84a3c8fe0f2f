//! Input that cannot be used, and where in a text it stands.

use std::ops::Range;

use serde::Serialize;

use super::{Size, Square};

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
}

impl Place {
    /// The place of the byte at `offset`. A line ends in LF, CR or both.
    pub(crate) fn of(text: &str, offset: usize) -> Self {
        let mut place = Self { line: 1, column: 1 };
        let mut previous = '\0';
        for (_, character) in text.char_indices().take_while(|&(at, _)| at < offset) {
            match character {
                '\n' if previous == '\r' => {}
                '\n' | '\r' => place = Self { line: place.line + 1, column: 1 },
                _ => place.column += 1,
            }
            previous = character;
        }
        place
    }
}

/// A range of bytes in a text.
pub type Span = Range<usize>;

/// What is wrong with a size, square, grid or answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum InputFault {
    /// A side of the board is 0.
    EmptyBoard,
    /// A side of the board passes `limit`.
    BoardTooLarge { limit: u16 },
    /// `square` is not on a board of `size`.
    SquareOffBoard { square: Square, size: Size },
    /// A piece would have to stand on the blocked `square`.
    SquareBlocked { square: Square, size: Size },
    /// Every square is blocked.
    NoFreeSquare,
    /// The text holds more than `limit` bytes.
    TextTooLong { limit: usize },
    /// The text has more than `lines` of remarks round a grid, or `bytes` of them before a list.
    TooManyRemarks { lines: usize, bytes: usize },
    /// What was `found` is not a size.
    NotASize { found: String },
    /// What was `found` is not a square.
    NotASquare { found: String },

    /// The text holds no rows of squares.
    NoGrid,
    /// The text holds a second grid, or a remark between two rows.
    SeveralGrids,
    /// The `row`, counted from 1, has `found` squares where the others have `expected`.
    RaggedRow { row: usize, found: usize, expected: usize },
    /// What was `found` is neither of a grid's two symbols.
    StrayValue { found: String },
    /// The size `found` is not the one `stated` in a size line or by the puzzle.
    SizeDiffers { stated: Size, found: Size },
    /// The `symbols` do not tell which squares are black.
    UnclearGrid { symbols: Vec<String> },
    /// The `symbols` do not tell which squares are blocked.
    UnclearBoard { symbols: Vec<String> },
    /// The numbers 0, 1, 2 could be labels or squares.
    UnclearLabels,
    /// Spaces seem to stand for squares.
    SpacesAsSquares,

    /// The text holds no list of squares or numbered board.
    NoSquares,
    /// The text holds no Merge moves, and does not say that there are none.
    NoMoves,
    /// A move has only one square.
    HalfAMove,
    /// A line of a table has `found` numbers in place of `expected`.
    WrongCount { expected: usize, found: usize },
    /// A step is numbered `found` in place of `expected`.
    StepOutOfOrder { expected: i32, found: i32 },
    /// The squares fit a board of `size` only if rows and columns count from 1.
    CountedFromOne { size: Size },
    /// What was `found` in a numbered board is no number, hole or unvisited square.
    NotAMoveNumber { found: String },
    /// A numbered board is on one line, and nothing tells its shape.
    RowsNotShown,
    /// A list and the numbered board beside it part ways at `step`.
    ListAndBoardDiffer { step: usize },

    /// The contest's format has `expected` where `found` stands, which is empty at the text's end.
    NotContestFormat { expected: ContestPart, found: String },
    /// A contest input has more than `limit` cases.
    TooManyCases { limit: usize },

    /// A table of moves has only one number for each square.
    MissingColumn,
    /// A list that is no whole tour fits a board of `size` only with the column first.
    UnclearAxes { size: Size },
    /// The numbers fit neither one numbered board nor a list.
    UnclearNumbers,
    /// The `count` squares that a walk on a board of `size` leaves out could be holes or unvisited.
    UnclearHoles { count: usize, size: Size },
    /// An answer is right only if the board is turned or mirrored.
    UnclearOrientation,
    /// An answer is wrong, but right without some lines that could be remarks or a second list.
    SeveralLists,
    /// A list could be one wrong tour, or every try of a search that finds a right one.
    UnclearRetreats,
}

/// A part of the CodeChef input or output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum ContestPart {
    /// T, the number of cases.
    CaseCount,
    /// N, the side of a case's grid.
    Side,
    /// A row of `.` and `O`.
    Row,
    /// M, the number of a case's moves.
    MoveCount,
    /// The row or column of a move.
    Move,
    /// `L` or `R`.
    Direction,
    /// The end of the text.
    End,
}

/// Input that cannot be used: the fault and, for a text, its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct InputError {
    /// What is wrong.
    #[serde(flatten)]
    pub fault: InputFault,
    /// Where, if the input is a text.
    #[serde(flatten)]
    pub place: Option<Place>,
}

impl From<InputFault> for InputError {
    fn from(fault: InputFault) -> Self {
        Self { fault, place: None }
    }
}
