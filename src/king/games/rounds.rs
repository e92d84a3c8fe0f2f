//! The fewest moves that take the king to every star, by the method of Held and Karp.
//!
//! Trying every order of 12 stars is 479 million tries. But what is left of a round depends only
//! on where the king stands and on *which* stars are left, not on the order of those behind him.
//! So a table with a row for each set of stars and a column for each star holds every answer:
//!
//! ```text
//! rest[left][here] = min over next in left of  distance(here, next) + rest[left - next][next]
//! ```
//!
//! That is 2ⁿ·n² steps, after one breadth-first search from each star.

use std::collections::VecDeque;

use crate::board::Square;
use crate::budget::Budget;
use crate::game::Refusal;
use crate::king::{self, Direction, Puzzle, Route};
use crate::message::message;

pub const DIRECTIONS: [Direction; 4] =
    [Direction::Forward, Direction::ToRight, Direction::Backward, Direction::ToLeft];
const NO_WAY: u32 = u32::MAX;

/// A set of stars: bit `i` stands for star `i`.
pub type StarSet = usize;

/// The table for one puzzle.
pub struct Rounds<'a> {
    king: &'a Puzzle,
    /// `between[a][b]` is the fewest moves from star `a` to star `b`. The last row is the start's.
    pub between: Vec<Vec<u32>>,
    rest: Vec<u32>,
}

impl<'a> Rounds<'a> {
    pub fn new(king: &'a Puzzle, budget: &mut Budget) -> Result<Self, Refusal> {
        let count = king.marks.len();
        if count == 0 {
            return Err(message!("king-no-stars").into());
        }
        let mut between = Vec::new();
        for &from in king.marks.iter().chain([&king.start]) {
            budget.report(between.len() as u64, Some(count as u64 + 1))?;
            between.push(to_stars(king, from));
        }
        if let Some(star) = between[count].iter().position(|&moves| moves == NO_WAY) {
            return Err(message!("king-star-out-of-reach", square = king.marks[star]).into());
        }
        let mut rounds = Self { king, between, rest: vec![0; count << count] };
        for left in 1..1 << count {
            for here in 0..count {
                rounds.rest[left * count + here] = rounds.best(&rounds.between[here], left).0;
            }
        }
        Ok(rounds)
    }

    pub fn all(&self) -> StarSet {
        (1 << self.king.marks.len()) - 1
    }

    /// The fewest moves for the whole round.
    pub fn minimum(&self) -> usize {
        self.best(&self.between[self.king.marks.len()], self.all()).0 as usize
    }

    /// The stars in an order that takes the fewest moves.
    pub fn order(&self) -> Vec<Square> {
        let (mut order, mut left, mut here) = (Vec::new(), self.all(), self.king.marks.len());
        while let (_, Some(next)) = self.best(&self.between[here], left) {
            order.push(self.king.marks[next]);
            (left, here) = (left & !(1 << next), next);
        }
        order
    }

    /// The fewest moves that visit `left` from any square, and the star to make for first.
    pub fn finish(&self, from: Square, left: StarSet) -> (usize, Option<Square>) {
        let (moves, next) = self.best(&to_stars(self.king, from), left);
        (moves as usize, next.map(|next| self.king.marks[next]))
    }

    fn best(&self, distances: &[u32], left: StarSet) -> (u32, Option<usize>) {
        let count = distances.len();
        let by_way_of = |next: usize| {
            (distances[next] + self.rest[(left & !(1 << next)) * count + next], Some(next))
        };
        (0..count).filter(|next| left >> next & 1 == 1).map(by_way_of).min().unwrap_or((0, None))
    }
}

/// Only a `REACH` by the shortest route ever moves diagonally.
pub fn has_diagonals(king: &Puzzle) -> bool {
    king.reach_allowed && king.route == Route::Shortest
}

/// The fewest moves from `from` to each star.
fn to_stars(king: &Puzzle, from: Square) -> Vec<u32> {
    let diagonals = has_diagonals(king);
    if king.board.blocked().count() == 0 {
        let distance = |star: &Square| {
            let (down, across) = (from.row.abs_diff(star.row), from.column.abs_diff(star.column));
            u32::from(if diagonals { down.max(across) } else { down + across })
        };
        return king.marks.iter().map(distance).collect();
    }
    let distances =
        if diagonals { king::distances(&king.board, from) } else { straight_distances(king, from) };
    king.marks.iter().map(|&star| distances[king.board.size().index(star)]).collect()
}

/// The fewest moves along rows and columns from `from` to each square, in reading order.
pub fn straight_distances(king: &Puzzle, from: Square) -> Vec<u32> {
    let size = king.board.size();
    let mut distances = vec![NO_WAY; size.area()];
    let mut queue = VecDeque::from([from]);
    distances[size.index(from)] = 0;
    while let Some(square) = queue.pop_front() {
        let onward = distances[size.index(square)] + 1;
        for next in DIRECTIONS.iter().filter_map(|way| size.step(square, way.step())) {
            if king.board.is_free(next) && distances[size.index(next)] == NO_WAY {
                distances[size.index(next)] = onward;
                queue.push_back(next);
            }
        }
    }
    distances
}
