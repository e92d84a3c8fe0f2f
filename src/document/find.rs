//! Finding documents in whatever a person pastes: a link, an email, a column of a spreadsheet.
//!
//! Mail wraps a long link and quotes each line, and a sentence ends it with a full stop. So the
//! reader steps over such gaps until it has as many characters as the code says that it has. The
//! checksum then tells whether they were the right ones.

use super::stored::{HAND_IN, first_words};
use super::{Document, LinkError, code, file};
use crate::board::{MAX_TEXT, Span, fold};
use crate::list::NEWEST_VERSION;

/// What can come between two characters of a code: blanks, quoting, cell borders and escapes.
const GAP: &str = " \t\r\n>\"=\\|,;";
/// A blank, a line end and `>`, as a browser's address bar writes them.
const ESCAPED_GAPS: [&str; 4] = ["%20", "%0A", "%0D", "%3E"];
/// After a gap, a run at least this long is more of a damaged code, not the next word.
const LONGER_THAN_A_WORD: usize = 20;

/// A code, or a whole file, found in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The code without its gaps, as far as it goes. It is empty for a JSON file.
    text: String,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The bytes that it takes up.
    pub span: Span,
    contents: Result<Contents, LinkError>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "few are held at once")]
enum Contents {
    File(Document),
    /// A sealed code, whose packed part begins at this byte of it.
    Packed(usize),
}

impl Found {
    /// The code without its gaps, as far as it goes, unless this is a file.
    pub fn code(&self) -> Option<&str> {
        (!self.text.is_empty()).then_some(&self.text)
    }

    /// Whether it is already known not to open.
    pub fn is_damaged(&self) -> bool {
        self.contents.is_err()
    }

    /// Unpacking can cost far more than finding, so it waits until here.
    pub fn open(self) -> Result<Document, LinkError> {
        match self.contents? {
            Contents::File(document) => Ok(document),
            Contents::Packed(body) => code::unpack(&self.text[body..]),
        }
    }
}

/// Opens a bare code, a link with any base address, or the text of a file.
///
/// The code may be wrapped over lines, and have other text around it.
pub fn open(text: &str) -> Result<Document, LinkError> {
    let mut outcome = Err(LinkError::NoCode);
    for document in find_all(text).map(Found::open) {
        match (&outcome, &document) {
            (Ok(first), Ok(next)) if first != next => return Err(LinkError::SeveralCodes),
            (Err(LinkError::NoCode), _) | (Err(_), Ok(_)) => outcome = document,
            _ => {}
        }
    }
    // A sound code of a kind that this release does not know.
    let last_word = text.trim().rsplit('#').next().unwrap_or_default();
    if outcome == Err(LinkError::NoCode) && code::is_sealed(last_word) {
        return Err(LinkError::NewerVersion);
    }
    outcome
}

/// Every code and file in `text`, sound or damaged, in order. Each is found when it is reached.
pub fn find_all(text: &str) -> impl Iterator<Item = Found> {
    let too_long = (text.len() > MAX_TEXT).then(|| {
        let contents = Err(LinkError::TextTooLong { limit: MAX_TEXT });
        Found { text: String::new(), line: 1, span: 0..text.len(), contents }
    });
    let text = if too_long.is_some() { "" } else { text };
    let (cursor, next_file) = (Cursor { text, at: 0 }, file::next_file(text, 0));
    too_long.into_iter().chain(Finder { cursor, line: 1, next_file })
}

struct Finder<'a> {
    cursor: Cursor<'a>,
    line: usize,
    next_file: Option<usize>,
}

impl Finder<'_> {
    /// Reads the file that starts here, if one does.
    fn file(&mut self) -> Option<(String, Result<Contents, LinkError>)> {
        let start = self.next_file.filter(|&start| start == self.cursor.at)?;
        let (document, end) = file::read(self.cursor.text, start);
        // After a damaged file, looking for more would count the same lines over and over.
        self.next_file = file::next_file(self.cursor.text, end).filter(|_| document.is_ok());
        // A damaged file has no sure end, and must not swallow the hand-ins that follow it.
        let hand_in =
            document.is_err().then(|| first_hand_in(&self.cursor.text[start..end])).flatten();
        self.cursor.at = hand_in.map_or(end, |at| start + at);
        Some((String::new(), document.map(Contents::File)))
    }
}

impl Iterator for Finder<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let Cursor { text, at: counted_to } = self.cursor;
        loop {
            let start = self.cursor.at;
            if let Some((code, contents)) = self.file().or_else(|| self.cursor.code()) {
                let span = start..self.cursor.at;
                let line = self.line + line_ends(&text[counted_to..start]);
                self.line = line + line_ends(&text[span.clone()]);
                return Some(Found { text: code, line, span, contents });
            }
            self.cursor.at = start + text[start..].chars().next()?.len_utf8();
        }
    }
}

/// Where the first hand-in's code begins. A file has the same word as a key, with no version.
fn first_hand_in(text: &str) -> Option<usize> {
    let has_version =
        |at: &usize| text[at + HAND_IN.len()..].starts_with(|next: char| next.is_ascii_digit());
    text.match_indices(HAND_IN).map(|(at, _)| at).find(has_version)
}

/// A line ends in LF, CR or both.
fn line_ends(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

/// The start of a code, which keeps this shape in every version.
struct Header {
    kind: &'static str,
    version: usize,
    /// `None` if the text ends before the length does.
    length: Option<usize>,
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    text: &'a str,
    at: usize,
}

impl Cursor<'_> {
    /// Reads the code that starts here, if one does.
    fn code(&mut self) -> Option<(String, Result<Contents, LinkError>)> {
        let start = self.at;
        let Header { kind, version, length } = self.header()?;
        // "Talking 1-2-3" is no damaged code, so a header with gaps must prove itself.
        let is_plain = !self.text[start..self.at].contains(|at| GAP.contains(at));
        let Some(length) = length else {
            return is_plain.then(|| (format!("{kind}{version}-"), Err(LinkError::CodeCut)));
        };
        let mut code = format!("{kind}{version}-{length}-");
        let body = code.len();
        let state = self.body(&mut code, body + length);
        let contents = match state {
            Err(_) if !is_plain && code.len() < body + LONGER_THAN_A_WORD => return None,
            _ if version > NEWEST_VERSION as usize => Err(LinkError::NewerVersion),
            Ok(()) => Ok(Contents::Packed(body)),
            Err(damage) => Err(damage),
        };
        Some((code, contents))
    }

    fn header(&mut self) -> Option<Header> {
        let first = self.peek()?.to_ascii_lowercase() as u8;
        let (kind, after) = first_words().find_map(|kind| {
            let mut cursor = *self;
            let is_next =
                |letter| cursor.symbol().is_some_and(|at| at.eq_ignore_ascii_case(&letter));
            (kind.as_bytes()[0] == first && kind.chars().all(is_next)).then_some((kind, cursor))
        })?;
        *self = after;
        let version = self.number()?;
        let mut ahead = *self;
        let length = ahead.number();
        if length.is_some() {
            *self = ahead;
        } else if self.peek().is_some_and(|next| !next.is_ascii_digit()) {
            return None;
        }
        Some(Header { kind, version, length })
    }

    /// A number of at most nine digits, and the dash after it.
    fn number(&mut self) -> Option<usize> {
        let mut number = self.symbol()?.to_digit(10)?;
        for _ in 0..9 {
            match self.symbol()? {
                '-' => return Some(number as usize),
                digit => number = number.checked_mul(10)?.checked_add(digit.to_digit(10)?)?,
            }
        }
        None
    }

    /// Reads on until `code` is `length` long. If it is damaged, keeps only what surely is code.
    fn body(&mut self, code: &mut String, length: usize) -> Result<(), LinkError> {
        let first_run = code.len();
        let (mut sure, mut sure_length) = (*self, code.len());
        let mut run_start = code.len();
        while code.len() < length {
            if self.peek().is_none() {
                run_start = code.len();
                self.skip_gap();
            }
            // A cut code must not swallow the next one.
            if self.clone().header().is_some_and(|header| header.length.is_some()) {
                break;
            }
            let Some(symbol) = self.symbol() else { break };
            code.push(symbol);
            if run_start == first_run || code.len() - run_start >= LONGER_THAN_A_WORD {
                (sure, sure_length) = (*self, code.len());
            }
        }
        let is_whole = code.len() == length;
        if is_whole && code::is_sealed(code) {
            return Ok(());
        }
        if is_whole && (sure_length == length || code::ends_in_checksum(code)) {
            return Err(LinkError::CodeAltered);
        }
        *self = sure;
        code.truncate(sure_length);
        Err(LinkError::CodeCut)
    }

    /// The character here, if a code can hold it.
    fn peek(&self) -> Option<char> {
        let character = fold(self.text[self.at..].chars().next()?)?;
        (character.is_ascii_alphanumeric() || matches!(character, '-' | '_')).then_some(character)
    }

    /// Takes the next character of a code, across any gap.
    fn symbol(&mut self) -> Option<char> {
        self.skip_gap();
        let symbol = self.peek()?;
        self.at += self.text[self.at..].chars().next()?.len_utf8();
        Some(symbol)
    }

    fn skip_gap(&mut self) {
        while let Some(next) = self.text[self.at..].chars().next() {
            if fold(next).is_none_or(|next| GAP.contains(next)) {
                self.at += next.len_utf8();
            } else if ESCAPED_GAPS.iter().any(|gap| self.text[self.at..].starts_with(gap)) {
                self.at += 3;
            } else {
                break;
            }
        }
    }
}
