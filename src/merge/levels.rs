//! Merge's levels, from a single move to grids that defeat both greedy rules.

use crate::game::Difficulty::{Easy, Hard, Medium};
use crate::game::{LEVELS, Recipe};

pub const RECIPES: [Recipe; LEVELS] = [
    (2, 2, Easy, 0),
    (3, 3, Easy, 197),
    (3, 3, Easy, 5),
    (3, 4, Easy, 179),
    (4, 4, Easy, 5),
    (4, 4, Medium, 192),
    (4, 4, Medium, 6),
    (4, 5, Medium, 186),
    (5, 5, Medium, 7),
    (5, 5, Medium, 180),
    (5, 5, Hard, 54),
    (5, 6, Hard, 192),
    (6, 6, Hard, 1),
    (6, 6, Hard, 190),
    (6, 7, Hard, 17),
    (7, 7, Hard, 198),
    (7, 7, Hard, 20),
    (8, 8, Hard, 199),
    (8, 8, Hard, 13),
    (9, 9, Hard, 188),
];
