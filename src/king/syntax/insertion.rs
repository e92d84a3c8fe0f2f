//! Where a button puts a new command: on a line of its own, after the cursor's line.
//!
//! The place is always one where the king will run it, and never inside a comment or a command.

use super::lexer::Lexer;
use super::parser::{Outline, outline};
use crate::board::Span;

/// The edit that makes room for a command: `span` becomes `before`, the command, and `after`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Insertion {
    pub span: Span,
    pub before: String,
    pub after: &'static str,
}

/// The room for a command at the byte `cursor` or, without one, after the last command.
pub fn insertion(source: &str, cursor: Option<usize>) -> Insertion {
    let Outline { body, commands } = outline(source);
    let last =
        if body.end == source.len() { body.end } else { source[..body.end].trim_ascii_end().len() };
    let comments = Lexer::new(source).filter(|token| token.kind.is_comment()).map(|it| it.span);
    let mut whole: Vec<_> = commands.into_iter().map(|it| it.span).chain(comments).collect();
    whole.sort_by_key(|span| span.start);
    let mut at = cursor.map_or(last, |cursor| line_end(source, cursor.max(body.start)));
    for span in whole {
        if span.start < at && at < span.end {
            at = line_end(source, span.end);
        }
    }
    room_at(source, at.min(last), body.start)
}

/// Opens a line at `at`. It is indented as the line before, or further if that holds `opening`.
fn room_at(source: &str, at: usize, opening: usize) -> Insertion {
    let start = source[..at].rfind('\n').map_or(0, |line_end| line_end + 1);
    let (line, rest) = (&source[start..at], &source[at..line_end(source, at)]);
    let indent = &line[..line.len() - line.trim_ascii_start().len()];
    let before = match line.trim_ascii() {
        "" => String::new(),
        _ if opening > start => ["\n  ", indent].concat(),
        _ => ["\n", indent].concat(),
    };
    let kept = rest.trim_ascii_start();
    let after = if kept.is_empty() { "" } else { "\n" };
    Insertion { span: at..at + rest.len() - kept.len(), before, after }
}

fn line_end(source: &str, from: usize) -> usize {
    source[from..].find('\n').map_or(source.len(), |length| from + length)
}

#[cfg(test)]
mod tests;
