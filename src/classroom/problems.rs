//! Whatever was handed in that the teacher should look at, in a list that stays short.
//!
//! Each source has room for some problems of each kind, so that a flood of one kind, or in one
//! pupil's file, hides no other.

use std::mem::discriminant;

use serde::Serialize;

use crate::budget::GaveUp;
use crate::document::LinkError;

const MOST_IN_ALL: usize = 1000;
const MOST_OF_A_KIND: usize = 100;

/// Something handed in that the teacher should look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub source: String,
    pub line: usize,
    /// The start of the code, or of the line that has none.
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
    pub fn add(&mut self, source: &str, line: usize, text: &str, remark: Snag) {
        let is_alike = |other: &&Problem| discriminant(&other.remark) == discriminant(&remark);
        let mut alike = self.listed[self.first..].iter().filter(is_alike);
        if self.listed.len() < MOST_IN_ALL && alike.nth(MOST_OF_A_KIND - 1).is_none() {
            self.listed.push(Problem { source: source.into(), line, text: excerpt(text), remark });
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
