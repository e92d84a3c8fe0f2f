//! Sets of squares, 64 to a word, so that the solver can sort a whole row in a few steps.

use super::lattice::Corner;
use crate::board::{Grid, Size, Square};

/// The squares whose row and column each have a given parity: a quarter of the grid.
#[derive(Clone, Copy)]
pub struct Quarter {
    pub row: u16,
    pub column: u16,
}

impl Quarter {
    /// The quarter that holds every diagonal neighbour of this one's squares.
    pub fn opposite(self) -> Self {
        Self { row: 1 - self.row, column: 1 - self.column }
    }

    pub fn rows(self, size: Size) -> impl Iterator<Item = u16> {
        (self.row..size.rows()).step_by(2)
    }

    pub fn columns(self) -> u64 {
        0x5555_5555_5555_5555 << self.column
    }
}

/// The mask that picks every column.
pub const ALL_COLUMNS: u64 = u64::MAX;

/// A set of squares. Each row starts a new word, with its first column in the lowest bit.
#[derive(Clone)]
pub struct Bits {
    size: Size,
    width: usize,
    words: Vec<u64>,
}

impl Bits {
    pub fn empty(size: Size) -> Self {
        let width = usize::from(size.columns()).div_ceil(64);
        Self { size, width, words: vec![0; width * usize::from(size.rows())] }
    }

    pub fn of(grid: &Grid) -> Self {
        let mut bits = Self::empty(grid.size());
        for (row, words) in (0..).zip(bits.words.chunks_mut(bits.width)) {
            let (whole, rest) = grid.row_bits(row).as_chunks();
            words[words.len() - 1] = rest.iter().rfold(0, |word, &it| word << 8 | u64::from(it));
            words.iter_mut().zip(whole).for_each(|(word, &it)| *word = u64::from_le_bytes(it));
        }
        bits
    }

    pub fn to_grid(&self) -> Grid {
        let row_bytes = usize::from(self.size.columns()).div_ceil(8);
        let mut bytes = Vec::with_capacity(8 * self.words.len());
        for (rows, words) in (1..).zip(self.words.chunks(self.width)) {
            words.iter().for_each(|word| bytes.extend_from_slice(&word.to_le_bytes()));
            bytes.truncate(rows * row_bytes);
        }
        Grid::from_bits(self.size, bytes).expect("the rows are those of a grid of this size")
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The squares of this set that are diagonally below one of `upper`.
    pub fn below(&self, upper: &Self) -> Self {
        let mut words = vec![0; self.words.len()];
        for (row, above) in words.chunks_mut(self.width).skip(1).zip(upper.words.chunks(self.width))
        {
            for (at, word) in row.iter_mut().enumerate() {
                let before = if at > 0 { above[at - 1] >> 63 } else { 0 };
                let after = above.get(at + 1).map_or(0, |word| word << 63);
                *word = above[at] << 1 | before | above[at] >> 1 | after;
            }
        }
        words.iter_mut().zip(&self.words).for_each(|(word, own)| *word &= own);
        Self { words, ..*self }
    }

    /// The squares of this set that are not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        let words = self.words.iter().zip(&other.words).map(|(own, other)| own & !other).collect();
        Self { words, ..*self }
    }

    /// The squares of this set and those of `other`.
    pub fn with(&self, other: &Self) -> Self {
        let words = self.words.iter().zip(&other.words).map(|(own, other)| own | other).collect();
        Self { words, ..*self }
    }

    /// Takes in the squares of `other`.
    pub fn add(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(own, other)| *own |= other);
    }

    /// Takes in the square at `corner` of each square of `other`. All those must be on the grid.
    pub fn add_corners(&mut self, other: &Self, corner: Corner) {
        let (own, other) = match corner {
            0 | 1 => (&mut self.words[..], &other.words[self.width..]),
            _ => (&mut self.words[self.width..], &other.words[..]),
        };
        // No square leaves its row, so the rows can be shifted as one long string of bits.
        if corner.is_multiple_of(2) {
            own.iter_mut().zip(other).for_each(|(own, word)| *own |= word >> 1);
            own.iter_mut().zip(other.iter().skip(1)).for_each(|(own, next)| *own |= next << 63);
        } else {
            own.iter_mut().zip(other).for_each(|(own, word)| *own |= word << 1);
            own.iter_mut().skip(1).zip(other).for_each(|(own, last)| *own |= last >> 63);
        }
    }

    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        self.words[self.word(square)] >> (square.column % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, square: Square) {
        let word = self.word(square);
        self.words[word] |= 1 << (square.column % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, square: Square) {
        let word = self.word(square);
        self.words[word] &= !(1 << (square.column % 64));
    }

    /// The squares in reading order.
    pub fn listed(&self) -> Vec<Square> {
        let mut list = Vec::with_capacity(self.count());
        for row in 0..self.size.rows() {
            self.for_each_in(row, ALL_COLUMNS, |square| list.push(square));
        }
        list
    }

    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn count_in(&self, quarter: Quarter) -> usize {
        let words = quarter.rows(self.size).flat_map(|row| self.row(row));
        words.map(|word| (word & quarter.columns()).count_ones() as usize).sum()
    }

    /// Visits, from the left, the squares of `row` that the mask `columns` picks in each word.
    #[inline(always)]
    pub fn for_each_in(&self, row: u16, columns: u64, mut visit: impl FnMut(Square)) {
        let mut first = 0;
        for word in self.row(row) {
            let mut rest = word & columns;
            while rest != 0 {
                visit(Square::new(row, first + rest.trailing_zeros() as u16));
                rest &= rest - 1;
            }
            first += 64;
        }
    }

    #[inline(always)]
    pub fn row(&self, row: u16) -> &[u64] {
        &self.words[usize::from(row) * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: u16) -> &mut [u64] {
        &mut self.words[usize::from(row) * self.width..][..self.width]
    }

    #[inline(always)]
    fn word(&self, square: Square) -> usize {
        usize::from(square.row) * self.width + usize::from(square.column / 64)
    }
}
