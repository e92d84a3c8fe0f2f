//! A class's marks, as the page's table shows them.

use serde::Serialize;

use crate::board::{Spelling, Verdict};
use crate::budget::Budget;
use crate::classroom::{self, Cell, Outcome, Problem, Row, Source, gradebook_csv};
use crate::document::Assignment;
use crate::message::{Spelled, ToMessage};

/// A class's marks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GradeReport {
    pub rows: Vec<GradedRow>,
    pub problems: Vec<Ungraded>,
    /// How many more there were than are listed.
    pub more_problems: usize,
    pub csv: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GradedRow {
    pub name: String,
    /// Its place among the rows with this name, if there are several.
    pub namesake: Option<usize>,
    /// The hand-in, to replay.
    pub code: String,
    /// One for each task, unless it was not begun.
    pub cells: Vec<Option<GradedCell>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GradedCell {
    pub verdict: Option<Verdict>,
    /// Whether that is why it has no verdict.
    pub unreadable: bool,
    /// The moves beyond the best.
    pub extra: usize,
}

/// Something handed in that the teacher should look at.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Ungraded {
    pub source: String,
    pub line: usize,
    pub text: String,
    pub message: Spelled,
}

pub fn grade(assignment: &Assignment, sources: &[Source], budget: &mut Budget) -> GradeReport {
    let book = classroom::grade(assignment, sources, budget);
    let csv = gradebook_csv(&book);
    let cell = |cell: Cell| {
        (cell.outcome != Outcome::NotBegun).then(|| GradedCell {
            verdict: cell.verdict(),
            unreadable: cell.outcome == Outcome::Unreadable,
            extra: cell.best.map_or(0, |best| cell.moves.saturating_sub(best)),
        })
    };
    let row = |Row { name, namesake, code, cells, .. }| GradedRow {
        name,
        namesake,
        code,
        cells: cells.into_iter().map(cell).collect(),
    };
    let problem = |Problem { source, line, text, remark }| Ungraded {
        source,
        line,
        text,
        message: remark.message().spelled(Spelling::default()),
    };
    GradeReport {
        rows: book.rows.into_iter().map(row).collect(),
        problems: book.problems.into_iter().map(problem).collect(),
        more_problems: book.more_problems,
        csv,
    }
}
