//! Merge's proof, and its two methods step by step.

use serde::Serialize;

use super::{Report, Said, Tone};
use crate::board::{Grid, Size, Spelling, Square};
use crate::budget::Budget;
use crate::document::{MergePuzzle, Puzzle};
use crate::job::summary::Summary;
use crate::job::{Failure, Request, Response, answer};
use crate::merge::{self, Growth, Method, Unknown};
use crate::random::Random;
use crate::view::{Layer, Mark, Scene};

/// Enough for a few million positions, which is already more than anyone waits for.
const WATCHED_MEMORY: usize = 48 << 20;

/// Nearly full grids are the hard ones for both methods.
const RACE_DENSITY: f64 = 0.9;

/// A shortest game by the puzzle's own method.
pub(super) fn game(puzzle: &MergePuzzle, spelling: Spelling, budget: &mut Budget) -> Report {
    let result = answer(Request::SolveMerge(puzzle), budget);
    let scene = Scene::of(&Puzzle::Merge(puzzle.clone()));
    match &result {
        Ok(Response::Merged(game)) => {
            Report::new(Said::of(&result, spelling), scene.merging(&game.moves))
        }
        // The page has names of its own for the methods.
        Err(Failure::MergeGaveUp(
            Unknown::OutOfMemory { .. } | Unknown::OutOfTime { method: Method::Bfs },
        )) => Report::new(Said::new(Tone::Unknown, &Summary::TooManyPositions, spelling), scene),
        _ => Report::new(Said::of(&result, spelling), scene),
    }
}

fn proof_scene(grid: &Grid, forced: Vec<Square>, pairs: &[(Square, Square)]) -> (Scene, usize) {
    let fixed: Vec<_> = merge::fixed(grid).marked().collect();
    let count = fixed.len();
    let mut scene = Scene::of(&Puzzle::Merge(MergePuzzle::new(grid.clone())));
    scene.layers.push(Layer::joining(Mark::Domino, pairs));
    (scene.marked(Mark::Fixed, fixed).marked(Mark::Forced, forced), count)
}

/// The proof, drawn and counted.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ProofReport {
    pub scene: Scene,
    pub fixed: usize,
    pub forced: usize,
    pub pairs: usize,
}

pub fn prove(grid: &Grid, budget: &mut Budget) -> Result<ProofReport, Failure> {
    let proof = merge::solve(grid, Method::Auto, budget)?.proof.ok_or(Unknown::FailedCheck)?;
    let (forced, pairs) = (proof.forced.len(), proof.pairs.len());
    let (scene, fixed) = proof_scene(grid, proof.forced, &proof.pairs);
    Ok(ProofReport { scene, fixed, forced, pairs })
}

/// Breadth-first search, level by level, as far as it gets.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Levels {
    pub levels: Vec<Level>,
    pub ending: Said,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Level {
    pub positions: u64,
    pub samples: Vec<Grid>,
}

pub fn levels(grid: &Grid, budget: Budget) -> Levels {
    let (mut search, mut budget) = (merge::Levels::new(grid), budget.with_memory(WATCHED_MEMORY));
    let (mut levels, mut seen) = (Vec::new(), 0);
    let (tone, summary) = loop {
        let Ok(level) = search.next_level(&mut budget) else {
            break (Tone::Unknown, Summary::Swamped { positions: seen });
        };
        seen += level.positions;
        levels.push(Level { positions: level.positions, samples: level.samples });
        if level.solved {
            break (Tone::Yes, Summary::Merged { moves: level.depth, positions: Some(seen) });
        }
    };
    Levels { levels, ending: Said::new(tone, &summary, Spelling::default()) }
}

/// The work that `method` does on a random square grid, unless that is too much to wait for.
pub fn work_on(size: Size, seed: u32, method: Method, budget: Budget) -> Option<u64> {
    let mut random = Random::new(seed.into());
    let grid = Grid::from_fn(size, |_| random.chance(RACE_DENSITY));
    merge::work(&grid, method, &mut budget.with_memory(WATCHED_MEMORY)).ok()
}

/// The matching as it grows. Each path takes two steps: it is found, then swapped along.
pub struct MatchingShow {
    grid: Grid,
    growth: Growth,
    pairs: Vec<(Square, Square)>,
    path: Option<Vec<Square>>,
    finished: bool,
}

/// The matching at one moment.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MatchingLook {
    pub scene: Scene,
    pub forced: usize,
    pub pairs: usize,
    /// The squares on the path that has just been found.
    pub path: usize,
    pub finished: bool,
}

impl MatchingShow {
    pub fn new(grid: Grid) -> Self {
        Self { growth: Growth::new(&grid), grid, pairs: Vec::new(), path: None, finished: false }
    }

    /// Takes some steps, and says whether there are more.
    pub fn advance(&mut self, steps: u32) -> bool {
        for _ in 0..steps {
            if self.path.take().is_some() {
                self.pairs = self.growth.pairs();
            } else {
                self.path = self.growth.next_path();
                self.finished = self.path.is_none();
            }
        }
        !self.finished
    }

    pub fn look(&self) -> MatchingLook {
        let (forced, path) = (self.growth.forced(), self.path.clone().unwrap_or_default());
        let counts = (forced.len(), path.len());
        let (mut scene, _) = proof_scene(&self.grid, forced, &self.pairs);
        scene.layers.push(Layer::new(Mark::Stretch, path));
        MatchingLook {
            scene,
            forced: counts.0,
            pairs: self.pairs.len(),
            path: counts.1,
            finished: self.finished,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_names_the_method_as_the_menu_does() {
        let all_black = MergePuzzle::new(Grid::from_fn(Size::CHESS, |_| true));
        let puzzle = MergePuzzle { method: Method::Bfs, ..all_black };
        for mut budget in [Budget::untimed().with_memory(1 << 20), Budget::watched(|_| false)] {
            let Report { tone, headline, .. } = game(&puzzle, Spelling::default(), &mut budget);
            assert_eq!(tone, Tone::Unknown);
            assert_eq!(headline.id, "merge-use-matching");
        }
    }
}
