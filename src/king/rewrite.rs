//! Putting a `REACH` in place of a pair, in the program's own text.
//!
//! Every comment is kept, and so is every line that holds neither command of a pair.

use std::fmt::Write;

use super::{Command, Program, Run};
use crate::board::{Size, Spelling, fold};
use crate::language::syntax::{
    Dialect, Keyword, Kind, Lexer, ends_line, is_separator, lexicon_for,
};

/// The program's text with each of `pairs` replaced. They are in order and do not overlap.
pub fn rewrite(program: &Program, run: &Run, pairs: &[usize], size: Size) -> String {
    let source = program.source();
    let mut text = String::with_capacity(source.len());
    let (mut copied, lexicon) = (0, lexicon_for(source, Dialect::Walker));
    for &pair in pairs {
        let (first, second) = (&program.commands()[pair], &program.commands()[pair + 1]);
        text += &source[copied..first.span.start];
        text += &lexicon.in_case_of(&source[first.span.clone()], Keyword::Reach);
        // Writing to a string cannot fail.
        _ = write!(text, " {}", Spelling::chess(size).square(run.square_after(pair + 2)));
        copied = if is_one_piece(source, first, second) {
            second.span.end
        } else {
            keep_comments(&mut text, &source[first.span.clone()]);
            text += &source[first.span.end..second.lead];
            remove(&mut text, source, second)
        };
    }
    text + &source[copied..]
}

/// Whether nothing worth keeping lies within the pair: no comment, and no line of its own.
fn is_one_piece(source: &str, first: &Command, second: &Command) -> bool {
    let between = &source[first.span.end..second.span.start];
    let line_ends = between.chars().filter_map(fold).filter(|&end| ends_line(end)).count();
    line_ends <= 1 + usize::from(between.contains("\r\n"))
        && !Lexer::new(&source[first.span.start..second.span.end]).any(|it| it.kind.is_comment())
}

/// Copies the comments that stand inside a command, such as that of `FORWARD {quickly} 2`.
fn keep_comments(text: &mut String, command: &str) {
    for comment in Lexer::new(command).filter(|token| token.kind.is_comment()) {
        text.push(' ');
        *text += &command[comment.span.clone()];
        if comment.kind == Kind::LineComment {
            *text += line_end(&command[comment.span.end..]);
        }
    }
}

/// Leaves out `command`, its `;`, and its line if nothing else is on it. `text` has been copied up
/// to the command; the result is the byte from which copying goes on.
fn remove(text: &mut String, source: &str, command: &Command) -> usize {
    keep_comments(text, &source[command.lead..command.span.end]);
    let rest = source[command.span.end..].trim_start_matches(is_blank);
    let rest = rest.strip_prefix(|symbol| fold(symbol).is_some_and(is_separator)).unwrap_or(rest);
    let rest = rest.trim_start_matches(is_blank);
    let end = line_end(rest);
    if end.is_empty() && !rest.is_empty() {
        return source.len() - rest.len();
    }
    text.truncate(text.trim_end_matches(is_blank).len());
    let whole_line = text.ends_with(|last| fold(last).is_some_and(ends_line));
    source.len() - rest.len() + if whole_line { end.len() } else { 0 }
}

/// The line end with which `text` starts, if any.
fn line_end(text: &str) -> &str {
    match text.chars().next() {
        _ if text.starts_with("\r\n") => "\r\n",
        Some(end) if fold(end).is_some_and(ends_line) => &text[..end.len_utf8()],
        _ => "",
    }
}

fn is_blank(character: char) -> bool {
    matches!(fold(character), None | Some(' ' | '\t'))
}
