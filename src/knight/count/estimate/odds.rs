//! How likely each jump is to be part of a tour, guessed by belief propagation.
//!
//! Each square tells each neighbour the *odds* that it wants the jump between them: the ways to
//! fill the rest of its need from its other neighbours, against the ways to fill all of it so. Each
//! way counts for the odds that those neighbours have sent. A few rounds of this settle down. An
//! end that is still to be chosen is one more neighbour, of every square of its colour.
//!
//! The guess ignores loops, and need not be right. It only says which half-built tours are worth
//! keeping, so a poor guess widens the interval but never biases the estimate.

use crate::board::{Board, Square};
use crate::budget::{GaveUp, Meter};
use crate::knight::JUMPS;
use crate::knight::count::tours::Tours;

const ROUNDS: usize = 30;
/// No jump is taken to be certain or impossible, so that no half-built tour is ever ruled out.
const LONGEST_ODDS: f64 = 1e3;
/// The move to an end, after the knight's own 0 to 7.
const END: usize = 8;

/// The weight of the ways to choose none, one and two of some jumps.
#[derive(Clone, Copy)]
pub(super) struct Ways(pub [f64; 3]);

impl Ways {
    pub const NO_JUMPS: Self = Self([1.0, 0.0, 0.0]);

    fn among(odds: impl Iterator<Item = f64>) -> Self {
        odds.fold(Self::NO_JUMPS, Self::with)
    }

    /// The same with one more jump to choose from.
    pub fn with(self, odds: f64) -> Self {
        let [none, one, two] = self.0;
        Self([none, one + odds, two + one * odds])
    }

    /// The odds on one more jump, for a square with these ways to meet its `need`.
    fn odds(self, need: usize) -> f64 {
        let tiny = f64::MIN_POSITIVE;
        ((self.0[need - 1] + tiny) / (self.0[need] + tiny)).clamp(1.0 / LONGEST_ODDS, LONGEST_ODDS)
    }
}

pub(super) struct Odds<'a> {
    board: &'a Board,
    /// For each square, what it is told along each move. It is 0 where there is no such move.
    told: Vec<[f64; 9]>,
    /// For each square, its own odds on being an end.
    ending: Vec<f64>,
}

impl<'a> Odds<'a> {
    pub fn new(tours: &Tours<'a>, meter: &mut Meter) -> Result<Self, GaveUp> {
        let (board, size) = (tours.board, tours.board.size());
        meter.budget.afford(size.area().saturating_mul(size_of::<[f64; 10]>()))?;
        let (told, ending) = (vec![[0.0; 9]; size.area()], vec![0.0; size.area()]);
        let mut odds = Self { board, told, ending };
        for square in board.free_squares() {
            for (number, _) in moves(board, square) {
                odds.told[size.index(square)][number] = 0.5;
            }
        }
        for _ in 0..ROUNDS {
            for square in board.free_squares() {
                meter.add(16)?;
                odds.tell_neighbours(square, tours.given.contains(&square));
            }
            for (colour, &ends) in tours.loose_ends.iter().enumerate().filter(|it| *it.1 > 0) {
                odds.offer_ends(colour == 1, ends as usize);
            }
        }
        Ok(odds)
    }

    fn tell_neighbours(&mut self, square: Square, is_end: bool) {
        let size = self.board.size();
        let told = self.told[size.index(square)];
        let odds_on = |number| {
            let others = (0..=END).filter(|&other| other != number);
            Ways::among(others.map(|other| told[other])).odds(if is_end { 1 } else { 2 })
        };
        for (number, next) in moves(self.board, square) {
            self.told[size.index(next)][(number + 4) % 8] = odds_on(number);
        }
        self.ending[size.index(square)] = if is_end { 0.0 } else { odds_on(END) };
    }

    /// Tells each square of `colour` the odds that it is one of the `ends`, given all the others.
    fn offer_ends(&mut self, colour: bool, ends: usize) {
        let squares = self.board.free_squares().filter(|at| at.has_corner_colour() == colour);
        let indices: Vec<_> = squares.map(|square| self.board.size().index(square)).collect();
        let [_, one, two] = Ways::among(indices.iter().map(|&at| self.ending[at])).0;
        for at in indices.into_iter().filter(|&at| self.ending[at] > 0.0) {
            let own = self.ending[at];
            self.told[at][END] = Ways([1.0, one - own, two - own * (one - own)]).odds(ends);
        }
    }

    /// The ways for `square` to get jumps from the neighbours that are `open`, or to be an end.
    pub fn ways(&self, square: Square, open: impl Fn(Square) -> bool) -> Ways {
        let told = &self.told[self.board.size().index(square)];
        let jumps = moves(self.board, square).filter(|&(_, next)| open(next));
        Ways::among(jumps.map(|(number, _)| told[number])).with(told[END])
    }

    pub fn on_ending(&self, square: Square) -> f64 {
        self.ending[self.board.size().index(square)]
    }
}

/// The number of each move from `square`, and the free square that it leads to.
fn moves(board: &Board, square: Square) -> impl Iterator<Item = (usize, Square)> {
    let reached = move |number| Some((number, board.size().step(square, JUMPS[number])?));
    (0..8).filter_map(reached).filter(|&(_, next)| board.is_free(next))
}
