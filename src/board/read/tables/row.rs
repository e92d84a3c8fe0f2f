//! What one line holds that may make it a row of a table.

use super::cells::{Cell, Cells, Content, MOST, is_spelt, is_word, split};
use crate::board::read::single::sides;
use crate::board::read::source::{after, before, spanning};
use crate::board::read::token::{chunks, is_letter};

/// A line that may be a row of the table.
#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    pub line: &'a str,
    /// The longest part of the line that holds only cells.
    pub text: &'a str,
    /// The line's first word, if it has one.
    pub word: Option<&'a str>,
    /// The line's words and cells, with packed cells as one.
    pub chunks: usize,
    /// The cells that are not blank.
    pub filled: usize,
    /// All the cells.
    pub fields: usize,
    /// A fingerprint of where the blank cells are.
    pub blanks: usize,
    /// One bit for each symbol in the row.
    pub symbols: u128,
    pub packed: bool,
    /// Whether a word parts the cells from as many more.
    pub doubled: bool,
    /// Whether an empty line comes before it.
    pub after_gap: bool,
}

impl<'a> Row<'a> {
    pub fn new(line: &'a str, content: Content, cells: &mut Cells<'a>) -> Self {
        let mut row = Self { line, text: line, ..Self::default() };
        let (mut start, mut run, mut longest) = (&line[..0], 0, 0);
        let told = telling_part(line).len();
        for chunk in chunks(line).take(2 * MOST).chain([&line[line.len()..]]) {
            let is_name =
                before(line, chunk).len() < told || row.chunks == 0 && is_variable(line, chunk);
            let is_word = is_name || is_word(chunk);
            row.chunks += usize::from(!chunk.is_empty());
            if is_word || chunk.is_empty() {
                row.doubled = run == longest && run > 2 || row.doubled && run < longest;
                if run > longest || longest == 0 {
                    let text = spanning(line, start, &chunk[..0]);
                    (row.text, longest) = (if is_word { without_lead_in(text) } else { text }, run);
                }
                (start, run) = (&chunk[chunk.len()..], 0);
                row.word = row.word.or(is_word.then_some(chunk));
            } else {
                run += if content == Content::Symbols { chunk.len() } else { 1 };
            }
        }
        // The size in a title such as `3 x 3 board` is not three cells.
        if row.word.is_some() && row.text.contains(['x', 'X', '*']) && sides(row.text).is_some() {
            row.text = &row.text[..0];
        }
        row.packed = split(row.text, content, cells);
        row.summarise(cells, content);
        row
    }

    fn summarise(&mut self, cells: &Cells, content: Content) {
        self.fields = cells.len();
        for (at, &(cell, _)) in cells.iter().enumerate() {
            self.filled += usize::from(cell != Cell::Blank);
            match cell {
                Cell::Blank => self.blanks = self.blanks.wrapping_mul(31).wrapping_add(at + 1),
                Cell::Number(digit @ 0..=9) if content == Content::Symbols => {
                    self.symbols |= bit(char::from(b'0' + digit as u8));
                }
                Cell::Number(_) => self.symbols |= bit('9'),
                Cell::Symbol(symbol) => self.symbols |= bit(symbol),
            }
        }
        if self.fields >= MOST {
            self.filled = self.fields;
        }
    }

    /// Whether the line holds cells and nothing else.
    pub fn is_plain(&self) -> bool {
        self.word.is_none() && self.filled > 0 && !self.may_be_border()
    }

    pub fn may_be_border(&self) -> bool {
        let is_strokes =
            self.has_only("-+_~\0") && !self.text.contains(|c: char| c.is_ascii_digit());
        let is_rule = self.chunks == 1 && (self.has_only("#") || self.has_only("*"));
        self.word.is_none() && self.filled > 0 && (is_strokes || is_rule)
    }

    /// Whether the cells start their line or follow a label, and are not just part of a sentence.
    pub fn stands_apart(&self) -> bool {
        let label_end = chunks(self.text).next().map_or("", |first| before(self.text, first));
        self.line.starts_with(self.text)
            || label_end.contains([':', '=', '|', '[', '\t', ',', ';'])
            || self.filled > 2 && !self.packed
    }

    pub fn has_any(&self, symbols: &str) -> bool {
        self.symbols & bits(symbols) != 0
    }

    pub fn has_only(&self, symbols: &str) -> bool {
        self.symbols & !bits(symbols) == 0
    }
}

/// The start of `line` that only tells of the table: a declaration such as `int a[3][4] = {`, or
/// the whole of a key such as `1 = black, 0 = white`.
fn telling_part(line: &str) -> &str {
    let Some((name, value)) = line.split_once('=') else { return "" };
    let signs =
        line.split('=').skip(1).filter(|part| chunks(part).next().is_some()).take(9).count();
    if value.trim_ascii_start().starts_with(['{', '[', '(']) {
        if name.trim_ascii_start().starts_with(is_letter) { name } else { "" }
    } else if signs > 1 && chunks(line).nth(2 * signs + 1).is_none() && chunks(line).any(is_spelt) {
        line
    } else {
        ""
    }
}

/// Whether `chunk` is the name in an assignment such as `A = [0 1]`.
fn is_variable(line: &str, chunk: &str) -> bool {
    chunk.starts_with(is_letter) && after(line, chunk).trim_ascii_start().starts_with('=')
}

/// The cells before a remark, without the `#` or `<-` that leads into it.
fn without_lead_in(text: &str) -> &str {
    let Some(last) = chunks(text).last().filter(|last| ["#", "-", "--", "←"].contains(last))
    else {
        return text;
    };
    let cells = before(text, last);
    let numbers = cells.trim_ascii_end().ends_with(|digit: char| digit.is_ascii_digit());
    if numbers || cells.ends_with('<') || cells.ends_with("  ") { cells } else { text }
}

/// The symbol's bit in [`Row::symbols`]. Those beyond ASCII share the bits of the control codes.
pub fn bit(symbol: char) -> u128 {
    1 << if symbol.is_ascii() { u32::from(symbol) } else { u32::from(symbol) % 31 }
}

pub fn bits(symbols: &str) -> u128 {
    symbols.chars().fold(0, |all, symbol| all | bit(symbol))
}
