//! The verdicts on a class's files, as CSV that a spreadsheet opens without changing it.

use crate::classroom::text_table;

const HEADINGS: [&str; 4] = ["Source", "Verdict", "Reason", "Read as"];

/// A table of each file's source, verdict, reason and how it was read. Every cell stays text.
///
/// ```
/// let csv = boardwalk::verdicts_csv([["=1+1", "correct", "", ""]]);
/// assert!(csv.ends_with("'=1+1,correct,,\r\n"));
/// ```
pub fn verdicts_csv<'a>(rows: impl IntoIterator<Item = [&'a str; 4]>) -> String {
    let rows = [HEADINGS].into_iter().chain(rows).map(|row| row.map(String::from).into());
    text_table(rows.collect(), HEADINGS.len())
}
