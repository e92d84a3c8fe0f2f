//! The olympiad's five commands: a walk of a plain number of moves, or a `REACH`.

use serde::Serialize;

use crate::board::{Span, Square};

/// One of the four ways to walk. The king never turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Direction {
    /// Up the board, toward the higher row numbers of chess notation.
    Forward,
    /// Down the board.
    Backward,
    /// Toward column H.
    ToRight,
    /// Toward column A.
    ToLeft,
}

impl Direction {
    /// In the order of their declaration, which numbers them as ways.
    pub(crate) const ALL: [Self; 4] = [Self::Forward, Self::Backward, Self::ToRight, Self::ToLeft];

    /// The command that walks this way.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Forward => "FORWARD",
            Self::Backward => "BACKWARD",
            Self::ToRight => "TORIGHT",
            Self::ToLeft => "TOLEFT",
        }
    }

    /// Whether the walk stays in one column.
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Forward | Self::Backward)
    }

    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
            Self::ToRight => Self::ToLeft,
            Self::ToLeft => Self::ToRight,
        }
    }

    /// One move, as a (row, column) step.
    pub(crate) const fn step(self) -> (i32, i32) {
        match self {
            Self::Forward => (-1, 0),
            Self::Backward => (1, 0),
            Self::ToRight => (0, 1),
            Self::ToLeft => (0, -1),
        }
    }
}

/// What a command tells the king to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Action {
    /// `FORWARD 2` and its three sisters.
    Walk {
        /// Which way.
        direction: Direction,
        /// How many moves, which may be none.
        count: u32,
    },
    /// `REACH E4`.
    Reach(Square),
}

/// One command, and where it stands in the program's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    /// What it does.
    pub action: Action,
    /// Its bytes, from its word to the end of its count or square.
    pub span: Span,
    /// Its line, from 1.
    pub line: usize,
    /// The byte where it starts if a line number or a bullet in front of it is counted in.
    pub(crate) lead: usize,
}
