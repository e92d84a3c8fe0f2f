//! The sheets of an `.xlsx` workbook as texts of tab-separated rows.

use std::io::Cursor;

use boardwalk::board::{InputError, InputFault, MAX_TEXT};
use calamine::{DataRef, Reader, SheetType, Xlsx, XlsxError};

use crate::refusal::{Refusal, Trouble};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Gives `take` the name and the text of each sheet. A workbook's only sheet has the file's `name`.
pub fn sheets(
    name: &str,
    bytes: &[u8],
    take: &mut dyn FnMut(String, String) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let with_cells =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let titles: Vec<_> = with_cells.map(|sheet| sheet.name.clone()).collect();
    for title in &titles {
        let text = text_of(&mut workbook, title)?;
        if titles.len() == 1 {
            take(name.into(), text)?;
        } else if !text.is_empty() {
            take(format!("{name}/{title}"), text)?;
        }
    }
    Ok(())
}

/// A line for each row, so that a line's number is the row's. The cells are read one at a time,
/// because one far-off cell would make the whole range too large to hold.
fn text_of(workbook: &mut Workbook, title: &str) -> Result<String, Refusal> {
    let mut cells = workbook.worksheet_cells_reader(title).map_err(damaged)?;
    let (mut text, mut row, mut column) = (String::new(), 0, 0);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (value, (next_row, next_column)) = (written(cell.get_value()), cell.get_position());
        if value.is_empty() {
            continue;
        }
        let lines = next_row.saturating_sub(row) as usize;
        let tabs = next_column.saturating_sub(if lines > 0 { 0 } else { column }) as usize;
        if [lines, tabs, value.len()].into_iter().fold(text.len(), usize::saturating_add)
            >= MAX_TEXT
        {
            return Err(InputError::from(InputFault::TextTooLong { limit: MAX_TEXT }).into());
        }
        text.extend(std::iter::repeat_n('\n', lines).chain(std::iter::repeat_n('\t', tabs)));
        text.push_str(&value.replace(['\t', '\r', '\n'], " "));
        (row, column) = (next_row, next_column);
    }
    Ok(if text.is_empty() { text } else { text + "\n" })
}

fn written(value: &DataRef) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(fact) => fact.to_string(),
        DataRef::String(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::DateTime(span) if span.is_duration() => span.as_f64().to_string(),
        DataRef::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        DataRef::DateTimeIso(time) => match time.split_once('T') {
            Some((date, time)) => format!("{date} {}", time.get(..8).unwrap_or(time)),
            None if time.contains('-') => format!("{time} 00:00:00"),
            None => time.clone(),
        },
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

fn damaged(error: XlsxError) -> Refusal {
    Refusal::of(&Trouble::CannotRead { cause: error.to_string() })
}
