//! A size on one line or two, and then rows that must fit it.

use super::drawn;
use crate::board::read::arbiter::Claim;
use crate::board::read::single::sides;
use crate::board::read::tables::cells::Content;
use crate::board::read::tables::row::Row;
use crate::board::read::tables::table::Table;
use crate::board::{InputFault, Size};

pub fn read<'a>(rows: &[Row<'a>], content: Content) -> Claim<Table<'a>> {
    let leading =
        rows.iter().enumerate().filter(|(_, row)| row.is_plain() || sides(row.line).is_some());
    let mut sizes = leading.map_while(|(at, row)| Some((row, stated(row)?, &rows[at + 1..])));
    let Some((row, size, below)) = sizes.next() else { return Claim::NotMine };
    let rest = drawn::read(below, content);
    let found = rest.reading().map(|table| table.size);
    // A line as wide as a numbered board is its first row.
    let is_row = |row: &Row, found: Option<Size>| {
        content == Content::Numbers
            && row.word.is_none()
            && found.is_some_and(|found| row.filled == usize::from(found.columns()))
    };
    let fits =
        found == Some(size) || found == Size::new(size.columns().into(), size.rows().into()).ok();
    if fits && (!is_row(row, found) || row.line.contains('x')) {
        return rest;
    }
    if let Some((second, side, below)) = sizes.next()
        && let Claim::Read(table) = drawn::read(below, content)
        // Rows, then columns; or the contest's count of one case, then its side.
        && table.size.columns() == side.columns()
        && (table.size.rows() == size.rows() || size.rows() == 1 && table.size == side)
        && !(is_row(second, Some(table.size)) || content == Content::Symbols && side.area() == 1)
    {
        return Claim::Read(table);
    }
    let may_be_row = match content {
        Content::Symbols => row.has_only("01"),
        Content::Numbers => is_row(row, found) || drawn::read(rows, content).reading().is_some(),
    };
    match rest {
        _ if may_be_row && row.word.is_none() => Claim::NotMine,
        Claim::NotMine => Claim::Damaged(InputFault::NoGrid.into()),
        rest => rest.and_then(|table| {
            Claim::Damaged(InputFault::SizeDiffers { stated: size, found: table.size }.at(row.line))
        }),
    }
}

fn stated(row: &Row) -> Option<Size> {
    let (rows, columns) =
        sides(row.line).filter(|_| !row.line.trim_ascii_start().starts_with('0'))?;
    Size::new(rows, columns).ok()
}
