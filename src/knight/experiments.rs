//! The textbook's experiments, as the page shows them.

use serde::Serialize;

use super::{Effort, Puzzle, Quest, Status, Trial, check, disproof, explore};
use crate::board::{Spelling, Square, Verdict};
use crate::budget::Budget;
use crate::game::{Refusal, Setup, machine_for};
use crate::language::{Cause, Terms, execute};
use crate::view::{Layer, Mark, Scene};

/// What the puzzle's program, or else its method, does from `start`. It is cut short after `most`
/// steps of the program, or placements of the method.
pub fn trial(
    puzzle: &Puzzle,
    start: Square,
    most: u32,
    budget: &mut Budget,
) -> Result<Trial, Refusal> {
    if !puzzle.runs_program {
        let quest = Quest::new(&puzzle.board, Some(start), puzzle.finish)?;
        return Ok(explore::trial(quest, puzzle.method, most.into(), budget)?);
    }
    let mut machine = machine_for(&Puzzle { start, ..puzzle.clone() })?;
    let run = execute(
        &mut machine,
        Terms { steps: most.into(), runs_endless_loops: false },
        None,
        budget,
    );
    let status = match run.halt.as_ref().map(|halt| &halt.cause) {
        Some(Cause::OutOfSteps { .. } | Cause::OutOfTime) => Status::Running,
        None if check(&puzzle.board, Some(start), puzzle.finish, &run.squares)
            .finding
            .verdict()
            == Verdict::Correct =>
        {
            Status::Found
        }
        _ => Status::Stuck,
    };
    let placements = run.placements();
    Ok(Trial {
        status,
        placements,
        back_ups: run.moves - placements,
        reached: machine.piece.longest(),
        mistake: run.halt.filter(|_| status == Status::Stuck).map(|halt| halt.place.line),
    })
}

/// One method or program, run from every square.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Heat {
    pub scene: Scene,
    pub starts: usize,
    pub found: usize,
    /// The starts that are shown to have no tour, by any method.
    pub impossible: usize,
    /// The other starts that used up their placements.
    pub unfinished: usize,
    /// The first few others from which it sticks, and how many squares it gets to.
    pub stuck: Vec<(String, usize)>,
    /// The starts from which a program is stopped by a mistake, and the first with its line.
    pub mistakes: usize,
    pub first_mistake: Option<(String, usize)>,
}

pub fn every_start(
    puzzle: &Puzzle,
    most: u32,
    spelling: Spelling,
    budget: &mut Budget,
) -> Result<Heat, Refusal> {
    let starts: Vec<_> =
        puzzle.board.free_squares().filter(|&start| Some(start) != puzzle.end()).collect();
    let mut trials = Vec::new();
    for &start in &starts {
        budget.report(trials.len() as u64, Some(starts.len() as u64))?;
        let quest = Quest::new(&puzzle.board, Some(start), puzzle.finish)?;
        let mut trial = trial(puzzle, start, most, &mut Budget::untimed())?;
        if trial.status != Status::Found && disproof(quest, Effort::Blink).is_some() {
            trial.status = Status::Exhausted;
        }
        trials.push((start, trial));
    }
    let ending = |status| trials.iter().filter(move |(_, trial)| trial.status == status);
    let costs = ending(Status::Found).map(|(start, trial)| (*start, trial.placements as u32));
    let failed = trials.iter().filter(|(_, trial)| trial.status != Status::Found);
    let mut scene = puzzle.scene().marked(Mark::Cross, failed.map(|&(start, _)| start).collect());
    scene.layers.push(Layer::valued(Mark::Heat, costs));
    scene.moves.squares.0.clear();
    let name =
        |(start, trial): &(Square, Trial)| (spelling.square(*start).to_string(), trial.reached);
    let mistakes = || trials.iter().filter_map(|(start, trial)| Some((*start, trial.mistake?)));
    Ok(Heat {
        scene,
        starts: starts.len(),
        found: ending(Status::Found).count(),
        impossible: ending(Status::Exhausted).count(),
        unfinished: ending(Status::Running).count(),
        stuck: ending(Status::Stuck)
            .filter(|it| it.1.mistake.is_none())
            .take(3)
            .map(name)
            .collect(),
        mistakes: mistakes().count(),
        first_mistake: mistakes().next().map(|(at, line)| (spelling.square(at).to_string(), line)),
    })
}

/// Many random walks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Walks {
    /// The longest of them.
    pub scene: Scene,
    /// How many visited each number of squares, up to the whole board.
    pub lengths: Vec<u32>,
    pub longest: usize,
    pub tours: u32,
    pub mean: f64,
}

pub fn random_walks(
    puzzle: &Puzzle,
    seed: u32,
    walks: u32,
    budget: &mut Budget,
) -> Result<Walks, Refusal> {
    let explore::Walks { mut lengths, tours, longest } =
        explore::random_walks(puzzle.quest()?, seed.into(), walks, budget)?;
    let all = puzzle.board.free_count();
    lengths.resize(all + 1, 0);
    let visited: u64 =
        lengths.iter().zip(0..).map(|(&count, length)| u64::from(count) * length).sum();
    let mean = visited as f64 / f64::from(walks.max(1));
    Ok(Walks { longest: longest.len(), scene: puzzle.scene().along(longest), lengths, tours, mean })
}
