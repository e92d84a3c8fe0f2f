//! A rectangle of cells.

use super::cells::{Cell, Cells, Content, split};
use super::row::Row;
use crate::board::read::source::Misread;
use crate::board::{Size, Square};

/// The rows of a grid or numbered board.
pub struct Table<'a> {
    pub(super) rows: Vec<Row<'a>>,
    pub size: Size,
    pub(super) content: Content,
    /// Whether an empty cell is a square, and not just padding.
    pub(super) sparse: bool,
}

impl<'a> Table<'a> {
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
}
