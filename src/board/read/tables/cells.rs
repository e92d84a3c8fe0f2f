//! Cutting a row into cells.

use crate::board::Size;
use crate::board::read::source::{after, before};
use crate::board::read::token::{among, chunks, is_letter, number, starts};

/// The most rows, or cells in a row, worth a look: a board's, with room for borders and gaps.
pub const MOST: usize = 3 * Size::MAX_SIDE as usize;

/// One square of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Blank,
    Number(i32),
    /// Any other character. A letter is in upper case.
    Symbol(char),
}

/// Cells with their characters.
pub type Cells<'a> = Vec<(Cell, &'a str)>;

/// What the cells of a table are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Two symbols, which need nothing between them: `010` is three cells.
    Symbols,
    /// Numbers: `010` is one cell.
    Numbers,
}

/// The one cell that `chunk` is, if it is one: `12`, `**12**`, `true`, `#` or `--`.
pub fn cell(chunk: &str) -> Option<Cell> {
    if let &[digit @ b'0'..=b'9'] = chunk.as_bytes() {
        return Some(Cell::Number((digit - b'0').into()));
    }
    let first = chunk.chars().next()?;
    Some(if let Some(value) = number(chunk.trim_matches('*')) {
        Cell::Number(value)
    } else if chunk.chars().all(|other| other == first) {
        Cell::Symbol(first.to_ascii_uppercase())
    } else if among(chunk, &["true", "yes"]) {
        Cell::Symbol('T')
    } else if among(chunk, &["false", "no"]) {
        Cell::Symbol('F')
    } else if among(chunk, &["none", "null", "nan"]) {
        Cell::Symbol('_')
    } else if starts(chunk, "black") || starts(chunk, "white") {
        Cell::Symbol(first.to_ascii_uppercase())
    } else {
        return None;
    })
}

/// Whether `chunk` is a word, and not cells that happen to be letters, as `.O.` and `BWWB` are.
pub fn is_word(chunk: &str) -> bool {
    let mut letters = chunk.chars().filter(|&c| is_letter(c)).map(|c| c.to_ascii_uppercase());
    let Some(first) = letters.next() else { return false };
    let partners = "XOXBWBTFTYNY";
    let partner = partners.find(first).and_then(|at| partners[at + 1..].chars().next());
    let numbered = chunk.bytes().any(|byte| matches!(byte, b'2'..=b'9'));
    (numbered || letters.any(|letter| letter != first && Some(letter) != partner))
        && cell(chunk).is_none()
}

/// Puts the cells of `text` in `cells`, and tells whether they were packed.
pub fn split<'a>(text: &'a str, content: Content, cells: &mut Cells<'a>) -> bool {
    cells.clear();
    if let Some(fields) = decimal_comma_fields(text) {
        let fields = fields.take(MOST).map(|field| (chunks(field).next(), field));
        cells.extend(
            fields.map(|(whole, field)| (whole.and_then(cell).unwrap_or(Cell::Blank), field)),
        );
        return false;
    }
    let alone = chunks(text).nth(1).is_none();
    let packed = content == Content::Symbols
        && chunks(text).take(MOST).any(|chunk| match cell(chunk) {
            None => alone || !chunk.contains(|digit| matches!(digit, '2'..='9')),
            Some(_) => alone && chunk.chars().nth(1).is_some() && !is_spelt(chunk),
        });
    let (mut rest, mut last) = (text, b',');
    let has_delimiter = |gap: &str| gap.bytes().any(|byte| b"\t,;&|])}".contains(&byte));
    for chunk in chunks(text).chain([&text[text.len()..]]) {
        let gap = before(rest, chunk);
        if gap != " " && has_delimiter(gap) {
            push_blanks(gap, &mut last, cells);
            if chunk.is_empty() && b"\t,;&".contains(&last) {
                cells.push((Cell::Blank, chunk));
            }
        }
        if packed {
            let each = chunk.split_inclusive(|_| true).take(MOST);
            cells.extend(each.filter_map(|part| Some((cell(part)?, part))));
        } else if !chunk.is_empty() {
            // What is no cell at all stands in as a symbol that every reader refuses.
            cells.push((cell(chunk).unwrap_or(Cell::Symbol('\0')), chunk));
        }
        (rest, last) = (after(text, chunk), 0);
        if cells.len() >= MOST {
            break;
        }
    }
    packed
}

/// The fields of `text`, if it is a row of whole numbers with decimal commas: `1,00;0,00`.
/// Spaces part them only after two zeros or more, since `1,0 0,0` may be squares.
fn decimal_comma_fields(text: &str) -> Option<impl Iterator<Item = &str>> {
    if !text.contains(',') {
        return None;
    }
    let is_spaced = !text.contains([';', '\t']);
    let is_whole = |field: &str| {
        let (whole, fraction) = field.trim_ascii().split_once(',').unwrap_or_default();
        number(whole).is_some() && number(fraction) == Some(0) && (!is_spaced || fraction.len() > 1)
    };
    let separators: &[char] = if is_spaced { &[' '] } else { &[';', '\t'] };
    let fields = text.split(separators).filter(move |field| !is_spaced || !field.is_empty());
    let mut filled = fields.clone().filter(|field| !field.is_empty());
    (filled.clone().nth(1).is_some() && filled.all(is_whole)).then_some(fields)
}

/// Whether `chunk` is one cell written as a word, such as `true`.
pub fn is_spelt(chunk: &str) -> bool {
    matches!(chunk.as_bytes(), [first, second, ..] if first.is_ascii_alphabetic() && first != second)
}

/// Adds a blank for each empty field of `gap`. `last` is the delimiter that opened the field.
fn push_blanks<'a>(gap: &'a str, last: &mut u8, cells: &mut Cells<'a>) {
    let mut spaced = false;
    for (at, byte) in gap.bytes().enumerate().take(4 * MOST) {
        let blank = match (*last, byte) {
            (b'\t' | b',' | b';' | b'&' | b'[', b'\t' | b',' | b';' | b'&') => true,
            (b',', b']' | b')' | b'}') => !cells.is_empty(),
            (b'|', b'|') | (b'[', b']') => spaced,
            _ => false,
        };
        if blank {
            cells.push((Cell::Blank, &gap[at..=at]));
        }
        match byte {
            b' ' | b'"' | b'\'' | b'\r' | b'\n' => spaced = true,
            _ => (*last, spaced) = (byte, false),
        }
    }
}
