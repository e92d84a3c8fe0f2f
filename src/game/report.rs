//! Answers as the page shows them: a sentence and a scene.

use serde::Serialize;

use super::{Conclusion, Status};
use crate::board::{Grid, Spelling, Square};
use crate::budget::Budget;
use crate::language::Topic;
use crate::message::{Message, Spelled};
use crate::view::Scene;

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
    /// How a program ran.
    pub ran: Option<Ran>,
    /// The verdict on each board of a task that has several, and which of them the scene shows.
    pub boards: Vec<Summary>,
    pub board: usize,
    /// A small tour as a numbered board.
    pub numbered: Option<String>,
    /// How good an attempt is, if it does what its task asks.
    pub score: Option<Score>,
}

/// A solved task's moves, and whether the proven best is no better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Score {
    pub moves: usize,
    pub is_best: bool,
}

impl Report {
    pub fn new(Summary { tone, headline }: Summary, scene: Scene) -> Self {
        let (explanation, faults, ran, boards, board, numbered, score) = Default::default();
        Self { tone, headline, scene, explanation, faults, ran, boards, board, numbered, score }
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
    pub fix: Option<Fix>,
}

/// The edit that mends a mistake.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fix {
    pub from: u32,
    pub to: u32,
    pub text: String,
}

/// How a program ran.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Ran {
    pub commands: usize,
    pub steps: u64,
    pub moves: u64,
    /// Its printed lines, as one text.
    pub printed: String,
    /// Whether it has only the olympiad's plain commands.
    pub is_flat: bool,
    pub topics: Vec<Topic>,
    /// Whether these are only its first steps, and the report's sentence is not the last word.
    pub is_partial: bool,
    /// What a debugger needs. It is empty for a program that is too long to debug.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    pub recording: Vec<u8>,
}
