//! The king as a program's piece.
//!
//! His path only grows, so his state is just how far along it he is. In a replay the whole path is
//! known, and he follows it without looking for any route again.

use super::route::{Router, Routing};
use super::run::march;
use super::{Action, Direction, Route, StopFault, Walk};
use crate::board::{Board, Grid, Size, Square};
use crate::budget::Budget;
use crate::language::{Piece, limits};

pub struct Walker {
    board: Board,
    route: Route,
    routing: Routing,
    /// In order, and how many of them he has not stood on.
    stars: Vec<Square>,
    remaining: usize,
    path: Vec<Square>,
    is_replay: bool,
    moves: usize,
    /// The squares that he has stood on, and the move that first took him to each.
    seen: Grid,
    first_visits: Vec<u32>,
}

impl Walker {
    pub fn new(
        Walk { board, start }: Walk,
        route: Route,
        stars: &[Square],
        replayed: Option<Vec<Square>>,
    ) -> Self {
        let mut stars = stars.to_vec();
        stars.sort_unstable();
        stars.dedup();
        let mut walker = Self {
            board: board.clone(),
            route,
            routing: Routing::default(),
            remaining: stars.len(),
            stars,
            is_replay: replayed.is_some(),
            path: replayed.filter(|path| !path.is_empty()).unwrap_or(vec![start]),
            moves: 0,
            seen: Grid::new(board.size()),
            first_visits: Vec::new(),
        };
        walker.visit(0);
        walker
    }

    #[inline(always)]
    fn visit(&mut self, step: usize) {
        let square = self.path[step];
        if !self.seen.get(square) {
            self.seen.set(square, true);
            self.first_visits.push(step as u32);
            self.remaining -= usize::from(self.stars.binary_search(&square).is_ok());
        }
    }

    /// Goes along the path, either way, to where he is after `moves` moves.
    fn go_to(&mut self, moves: usize) {
        while let Some(step) = self.first_visits.pop_if(|step| *step as usize > moves) {
            let square = self.path[step as usize];
            self.seen.set(square, false);
            self.remaining += usize::from(self.stars.binary_search(&square).is_ok());
        }
        (self.moves + 1..moves + 1).for_each(|step| self.visit(step));
        self.moves = moves;
    }

    /// Adds the squares of `action` to the path, as far as he gets.
    fn extend(&mut self, action: Action, budget: &mut Budget) -> Result<(), StopFault> {
        let here = self.here();
        let outcome = match action {
            Action::Walk { direction, count } => {
                march(&self.board, here, direction, count, &mut self.path)
            }
            Action::Reach(target) => {
                let mut router =
                    Router::resumed(&self.board, budget, std::mem::take(&mut self.routing));
                let outcome = router.walk((here, target), self.route, &mut self.path);
                self.routing = router.pause();
                outcome
            }
        };
        if self.path.len() - 1 > limits::MOVES as usize {
            self.path.truncate(self.moves + 1);
            return Err(StopFault::TooManyMoves { limit: limits::MOVES });
        }
        outcome
    }
}

impl Piece for Walker {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn here(&self) -> Square {
        self.path[self.moves]
    }

    fn moves(&self) -> u64 {
        self.moves as u64
    }

    fn path(&self) -> Vec<Square> {
        self.path[..=self.moves].to_vec()
    }

    fn longest(&self) -> usize {
        self.path.len()
    }

    fn remaining(&self) -> usize {
        self.remaining
    }

    fn is_done(&self) -> bool {
        self.remaining == 0
    }

    fn toward(&self, way: usize) -> Option<Square> {
        self.size().step(self.here(), Direction::ALL.get(way)?.step())
    }

    fn is_free(&self, way: usize) -> bool {
        self.toward(way).is_some_and(|square| self.board.is_free(square))
    }

    fn has_seen(&self, way: usize) -> bool {
        self.toward(way).is_some_and(|square| self.seen.get(square))
    }

    fn walk(&mut self, action: Action, budget: &mut Budget) -> Result<(), StopFault> {
        if !self.is_replay {
            let outcome = self.extend(action, budget);
            self.go_to(self.path.len() - 1);
            return outcome;
        }
        let ahead = &self.path[self.moves..];
        let moves = match action {
            Action::Walk { count, .. } => Some(count as usize).filter(|&count| count < ahead.len()),
            Action::Reach(target) => ahead.iter().position(|&square| square == target),
        };
        // Only the last command can fall short, and the recording has the reason.
        self.go_to(moves.map_or(self.path.len() - 1, |moves| self.moves + moves));
        moves.map(|_| ()).ok_or(StopFault::OffBoard)
    }

    fn save(&self) -> Vec<u8> {
        Vec::new()
    }

    fn load(&mut self, _: &[u8], moves: u64) {
        self.go_to(moves as usize);
    }

    /// The squares that he has seen only ever grow, so their number stands for them.
    fn stance(&self) -> Vec<u8> {
        (self.first_visits.len() as u32).to_le_bytes().into()
    }
}
