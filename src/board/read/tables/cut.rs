//! Cutting a text into the lines that may be rows of a table.

use super::cells::{Content, MOST};
use super::row::Row;
use crate::board::read::source::{Misread, after, before, lines};
use crate::board::read::token::chunks;
use crate::board::read::{MAX_REMARKS, TOO_MANY_REMARKS};
use crate::board::{InputFault, Size};

/// Cuts `text` into rows: at line ends, or at the brackets of a nested list however it is laid out.
pub fn rows<'a>(text: &'a str, content: Content) -> Result<Vec<Row<'a>>, Misread> {
    let (mut rows, mut cells) = (Vec::<Row>::new(), Vec::new());
    let (mut rest, mut depth, mut after_gap) = (text, 0, false);
    let mut seen = 0;
    while !rest.is_empty() {
        let (line, whole_line) = cut(&mut rest, &mut depth);
        seen += 1;
        if seen > rows.len() + MAX_REMARKS {
            return Err(TOO_MANY_REMARKS.at(line));
        }
        if line.bytes().all(|byte| byte == b' ') {
            after_gap |= whole_line && depth == 0;
            continue;
        }
        let row = Row { after_gap, ..Row::new(line, content, &mut cells) };
        let is_prose = |row: &Row| row.word.is_some() && row.filled < 2;
        // Of a long remark, only the lines that touch the table matter.
        if rows.last_chunk().is_some_and(|[a, b]| [a, b, &row].into_iter().all(is_prose)) {
            rows.pop();
        }
        if row.chunks + row.fields > 0 {
            after_gap = false;
            rows.push(row);
        }
        if rows.len() > MOST || row.fields >= MOST {
            return Err(InputFault::BoardTooLarge { limit: Size::MAX_SIDE }.at(line));
        }
    }
    Ok(rows)
}

/// Takes one row off `text`, without its comment, and tells whether it is a whole line.
fn cut<'a>(text: &mut &'a str, depth: &mut usize) -> (&'a str, bool) {
    let (all, bytes) = (*text, text.as_bytes());
    let opens = |rest: &str| rest.trim_ascii_start().starts_with(['[', '{', '(']);
    let (mut opened, mut end) = (0, bytes.len());
    for (at, &byte) in bytes.iter().enumerate() {
        let row_ends = match byte {
            b'[' | b'{' | b'(' => {
                (opened, *depth) = (at + 1, *depth + 1);
                opens(&all[at + 1..])
            }
            b']' | b'}' | b')' => {
                *depth = depth.saturating_sub(1);
                let group = &all[std::mem::replace(&mut opened, at)..at];
                *depth > 0
                    || chunks(group).nth(1).is_some()
                        && before(all, group).ends_with(['[', '{', '('])
            }
            b'\n' | b'\r' if *depth > 1 && opened > 0 => false,
            b'/' if bytes.get(at + 1) != Some(&b'/') => false,
            b'\n' | b'\r' | b'/' => {
                end = at;
                break;
            }
            _ => false,
        };
        if row_ends {
            *text = all[at + 1..].trim_start_matches([',', ';', ' ', '\t']);
            return (all[..=at].trim_ascii_start(), false);
        }
    }
    let comment = lines(&all[end..]).next().unwrap_or(&all[end..]);
    let rest = after(all, comment);
    *text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
    (&all[..end], comment.is_empty())
}
