//! Where a button puts a new command: on a line of its own, after the cursor's line.
//!
//! The place is always one where it is part of a routine, and never inside a comment or a command.

use super::indent::indentation;
use super::keywords::Dialect;
use super::lexer::Lexer;
use super::read::{largest_board, parsed};
use super::vocabulary::Vocabulary;
use crate::board::Span;

/// The edit that makes room for a command: `span` becomes `before`, the command, and `after`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insertion {
    pub span: Span,
    pub before: String,
    pub after: &'static str,
}

/// The room for a command at the byte `cursor` or, without one, after the last command.
pub fn insertion(source: &str, cursor: Option<usize>, dialect: Dialect) -> Insertion {
    let layout = parsed(source, Vocabulary::of(source, dialect), largest_board()).0.layout;
    let around = layout
        .bodies
        .iter()
        .find(|body| cursor.is_some_and(|cursor| cursor <= line_end(source, body.end)));
    let body = around.or(layout.bodies.last()).cloned().unwrap_or_default();
    let written = source[..body.end].trim_ascii_end().len();
    let last = match source[written..body.end].rmatch_indices('\n').take(2).collect::<Vec<_>>()[..]
    {
        _ if body.end == source.len() => body.end,
        // A blank line before `END` is there to be written on.
        [(blank, _), _] => written + blank,
        _ => written,
    };
    let comments = Lexer::new(source).filter(|token| token.kind.is_comment()).map(|it| it.span);
    let mut whole: Vec<_> = layout.pieces.into_iter().chain(comments).collect();
    whole.sort_by_key(|span| span.start);
    let mut at = cursor.map_or(last, |cursor| line_end(source, cursor.max(body.start)));
    for span in whole {
        if span.start < at && at < span.end {
            at = line_end(source, span.end);
        }
    }
    room_at(source, at.min(last), dialect)
}

/// Opens a line at `at`, unless that one is blank.
fn room_at(source: &str, at: usize, dialect: Dialect) -> Insertion {
    let start = line_start(source, at);
    let (line, rest) = (&source[start..at], &source[at..line_end(source, at)]);
    let before = match line.trim_ascii() {
        "" => String::new(),
        _ => ["\n", &indentation(&source[..at], "", dialect)].concat(),
    };
    let kept = rest.trim_ascii_start();
    let after = if kept.is_empty() { "" } else { "\n" };
    Insertion { span: at..at + rest.len() - kept.len(), before, after }
}

pub fn line_start(source: &str, at: usize) -> usize {
    source[..at].rfind('\n').map_or(0, |line_end| line_end + 1)
}

pub fn line_end(source: &str, from: usize) -> usize {
    source[from..].find('\n').map_or(source.len(), |length| from + length)
}

#[cfg(test)]
mod tests;
