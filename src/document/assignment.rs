//! What a teacher sets, and what a pupil hands in.

use serde::{Deserialize, Serialize};

use super::LinkError;
use crate::game::{Attempt, Coach, Defect, Question, Rules};
use crate::list::{Goal, Puzzle};

/// One board of an assignment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Task {
    /// The board.
    pub puzzle: Puzzle,
    /// The teacher's words, as plain text.
    pub instructions: String,
    /// What to do with the board.
    pub goal: Goal,
    /// Whether the pupil may ask for hints.
    pub hints: bool,
    /// Whether the pupil may see a solution.
    pub solver: bool,
    /// The teacher's own hints, as plain text, which come before the solver's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub written_hints: Vec<String>,
    /// Whether it is a harder extra, without which the assignment is still finished.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub extra: bool,
    /// What [`Goal::Question`] asks for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
}

impl Task {
    /// A task with hints, but with no instructions and no solver.
    pub fn new(puzzle: Puzzle, goal: Goal) -> Self {
        let (instructions, solver, written_hints, extra, question) = Default::default();
        Self { puzzle, instructions, goal, hints: true, solver, written_hints, extra, question }
    }

    pub(super) fn asked(&self) -> Option<&Question> {
        self.question.as_ref().filter(|_| self.goal == Goal::Question)
    }

    pub(crate) fn validate(&self) -> Result<(), Defect> {
        self.rules()?;
        self.puzzle.setup().validate()
    }

    /// How the task's game is played.
    pub(crate) fn rules(&self) -> Result<Box<dyn Rules + '_>, Defect> {
        self.asked().map_or_else(|| self.puzzle.rules(self.goal), |it| Ok(Box::new(it)))
    }

    /// The task's game, with its solver and its hints, if the task is valid.
    pub(crate) fn coach(&self) -> Result<Box<dyn Coach + '_>, Defect> {
        self.validate()?;
        self.asked().map_or_else(|| self.puzzle.coach(self.goal), |it| Ok(Box::new(it)))
    }
}

/// Tasks under a title. It stores its boards, never only their seeds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Assignment {
    /// The title, as plain text.
    pub title: String,
    /// The tasks, in order.
    pub tasks: Vec<Task>,
    /// What a pupil who has finished is told, as plain text.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub closing: String,
}

impl Assignment {
    /// The most tasks that an assignment may have.
    pub const MAX_TASKS: usize = 100;

    /// `tasks` under `title`.
    pub fn new(title: impl Into<String>, tasks: Vec<Task>) -> Self {
        Self { title: title.into(), tasks, closing: String::new() }
    }

    /// Whether it has anything that the first stored form has no room for.
    pub(super) fn is_annotated(&self) -> bool {
        let has_more =
            |it: &Task| !it.written_hints.is_empty() || it.extra || it.question.is_some();
        !self.closing.is_empty() || self.tasks.iter().any(has_more)
    }

    /// Takes out the teacher's words, which no mark depends on. A question cannot do without its own.
    pub(super) fn forget_words(&mut self) {
        self.closing.clear();
        for task in self.tasks.iter_mut().filter(|task| task.asked().is_none()) {
            (task.instructions, task.written_hints) = Default::default();
        }
    }

    /// Gives back to a copy the words that it has left out, from `whole`.
    pub(crate) fn recall_words(&mut self, whole: Self) {
        if self.tasks.iter().all(|task| task.instructions.is_empty() || task.asked().is_some()) {
            self.closing = whole.closing;
        }
        for (task, whole) in self.tasks.iter_mut().zip(whole.tasks) {
            if task.instructions.is_empty() {
                (task.instructions, task.written_hints) = (whole.instructions, whole.written_hints);
            }
        }
    }

    /// The assignment without its teacher's own answers.
    pub(crate) fn for_pupils(mut self) -> Self {
        self.tasks.iter_mut().for_each(|task| task.puzzle.setup_mut().forget_answer());
        self
    }

    pub(super) fn validate(&self) -> Result<(), LinkError> {
        if self.tasks.len() > Self::MAX_TASKS {
            return Err(Defect::TooManyTasks { limit: Self::MAX_TASKS }.in_task(None));
        }
        let mut numbered = (1..).zip(&self.tasks);
        numbered.try_for_each(|(number, task)| task.validate().map_err(|d| d.in_task(Some(number))))
    }
}

/// A pupil's attempts. It carries its assignment, so that it alone resumes the work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HandIn {
    /// The pupil's name or nickname.
    pub name: String,
    /// The pupil's copy of the assignment. Grading uses the teacher's.
    pub assignment: Assignment,
    /// The attempt at each task, in order. Tasks past the end have not been begun.
    pub attempts: Vec<Option<Attempt>>,
    /// What goes with each attempt, in the same order. It may end sooner.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asides: Vec<Aside>,
}

/// What goes with an attempt, and counts for no mark.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Aside {
    /// How many hints the pupil has asked for.
    pub hints: u32,
    /// The teacher's comment, as plain text.
    pub comment: String,
    /// What the pupil is trying now, if that is not as good as the attempt. No link holds it.
    pub draft: Option<Attempt>,
}

impl HandIn {
    /// The `attempts` of `name` at `assignment`.
    pub fn new(
        name: impl Into<String>,
        assignment: Assignment,
        attempts: Vec<Option<Attempt>>,
    ) -> Self {
        Self { name: name.into(), assignment, attempts, asides: Vec::new() }
    }

    pub(super) fn is_annotated(&self) -> bool {
        self.assignment.is_annotated() || self.asides.iter().any(|it| *it != Aside::default())
    }

    pub(super) fn validate(&self) -> Result<(), LinkError> {
        if self.attempts.len().max(self.asides.len()) > self.assignment.tasks.len() {
            return Err(Defect::MoreAttemptsThanTasks.in_task(None));
        }
        self.assignment.validate()
    }
}
