//! Grading a class: every hand-in is replayed against the teacher's own copy of the assignment.
//!
//! A code can unpack to a thousand times its length, so only one is open at a time, and nothing of
//! its contents is kept but a name, a fingerprint and the marks.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Deserialize;

use super::judge::{Cell, Judge, Outcome, cells};
use super::name::{name_key, shown_name, sort_key};
use super::problems::{Problem, Problems, Snag, excerpt};
use super::strays::strays;
use crate::board::Verdict;
use crate::budget::Budget;
use crate::document::{self, Assignment, Attempt, Document, Found, HandIn};

/// A file or a paste, which may hold any number of hand-ins among other text.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Source {
    /// What to call it in the table.
    pub name: String,
    /// All that it holds.
    pub text: String,
}

/// Pupils by tasks, and everything else that was handed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gradebook {
    /// How many tasks there are.
    pub tasks: usize,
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: String,
    pub source: String,
    pub line: usize,
    /// One for each task.
    pub cells: Vec<Cell>,
    /// The hand-in's code or file, from which to replay it.
    pub code: String,
    /// If other rows have the same name and different work, its place among them, from 1.
    pub namesake: Option<usize>,
}

impl Row {
    /// The number of tasks solved at best.
    pub fn correct(&self) -> usize {
        self.cells.iter().filter(|cell| cell.verdict() == Some(Verdict::Correct)).count()
    }

    /// The tasks, counted from 1, that have this `outcome`.
    fn tasks_with(&self, outcome: Outcome) -> Vec<usize> {
        let numbered = (1..).zip(&self.cells);
        numbered.filter(|(_, cell)| cell.outcome == outcome).map(|(task, _)| task).collect()
    }
}

/// Grades every hand-in in `sources`. Whatever gets no row is counted among the problems.
pub fn grade(assignment: &Assignment, sources: &[Source], budget: &mut Budget) -> Gradebook {
    let mut grader = Grader {
        title: &assignment.title,
        id: assignment.id(),
        judges: assignment.tasks.iter().map(|task| Judge::new(task, budget)).collect(),
        pupils: BTreeMap::new(),
        seen: BTreeSet::new(),
        problems: Problems::default(),
        cut_short: false,
    };
    for source in sources {
        grader.read(source, budget);
    }
    Gradebook {
        tasks: assignment.tasks.len(),
        rows: grader.pupils.into_values().flat_map(numbered).collect(),
        problems: grader.problems.listed,
        more_problems: grader.problems.unlisted,
        cut_short: grader.cut_short,
    }
}

/// The rows of one name, with their places if there are several.
fn numbered(rows: Vec<Row>) -> impl Iterator<Item = Row> {
    let is_shared = rows.len() > 1;
    (1..).zip(rows).map(move |(place, row)| Row { namesake: is_shared.then_some(place), ..row })
}

struct Grader<'a> {
    title: &'a str,
    id: String,
    judges: Vec<Judge<'a>>,
    /// The rows of each name, under what it sorts by and then its key.
    pupils: BTreeMap<(String, String), Vec<Row>>,
    /// The fingerprint of every row.
    seen: BTreeSet<u64>,
    problems: Problems,
    cut_short: bool,
}

impl Grader<'_> {
    fn read(&mut self, source: &Source, budget: &mut Budget) {
        let mut spans = Vec::new();
        for found in document::find_all(&source.text) {
            let (line, span) = (found.line, found.span.clone());
            let code = found.code().unwrap_or(&source.text[span.clone()]).to_owned();
            let snags = match self.open(found, budget) {
                Ok(hand_in) => self.enter(hand_in, (source, line, &code), budget),
                Err(snag) => vec![snag],
            };
            snags.into_iter().for_each(|snag| self.problems.add(&source.name, line, &code, snag));
            spans.push(span);
        }
        for (line, text) in strays(&source.text, &spans) {
            self.problems.add(&source.name, line, text, Snag::NoHandIn);
        }
        self.problems.end_source();
    }

    /// The hand-in that was `found`, if it is one for this assignment and there is still time.
    fn open(&mut self, found: Found, budget: &mut Budget) -> Result<HandIn, Snag> {
        if !found.is_damaged() {
            let time = budget.report(self.seen.len() as u64, None);
            self.cut_short |= time.is_err();
            time.map_err(Snag::GaveUp)?;
        }
        let Document::HandIn(hand_in) = found.open().map_err(Snag::Damaged)? else {
            return Err(Snag::NotAHandIn);
        };
        let (name, theirs) = (shown_name(&hand_in.name), &hand_in.assignment);
        if theirs.title != self.title {
            Err(Snag::OtherAssignment { name, title: excerpt(&theirs.title) })
        } else if theirs.id() != self.id {
            Err(Snag::OtherTasks { name })
        } else {
            Ok(HandIn { name, ..hand_in })
        }
    }

    /// Gives a hand-in its row, unless it has one, and says what the teacher should know of it.
    fn enter(
        &mut self,
        HandIn { name, attempts, .. }: HandIn,
        (source, line, code): (&Source, usize, &str),
        budget: &mut Budget,
    ) -> Vec<Snag> {
        let key = name_key(&name);
        if !self.seen.insert(fingerprint(&key, &attempts)) {
            return vec![Snag::Duplicate { name }];
        }
        let (source, cells) = (source.name.clone(), cells(&self.judges, &attempts, budget));
        let row =
            Row { name: name.clone(), source, line, cells, code: code.into(), namesake: None };
        self.cut_short |= !row.tasks_with(Outcome::OutOfTime).is_empty();
        let tasks = row.tasks_with(Outcome::TooCostly);
        let rows = self.pupils.entry((sort_key(&key), key)).or_insert(Vec::with_capacity(1));
        rows.push(row);
        let same_name = (rows.len() > 1).then(|| Snag::SameName { name: name.clone() });
        let too_costly = (!tasks.is_empty()).then_some(Snag::TooCostly { name, tasks });
        same_name.into_iter().chain(too_costly).collect()
    }
}

/// A number that is equal for the same work under the same name.
fn fingerprint(key: &str, attempts: &[Option<Attempt>]) -> u64 {
    let begun = attempts.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    BuildHasherDefault::<DefaultHasher>::new().hash_one((key, &attempts[..begun]))
}
