//! Writing a square in either of its two spellings.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Size, Square};

/// The two ways to write a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Notation {
    /// `E4`: A1 is bottom left, and the columns go on Z, AA, AB.
    #[default]
    Chess,
    /// `4,4`: row and column from 0, with row 0 on top.
    RowColumn,
}

/// A notation on a board of known size, which is what it takes to name a square.
///
/// ```
/// use boardwalk::board::{Notation, Size, Spelling, Square};
///
/// let chess = Spelling::new(Size::CHESS, Notation::Chess);
/// assert_eq!(chess.square(Square::new(0, 0)).to_string(), "A8");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    size: Size,
    notation: Notation,
}

impl Spelling {
    /// The same notation on a board of another `size`.
    pub(crate) fn on(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// Spells the squares of a board of `size` in `notation`.
    pub const fn new(size: Size, notation: Notation) -> Self {
        Self { size, notation }
    }

    pub(crate) const fn chess(size: Size) -> Self {
        Self::new(size, Notation::Chess)
    }

    /// The square's name. A square below the board has no chess name, so it gets its numbers.
    pub fn square(self, square: Square) -> impl fmt::Display {
        // An answer may step off the top or the left, where rows and columns wrap round.
        let (row, column) = (square.row.cast_signed(), square.column.cast_signed());
        fmt::from_fn(move |formatter| match self.notation {
            Notation::Chess if row < self.size.rows().cast_signed() && column >= 0 => {
                let rank = i32::from(self.size.rows()) - i32::from(row);
                write!(formatter, "{}{rank}", self.column(square.column))
            }
            _ => write!(formatter, "{row},{column}"),
        })
    }

    /// The label of a row of the board.
    pub(crate) fn row(self, row: u16) -> u16 {
        match self.notation {
            Notation::Chess => self.size.rows() - row,
            Notation::RowColumn => row,
        }
    }

    /// The label of a column.
    pub(crate) fn column(self, column: u16) -> impl fmt::Display {
        fmt::from_fn(move |formatter| match self.notation {
            Notation::Chess => write_letters(formatter, column),
            Notation::RowColumn => write!(formatter, "{column}"),
        })
    }
}

impl Default for Spelling {
    fn default() -> Self {
        Self::chess(Size::CHESS)
    }
}

fn write_letters(formatter: &mut fmt::Formatter<'_>, column: u16) -> fmt::Result {
    if column >= 26 {
        write_letters(formatter, column / 26 - 1)?;
    }
    fmt::Write::write_char(formatter, char::from(b'A' + (column % 26) as u8))
}
