//! Finding a rectangle of cells among titles, borders, labels and remarks.

use super::labels::strip_labels;
use super::model::{Model, is_plain};
use super::row::{Cell, Cells, Content, Row, bit, rows, split};
use super::single::sides;
use super::source::{Misread, lines};
use super::token::chunks;
use super::token::number;
use crate::board::{InputFault, Size, Square};

/// The rows of a grid or numbered board.
pub struct Table<'a> {
    rows: Vec<Row<'a>>,
    size: Size,
    content: Content,
    /// Whether an empty cell is a square, and not just padding.
    sparse: bool,
}

impl<'a> Table<'a> {
    /// Finds the table in `text`.
    pub fn read(text: &'a str, content: Content) -> Result<Self, Misread> {
        let table = Self::sized(&rows(text, content)?, content);
        let mut lines = lines(text).filter(|line| chunks(line).next().is_some());
        let only = match &table {
            Ok(table) if table.rows.len() == 1 => Some(table.rows[0].text),
            Ok(_) => None,
            Err(_) => lines.next().filter(|_| lines.next().is_none()),
        };
        match only.and_then(|line| unfolded(line, content)) {
            Some(rows) => Self::sized(&rows, content),
            None => table,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Shows `visit` each cell with its square and its characters, in reading order.
    pub fn visit(
        &self,
        visit: &mut dyn FnMut(Square, Cell, &'a str) -> Result<(), Misread>,
    ) -> Result<(), Misread> {
        let mut cells = Cells::new();
        for (row, Row { text, .. }) in (0..).zip(&self.rows) {
            split(text, self.content, &mut cells);
            cells.retain(|&(cell, _)| self.sparse || cell != Cell::Blank);
            cells.resize(self.size.columns().into(), (Cell::Blank, text));
            for (column, &(cell, part)) in (0..).zip(&cells) {
                visit(Square::new(row, column), cell, part)?;
            }
        }
        Ok(())
    }

    /// The table, after a size on one or two lines if the rest fits that size.
    fn sized(rows: &[Row<'a>], content: Content) -> Result<Self, Misread> {
        let (mut stated, mut objection) = (None, None);
        let leading = rows.iter().enumerate().filter(|(_, row)| row.filled + row.chunks > 0);
        let leading = leading.filter(|(_, row)| is_plain(row) || sides(row.line).is_some());
        for (at, row) in leading.take(2) {
            let Some(size) = sides(row.line).and_then(|(a, b)| Size::new(a, b).ok()) else { break };
            let (a, b) = (size.rows(), size.columns());
            let above = stated.replace(a);
            let rest = Self::of(&rows[at + 1..], content);
            let found = rest.as_ref().map(|table| (table.size.rows(), table.size.columns()));
            let fits = match above {
                None => found.is_ok_and(|found| found == (a, b) || found == (b, a)),
                // Rows, then columns; or the contest's count of one case, then its side.
                Some(above) => {
                    found.is_ok_and(|found| found == (above, b) || above == 1 && found == (a, b))
                }
            };
            let as_wide = found.is_ok_and(|found| row.filled == usize::from(found.1));
            let is_row = match content {
                Content::Symbols => above.is_some() && size.area() == 1,
                Content::Numbers => as_wide && row.word.is_none() && !row.line.contains('x'),
            };
            if row.line.trim_ascii_start().starts_with('0') {
                break;
            } else if fits && !is_row {
                return rest;
            }
            let could_be_row = row.word.is_none()
                && match content {
                    Content::Symbols => row.symbols & !(bit('0') | bit('1')) == 0,
                    Content::Numbers => as_wide,
                };
            if above.is_none() && !could_be_row {
                let differs =
                    |rest: Self| InputFault::SizeDiffers { stated: size, found: rest.size };
                objection =
                    Some((row, rest.map_or_else(|error| error, |rest| differs(rest).at(row.line))));
            }
        }
        match (Self::of(rows, content), objection) {
            (Ok(table), Some((row, _))) if content == Content::Numbers && row.word.is_none() => {
                Ok(table)
            }
            (_, Some((_, objection))) => Err(objection),
            (whole, None) => whole,
        }
    }

    fn of(rows: &[Row<'a>], content: Content) -> Result<Self, Misread> {
        let mut rows = rows.to_vec();
        let doubt = strip_labels(&mut rows, content);
        let model = Model::of(&rows, content).ok_or(InputFault::NoGrid)?;
        let mut rows = model.body(&rows)?;
        // The count of the squares may stand before or after a numbered board.
        if content == Content::Numbers && rows.len() > 2 && rows[1].filled > 2 {
            let area = i32::try_from((rows.len() - 1) * rows[1].filled).ok();
            rows.retain(|row| number(row.line.trim_ascii()) != area);
        }
        let width = model.width_of(&rows)?;
        let size = Size::new(rows.len(), width).map_err(|error| error.fault.at(rows[0].line))?;
        if let Some(label) = doubt.filter(|_| rows.len() != width && model.has_digits()) {
            return Err(InputFault::UnclearLabels.at(label));
        }
        // Empty lines may stand anywhere, unless they part one square grid from the next.
        let mut gaps = (1..rows.len()).filter(|&at| rows[at].after_gap);
        if width > 1 && rows.len() % width == 0 && gaps.next() == Some(width) {
            return Err(InputFault::SeveralGrids.at(rows[width].line));
        }
        Ok(Self { rows, size, content, sparse: model.sparse })
    }
}

/// The rows of a table that is written on one line, as `010 / 101 / 000` is.
fn unfolded<'a>(line: &'a str, content: Content) -> Option<Vec<Row<'a>>> {
    let mut cells = Cells::new();
    ["\\n", "/", "\\\\", ";", "|", ",", " "].into_iter().find_map(|symbol| {
        let parts = line.split(symbol).take(usize::from(Size::MAX_SIDE) + 1);
        let rows = parts.map(|part| Row::new(part, content, &mut cells));
        let rows: Vec<_> = rows.filter(|row| row.filled > 0).collect();
        (rows.len() > 1 && rows.iter().all(|row| row.filled > 1)).then_some(rows)
    })
}
