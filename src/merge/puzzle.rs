//! Merge's puzzle, as a person sets it up and as it is stored.

use serde::{Deserialize, Serialize};

use super::Method as MergeMethod;
use crate::board::{Grid, StoredGrid};
use crate::game::{Library, Setup};
use crate::view::{Ground, Scene};

pub const LIBRARY: Library = Library {
    examples: include_str!("examples.json"),
    lessons: &[("lesson1-merge", include_str!("lesson1.json"))],
};

/// A grid of black squares to merge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "MergePuzzle"))]
#[non_exhaustive]
pub struct Puzzle {
    /// The black squares.
    pub grid: Grid,
    /// How the solver searches.
    pub method: MergeMethod,
}

impl Puzzle {
    /// A grid to solve by the default method.
    pub fn new(grid: Grid) -> Self {
        Self { grid, method: MergeMethod::Auto }
    }
}

impl Setup for Puzzle {
    fn version(&self) -> u32 {
        1
    }

    fn ground(&self) -> Ground {
        Ground::Cells
    }

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }

    fn scene(&self) -> Scene {
        Scene::new(self.ground(), &self.grid, None)
    }
}

/// Version 1 of the puzzle in a link or a file. No name, type or order here may change.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Puzzle", rename_all = "camelCase")]
pub struct Stored {
    #[serde(with = "StoredGrid")]
    grid: Grid,
    method: MergeMethod,
}
