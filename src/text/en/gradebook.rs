//! The words of the gradebook's table.

use crate::board::Verdict;
use crate::classroom::{Gradebook, Outcome, Row};

/// The names of the months, which make a spreadsheet take `May 5` for a date.
pub const MONTHS: &str =
    "january february march april may june july august september october november december";

/// The table's headings, and then a row for each hand-in. Every cell is a word or a whole number.
pub fn table(book: &Gradebook) -> impl Iterator<Item = Vec<String>> {
    let mut headings = vec!["Name".into(), "Correct".into(), "Tasks".into()];
    for task in 1..=book.tasks {
        headings.extend(["", " moves", " best"].map(|what| format!("Task {task}{what}")));
    }
    headings.extend(["Note".into(), "Source".into()]);
    [headings].into_iter().chain(book.rows.iter().map(|row| cells(book, row)))
}

fn cells(book: &Gradebook, row: &Row) -> Vec<String> {
    let number =
        |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
    let mut cells = vec![row.name.clone(), number(Some(row.correct())), number(Some(book.tasks))];
    for cell in &row.cells {
        let moves = cell.verdict().and(Some(cell.moves));
        cells.extend([word(cell.outcome).into(), number(moves), number(cell.best)]);
    }
    let note = if row.namesake.is_some() { "another hand-in has this name" } else { "" };
    cells.extend([note.into(), row.source.clone()]);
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
