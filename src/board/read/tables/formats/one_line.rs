//! All the rows on one line: `010 / 101 / 000`.

use super::{drawn, sized};
use crate::board::Size;
use crate::board::read::arbiter::{Claim, choose};
use crate::board::read::tables::cells::{Cells, Content};
use crate::board::read::tables::row::Row;
use crate::board::read::tables::table::Table;

/// What may stand between two rows.
const BREAKS: [&str; 7] = ["\\n", "/", "\\\\", ";", "|", ",", " "];

pub fn read<'a>(rows: &[Row<'a>], content: Content) -> Claim<Table<'a>> {
    // Two lines at most give the size.
    if rows.iter().filter(|row| row.is_plain()).nth(3).is_some() {
        return Claim::NotMine;
    }
    let in_lines = |rows: &[Row<'a>]| {
        choose([sized::read, drawn::read].iter().map(|read| read(rows, content)), None)
    };
    let line = match (in_lines(rows), rows) {
        (Claim::Read(table), _) => Some(table.rows[0].text).filter(|_| table.rows.len() == 1),
        (_, [row]) => Some(row.line),
        _ => None,
    };
    Claim::from(line.and_then(|line| unfolded(line, content))).and_then(|rows| in_lines(&rows))
}

fn unfolded<'a>(line: &'a str, content: Content) -> Option<Vec<Row<'a>>> {
    let mut cells = Cells::new();
    BREAKS.into_iter().find_map(|symbol| {
        let parts = line.split(symbol).take(usize::from(Size::MAX_SIDE) + 1);
        let rows = parts.map(|part| Row::new(part, content, &mut cells));
        let rows: Vec<_> = rows.filter(|row| row.filled > 0).collect();
        (rows.len() > 1 && rows.iter().all(|row| row.filled > 1)).then_some(rows)
    })
}
