//! What a teacher sets, and what a pupil hands in.

use serde::{Deserialize, Serialize};

use super::LinkError;
use crate::game::{Attempt, Coach, Defect, Rules};
use crate::list::{Goal, Puzzle};

/// One board of an assignment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
}

impl Task {
    /// A task with hints, but with no instructions and no solver.
    pub fn new(puzzle: Puzzle, goal: Goal) -> Self {
        Self { puzzle, instructions: String::new(), goal, hints: true, solver: false }
    }

    pub(crate) fn validate(&self) -> Result<(), Defect> {
        self.rules()?;
        self.puzzle.setup().validate()
    }

    /// How the task's game is played.
    pub(crate) fn rules(&self) -> Result<Box<dyn Rules + '_>, Defect> {
        self.puzzle.rules(self.goal)
    }

    /// The task's game, with its solver and its hints, if the task is valid.
    pub(crate) fn coach(&self) -> Result<Box<dyn Coach + '_>, Defect> {
        self.validate()?;
        self.puzzle.coach(self.goal)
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
}

impl Assignment {
    /// The most tasks that an assignment may have.
    pub const MAX_TASKS: usize = 100;

    /// `tasks` under `title`.
    pub fn new(title: impl Into<String>, tasks: Vec<Task>) -> Self {
        Self { title: title.into(), tasks }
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
}

impl HandIn {
    /// The `attempts` of `name` at `assignment`.
    pub fn new(
        name: impl Into<String>,
        assignment: Assignment,
        attempts: Vec<Option<Attempt>>,
    ) -> Self {
        Self { name: name.into(), assignment, attempts }
    }

    pub(super) fn validate(&self) -> Result<(), LinkError> {
        if self.attempts.len() > self.assignment.tasks.len() {
            return Err(Defect::MoreAttemptsThanTasks.in_task(None));
        }
        self.assignment.validate()
    }
}
