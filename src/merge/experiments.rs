//! Merge's proof, and its two methods step by step, as the page shows them.

use serde::Serialize;

use super::report::shortest;
use super::{Growth, Method, Unknown, bfs, fixed, solve, work};
use crate::board::{Grid, Size, Spelling, Square};
use crate::budget::Budget;
use crate::game::{Refusal, Summary, Tone};
use crate::message::message;
use crate::random::Random;
use crate::view::{Ground, Layer, Mark, Scene};

/// Enough for a few million positions, which is already more than anyone waits for.
const WATCHED_MEMORY: usize = 48 << 20;

/// Nearly full grids are the hard ones for both methods.
const RACE_DENSITY: f64 = 0.9;

fn proof_scene(grid: &Grid, forced: Vec<Square>, pairs: &[(Square, Square)]) -> (Scene, usize) {
    let fixed: Vec<_> = fixed(grid).marked().collect();
    let count = fixed.len();
    let mut scene = Scene::new(Ground::Cells, grid, None);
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

pub fn prove(grid: &Grid, budget: &mut Budget) -> Result<ProofReport, Refusal> {
    let proof = solve(grid, Method::Auto, budget)?.proof.ok_or(Unknown::FailedCheck)?;
    let (forced, pairs) = (proof.forced.len(), proof.pairs.len());
    let (scene, fixed) = proof_scene(grid, proof.forced, &proof.pairs);
    Ok(ProofReport { scene, fixed, forced, pairs })
}

/// Breadth-first search, level by level, as far as it gets.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Levels {
    pub levels: Vec<Level>,
    pub ending: Summary,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Level {
    pub positions: u64,
    pub samples: Vec<Grid>,
}

pub fn levels(grid: &Grid, budget: Budget) -> Levels {
    let (mut search, mut budget) = (bfs::Levels::new(grid), budget.with_memory(WATCHED_MEMORY));
    let (mut levels, mut seen) = (Vec::new(), 0);
    let (tone, headline) = loop {
        let Ok(level) = search.next_level(&mut budget) else {
            break (Tone::Unknown, message!("merge-swamped", positions = seen));
        };
        seen += level.positions;
        levels.push(Level { positions: level.positions, samples: level.samples });
        if level.solved {
            break (Tone::Yes, shortest(level.depth, Some(seen)));
        }
    };
    Levels { levels, ending: Summary::new(tone, headline, Spelling::default()) }
}

/// The work that `method` does on a random square grid, unless that is too much to wait for.
pub fn work_on(size: Size, seed: u32, method: Method, budget: Budget) -> Option<u64> {
    let mut random = Random::new(seed.into());
    let grid = Grid::from_fn(size, |_| random.chance(RACE_DENSITY));
    work(&grid, method, &mut budget.with_memory(WATCHED_MEMORY)).ok()
}

/// The matching as it grows. Each path takes two steps: it is found, then swapped along.
pub struct WatchedMatching {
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

impl WatchedMatching {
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
