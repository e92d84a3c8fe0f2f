//! Responses as the page shows them: a sentence, a scene, and the numbers behind "Why?".

mod classroom;
mod grading;
mod king;
mod knight;
mod merge;
mod offsets;

use std::io::Write;

use serde::Serialize;

pub use self::classroom::*;
pub use self::grading::*;
pub use self::king::*;
pub use self::knight::*;
pub use self::merge::*;
pub use self::offsets::Offsets;
use super::summary::Summary;
use super::{Failure, Response, Status};
use crate::board::{Notation, Spelling, write_grid};
use crate::budget::Budget;
use crate::document::{Kind, Puzzle};
use crate::message::{Spelled, ToMessage};
use crate::view::Scene;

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
pub struct Said {
    pub tone: Tone,
    pub headline: Spelled,
}

impl Said {
    fn new(tone: Tone, subject: &dyn ToMessage, spelling: Spelling) -> Self {
        Self { tone, headline: subject.message().spelled(spelling) }
    }

    fn of(result: &Result<Response, Failure>, spelling: Spelling) -> Self {
        match result {
            Ok(response) => Self::new(response.status().into(), response, spelling),
            Err(failure) => Self::new(failure.status().into(), failure, spelling),
        }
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
    fn new(Said { tone, headline }: Said, scene: Scene) -> Self {
        let (explanation, faults) = Default::default();
        Self { tone, headline, scene, explanation, faults, commands: None, numbered: None }
    }
}

/// The whole answer, by the puzzle's own method.
pub fn solve(puzzle: &Puzzle, notation: Notation, budget: &mut Budget) -> Report {
    let spelling = Spelling::new(puzzle.size(), notation);
    match puzzle {
        Puzzle::King(king) => run(king, notation, budget),
        Puzzle::Knight(knight) => tour(knight, spelling, budget),
        Puzzle::Merge(merge) => game(merge, spelling, budget),
    }
}

/// The verdict by the quickest method, with a "no" explained but a solution kept back.
pub fn preview(mut puzzle: Puzzle, notation: Notation, budget: &mut Budget) -> Report {
    match &mut puzzle {
        Puzzle::Knight(knight) => knight.method = Default::default(),
        Puzzle::Merge(merge) => merge.method = Default::default(),
        Puzzle::King(_) => {}
    }
    let report = solve(&puzzle, notation, budget);
    if report.tone != Tone::Yes {
        return report;
    }
    let summary = Summary::Solvable { kind: puzzle.kind(), moves: report.scene.moves() };
    Report::new(Said::new(Tone::Yes, &summary, Spelling::default()), Scene::of(&puzzle))
}

/// A scene's moves as a text that its checker reads back.
pub fn listing(scene: &Scene, notation: Notation) -> Vec<u8> {
    let spelling = Spelling::new(scene.grid.size(), notation);
    let mut text = Vec::new();
    // Writing to memory cannot fail.
    let _ = match scene.kind {
        Kind::Merge => scene.path.0.as_chunks().0.iter().try_for_each(|&[from, to]| {
            let (from, to) = (spelling.square(from), spelling.square(to));
            match notation {
                Notation::Chess => writeln!(text, "{from} -> {to}"),
                Notation::RowColumn => writeln!(text, "[{from}] -> [{to}]"),
            }
        }),
        _ => scene.path.0.iter().try_for_each(|&at| writeln!(text, "{}", spelling.square(at))),
    };
    text
}

/// A scene's board as rows of text, with the first `step` of Merge's moves made.
pub fn grid_text(scene: &Scene, step: usize) -> String {
    let (marked, unmarked) = if scene.kind == Kind::Merge { ('1', '0') } else { ('#', '.') };
    let mut text = Vec::new();
    let _ = write_grid(&scene.grid_after(step), marked, unmarked, &mut text);
    String::from_utf8(text).unwrap_or_default()
}
