//! The lines of a paste that seem to be a pupil's answer, but hold no code.
//!
//! In a form's column every line below the heading is somebody's answer, be it "I forgot". In a
//! long letter most lines are not, and only one that looks like a link is worth a mention.

use crate::board::Span;

/// A text with no code at all, and with more lines than a class has pupils, is not a column.
const MOST_IN_A_COLUMN: usize = 40;

/// The lines to mention, with their numbers. `codes` are the spans of the text's codes, in order.
pub fn strays<'a>(text: &'a str, codes: &[Span]) -> Vec<(usize, &'a str)> {
    let most = MOST_IN_A_COLUMN + codes.len();
    let is_column = codeless_lines(text, codes).nth(most).is_none();
    let first_code = codes.first().map_or(usize::MAX, |code| code.start);
    let first_line = text.len() - text.trim_start().len();
    let mut strays = Vec::new();
    for (number, span) in codeless_lines(text, codes) {
        let is_heading = !codes.is_empty() && span.contains(&first_line) && first_line < first_code;
        let line = text[span].trim();
        if (is_column && !is_heading || looks_like_a_link(line)) && strays.len() < most {
            strays.push((number, line));
        }
    }
    if codes.is_empty() && strays.is_empty() {
        strays.push((1, text.trim()));
    }
    strays
}

/// The lines with words in them, but with no part of a link that has a code.
fn codeless_lines(text: &str, codes: &[Span]) -> impl Iterator<Item = (usize, Span)> {
    let mut codes = codes.iter().peekable();
    lines(text).filter(move |(_, line)| {
        while codes.next_if(|code| code.end <= line.start).is_some() {}
        let is_wordy =
            |at: char| !at.is_whitespace() && !at.is_ascii_punctuation() && at != '\u{feff}';
        text[line.clone()].contains(is_wordy)
            && !codes.peek().is_some_and(|code| code.start < line.end || leads_to(text, line, code))
    })
}

/// Whether `line` begins the address of a link that was wrapped before its `code` began.
fn leads_to(text: &str, line: &Span, code: &Span) -> bool {
    let between = &text[line.end..code.start];
    between.len() < 100
        && text[line.clone()].contains("://")
        && !between.contains("://")
        && text[line.start..code.start].trim_end_matches([' ', '>', '\r', '\n', '=']).ends_with('#')
}

fn looks_like_a_link(line: &str) -> bool {
    let is_gap = |at: char| !at.is_ascii_alphanumeric() && at != '-' && at != '_';
    line.contains("://") || line.split(is_gap).any(|run| run.len() >= 40 && !run.starts_with("--"))
}

/// Each line's number and bytes. A line ends in LF, CR or both.
fn lines(text: &str) -> impl Iterator<Item = (usize, Span)> {
    let mut start = 0;
    (1..).map_while(move |number| {
        let rest = text.get(start..)?;
        let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
        let line = start..start + length;
        start += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        Some((number, line))
    })
}
