//! Version 2 of an assignment and of a hand-in: with written hints, questions and comments.
//!
//! Like all that is stored, no name, type or order here may change.

use serde::{Deserialize, Serialize};

use super::stored_puzzle::StoredPuzzle;
use super::{Aside, Assignment, HandIn, Task};
use crate::board::Bounded;
use crate::game::{Attempt, Question, StoredAttempt};
use crate::list::Goal;

#[derive(Serialize, Deserialize)]
pub struct StoredAssignment2 {
    title: String,
    closing: String,
    tasks: Bounded<StoredTask2, 100>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredTask2 {
    instructions: String,
    written_hints: Bounded<String, 100>,
    goal: Goal,
    question: Option<Question>,
    extra: bool,
    hints: bool,
    solver: bool,
    puzzle: StoredPuzzle,
}

#[derive(Serialize, Deserialize)]
pub struct StoredHandIn2 {
    name: String,
    assignment: StoredAssignment2,
    work: StoredWork,
}

/// A pupil's part of a hand-in.
#[derive(Serialize, Deserialize)]
pub struct StoredWork {
    attempts: Bounded<Option<StoredAttempt>, 100>,
    asides: Bounded<StoredAside, 100>,
}

#[derive(Serialize, Deserialize)]
struct StoredAside {
    hints: u32,
    comment: String,
    draft: Option<StoredAttempt>,
}

impl From<Assignment> for StoredAssignment2 {
    fn from(Assignment { title, tasks, closing }: Assignment) -> Self {
        let stored = |task: Task| StoredTask2 {
            instructions: task.instructions,
            written_hints: Bounded(task.written_hints),
            goal: task.goal,
            question: task.question,
            extra: task.extra,
            hints: task.hints,
            solver: task.solver,
            puzzle: task.puzzle.into(),
        };
        Self { title, closing, tasks: Bounded(tasks.into_iter().map(stored).collect()) }
    }
}

impl From<StoredAssignment2> for Assignment {
    fn from(StoredAssignment2 { title, closing, tasks }: StoredAssignment2) -> Self {
        let live = |task: StoredTask2| Task {
            instructions: task.instructions,
            written_hints: task.written_hints.0,
            goal: task.goal,
            question: task.question,
            extra: task.extra,
            hints: task.hints,
            solver: task.solver,
            puzzle: task.puzzle.into(),
        };
        Self { title, closing, tasks: tasks.0.into_iter().map(live).collect() }
    }
}

impl StoredWork {
    pub fn new(attempts: Vec<Option<Attempt>>, asides: Vec<Aside>) -> Self {
        let stored = |Aside { hints, comment, draft }| StoredAside {
            hints,
            comment,
            draft: draft.map(StoredAttempt),
        };
        Self {
            attempts: Bounded(attempts.into_iter().map(|it| it.map(StoredAttempt)).collect()),
            asides: Bounded(asides.into_iter().map(stored).collect()),
        }
    }

    pub fn into_hand_in(self, name: String, assignment: Assignment) -> HandIn {
        let live = |StoredAside { hints, comment, draft }| Aside {
            hints,
            comment,
            draft: draft.map(|stored| stored.0),
        };
        let attempts = self.attempts.0.into_iter().map(|it| it.map(|stored| stored.0)).collect();
        HandIn { name, assignment, attempts, asides: self.asides.0.into_iter().map(live).collect() }
    }
}

impl From<HandIn> for StoredHandIn2 {
    fn from(HandIn { name, assignment, attempts, asides }: HandIn) -> Self {
        let assignment = assignment.for_pupils().into();
        Self { name, assignment, work: StoredWork::new(attempts, asides) }
    }
}

impl From<StoredHandIn2> for HandIn {
    fn from(StoredHandIn2 { name, assignment, work }: StoredHandIn2) -> Self {
        work.into_hand_in(name, assignment.into())
    }
}
