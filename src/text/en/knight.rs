//! The knight: what the checker found, and why no tour exists.

use super::words::{counted, grouped, listed};
use crate::board::{Spelling, Square};
use crate::knight::{Finding, Limit, Obstacle, Reason, Unknown};
use crate::text::Describe;

impl Describe for Finding {
    fn describe(&self, spelling: Spelling) -> String {
        let name = |square| spelling.square(square);
        match *self {
            Self::Misnumbered(flaw) => flaw.describe(spelling),
            Self::Complete { total: 1, .. } => "Correct: one square is a whole tour.".into(),
            Self::Complete { total, closed } => format!(
                "Correct: the knight visits all {} once{}.",
                counted(total, "square"),
                if closed { ", and can jump back to the start" } else { "" }
            ),
            Self::Unfinished { visited, total } => format!(
                "No rule is broken, but the knight has visited only {} of {}.",
                grouped(visited),
                counted(total, "square")
            ),
            Self::WrongStart { square, expected } => {
                format!("The tour must start on {}, not on {}.", name(expected), name(square))
            }
            Self::OffBoard { step, .. } => format!("Move {} is off the board.", grouped(step)),
            Self::OnHole { step, square } => {
                format!("Move {} lands on {}, which is a hole.", grouped(step), name(square))
            }
            Self::NotAJump { step, from, to } => format!(
                "Move {} goes from {} to {}, which is not a knight's jump.",
                grouped(step),
                name(from),
                name(to)
            ),
            Self::Revisited { step, square, first } => format!(
                "Move {} lands on {}, where the knight already stood at move {}.",
                grouped(step),
                name(square),
                grouped(first)
            ),
            Self::WrongEnd { square, expected } => {
                format!("The tour must end on {}, not on {}.", name(expected), name(square))
            }
            Self::NotClosed { last, first } => format!(
                "Every square is visited, but no new jump leads from {} back to {} to close the tour.",
                name(last),
                name(first)
            ),
        }
    }
}

impl Describe for Unknown {
    fn describe(&self, spelling: Spelling) -> String {
        match *self {
            Self::Stuck { visited, total, .. } if visited == total => {
                "Warnsdorff's rule visited every square but ended on the wrong one. \
                 That alone does not show whether there is a tour."
                    .into()
            }
            Self::Stuck { visited, total, .. } => format!(
                "Warnsdorff's rule got stuck after {} of {}. \
                 That alone does not show whether there is a tour.",
                grouped(visited),
                counted(total, "square")
            ),
            Self::FailedCheck => {
                "Boardwalk's own answer failed its check. That is our bug, not your mistake.".into()
            }
            Self::GaveUp(gave_up) => gave_up.describe(spelling),
        }
    }
}

impl Describe for Reason {
    fn describe(&self, spelling: Spelling) -> String {
        let name = |square| spelling.square(square);
        match self.obstacle {
            Obstacle::TooFewSquares { total } => {
                format!("A closed tour needs at least 4 squares, and this board has only {total}.")
            }
            Obstacle::EndVisited { square } => format!(
                "The tour must end on {}, but the knight has already landed there.",
                name(square)
            ),
            Obstacle::BrokenPath { square } => {
                format!("The path so far breaks the rules at {}.", name(square))
            }
            Obstacle::Colours { start, same, other, closed } => format!(
                "Every jump changes colour, so {} needs as many squares of {}'s colour as of the \
                 other{}, but there are {} and {}.",
                if closed { "a closed tour" } else { "the knight" },
                name(start),
                if closed { "" } else { " (or one more)" },
                grouped(same),
                grouped(other)
            ),
            Obstacle::EndColour { start, end, total } => format!(
                "Every jump changes colour, so {} from {} cannot end on the colour of {}.",
                counted(total.saturating_sub(1), "jump"),
                name(start),
                name(end)
            ),
            Obstacle::Unreachable { start, square, count } => format!(
                "No jumps lead from {} to {}{}.",
                name(start),
                name(square),
                match count {
                    0 | 1 => String::new(),
                    _ => format!(", or to {}", counted(count - 1, "other square")),
                }
            ),
            Obstacle::DeadEnds { ref squares, count, limit } => format!(
                "{} {} with only one jump in or out, {}.",
                some(squares, count, spelling),
                if count == 1 { "is a dead end" } else { "are dead ends" },
                match limit {
                    Limit::OneEnd => "and the knight can finish on only one of them",
                    Limit::Colour => "but the last square must have the other colour",
                    Limit::GivenEnd => "but the knight has to finish somewhere else",
                    Limit::Closed => "but a closed tour needs two at every square",
                }
            ),
            Obstacle::EarlyLoop { square, length } => format!(
                "{} close a loop of {} through {}, and shut out the rest.",
                forced_jumps(self.last, spelling),
                counted(length, "square"),
                name(square)
            ),
            Obstacle::EarlyEnd { square, length } => format!(
                "{} bring it to its last square, {}, after only {}.",
                forced_jumps(None, spelling),
                name(square),
                counted(length, "square")
            ),
            Obstacle::Stranded { square } => format!(
                "{} use up the squares around {}, and leave it too few ways in and out.",
                forced_jumps(self.last, spelling),
                name(square)
            ),
            Obstacle::Pieces { ref squares, count, pieces, most } => format!(
                "Without {} the board falls into {}, and a knight that lands on {} only once can \
                 visit at most {}.",
                some(squares, count, spelling),
                counted(pieces, "piece"),
                if count == 1 { "that square" } else { "each of those squares" },
                counted(most, "piece")
            ),
            Obstacle::Crowded { count, needed, offered, .. } => format!(
                "The {} need {} between them, but the squares around them have room for only {}.",
                counted(count, "marked square"),
                counted(needed, "jump"),
                grouped(offered)
            ),
            Obstacle::Exhausted => "Every possibility was tried, and none is a tour.".into(),
        }
    }
}

/// The start of a sentence about forced jumps, which may rest on knowing the `last` square.
fn forced_jumps(last: Option<Square>, spelling: Spelling) -> String {
    match last.map(|last| spelling.square(last)) {
        Some(last) => {
            format!("The knight can only finish on {last}, so the jumps it is forced to make")
        }
        None => "The jumps that the knight is forced to make".into(),
    }
}

/// A few squares by name, or many by their number.
fn some(squares: &[Square], count: usize, spelling: Spelling) -> String {
    match squares.first() {
        Some(&first) if count > 4 => {
            format!("{} (such as {})", counted(count, "square"), spelling.square(first))
        }
        _ => listed(squares, spelling),
    }
}
