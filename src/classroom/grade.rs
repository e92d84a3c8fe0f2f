//! Grading a class: every hand-in is replayed against the teacher's own copy of the assignment.
//!
//! A code can unpack to a thousand times its length, so only one is open at a time, and nothing of
//! its contents is kept but a name, a fingerprint and the marks.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Deserialize;

use super::csv::csv;
use super::gradebook::{Arrival, Gradebook, Outcome, Row};
use super::judge::{Judge, cells};
use super::name::{name_key, shown_name, sort_key};
use super::problems::{ProblemKind, Problems, excerpt};
use super::stamp::{Rows, Stamp, unfiltered};
use super::strays::strays;
use crate::budget::Budget;
use crate::document::{self, Assignment, Document, Found, HandIn};
use crate::game::Attempt;

/// A file or a paste, which may hold any number of hand-ins among other text.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Source {
    /// What to call it in the table.
    pub name: String,
    /// All that it holds.
    pub text: String,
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
    let rows: Vec<_> = grader.pupils.into_values().flat_map(numbered).collect();
    Gradebook {
        csv: csv(assignment.tasks.len(), &rows),
        rows,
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
        let text = unfiltered(&source.text);
        let (mut spans, mut rows, mut last) = (Vec::new(), Rows::new(&text), None);
        for found in document::find_all(&text) {
            let (line, span) = (found.line, found.span.clone());
            let code = found.code().unwrap_or(&text[span.clone()]).to_owned();
            rows.reach(&span);
            spans.push(span.clone());
            // A link in HTML stands twice: as its address, and as its text.
            let before = last.replace((line, code.clone())).filter(|_| !found.is_damaged());
            if before.is_some_and(|it| it.0 == line && it.1 == code) {
                continue;
            }
            let problems = match self.open(found, budget) {
                Ok(hand_in) => {
                    self.enter(hand_in, (source, line, &code, rows.stamp(&span)), budget)
                }
                Err(problem) => vec![problem],
            };
            problems
                .into_iter()
                .for_each(|problem| self.problems.add(&source.name, line, &code, problem));
        }
        for (line, text) in strays(&text, &spans) {
            self.problems.add(&source.name, line, text, ProblemKind::NoHandIn);
        }
        self.problems.end_source();
    }

    /// The hand-in that was `found`, if it is one for this assignment and there is still time.
    fn open(&mut self, found: Found, budget: &mut Budget) -> Result<HandIn, ProblemKind> {
        if !found.is_damaged() {
            let time = budget.report(self.seen.len() as u64, None);
            self.cut_short |= time.is_err();
            time.map_err(ProblemKind::GaveUp)?;
        }
        let Document::HandIn(hand_in) = found.open().map_err(ProblemKind::Damaged)? else {
            return Err(ProblemKind::NotAHandIn);
        };
        let (name, theirs) = (shown_name(&hand_in.name), &hand_in.assignment);
        if theirs.title != self.title {
            Err(ProblemKind::OtherAssignment { name, title: excerpt(&theirs.title) })
        } else if theirs.id() != self.id {
            Err(ProblemKind::OtherTasks { name })
        } else {
            Ok(HandIn { name, ..hand_in })
        }
    }

    /// Gives a hand-in its row, unless it has one, and says what the teacher should know of it.
    fn enter(
        &mut self,
        HandIn { name, attempts, asides, .. }: HandIn,
        (source, line, code, Stamp { email, time }): (&Source, usize, &str, Stamp),
        budget: &mut Budget,
    ) -> Vec<ProblemKind> {
        let key = name_key(&name);
        let fingerprint = fingerprint(&key, &attempts);
        let rows = self.pupils.entry((sort_key(&key), key)).or_insert(Vec::with_capacity(1));
        // Two addresses or folders are two pupils, however alike their names and their work.
        let is_same = |row: &&mut Row| {
            let folders = moodle_folder(&row.source).zip(moodle_folder(&source.name));
            row.fingerprint == fingerprint
                && folders.is_none_or(|(first, second)| first == second)
                && (row.email.is_empty()
                    || email.is_empty()
                    || row.email.eq_ignore_ascii_case(&email))
        };
        if !self.seen.insert(fingerprint)
            && let Some(row) = rows.iter_mut().find(is_same)
        {
            row.repeats.push(Arrival { source: source.name.clone(), line, time: time.clone() });
            if row.email.is_empty() && !email.is_empty() {
                (row.email, row.time) = (email, time);
            }
            return vec![ProblemKind::Duplicate { name }];
        }
        let row = Row {
            name: name.clone(),
            source: source.name.clone(),
            line,
            email,
            time,
            repeats: Vec::new(),
            cells: cells(&self.judges, &attempts, budget),
            hints: (0..self.judges.len())
                .map(|at| asides.get(at).map_or(0, |it| it.hints))
                .collect(),
            fingerprint,
            code: code.into(),
            namesake: None,
        };
        self.cut_short |= !row.tasks_with(Outcome::OutOfTime).is_empty();
        let tasks = row.tasks_with(Outcome::TooCostly);
        rows.push(row);
        let same_name = (rows.len() > 1).then(|| ProblemKind::SameName { name: name.clone() });
        let too_costly = (!tasks.is_empty()).then_some(ProblemKind::TooCostly { name, tasks });
        same_name.into_iter().chain(too_costly).collect()
    }
}

/// The pupil's name and number, with which Moodle begins the folder that `source` is in.
fn moodle_folder(source: &str) -> Option<&str> {
    source.split_once("_assignsubmission_")?.0.rsplit(['/', '\\']).next()
}

/// A number that is equal for the same work under the same name.
fn fingerprint(key: &str, attempts: &[Option<Attempt>]) -> u64 {
    let begun = attempts.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    BuildHasherDefault::<DefaultHasher>::new().hash_one((key, &attempts[..begun]))
}
