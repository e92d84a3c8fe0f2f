//! Grading a class: every hand-in is replayed against the teacher's own copy of the assignment.

use serde::{Deserialize, Serialize};

use super::assess::{minimum, score};
use super::name::{name_key, shown_name, sort_key};
use super::strays::{excerpt, strays};
use super::{Remark, Unfit};
use crate::board::Verdict;
use crate::budget::{Budget, GaveUp};
use crate::document::{self, Assignment, Attempt, Document, Found, HandIn, LinkError};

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
    /// The moves of each task's best answer.
    pub best: Vec<Result<usize, Unfit>>,
    /// In order of name, then of arrival.
    pub rows: Vec<Row>,
    /// In order of source, then of line.
    pub problems: Vec<Problem>,
}

/// One hand-in, graded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub name: String,
    pub source: String,
    pub line: usize,
    /// One for each task: `None` if it was not begun.
    pub cells: Vec<Option<Cell>>,
    /// The hand-in's code, from which to replay it. One too large for a code has none.
    pub code: String,
    /// Whether another row has the same name and different work.
    pub name_shared: bool,
}

impl Row {
    /// The number of tasks solved at best.
    pub fn correct(&self) -> usize {
        self.cells.iter().flatten().filter(|cell| cell.verdict == Some(Verdict::Correct)).count()
    }
}

/// One attempt, graded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// `None` if the attempt cannot be read, or could not be judged.
    pub verdict: Option<Verdict>,
    pub moves: usize,
    pub remark: Remark,
}

/// Something handed in that the teacher should look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub source: String,
    pub line: usize,
    /// The code, or the start of the line that has none.
    pub text: String,
    pub remark: Snag,
}

/// What is the matter with something handed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Snag {
    /// The same name and work came earlier, and has the row.
    Duplicate { name: String },
    /// The same name came earlier with different work. Both have rows.
    SameName { name: String },
    /// `name` answers an assignment called `title`, which is not this one.
    OtherAssignment { name: String, title: String },
    /// `name` answers an assignment with this title, but with other boards or goals.
    OtherTasks { name: String },
    /// This is a puzzle or an assignment.
    NotAHandIn,
    /// This holds no code.
    NoHandIn,
    #[serde(untagged)]
    Damaged(LinkError),
    #[serde(untagged)]
    GaveUp(GaveUp),
}

/// Grades every hand-in in `sources`. Whatever gets no row is listed among the problems.
pub fn grade(assignment: &Assignment, sources: &[Source], budget: &mut Budget) -> Gradebook {
    let best = assignment.tasks.iter().map(|task| minimum(task, budget)).collect();
    let book = Gradebook { best, rows: Vec::new(), problems: Vec::new() };
    let mut grader = Grader { assignment, id: assignment.id(), book, work: Vec::new() };
    for source in sources {
        grader.read(source, budget);
    }
    grader.book
}

struct Grader<'a> {
    assignment: &'a Assignment,
    id: String,
    book: Gradebook,
    /// For each row, its name as names are compared, and its attempts.
    work: Vec<(Keys, Vec<Option<Attempt>>)>,
}

type Keys = (String, String);

impl Grader<'_> {
    fn read(&mut self, source: &Source, budget: &mut Budget) {
        let problem =
            |line, text, remark| Problem { source: source.name.clone(), line, text, remark };
        let (mut spans, mut problems) = (Vec::new(), Vec::new());
        for Found { text, line, span, document } in document::find_all(&source.text) {
            spans.push(span);
            let snag = match document {
                Ok(Document::HandIn(hand_in)) => self.enter(hand_in, (source, line, &text), budget),
                Ok(_) => Err(Snag::NotAHandIn),
                Err(error) => Err(Snag::Damaged(error)),
            };
            problems.extend(snag.err().map(|snag| problem(line, text, snag)));
        }
        let mut problems = problems.into_iter().peekable();
        for (line, text) in strays(&source.text, &spans) {
            self.book.problems.extend(std::iter::from_fn(|| problems.next_if(|at| at.line < line)));
            self.book.problems.push(problem(line, excerpt(text), Snag::NoHandIn));
        }
        self.book.problems.extend(problems);
    }

    fn enter(
        &mut self,
        hand_in: HandIn,
        (source, line, code): (&Source, usize, &str),
        budget: &mut Budget,
    ) -> Result<(), Snag> {
        let HandIn { name, assignment, mut attempts } = hand_in;
        let name = shown_name(&name);
        if assignment.title != self.assignment.title {
            return Err(Snag::OtherAssignment { name, title: assignment.title });
        }
        if assignment.id() != self.id {
            return Err(Snag::OtherTasks { name });
        }
        budget.report(self.work.len() as u64, None).map_err(Snag::GaveUp)?;
        attempts.resize(self.assignment.tasks.len(), None);
        let key = name_key(&name);
        let key = (sort_key(&key), key);
        let first = self.work.partition_point(|(other, _)| *other < key);
        let end = self.work.partition_point(|(other, _)| *other <= key);
        if self.work[first..end].iter().any(|(_, other)| *other == attempts) {
            return Err(Snag::Duplicate { name });
        }
        let cells = self.cells(&attempts, budget);
        let (source, code, name_shared) = (source.name.clone(), code.into(), first < end);
        let row = Row { name: name.clone(), source, line, cells, code, name_shared };
        self.book.rows.insert(end, row);
        self.book.rows[first].name_shared = name_shared;
        self.work.insert(end, (key, attempts));
        if name_shared { Err(Snag::SameName { name }) } else { Ok(()) }
    }

    fn cells(&self, attempts: &[Option<Attempt>], budget: &mut Budget) -> Vec<Option<Cell>> {
        let tasks = self.assignment.tasks.iter().zip(&self.book.best);
        let cells = tasks.zip(attempts).map(|((task, best), attempt)| {
            let scored = score(task, attempt.as_ref()?, best, budget);
            Some(Cell { verdict: scored.verdict, moves: scored.moves, remark: scored.remark })
        });
        cells.collect()
    }
}
