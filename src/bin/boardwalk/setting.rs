//! The board and the squares that the flags describe.

use std::path::PathBuf;

use boardwalk::board::{
    Board, Notation, Size, Spelling, Square, read_board, read_size, read_square,
};
use clap::Args;

use crate::input;
use crate::refusal::Refusal;

/// The board, and where the piece starts.
#[derive(Args)]
pub struct Setting {
    /// A board with every square free [default: 8x8]
    #[arg(long, value_name = "ROWSxCOLUMNS", conflicts_with = "board")]
    pub size: Option<String>,
    /// A board drawn as a grid (. free, # blocked), or - for standard input
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
    /// The first square, as E4 or as ROW,COLUMN from 0
    #[arg(long, value_name = "SQ")]
    pub start: Option<String>,
}

impl Setting {
    /// The board, if a flag gives one.
    pub fn given_board(&self) -> Result<Option<Board>, Refusal> {
        match &self.board {
            Some(path) => input::read_with(path, read_board).map(Some),
            None => Ok(size(self.size.as_deref())?.map(Board::open)),
        }
    }

    pub fn board(&self) -> Result<Board, Refusal> {
        Ok(self.given_board()?.unwrap_or_else(|| Board::open(Size::CHESS)))
    }

    pub fn start(&self, size: Size) -> Result<Option<Square>, Refusal> {
        square("--start", self.start.as_deref(), size)
    }
}

pub fn size(text: Option<&str>) -> Result<Option<Size>, Refusal> {
    text.map(read_size).transpose().map_err(|error| Refusal::from(error).in_flag("--size"))
}

pub fn square(flag: &str, text: Option<&str>, size: Size) -> Result<Option<Square>, Refusal> {
    let square = text.map(|text| read_square(text, size)).transpose();
    square.map_err(|error| Refusal::from(error).in_flag(flag))
}

/// Rows and columns, unless the user has written a square as in chess in one of `texts`.
pub fn spelling_like<'a>(texts: impl IntoIterator<Item = &'a str>, size: Size) -> Spelling {
    // The `x8` of `8x8` is no square.
    let has_square = |text: &str| {
        let bytes = text.as_bytes();
        (1..bytes.len()).any(|at| {
            bytes[at].is_ascii_digit()
                && bytes[at - 1].is_ascii_alphabetic()
                && !matches!(bytes[..at], [.., b'0'..=b'9', b'x' | b'X'])
        })
    };
    let chess = texts.into_iter().any(has_square);
    Spelling::new(size, if chess { Notation::Chess } else { Notation::RowColumn })
}
