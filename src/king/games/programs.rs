//! A program task for the king: on each board, visit every star.

use super::rounds::{Rounds, StarSet};
use crate::board::{Square, Verdict};
use crate::budget::Budget;
use crate::game::{Assessment, Brief, Examined, Hint, Refusal};
use crate::king::{Puzzle, find_loops};
use crate::language::{Execution, Topic};
use crate::message::{listed, message};

/// The board with `REACH` allowed or not, which decides whether he can move diagonally.
fn offering(king: &Puzzle, held_back: &[Topic]) -> Puzzle {
    let plain = Puzzle::new(king.board.clone(), king.start, "");
    Puzzle {
        marks: king.marks.clone(),
        route: king.route,
        reach_allowed: !held_back.contains(&Topic::Reach),
        ..plain
    }
}

impl Examined for Puzzle {
    fn brief(&self) -> Option<&Brief<Self>> {
        self.brief.as_ref()
    }

    fn fewest_moves(&self, held_back: &[Topic], budget: &mut Budget) -> Result<usize, Refusal> {
        Ok(Rounds::new(&offering(self, held_back), budget)?.minimum())
    }

    fn judge(&self, Execution { squares, moves, .. }: Execution) -> Assessment {
        let (verdict, remark) = match &self.stars_left(&squares)[..] {
            [] => (Verdict::Correct, message!("king-every-star", moves)),
            left => (Verdict::Unfinished, message!("king-stars-left", squares = listed(left))),
        };
        Assessment::of_path(Some(verdict), remark, squares)
    }

    /// Points to the next star: from where he has got to, or from the start if he took too long.
    fn advice(
        &self,
        assessment: &Assessment,
        held_back: &[Topic],
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        let instead = assessment.verdict == Some(Verdict::NotMinimal);
        let path = if instead { &assessment.squares[..1] } else { &assessment.squares[..] };
        let unvisited = (0..).zip(&self.marks).filter(|(_, star)| !path.contains(star));
        let (left, from): (StarSet, _) =
            (unvisited.map(|(index, _)| 1 << index).sum(), path[path.len() - 1]);
        let (_, next) = Rounds::new(&offering(self, held_back), budget)?.finish(from, left);
        let hint = |to: Square| Hint::new(message!("king-good-star", from, to, instead), vec![to]);
        Ok(next.map(hint).into_iter().collect())
    }

    fn shortening(&self, source: &str, most: usize, budget: &mut Budget) -> Option<Hint> {
        let commands = find_loops(&Self { program: source.into(), ..self.clone() }, budget)
            .ok()?
            .commands_after;
        (commands <= most).then(|| Hint::saying(message!("king-use-loops", commands)))
    }
}
