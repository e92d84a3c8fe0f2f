//! The board as the searches see it: one flat array, fenced so that no jump falls off it.

use super::rules::{Finish, Quest, strides};
use crate::board::{Board, Square};

/// No jump is longer than this, in rows or in columns.
const FENCE: usize = 2;

/// Which squares are still free. A *cell* is a square's index in the fenced array.
pub(super) struct Field {
    /// Always odd, so that the parity of a cell is its colour.
    width: usize,
    strides: [usize; 8],
    free: Vec<bool>,
}

impl Field {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let width = (usize::from(size.columns()) + 2 * FENCE) | 1;
        let free = vec![false; width * (usize::from(size.rows()) + 2 * FENCE)];
        let mut field = Self { width, strides: strides(width), free };
        board.free_squares().for_each(|square| field.set_free(field.cell(square), true));
        field
    }

    /// The cells that a tour may end on, unless any will do.
    pub fn last_cells(&self, quest: Quest) -> Option<Vec<usize>> {
        match quest.finish {
            Finish::Anywhere => None,
            Finish::At(end) => Some(vec![self.cell(end)]),
            Finish::Closed if quest.board.free_count() < 4 => Some(Vec::new()),
            Finish::Closed => Some(self.around(self.cell(quest.start)).to_vec()),
        }
    }

    pub fn cells(&self) -> usize {
        self.free.len()
    }

    #[inline(always)]
    pub fn cell(&self, square: Square) -> usize {
        (usize::from(square.row) + FENCE) * self.width + usize::from(square.column) + FENCE
    }

    pub fn square(&self, cell: usize) -> Square {
        Square::new((cell / self.width - FENCE) as u16, (cell % self.width - FENCE) as u16)
    }

    #[inline(always)]
    pub fn is_free(&self, cell: usize) -> bool {
        self.free[cell]
    }

    #[inline(always)]
    pub fn set_free(&mut self, cell: usize, free: bool) {
        self.free[cell] = free;
    }

    /// Where move `number` leads from `cell`.
    #[inline(always)]
    pub fn jump(&self, cell: usize, number: u32) -> usize {
        cell.wrapping_add(self.strides[number as usize % 8])
    }

    /// The eight cells a jump away, free or not.
    #[inline(always)]
    pub fn around(&self, cell: usize) -> [usize; 8] {
        self.strides.map(|stride| cell.wrapping_add(stride))
    }

    /// One bit for each move from `cell` to a free cell, found without a branch to mispredict.
    #[inline(always)]
    pub fn moves(&self, cell: usize) -> u8 {
        let bit = |number| u8::from(self.free[self.jump(cell, number)]) << number;
        bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7)
    }
}
