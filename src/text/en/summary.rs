//! Answers in one sentence.

use super::words::{counted, grouped};
use crate::board::Spelling;
use crate::document::{Kind, Puzzle};
use crate::text::{Describe, Key, Summary};

impl Describe for Summary<'_> {
    fn describe(&self, spelling: Spelling) -> String {
        let after = |work: Option<u64>, noun| {
            work.map(|work| format!(", found after {}", counted(work, noun))).unwrap_or_default()
        };
        match *self {
            Self::Ran { moves } => format!("The king makes {}.", counted(moves, "move")),
            Self::Optimized { before, after } if before == after => {
                format!("No substitution saves a move, so it stays at {}.", counted(before, "move"))
            }
            Self::Optimized { before, after } => format!(
                "This saves {}: {} instead of {}.",
                counted(before - after, "move"),
                grouped(after),
                grouped(before)
            ),
            Self::OptimizedDiagonally { straight, before, after } if before == after => format!(
                "No substitution saves a move. The king makes {}, and would make {} if REACH \
                 went diagonally.",
                counted(straight, "move"),
                grouped(before)
            ),
            Self::OptimizedDiagonally { straight, before, after } => format!(
                "With REACH going diagonally, this saves {}: {} instead of {}. \
                 Going straight, the king now makes {}.",
                counted(before - after, "move"),
                grouped(after),
                grouped(before),
                grouped(straight)
            ),
            Self::Tour { squares, closed, placements } => format!(
                "A {}tour of {}{}.",
                if closed { "closed " } else { "" },
                counted(squares, "square"),
                after(placements, "placement")
            ),
            Self::NoTour(reason) => format!("There is no tour. {}", reason.describe(spelling)),
            Self::Counted { count, closed } => {
                format!("{}.", counted(count, if closed { "closed tour" } else { "tour" }))
            }
            Self::Merged { moves: 0, .. } => {
                "No square can move, so the game takes 0 moves.".into()
            }
            Self::Merged { moves, positions } => format!(
                "The shortest game takes {}{}.",
                counted(moves, "move"),
                after(positions, "position")
            ),
            Self::Generated { puzzle, seed } => {
                let (piece, start) = match puzzle {
                    Puzzle::King(king) => ("king", king.start),
                    Puzzle::Knight(knight) => ("knight", knight.start),
                    Puzzle::Merge(_) => {
                        return format!("Seed {seed} gives this {} grid.", puzzle.size());
                    }
                };
                let (size, start) = (puzzle.size(), spelling.square(start));
                format!(
                    "Seed {seed} gives this {size} puzzle, with the {piece} starting on {start}."
                )
            }
            Self::Graded { hand_ins, problems } => format!(
                "Graded {}, with {} to look at.",
                counted(hand_ins, "hand-in"),
                counted(problems, "problem")
            ),
            Self::Solvable { kind: Kind::Merge, moves: 0 } => {
                Self::Merged { moves: 0, positions: None }.describe(spelling)
            }
            Self::Solvable { kind: Kind::Merge, moves } => {
                format!(
                    "The shortest game takes {}. Press Solve to see it.",
                    counted(moves, "move")
                )
            }
            Self::Solvable { .. } => "There is a tour. Press Solve to see one.".into(),
            Self::Fit { kind: Kind::Knight, moves } => {
                format!("It can be solved, by a tour of {}.", counted(moves + 1, "square"))
            }
            Self::Fit { moves, .. } => {
                format!("It can be solved, in {} at best.", counted(moves, "move"))
            }
            Self::Swamped { positions } => format!(
                "After {} the game is still not over, and the next level is too big to list.",
                counted(positions, "position")
            ),
            Self::TooManyPositions => "Breadth-first search tries every position, and this grid \
                has too many. Change the method to Matching, which is just as exact and far quicker."
                .into(),
        }
    }
}

impl Describe for Key {
    fn describe(&self, _: Spelling) -> String {
        match self {
            Self::Checked => {
                "A separate checker has gone over this tour: every move is a knight's jump, and \
                 every square is visited exactly once."
            }
            Self::Rings => "The ringed squares are the ones that cause the trouble.",
            Self::Groups => {
                "Squares with the same number belong together. Count them to check the reason."
            }
            Self::ForcedJumps => {
                "The lines are forced jumps. A square that has only two jumps must use both, one \
                 to come in and one to leave, and that rules out other jumps in turn."
            }
        }
        .into()
    }
}
