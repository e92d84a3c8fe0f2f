//! Holding a path to the method that should have made it. Like the checker of tours, this shares
//! no code with the solvers: the first tour is handed to it, as a minimum is to other checkers.

use super::check::{Checked, Finding};
use super::check_reason::neighbours;
use super::rules::Finish;
use crate::board::{Board, Grid, Square};

/// The verdict on `squares` by Warnsdorff's rule, given the one by the rules of the tour.
///
/// Any of the squares with the fewest onward jumps will do, and so will stopping where none is left.
pub fn warnsdorff(board: &Board, finish: Finish, squares: &[Square], checked: Checked) -> Checked {
    let path = &squares[..checked.legal];
    let mut visited = Grid::new(board.size());
    for (at, &from) in path.iter().enumerate() {
        visited.set(from, true);
        let open = |square| neighbours(board, square).filter(|&next| !visited.get(next));
        let Some(&to) = path.get(at + 1) else {
            return match checked.finding {
                Finding::Unfinished { visited, total }
                    if open(from).all(|it| finish == Finish::At(it) && visited + 1 < total) =>
                {
                    Checked { finding: Finding::HonestDeadEnd { visited, total }, ..checked }
                }
                _ => checked,
            };
        };
        // A square on which the tour must end may be saved for last.
        let choices = open(from).filter(|&next| finish != Finish::At(next));
        let onward = open(to).count();
        if let Some((fewest, better)) =
            choices.map(|next| (open(next).count(), next)).min_by_key(|it| it.0)
            && fewest < onward
        {
            let finding =
                Finding::NotFewestOnward { step: at + 2, from, to, onward, better, fewest };
            return Checked { finding, legal: at + 1, closed: false };
        }
    }
    checked
}

/// The verdict on `squares` where they should be the `first` tour that backtracking finds.
pub fn backtrack(first: &[Square], squares: &[Square], checked: Checked) -> Checked {
    match (1..checked.legal.min(first.len())).find(|&at| squares[at] != first[at]) {
        Some(at) => {
            let (from, to, expected) = (squares[at - 1], squares[at], first[at]);
            let finding = Finding::NotFirstTour { step: at + 1, from, to, expected };
            Checked { finding, legal: at, closed: false }
        }
        None => checked,
    }
}
