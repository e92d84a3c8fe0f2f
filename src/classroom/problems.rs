//! Whatever was handed in that the teacher should look at, in a list that stays short.
//!
//! Each source has room for some problems of each kind, so that a flood of one kind, or in one
//! pupil's file, hides no other.

use std::mem::discriminant;

use serde::{Serialize, Serializer};

use crate::board::Spelling;
use crate::budget::GaveUp;
use crate::document::LinkError;
use crate::message::{Message, ToMessage, message};

const MOST_IN_ALL: usize = 1000;
const MOST_OF_A_KIND: usize = 100;

/// Something handed in that the teacher should look at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Problem {
    pub source: String,
    pub line: usize,
    /// The start of the code, or of the line that has none.
    pub text: String,
    #[serde(rename = "message", serialize_with = "as_message")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Spelled"))]
    pub kind: ProblemKind,
}

fn as_message<S: Serializer>(kind: &ProblemKind, serializer: S) -> Result<S::Ok, S::Error> {
    kind.message().spelled(Spelling::default()).serialize(serializer)
}

/// What is the matter with something handed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum ProblemKind {
    /// The same name and work came earlier, and has the row.
    Duplicate { name: String },
    /// The same name came earlier with different work. Both have rows.
    SameName { name: String },
    /// `name` answers an assignment called `title`, which is not this one.
    OtherAssignment { name: String, title: String },
    /// `name` answers an assignment with this title, but with other boards or goals.
    OtherTasks { name: String },
    /// The attempts of `name` at these `tasks`, counted from 1, used up their share of the work.
    TooCostly { name: String, tasks: Vec<usize> },
    /// This is a puzzle or an assignment.
    NotAHandIn,
    /// This holds no code.
    NoHandIn,
    #[serde(untagged)]
    Damaged(LinkError),
    #[serde(untagged)]
    GaveUp(GaveUp),
}

impl ToMessage for ProblemKind {
    fn message(&self) -> Message {
        match self {
            Self::Duplicate { name } => message!("grading-duplicate", name),
            Self::SameName { name } => message!("grading-same-name", name),
            Self::OtherAssignment { name, title } => {
                message!("grading-other-assignment", name, title)
            }
            Self::OtherTasks { name } => message!("grading-other-tasks", name),
            Self::TooCostly { name, tasks } => {
                message!("grading-too-costly", name, tasks = tasks.len())
            }
            Self::NotAHandIn => message!("grading-not-a-hand-in"),
            Self::NoHandIn => message!("grading-no-hand-in"),
            Self::Damaged(error) => error.message(),
            Self::GaveUp(_) => message!("grading-out-of-time"),
        }
    }
}

/// The problems, taken down one source at a time.
#[derive(Default)]
pub struct Problems {
    pub listed: Vec<Problem>,
    /// How many more there were.
    pub unlisted: usize,
    /// Where the present source's problems begin.
    first: usize,
}

impl Problems {
    pub fn add(&mut self, source: &str, line: usize, text: &str, kind: ProblemKind) {
        let is_alike = |other: &&Problem| discriminant(&other.kind) == discriminant(&kind);
        let mut alike = self.listed[self.first..].iter().filter(is_alike);
        if self.listed.len() < MOST_IN_ALL && alike.nth(MOST_OF_A_KIND - 1).is_none() {
            self.listed.push(Problem { source: source.into(), line, text: excerpt(text), kind });
        } else {
            self.unlisted += 1;
        }
    }

    /// Puts the present source's problems in order of line, and begins the next source.
    pub fn end_source(&mut self) {
        self.listed[self.first..].sort_by_key(|problem| problem.line);
        self.first = self.listed.len();
    }
}

/// As much of a text as identifies it.
pub fn excerpt(text: &str) -> String {
    text.chars().take_while(|&at| at != '\n' && at != '\r').take(120).collect()
}
