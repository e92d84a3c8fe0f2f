//! The ways in which two numbers can name a square.

use crate::board::{InputFault, Size, Square};

/// How the rows and columns of a list are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counting {
    pub from_one: bool,
    pub column_first: bool,
}

impl Counting {
    /// The row and then the column, from 0.
    pub const PLAIN: Self = Self { from_one: false, column_first: false };

    /// The square that is meant by the numbers of `written`.
    pub fn square(self, written: Square) -> Square {
        let [first, second] =
            [written.row, written.column].map(|number| number.wrapping_sub(self.from_one.into()));
        if self.column_first { Square::new(second, first) } else { Square::new(first, second) }
    }

    pub fn squares(self, written: &[Square]) -> Vec<Square> {
        written.iter().map(|&square| self.square(square)).collect()
    }
}

/// A list's squares with their numbers as they stand, and what the text leaves open about them.
#[derive(Clone)]
pub struct Listed {
    pub written: Vec<Square>,
    /// Whether the squares are given in numbers, and not by name.
    pub in_numbers: bool,
    /// Whether the text says which number is the row.
    pub names_axes: bool,
}

impl Listed {
    /// Squares that are given as two numbers each, with no word on which is which.
    pub fn of_pairs(written: Vec<Square>) -> Self {
        Self { written, in_numbers: true, names_axes: false }
    }

    /// The counting that puts the list on a board of `size`: from 0, unless it only fits from 1.
    pub fn counting_on(&self, size: Size) -> Result<Counting, InputFault> {
        let from_one = Counting { from_one: true, column_first: false };
        let fits =
            |counting: Counting| self.written.iter().all(|&at| size.contains(counting.square(at)));
        if !self.in_numbers || fits(Counting::PLAIN) || !fits(from_one) {
            Ok(Counting::PLAIN)
        } else if self.written.len() * 2 > size.area() {
            Ok(from_one)
        } else {
            // A short list may as well have stepped off the board; one that covers half of it not.
            Err(InputFault::CountedFromOne { size })
        }
    }

    /// The countings that the text allows, the plainest first.
    pub fn countings(&self) -> impl Iterator<Item = Counting> + Clone {
        let all = [(false, false), (true, false), (false, true), (true, true)];
        let allowed = if self.in_numbers { 4 >> usize::from(self.names_axes) } else { 1 };
        all.into_iter()
            .take(allowed)
            .map(|(from_one, column_first)| Counting { from_one, column_first })
    }
}
