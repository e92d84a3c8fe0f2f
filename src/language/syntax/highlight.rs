//! The parts of a program that an editor colours.

use serde::Serialize;

use super::keywords::{Dialect, Keyword};
use super::lexer::Kind;
use super::vocabulary::Vocabulary;
use crate::board::Span;

/// The part that a stretch of text plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TokenKind {
    /// A word that shapes the program.
    Keyword,
    /// A word that moves the piece, or asks it something.
    Command,
    Number,
    Square,
    Comment,
}

/// The stretches to colour, in order, whether or not the text is a program, and their keywords.
pub fn tokens(source: &str, dialect: Dialect) -> Vec<(Span, TokenKind, Option<Keyword>)> {
    use Keyword::{Ask, Back, Fact, Jump, Random, Reach, Truth, Walk};
    let mut coloured = Vec::new();
    // A square has two parts, a column and a row, which may come as one name.
    let mut parts_awaited = 0;
    for (token, keyword) in Vocabulary::of(source, dialect).tokens(source) {
        let kind = match (keyword, token.kind) {
            (_, Kind::Name | Kind::Number(_)) if parts_awaited > 0 && keyword.is_none() => {
                TokenKind::Square
            }
            (Some(Walk(_) | Reach | Jump | Back | Ask(_) | Fact(_) | Random), _) => {
                TokenKind::Command
            }
            (Some(Truth(_)), _) | (_, Kind::Number(_)) => TokenKind::Number,
            (Some(_), _) => TokenKind::Keyword,
            (_, kind) if kind.is_comment() => TokenKind::Comment,
            _ => continue,
        };
        let has_both =
            token.kind == Kind::Name && source[token.span.clone()].ends_with(char::is_numeric);
        parts_awaited = match kind {
            _ if keyword == Some(Reach) => 2,
            TokenKind::Square if !has_both => parts_awaited - 1,
            TokenKind::Comment => parts_awaited,
            _ => 0,
        };
        coloured.push((token.span, kind, keyword));
    }
    coloured
}
