//! What a teacher sets, and what a pupil hands in.

use serde::{Deserialize, Serialize};

use super::code::checksum;
use super::{Defect, Kind, LinkError, Puzzle, v1};
use crate::board::Square;
use crate::merge::Move;

/// What a task asks of the pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Goal {
    /// Write a program that visits the marks, jump the knight, or merge the squares.
    Play,
    /// Choose the substitutions in the king's program.
    Substitute,
    /// Paste an answer, such as the output of the pupil's own program.
    Paste,
}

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
        if self.goal == Goal::Substitute && self.puzzle.kind() != Kind::King {
            return Err(Defect::NothingToSubstitute);
        }
        self.puzzle.validate()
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

    /// A fingerprint of the title, the puzzles and the goals, which is the same in every release.
    ///
    /// Instructions, hints and the solver do not count, so a teacher can change them without
    /// losing the hand-ins.
    pub fn id(&self) -> String {
        let bare = |task: &Task| Task { hints: false, ..Task::new(task.puzzle.clone(), task.goal) };
        let bare = Self::new(self.title.as_str(), self.tasks.iter().map(bare).collect());
        let stored = v1::Document::from(&super::Document::Assignment(bare));
        checksum(&stored.to_bytes())
    }

    pub(super) fn validate(&self) -> Result<(), LinkError> {
        if self.tasks.len() > Self::MAX_TASKS {
            return Err(Defect::TooManyTasks { limit: Self::MAX_TASKS }.in_task(None));
        }
        let mut numbered = (1..).zip(&self.tasks);
        numbered.try_for_each(|(number, task)| task.validate().map_err(|d| d.in_task(Some(number))))
    }
}

/// A pupil's work on one task: moves, never a score. It may be unfinished or wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Attempt {
    /// A program for the king.
    Program(String),
    /// The pairs of commands to replace, each by the index of its first command.
    Substitutions(Vec<u32>),
    /// The knight's squares after the start.
    Jumps(Vec<Square>),
    /// The merges, in order.
    Moves(Vec<Move>),
    /// An answer as it was pasted.
    Pasted(String),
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
