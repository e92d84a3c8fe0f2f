//! Attempts, hints and worked answers, as the page shows them.

use serde::Serialize;

use super::assess::{assess, minimum, solution, vet};
use super::hint::hint;
use crate::board::{Notation, Spelling, Verdict};
use crate::budget::Budget;
use crate::document::Task;
use crate::game::{Assessment, Attempt, Hint, Refusal, Report, Score, Summary, Tone};
use crate::list::Goal;
use crate::message::{Spelled, message};
use crate::view::{Layer, Mark, listing};

pub fn assessed(task: &Task, attempt: &Attempt, spelling: Spelling, budget: &mut Budget) -> Report {
    let Assessment {
        verdict,
        remark,
        squares,
        wrong,
        boards,
        board,
        moves,
        stands_alone,
        read_as,
        ..
    } = assess(task, attempt, budget);
    let score = match verdict {
        Some(Verdict::Correct) => Some(Score { moves, is_best: true }),
        // With no best to measure by, this is a program that passes its task's limit on commands.
        Some(Verdict::NotMinimal) if !stands_alone => Some(Score { moves, is_best: false }),
        _ => None,
    };
    let summary = |(verdict, remark)| Summary::new(tone(verdict), remark, spelling);
    let other = task.rules().ok().and_then(|rules| rules.other_board(board));
    let scene = other.unwrap_or_else(|| task.puzzle.setup().scene()).along(squares);
    let scene = if verdict == Some(Verdict::Illegal) { scene.wrong_at(wrong) } else { scene };
    let boards = boards.into_iter().map(summary).collect();
    let explanation = read_as.iter().map(|how| how.spelled(spelling)).collect();
    Report { boards, board, score, explanation, ..Report::new(summary((verdict, remark)), scene) }
}

fn tone(verdict: Option<Verdict>) -> Tone {
    match verdict {
        Some(Verdict::Correct) => Tone::Yes,
        Some(Verdict::NotMinimal | Verdict::Unfinished) => Tone::Plain,
        Some(Verdict::Illegal) => Tone::No,
        None => Tone::Mistake,
    }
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
    spelling: Spelling,
    budget: &mut Budget,
) -> Vec<HintStep> {
    let step = |Hint { remark, squares, arrow, keep, .. }| HintStep {
        text: remark.spelled(spelling),
        layers: vec![
            Layer::new(Mark::Ring, squares),
            Layer::joining(Mark::Arrow, arrow.as_slice()),
        ],
        keep,
    };
    hint(task, attempt, budget).into_iter().map(step).collect()
}

/// A best answer, drawn and written out.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Worked {
    pub attempt: Attempt,
    pub report: Report,
    pub text: String,
}

pub fn worked(task: &Task, notation: Notation, budget: &mut Budget) -> Result<Worked, Refusal> {
    let attempt = solution(task, budget)?;
    let report = assessed(task, &attempt, Spelling::new(task.puzzle.size(), notation), budget);
    let text = task.coach()?.answer_text(&attempt, budget)?.unwrap_or_else(|| {
        let moves = listing(&report.scene, notation);
        String::from_utf8_lossy(&moves).trim_end().replace(" -> ", "→").replace('\n', "   ")
    });
    Ok(Worked { attempt, report, text })
}

/// Whether a task makes a game for a friend, who needs no teacher's own answer.
pub fn vetted_challenge(task: &Task, spelling: Spelling, budget: &mut Budget) -> Summary {
    if task.goal != Goal::Program {
        return vetted(task, spelling, budget);
    }
    match minimum(task, budget) {
        Ok(moves) => Summary::new(Tone::Yes, message!("task-fit", moves), spelling),
        Err(Refusal(reason)) => Summary::new(Tone::No, reason, spelling),
    }
}

pub fn vetted(task: &Task, spelling: Spelling, budget: &mut Budget) -> Summary {
    match vet(task, budget) {
        Ok(fit) => Summary::new(Tone::Yes, fit, spelling),
        Err(Refusal(reason)) => Summary::new(Tone::No, reason, spelling),
    }
}
