//! Telling the rows of a table from the lines round them.
//!
//! The lines that hold nothing but cells set the table's width and symbols. Any other line is a
//! row only if it fits them, and is passed over only if it does not look like a damaged row.

use super::cells::{Content, is_word};
use super::row::{Row, bit, bits};
use crate::board::InputFault;
use crate::board::read::source::{Misread, excerpt};
use crate::board::read::token::chunks;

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
    /// The model of the rows that are of one `kind`, if there are any.
    pub fn of(rows: &[Row<'a>], kind: fn(&Row) -> bool, content: Content) -> Option<Self> {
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
            && symbols & bits("0.") == 0
            && sure().all(|row| !row.packed)
            && sure().any(|row| row.fields > row.filled);
        let some_left_empty = (content == Content::Numbers || typical.text.contains('\t'))
            && sure().all(|row| row.fields == typical.fields)
            && sure().any(|row| row.blanks != typical.blanks);
        Some(Self { typical, symbols, content, sparse: one_symbol || some_left_empty })
    }

    pub fn has_digits(&self) -> bool {
        self.symbols & bits("019") != 0
    }

    fn width(&self, row: &Row) -> usize {
        if self.sparse { row.fields } else { row.filled }
    }

    fn is_row(&self, row: &Row) -> bool {
        if row.word.is_some() {
            self.is_labelled_row(row)
        } else if row.filled == 0 {
            let tabs = row.text.contains('\t') && self.typical.text.contains('\t');
            self.sparse || self.content == Content::Symbols && tabs && !self.typical.packed
        } else if row.may_be_border() && self.typical.is_plain() {
            self.is_row_of_strokes(row)
        } else {
            // A program's `True` or a shell's prompt may stand beside a table of numbers.
            !(row.filled == 1 && row.has_any("TF$") && self.has_digits() && self.typical.filled > 2)
        }
    }

    /// Whether the cells beside a word are a row, and not part of a title.
    fn is_labelled_row(&self, row: &Row) -> bool {
        let leads = row.filled > 1 && row.line.starts_with(row.text);
        let shares_a_symbol =
            row.symbols & self.symbols != 0 || self.symbols.count_ones() == 1 && row.filled > 2;
        let has_its_symbols = self.is_familiar(row)
            || shares_a_symbol && !row.packed
            || self.has_digits() && row.has_only("01");
        self.is_as_wide(row)
            && row.packed == self.typical.packed
            && (row.filled > 2 || self.typical.word.is_some() || leads)
            && row.stands_apart()
            && has_its_symbols
    }

    /// Whether a line of dashes or stars is a row, and not a border.
    fn is_row_of_strokes(&self, row: &Row) -> bool {
        let framed = |row: &Row| row.text.contains('|');
        let is_rule =
            framed(row) && !row.packed && row.text.contains("--") || row.text.contains(':');
        let lacks_a_symbol = self.symbols.count_ones() == 1 && !self.has_digits() && !self.sparse;
        let fits = match self.content {
            Content::Symbols => self.is_familiar(row) || lacks_a_symbol && self.is_as_wide(row),
            Content::Numbers => self.is_as_wide(row) && !row.has_any("\0"),
        };
        fits && row.packed == self.typical.packed
            && !is_rule
            && framed(row) == framed(&self.typical)
    }

    fn is_as_wide(&self, row: &Row) -> bool {
        self.width(row) == self.width(&self.typical)
    }

    fn is_familiar(&self, row: &Row) -> bool {
        row.symbols & !self.symbols == 0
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
            let one_slip =
                (row.chunks == width && cells * 2 > width || cut_short) && self.is_familiar(row);
            let near_miss = row.filled > 2 && row.filled.abs_diff(width) <= 1 && !row.packed;
            row.symbols & self.symbols != 0 && (one_slip || near_miss)
        }
    }

    /// The rows from the table's first to its last.
    pub fn body(&self, rows: &[Row<'a>]) -> Result<Vec<Row<'a>>, Misread> {
        let (mut body, mut remark) = (Vec::<Row>::new(), None);
        let borders = rows.iter().filter(|row| row.may_be_border() && !self.is_row(row)).count();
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
        let drawn = drawn && self.symbols & bits("01.") == 0;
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
