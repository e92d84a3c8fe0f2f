//! The door to every reader: the length limit, folding, and the place of a fault.
//!
//! A reader works on slices of the folded text, and blames a slice when it fails. The slice's
//! address leads back to a line and column of the text as it was typed.

use std::borrow::Cow;

use super::{MAX_TEXT, fold};
use crate::board::{InputError, InputFault, Place};

/// A fault, and the address of the text that is to blame.
#[derive(Clone, Debug)]
pub struct Misread {
    pub fault: InputFault,
    address: usize,
}

impl InputFault {
    /// Blames `part`, a slice of the text being read.
    pub(crate) fn at(self, part: &str) -> Misread {
        Misread { fault: self, address: part.as_ptr().addr() }
    }
}

impl From<InputError> for Misread {
    fn from(error: InputError) -> Self {
        error.fault.into()
    }
}

impl From<InputFault> for Misread {
    fn from(fault: InputFault) -> Self {
        Self { fault, address: 0 }
    }
}

/// Runs `reader` on the folded `text`.
pub fn reading<T>(
    text: &str,
    reader: impl FnOnce(&str) -> Result<T, Misread>,
) -> Result<T, InputError> {
    let folded = folded(text)?;
    reader(&folded).map_err(|misread| placed(misread, text, &folded))
}

fn folded(text: &str) -> Result<Cow<'_, str>, InputFault> {
    if text.len() > MAX_TEXT {
        return Err(InputFault::TextTooLong { limit: MAX_TEXT });
    }
    if text.is_ascii() && !"\x0b\x0c\x1a\x1b".chars().any(|rare| text.contains(rare)) {
        return Ok(text.into());
    }
    let mut folded = String::with_capacity(text.len());
    folded.extend(visible(text).map(|(_, character)| character));
    Ok(folded.into())
}

fn placed(misread: Misread, text: &str, folded: &str) -> InputError {
    let place = misread.address.checked_sub(folded.as_ptr().addr()).map(|offset| {
        let mut passed = 0;
        let blamed = visible(text).find(|(_, character)| {
            passed += character.len_utf8();
            passed > offset
        });
        Place::of(text, blamed.map_or(text.len(), |(at, _)| at))
    });
    InputError { fault: misread.fault, place }
}

/// The folded characters, without a terminal's colour codes, and with drawn boxes in ASCII.
fn visible(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut in_code = false;
    text.char_indices().filter_map(move |(at, character)| {
        if in_code || character == '\x1b' {
            in_code = matches!(character, '\x1b' | '[' | ';' | '0'..='9');
            return None;
        }
        Some(match fold(character)? {
            // Word processors end a line with a vertical tab, and a page with a form feed.
            '\x0b' | '\x0c' => (at, '\n'),
            '│' | '┃' | '┆' | '┊' | '║' | '¦' => (at, '|'),
            '─'..='╰' => (at, '='),
            other => (at, other),
        })
    })
}

/// The lines of `text`, which end in LF, CR or both.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let end = text.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, rest) = text.split_at(end.unwrap_or(text.len()));
        let ended = text.is_empty();
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
        (!ended).then_some(line)
    })
}

/// What comes before `part` in `text`, which holds it.
pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..part.as_ptr().addr() - text.as_ptr().addr()]
}

/// What comes after `part` in `text`, which holds it.
pub fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[before(text, part).len() + part.len()..]
}

/// From the start of `first` to the end of `last`, both in `text`.
pub fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[before(text, first).len()..before(text, last).len() + last.len()]
}

/// Enough of `text` to quote in a message.
pub fn excerpt(text: &str) -> String {
    let shown = text.trim_ascii().chars().take(24);
    shown.map(|character| if character < ' ' { ' ' } else { character }).collect()
}
