//! Telling the rows of a table from the lines round them.
//!
//! The lines that hold nothing but cells set the table's width and symbols. Any other line is a
//! row only if it fits them, and is passed over only if it does not look like a damaged row.

use super::row::{Content, Row, bit, is_word};
use super::source::{Misread, before, excerpt};
use super::token::chunks;
use crate::board::InputFault;

/// Whether a line holds cells and nothing else.
pub fn is_plain(row: &Row) -> bool {
    row.word.is_none() && row.filled > 0 && !may_be_border(row)
}

fn may_be_border(row: &Row) -> bool {
    let strokes = bit('-') | bit('+') | bit('_') | bit('~');
    row.word.is_none()
        && row.filled > 0
        && (row.symbols & !(strokes | bit('\0')) == 0
            && !row.text.contains(|c: char| c.is_ascii_digit())
            || row.chunks == 1 && [bit('#'), bit('*')].contains(&row.symbols))
}

/// What the rows of a table have in common.
pub struct Model<'a> {
    /// A row of the usual width.
    typical: Row<'a>,
    symbols: u128,
    content: Content,
    /// Whether an empty cell is a square, and not just padding.
    pub sparse: bool,
}

impl<'a> Model<'a> {
    pub fn of(rows: &[Row<'a>], content: Content) -> Option<Self> {
        let kinds: [fn(&Row) -> bool; 4] = [
            is_plain,
            |row| row.word.is_some() && row.filled > 1 && stands_apart(row),
            may_be_border,
            |row| row.chunks == 0 && row.text.contains('\t'),
        ];
        let kind = kinds.into_iter().find(|&kind| rows.iter().any(kind))?;
        let sure = || rows.iter().filter(|row| kind(row));
        // Boyer and Moore's vote finds the width of the majority.
        let (mut typical, mut lead) = (*sure().next()?, 0);
        for row in sure() {
            typical = if lead == 0 { *row } else { typical };
            lead += if row.filled == typical.filled { 1 } else { -1 };
        }
        let usual = |row: &&Row| row.word.is_none() || row.filled == typical.filled;
        let symbols = sure().filter(usual).fold(0, |all, row| all | row.symbols);
        let one_symbol = content == Content::Symbols
            && symbols.count_ones() <= 1
            && symbols & (bit('0') | bit('.')) == 0
            && sure().all(|row| !row.packed)
            && sure().any(|row| row.fields > row.filled);
        let some_left_empty = (content == Content::Numbers || typical.text.contains('\t'))
            && sure().all(|row| row.fields == typical.fields)
            && sure().any(|row| row.blanks != typical.blanks);
        Some(Self { typical, symbols, content, sparse: one_symbol || some_left_empty })
    }

    pub fn has_digits(&self) -> bool {
        self.symbols & (bit('0') | bit('1') | bit('9')) != 0
    }

    fn width(&self, row: &Row) -> usize {
        if self.sparse { row.fields } else { row.filled }
    }

    fn is_row(&self, row: &Row) -> bool {
        let typical = &self.typical;
        let as_wide = self.width(row) == self.width(typical);
        let familiar = row.symbols & !self.symbols == 0;
        let alike = row.packed == typical.packed;
        if row.word.is_some() {
            let leads = row.filled > 1 && row.line.starts_with(row.text);
            let telling = row.filled > 2 || typical.word.is_some() || leads;
            let related =
                row.symbols & self.symbols != 0 || self.symbols.count_ones() == 1 && row.filled > 2;
            as_wide
                && alike
                && telling
                && stands_apart(row)
                && (familiar
                    || related && !row.packed
                    || self.has_digits() && row.symbols & !(bit('0') | bit('1')) == 0)
        } else if row.filled == 0 {
            let tabs = |row: &Row| row.text.contains('\t');
            self.sparse
                || self.content == Content::Symbols && tabs(row) && tabs(typical) && !typical.packed
        } else if may_be_border(row) && is_plain(typical) {
            let framed = |row: &Row| row.text.contains('|');
            let rule =
                framed(row) && !row.packed && row.text.contains("--") || row.text.contains(':');
            let second_symbol =
                self.symbols.count_ones() == 1 && !self.has_digits() && !self.sparse;
            let fits = match self.content {
                Content::Symbols => familiar || second_symbol && as_wide,
                Content::Numbers => as_wide && row.symbols & bit('\0') == 0,
            };
            fits && alike && !rule && framed(row) == framed(typical)
        } else {
            // A program's `True` or a shell's prompt may stand beside a table of numbers.
            let aside = row.filled == 1 && row.symbols & (bit('T') | bit('F') | bit('$')) != 0;
            !(aside && self.has_digits() && typical.filled > 2)
        }
    }

    /// Whether a line with a word in it is more likely a row with a slip than a remark.
    fn is_damaged(&self, row: &Row) -> bool {
        let width = self.typical.filled;
        let familiar = |symbol: char| bit(symbol.to_ascii_uppercase()) & self.symbols != 0;
        if self.typical.packed {
            let length = row.line.trim_ascii().chars().take(2 * width).count();
            let known = row.line.chars().filter(|&c| familiar(c)).count() * 2;
            length == width && known >= width || length.abs_diff(width) == 1 && known > width
        } else {
            let cells = chunks(row.line).filter(|chunk| !is_word(chunk)).count();
            let cut_short = self.content == Content::Symbols
                && row.chunks == row.filled + 1
                && row.filled > 1
                && row.filled * 2 >= width
                && row.line.starts_with(row.text);
            let one_slip = (row.chunks == width && cells * 2 > width || cut_short)
                && row.symbols & !self.symbols == 0;
            let near_miss = row.filled > 2 && row.filled.abs_diff(width) <= 1 && !row.packed;
            row.symbols & self.symbols != 0 && (one_slip || near_miss)
        }
    }

    /// The rows from the table's first to its last.
    pub fn body(&self, rows: &[Row<'a>]) -> Result<Vec<Row<'a>>, Misread> {
        let (mut body, mut remark) = (Vec::<Row>::new(), None);
        let borders = rows.iter().filter(|row| may_be_border(row) && !self.is_row(row)).count();
        for row in rows {
            let begun = body.iter().rev().any(|row| row.filled > 0);
            if self.is_row(row) {
                match remark.or(row.doubled.then_some(row.line)) {
                    Some(line) if row.filled > 0 => return Err(InputFault::SeveralGrids.at(line)),
                    Some(_) => {}
                    None => body.push(*row),
                }
            } else if let Some(word) = row.word {
                if self.is_damaged(row) {
                    return Err(InputFault::StrayValue { found: excerpt(word) }.at(word));
                } else if !begun {
                    body.clear();
                } else if !row.line.trim_ascii_start().starts_with('#') {
                    remark = remark.or(Some(row.line));
                }
            } else if !begun && borders == 1 {
                // The empty heading of a Markdown table.
                body.clear();
            }
        }
        if body.is_empty() { Err(InputFault::NoGrid.into()) } else { Ok(body) }
    }

    /// The width that all the rows share.
    pub fn width_of(&self, rows: &[Row]) -> Result<usize, Misread> {
        // Editors trim the tabs that end a line, but then an empty line might be a row too.
        let trimmed = self.sparse
            && rows.iter().all(|row| !row.text.contains([',', ';', '|']))
            && rows.iter().skip(1).all(|row| !row.after_gap);
        let filled = || rows.iter().zip(1..).filter(|(row, _)| row.filled > 0 || self.sparse);
        let widest = filled().map(|(row, _)| self.width(row)).max().unwrap_or_default();
        let expected = if trimmed { widest } else { self.width(&self.typical) };
        let length = |row: &Row| row.text.trim_ascii_end().len();
        let drawn =
            self.content == Content::Symbols && !self.sparse && self.symbols.count_ones() == 1;
        let drawn = drawn && self.symbols & (bit('0') | bit('1') | bit('.')) == 0;
        for (row, number) in filled() {
            let found = self.width(row);
            if drawn && row.text.contains(' ') && length(row) != length(&rows[0]) && is_spaced(row)
            {
                return Err(InputFault::SpacesAsSquares.at(row.line));
            } else if found != expected && !trimmed {
                return Err(InputFault::RaggedRow { row: number, found, expected }.at(row.line));
            }
        }
        Ok(expected)
    }
}

/// Whether only spaces part the cells of a row.
fn is_spaced(row: &Row) -> bool {
    !row.line.contains([',', ';', '|', '[', '\t'])
}

/// Whether the cells start their line or follow a label, and are not just part of a sentence.
fn stands_apart(row: &Row) -> bool {
    let label_end = chunks(row.text).next().map_or("", |first| before(row.text, first));
    row.line.starts_with(row.text)
        || label_end.contains([':', '=', '|', '[', '\t', ',', ';'])
        || row.filled > 2 && !row.packed
}
