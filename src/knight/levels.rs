//! The knight's levels, from a ring that he cannot leave to boards that defeat Warnsdorff's rule.

use crate::game::Difficulty::{Easy, Hard, Medium};
use crate::game::{LEVELS, Recipe};

pub const RECIPES: [Recipe; LEVELS] = [
    (3, 3, Easy, 0),
    (3, 4, Easy, 199),
    (3, 4, Easy, 0),
    (4, 4, Easy, 195),
    (4, 4, Easy, 6),
    (4, 5, Easy, 196),
    (4, 5, Medium, 19),
    (4, 5, Medium, 198),
    (5, 5, Medium, 17),
    (5, 5, Medium, 190),
    (5, 5, Hard, 4),
    (5, 6, Hard, 196),
    (5, 6, Hard, 5),
    (6, 6, Hard, 199),
    (6, 6, Hard, 63),
    (6, 7, Hard, 199),
    (7, 7, Hard, 4),
    (7, 7, Hard, 81),
    (7, 8, Hard, 19),
    (8, 8, Hard, 197),
];
