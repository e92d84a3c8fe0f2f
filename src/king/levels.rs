//! The king's levels: first walking by the four arrows, then finding the best order of ever more stars.

use super::Puzzle;
use super::generate::some_stars;
use crate::budget::Budget;
use crate::game::Difficulty::{Easy, Hard};
use crate::game::{LEVELS, Order, Recipe, Refusal};

/// These first levels have no `REACH`.
const WALKED: usize = 5;

/// Each level's stars, and its board.
const RECIPES: [(usize, Recipe); LEVELS] = [
    (1, (3, 3, Easy, 2)),
    (1, (4, 4, Easy, 197)),
    (2, (4, 4, Easy, 13)),
    (2, (5, 5, Easy, 197)),
    (3, (5, 5, Easy, 7)),
    (3, (6, 6, Easy, 188)),
    (3, (6, 6, Hard, 1)),
    (4, (6, 6, Hard, 198)),
    (4, (7, 7, Hard, 4)),
    (5, (7, 7, Hard, 187)),
    (5, (8, 8, Hard, 3)),
    (6, (8, 8, Hard, 198)),
    (6, (8, 8, Hard, 1)),
    (7, (8, 8, Hard, 190)),
    (8, (9, 9, Hard, 2)),
    (8, (9, 9, Hard, 193)),
    (9, (10, 10, Hard, 5)),
    (10, (10, 10, Hard, 195)),
    (11, (10, 10, Hard, 5)),
    (12, (10, 10, Hard, 179)),
];

pub fn level(level: usize, budget: &mut Budget) -> Result<Puzzle, Refusal> {
    let (stars, recipe) = RECIPES[level];
    Ok(Puzzle { reach_allowed: level >= WALKED, ..some_stars(Order::of(recipe), stars, budget)? })
}
