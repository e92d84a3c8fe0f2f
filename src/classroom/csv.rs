//! The gradebook as CSV that a spreadsheet opens without changing it.
//!
//! Its words are a format, which formulas rely on, so they are English in every language.

use ::csv::{Terminator, WriterBuilder};

use super::gradebook::{Outcome, Row};
use crate::board::{Verdict, fold};

/// Without a byte-order mark, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The names of the months, which make a spreadsheet take `May 5` for a date.
const MONTHS: &str =
    "january february march april may june july august september october november december";

/// The `rows` of a gradebook with this many `tasks`, as CSV.
pub fn csv(tasks: usize, rows: &[Row]) -> String {
    written(table(tasks, rows))
}

/// Rows of equal length as CSV, in which the first `texts` cells of each stay text.
pub fn text_table(mut rows: Vec<Vec<String>>, texts: usize) -> String {
    for (number, row) in rows.iter_mut().enumerate() {
        let cells = row.iter_mut().take(if number == 0 { usize::MAX } else { texts });
        cells.for_each(|cell| *cell = kept_as_text(cell));
    }
    written(rows.into_iter())
}

fn written(rows: impl Iterator<Item = Vec<String>>) -> String {
    let bytes = Vec::from(BYTE_ORDER_MARK);
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(bytes);
    for cells in rows {
        writer.write_record(&cells).expect("the rows are equally long");
    }
    let bytes = writer.into_inner().unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The table's headings, and then a row for each hand-in.
fn table(tasks: usize, rows: &[Row]) -> impl Iterator<Item = Vec<String>> {
    let mut headings = vec!["Name".into(), "Correct".into(), "Tasks".into()];
    for task in 1..=tasks {
        headings.extend(["", " moves", " best"].map(|what| format!("Task {task}{what}")));
    }
    headings.extend(["Note".into(), "Source".into(), "Email".into(), "Time".into()]);
    headings.extend((1..=tasks).map(|task| format!("Task {task} hints")));
    [headings].into_iter().chain(rows.iter().map(cells))
}

fn cells(row: &Row) -> Vec<String> {
    let number =
        |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
    let mut cells =
        vec![kept_as_text(&row.name), number(Some(row.correct())), number(Some(row.cells.len()))];
    for cell in &row.cells {
        let moves = cell.verdict().and(Some(cell.moves));
        cells.extend([word(cell.outcome).into(), number(moves), number(cell.best)]);
    }
    let note = if row.namesake.is_some() { "another hand-in has this name" } else { "" };
    // A time is only digits and their separators, so it is left for the spreadsheet to read.
    cells.extend([
        note.into(),
        kept_as_text(&row.source),
        kept_as_text(&row.email),
        row.time.clone(),
    ]);
    cells.extend(row.hints.iter().map(u32::to_string));
    cells
}

fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::NotBegun => "not begun",
        Outcome::Judged(Verdict::Correct) => "correct",
        Outcome::Judged(Verdict::NotMinimal) => "not minimal",
        Outcome::Judged(Verdict::Unfinished) => "unfinished",
        Outcome::Judged(Verdict::Illegal) => "illegal",
        Outcome::Unreadable => "unreadable",
        Outcome::NotJudged | Outcome::TooCostly | Outcome::OutOfTime => "not judged",
    }
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula, a number or a date.
///
/// Where the list separator is a semicolon, a spreadsheet starts a new cell at each one.
fn kept_as_text(text: &str) -> String {
    let guarded = |part: &str| format!("{}{part}", if would_change(part) { "'" } else { "" });
    let one_line = text.replace(['\t', '\r', '\n'], " ");
    one_line.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

fn would_change(text: &str) -> bool {
    let text = text.chars().filter_map(fold).collect::<String>().to_ascii_lowercase();
    let letters = text.replace(|at: char| at.is_ascii() && !at.is_ascii_alphabetic(), "");
    let is_month = letters.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(&letters));
    let is_numeric = is_month || ["", "e", "am", "pm"].contains(&&*letters);
    text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])
        || is_numeric && text.contains(|at: char| at.is_ascii_digit())
}
