//! A class's marks. The page, the CSV and the library's `Marks` all read this one table.

use serde::Serialize;

use super::problems::Problem;
use crate::board::Verdict;

/// Pupils by tasks, and everything else that was handed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Gradebook {
    /// The rows, for a spreadsheet.
    pub csv: String,
    /// In order of name, then of arrival.
    pub rows: Vec<Row>,
    /// In order of source, then of line.
    pub problems: Vec<Problem>,
    /// How many more problems there were than the list has room for.
    pub more_problems: usize,
    /// Whether the budget ran out before everything was graded.
    pub cut_short: bool,
}

/// One hand-in, graded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Row {
    pub name: String,
    pub source: String,
    pub line: usize,
    /// What a form has put beside it, or nothing.
    pub email: String,
    pub time: String,
    /// Where the same work arrived again.
    pub repeats: Vec<Arrival>,
    /// One for each task.
    pub cells: Vec<Cell>,
    /// The hints that the pupil asked for in each task.
    pub hints: Vec<u32>,
    /// It is equal for the same work under the same name.
    #[serde(skip)]
    pub fingerprint: u64,
    /// The hand-in's code or file, from which to replay it.
    pub code: String,
    /// If other rows have the same name and different work, its place among them, from 1.
    pub namesake: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Arrival {
    pub source: String,
    pub line: usize,
    pub time: String,
}

impl Row {
    /// The number of tasks solved at best.
    pub fn correct(&self) -> usize {
        self.cells.iter().filter(|cell| cell.verdict() == Some(Verdict::Correct)).count()
    }

    /// The tasks, counted from 1, that have this `outcome`.
    pub(super) fn tasks_with(&self, outcome: Outcome) -> Vec<usize> {
        let numbered = (1..).zip(&self.cells);
        numbered.filter(|(_, cell)| cell.outcome == outcome).map(|(task, _)| task).collect()
    }
}

/// One attempt, graded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    pub outcome: Outcome,
    /// The legal moves made.
    pub moves: usize,
    /// The moves of the best answer of the same form, if there is one.
    pub best: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    NotBegun,
    Judged(Verdict),
    Unreadable,
    /// The task cannot be solved, or the run was given up.
    NotJudged,
    /// The attempt used up its share.
    TooCostly,
    /// The budget of the whole class ran out.
    OutOfTime,
}

impl Cell {
    pub fn verdict(&self) -> Option<Verdict> {
        if let Outcome::Judged(verdict) = self.outcome { Some(verdict) } else { None }
    }
}
