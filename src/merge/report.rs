//! Merge's answers in a sentence, with their moves.

use super::{Method, Minimum, Puzzle, Solution, Unknown, minimum, solve};
use crate::board::{Move, Spelling, Square};
use crate::budget::Budget;
use crate::game::{Playground, Report, Setup, Summary, Tone};
use crate::message::{Message, ToMessage, message, ungrouped};
use crate::view::grid_text;

impl Playground for Puzzle {
    fn solve(&self, spelling: Spelling, budget: &mut Budget) -> Report {
        let (tone, headline, moves) = match solve(&self.grid, self.method, budget) {
            Ok(game) => (Tone::Yes, game.message(), game.moves),
            // The page has names of its own for the methods.
            Err(Unknown::OutOfMemory { .. } | Unknown::OutOfTime { method: Method::Bfs }) => {
                (Tone::Unknown, message!("merge-use-matching"), Vec::new())
            }
            Err(unknown) => (Tone::Unknown, unknown.message(), Vec::new()),
        };
        Report::new(Summary::new(tone, headline, spelling), self.scene().along(squares_of(&moves)))
    }

    fn preview(&self, spelling: Spelling, budget: &mut Budget) -> Report {
        preview_of(self, minimum(&self.grid, budget), spelling)
    }

    fn input(&self) -> String {
        grid_text(&self.grid, self.ground())
    }

    fn generated(&self, seed: u32) -> Message {
        message!("merge-generated", seed = ungrouped(seed), size = self.grid.size())
    }
}

/// Says how long a shortest game of `puzzle` is, and keeps its moves back.
pub fn preview_of(
    puzzle: &Puzzle,
    minimum: Result<Minimum, Unknown>,
    spelling: Spelling,
) -> Report {
    let (tone, headline) = match minimum {
        Ok(Minimum { moves: 0 }) => (Tone::Yes, shortest(0, None)),
        Ok(Minimum { moves }) => (Tone::Yes, message!("merge-solvable", moves)),
        Err(unknown) => (Tone::Unknown, unknown.message()),
    };
    Report::new(Summary::new(tone, headline, spelling), puzzle.scene())
}

/// Both squares of each move, as a scene lists them.
pub fn squares_of(moves: &[Move]) -> Vec<Square> {
    moves.iter().flat_map(|&Move { from, to }| [from, to]).collect()
}

/// Says how long a shortest game is, and how many `positions` a search saw on the way.
pub fn shortest(moves: usize, positions: Option<u64>) -> Message {
    match positions {
        _ if moves == 0 => message!("merge-nothing-moves"),
        None => message!("merge-shortest", moves),
        Some(positions) => message!("merge-shortest-found", moves, positions),
    }
}

impl ToMessage for Solution {
    fn message(&self) -> Message {
        shortest(self.moves.len(), self.positions)
    }
}

impl ToMessage for Minimum {
    fn message(&self) -> Message {
        shortest(self.moves, None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Grid, Size};

    #[test]
    fn advice_names_the_method_as_the_menu_does() {
        let all_black = Puzzle::new(Grid::from_fn(Size::CHESS, |_| true));
        let puzzle = Puzzle { method: Method::Bfs, ..all_black };
        for mut budget in [Budget::untimed().with_memory(1 << 20), Budget::watched(|_| false)] {
            let Report { tone, headline, .. } = puzzle.solve(Spelling::default(), &mut budget);
            assert_eq!(tone, Tone::Unknown);
            assert_eq!(headline.id, "merge-use-matching");
        }
    }
}
