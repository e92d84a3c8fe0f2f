//! Attempts, hints and worked answers.

use serde::Serialize;

use super::{Report, Said, Tone, listing};
use crate::board::{Notation, Spelling, Square, Verdict};
use crate::budget::Budget;
use crate::classroom::{self, Assessment, Hint, Unfit};
use crate::document::{Attempt, Goal, Puzzle, Task};
use crate::job::summary::Summary;
use crate::king::Action;
use crate::message::{Spelled, ToMessage};
use crate::view::{Layer, Mark, Scene};

/// Nobody chooses by hand among more commands than this.
const MOST_COMMANDS: usize = 500;

/// Where an attempt stands, as far as that is known without a solver.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standing {
    pub scene: Scene,
    /// The legal next jumps or merges.
    pub options: Vec<(Square, Square)>,
    /// The commands among which substitutions are chosen.
    pub commands: Vec<Listed>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Listed {
    pub text: Spelled,
    pub pairs_with_next: bool,
}

pub fn standing(task: &Task, attempt: &Attempt) -> Standing {
    let position = classroom::position(task, attempt);
    let listed = |&(action, pairs_with_next): &(Action, bool)| Listed {
        text: action.in_chess(task.puzzle.size()).spelled(Spelling::default()),
        pairs_with_next,
    };
    Standing {
        scene: Scene::of(&task.puzzle).along(position.path).merging(&position.moves),
        options: position.options,
        commands: position.commands.iter().take(MOST_COMMANDS).map(listed).collect(),
    }
}

pub fn assess(task: &Task, attempt: &Attempt, notation: Notation, budget: &mut Budget) -> Report {
    let Assessment { verdict, remark, path, merges, wrong, .. } =
        classroom::assess(task, attempt, budget);
    let tone = match verdict {
        Some(Verdict::Correct) => Tone::Yes,
        Some(Verdict::NotMinimal | Verdict::Unfinished) => Tone::Plain,
        Some(Verdict::Illegal) => Tone::No,
        None => Tone::Mistake,
    };
    let scene = Scene::of(&task.puzzle).along(path).merging(&merges);
    let scene = if tone == Tone::No { scene.wrong_at(wrong) } else { scene };
    Report::new(Said::new(tone, &remark, Spelling::new(task.puzzle.size(), notation)), scene)
}

/// One step of a hint.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HintStep {
    pub text: Spelled,
    pub layers: Vec<Layer>,
    /// How many steps of the attempt to keep, if the hint is to go back.
    pub keep: Option<usize>,
}

pub fn hints(
    task: &Task,
    attempt: &Attempt,
    notation: Notation,
    budget: &mut Budget,
) -> Vec<HintStep> {
    let step = |Hint { remark, squares, arrow, keep }| HintStep {
        text: remark.message().spelled(Spelling::new(task.puzzle.size(), notation)),
        layers: vec![
            Layer::new(Mark::Ring, squares),
            Layer::joining(Mark::Arrow, arrow.as_slice()),
        ],
        keep,
    };
    classroom::hint(task, attempt, budget).into_iter().map(step).collect()
}

/// A best answer, drawn and written out.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Worked {
    pub attempt: Attempt,
    pub report: Report,
    pub text: String,
}

pub fn worked(task: &Task, notation: Notation, budget: &mut Budget) -> Result<Worked, Unfit> {
    let attempt = classroom::solution(task, budget)?;
    let report = assess(task, &attempt, notation, budget);
    // The answer to a king's program that is pasted is the program with its substitutions made.
    let written = match task.goal {
        Goal::Substitute => {
            classroom::solution(&Task::new(task.puzzle.clone(), Goal::Paste), budget)?
        }
        _ => attempt.clone(),
    };
    let text = match (&task.puzzle, written) {
        (Puzzle::King(_), Attempt::Program(text) | Attempt::Pasted(text)) => text,
        _ => String::from_utf8_lossy(&listing(&report.scene, notation))
            .trim_end()
            .replace(" -> ", "→")
            .replace('\n', "   "),
    };
    Ok(Worked { attempt, report, text })
}

pub fn vet(task: &Task, notation: Notation, budget: &mut Budget) -> Said {
    let spelling = Spelling::new(task.puzzle.size(), notation);
    match classroom::vet(task, budget) {
        Ok(best) => Said::new(
            Tone::Yes,
            &Summary::Fit { kind: task.puzzle.kind(), moves: best.moves },
            spelling,
        ),
        Err(unfit) => Said::new(Tone::No, &unfit, spelling),
    }
}
