//! The parts of a program that an editor colours.

use serde::Serialize;

use super::lexer::{Kind, Lexer};
use super::words::Word;
use crate::board::Span;

/// The part that a stretch of text plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TokenKind {
    /// `BEGIN` or `END`.
    Keyword,
    Command,
    Number,
    Square,
    Comment,
}

/// The stretches to colour, in order, whether or not the text is a program.
pub fn tokens(source: &str) -> Vec<(Span, TokenKind)> {
    let mut coloured = Vec::new();
    // A square has two parts: a column and a row.
    let mut parts_awaited = 0;
    for token in Lexer::new(source) {
        let kind = match token.kind {
            Kind::Word(Word::Begin | Word::End) => TokenKind::Keyword,
            Kind::Word(_) => TokenKind::Command,
            Kind::Name | Kind::Number(_) if parts_awaited > 0 => TokenKind::Square,
            Kind::Number(_) => TokenKind::Number,
            Kind::LineComment | Kind::Comment(_) | Kind::OpenComment(_) => TokenKind::Comment,
            Kind::Name | Kind::Symbol(_) => continue,
        };
        parts_awaited = match kind {
            _ if token.kind == Kind::Word(Word::Reach) => 2,
            TokenKind::Square => parts_awaited - 1,
            TokenKind::Comment => parts_awaited,
            _ => 0,
        };
        coloured.push((token.span, kind));
    }
    coloured
}
