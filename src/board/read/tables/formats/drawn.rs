//! One row under another, with any labels, borders and remarks.

use crate::board::read::arbiter::{Claim, choose};
use crate::board::read::source::Misread;
use crate::board::read::tables::body::Model;
use crate::board::read::tables::cells::Content;
use crate::board::read::tables::labels::strip_labels;
use crate::board::read::tables::row::Row;
use crate::board::read::tables::table::Table;
use crate::board::read::token::number;
use crate::board::{InputFault, Size};

/// The lines that may show what a row is like: cells alone, or after a word, or strokes, or tabs.
const KINDS: [fn(&Row) -> bool; 4] = [
    |row| row.is_plain(),
    |row| row.word.is_some() && row.filled > 1 && row.stands_apart(),
    |row| row.may_be_border(),
    |row| row.chunks == 0 && row.text.contains('\t'),
];

pub fn read<'a>(rows: &[Row<'a>], content: Content) -> Claim<Table<'a>> {
    let mut rows = rows.to_vec();
    let doubt = strip_labels(&mut rows, content);
    let model = choose(KINDS.iter().map(|&kind| Model::of(&rows, kind, content).into()), None);
    model.and_then(|model| table(&model, &rows, content, doubt).into())
}

/// The rows like `model`. The `doubt` is a line whose label may be a cell.
fn table<'a>(
    model: &Model<'a>,
    rows: &[Row<'a>],
    content: Content,
    doubt: Option<&str>,
) -> Result<Table<'a>, Misread> {
    let mut rows = model.body(rows)?;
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
    Ok(Table { rows, size, content, sparse: model.sparse })
}
