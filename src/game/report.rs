//! Answers as the page shows them: a sentence and a scene.

use serde::Serialize;

use super::{Conclusion, Status};
use crate::board::{Grid, Spelling, Square};
use crate::budget::Budget;
use crate::message::{Message, Spelled};
use crate::view::{Packed, Scene};

/// A puzzle on its own, with no task set on it.
pub trait Playground {
    /// The whole answer, by the puzzle's own method.
    fn solve(&self, spelling: Spelling, budget: &mut Budget) -> Report;

    /// The verdict by the quickest method, with a "no" explained but a solution kept back.
    fn preview(&self, spelling: Spelling, budget: &mut Budget) -> Report;

    /// The board and the start of the answer in `text`, if it shows them.
    fn board_of_answer(&self, _text: &str) -> Option<(Grid, Square)> {
        None
    }

    /// The puzzle as its own commands on the command line read it.
    fn input(&self) -> String;

    /// Says that `seed` gives this puzzle.
    fn generated(&self, seed: u32) -> Message;
}

/// How a sentence is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Yes,
    No,
    Unknown,
    Mistake,
    Plain,
}

impl From<Status> for Tone {
    fn from(status: Status) -> Self {
        match status {
            Status::Yes => Self::Yes,
            Status::No => Self::No,
            Status::BadInput => Self::Mistake,
            Status::Unknown => Self::Unknown,
        }
    }
}

/// An answer in one sentence.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Summary {
    pub tone: Tone,
    pub headline: Spelled,
}

impl Summary {
    pub fn new(tone: Tone, headline: Message, spelling: Spelling) -> Self {
        Self { tone, headline: headline.spelled(spelling) }
    }

    pub fn of(conclusion: &dyn Conclusion, spelling: Spelling) -> Self {
        Self::new(conclusion.status().into(), conclusion.message(), spelling)
    }
}

/// An answer with its picture.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Report {
    pub tone: Tone,
    pub headline: Spelled,
    pub scene: Scene,
    /// How to read the picture, or why the answer can be trusted.
    pub explanation: Vec<Spelled>,
    /// The mistakes in a program.
    pub faults: Vec<Fault>,
    /// The commands of a program that ran.
    pub commands: Option<Commands>,
    /// A small tour as a numbered board.
    pub numbered: Option<String>,
}

impl Report {
    pub fn new(Summary { tone, headline }: Summary, scene: Scene) -> Self {
        let (explanation, faults) = Default::default();
        Self { tone, headline, scene, explanation, faults, commands: None, numbered: None }
    }
}

/// A mistake in a program.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fault {
    pub from: u32,
    pub to: u32,
    pub line: usize,
    pub message: Spelled,
    /// What to put in its place.
    pub fix: Option<String>,
}

/// Which command makes which move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Commands {
    /// Where each command starts and ends in the text.
    pub spans: Packed<u32>,
    /// The moves made once each command is over.
    pub ends: Packed<u32>,
}
