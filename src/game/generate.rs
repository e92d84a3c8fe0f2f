//! New puzzles by seed and difficulty.
//!
//! Each generator draws solvable puzzles until one defeats as many greedy rules as the difficulty
//! asks. A board too small for that gets the hardest that was drawn. A generator asks a solver only
//! how many moves are best, never which, so a seed keeps its meaning when a solver changes.

use serde::Deserialize;

use super::Refusal;
use crate::board::Size;
use crate::budget::Budget;
use crate::random::Random;

/// How hard a new puzzle is. The hard ones defeat the greedy strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub(crate) fn pick<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self as usize]
    }
}

/// The puzzle that is asked for.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    /// Without one, the generator takes a size that suits the difficulty.
    pub size: Option<Size>,
    pub seed: u32,
    pub difficulty: Difficulty,
}

/// The levels of each puzzle.
pub const LEVELS: usize = 20;

/// A level's rows, columns, difficulty and seed. Players' stars are kept by its place in its table.
pub type Recipe = (usize, usize, Difficulty, u32);

impl Order {
    pub fn of((rows, columns, difficulty, seed): Recipe) -> Self {
        Self { size: Size::new(rows, columns).ok(), seed, difficulty }
    }

    /// The puzzle of the day that comes `day` days after 1 January 1970. Friday to Sunday are hard.
    pub fn of_day(day: u32) -> Self {
        // That first day was a Thursday.
        let is_hard = (1..=3).contains(&(day % 7));
        Self {
            size: None,
            seed: day,
            difficulty: if is_hard { Difficulty::Hard } else { Difficulty::Medium },
        }
    }
}

/// Enough that a board of ordinary size does not run out.
pub const DRAWS: u64 = 2000;

/// A puzzle's rank: 0 if it is not worth playing, then the difficulty that it meets, from 1.
pub type Ranked<P> = Result<(u8, P), Refusal>;

/// A generator at work.
pub struct Draw<'a, 'b> {
    pub size: Size,
    pub difficulty: Difficulty,
    pub random: Random,
    pub budget: &'a mut Budget<'b>,
}

impl<'a, 'b> Draw<'a, 'b> {
    /// `sides` are those of the board at each difficulty, for an order with no size.
    pub fn new(
        order: Order,
        sides: [usize; 3],
        budget: &'a mut Budget<'b>,
    ) -> Result<Self, Refusal> {
        let Order { size, seed, difficulty } = order;
        let side = difficulty.pick(sides);
        let size = size.map_or_else(|| Size::new(side, side), Ok)?;
        let random = Random::new(u64::from(seed) << 2 | difficulty as u64);
        Ok(Self { size, difficulty, random, budget })
    }

    /// The first puzzle that is hard enough, or else the hardest of `draws`.
    pub fn hardest<P>(
        &mut self,
        draws: u64,
        next: impl Fn(&mut Self) -> Ranked<P>,
    ) -> Result<P, Refusal> {
        let mut hardest = next(self)?;
        for drawn in 1..draws {
            if hardest.0 > self.difficulty as u8 {
                break;
            }
            if drawn % 16 == 0 {
                self.budget.report(drawn, None)?;
            }
            let another = next(self)?;
            if another.0 > hardest.0 {
                hardest = another;
            }
        }
        Ok(hardest.1)
    }
}

/// How many of the conditions hold before the first that does not.
pub fn rank(conditions: [bool; 3]) -> u8 {
    conditions.into_iter().take_while(|&holds| holds).count() as u8
}
