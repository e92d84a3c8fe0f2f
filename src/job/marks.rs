//! The part of a gradebook that the library promises.

use serde::Serialize;

use crate::board::{Spelling, Verdict};
use crate::classroom::{Cell, Gradebook};
use crate::message::Notice;

/// A class's marks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Marks {
    /// The table of pupils by tasks, for a spreadsheet.
    pub csv: String,
    /// The hand-ins that were graded, in order of name.
    pub rows: Vec<MarksRow>,
    /// Whatever else was handed in: at most 1,000, and 100 of one kind from one source.
    pub problems: Vec<MarksProblem>,
    /// How many more problems there were than are listed.
    pub more_problems: usize,
    /// Whether the budget ran out before everything was graded.
    pub cut_short: bool,
}

/// One hand-in, graded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MarksRow {
    /// The pupil's name.
    pub name: String,
    /// The name of the file or paste that it was in.
    pub source: String,
    /// One for each task: `None` if it was not begun, or cannot be judged.
    pub verdicts: Vec<Option<Verdict>>,
}

/// Something handed in that the teacher should look at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MarksProblem {
    /// The name of the file or paste that it is in.
    pub source: String,
    /// Its line there, from 1.
    pub line: usize,
    /// What is the matter.
    pub reason: Notice,
}

impl Marks {
    pub(super) fn of(book: Gradebook) -> Self {
        let rows = book.rows.into_iter().map(|row| MarksRow {
            verdicts: row.cells.iter().map(Cell::verdict).collect(),
            name: row.name,
            source: row.source,
        });
        let problems = book.problems.into_iter().map(|problem| MarksProblem {
            reason: Notice::of(&problem.kind, Spelling::default()),
            source: problem.source,
            line: problem.line,
        });
        let Gradebook { csv, more_problems, cut_short, .. } = book;
        Self { csv, rows: rows.collect(), problems: problems.collect(), more_problems, cut_short }
    }
}
