//! `backtrack` on a board of up to 64 squares, where one word holds a bit for each square.
//!
//! The search is the same as on any board. But here a square's unvisited neighbours come from one
//! `&` instead of eight looks, which is most of the work of a placement.

use super::field::Field;
use super::guide::Guide;
use super::{Quest, jumps_from};

/// More than the cells of any field this small. As a power of two, it spares checks of bounds.
const CELLS: usize = 512;

/// What is known in advance about a square.
#[derive(Clone, Copy, Default)]
struct Spot {
    bit: u64,
    neighbours: u64,
    /// The numbers of the neighbours' bits, in move order.
    in_order: [u8; 8],
}

/// A guide whose sets of moves hold the bits of the squares that they lead to.
pub(super) struct Bitboard {
    unvisited: u64,
    /// One for each cell of the field.
    spots: [Spot; CELLS],
    /// The cell of each bit.
    cells: [u16; 64],
}

impl Bitboard {
    /// The guide, if the board is small enough.
    pub fn new(quest: Quest, field: &Field) -> Option<Self> {
        let size = Some(quest.board.size()).filter(|size| size.area() <= 64)?;
        let spots = [Spot::default(); CELLS];
        let mut guide = Self { unvisited: 0, spots, cells: [0; 64] };
        for square in quest.board.free_squares() {
            let spot = &mut guide.spots[field.cell(square)];
            spot.bit = 1 << size.index(square);
            for (number, next) in spot.in_order.iter_mut().zip(jumps_from(quest.board, square)) {
                *number = size.index(next) as u8;
                spot.neighbours |= 1 << *number;
            }
            guide.unvisited |= spot.bit;
            guide.cells[size.index(square)] = field.cell(square) as u16;
        }
        Some(guide)
    }
}

impl Guide for Bitboard {
    const READS_FIELD: bool = false;

    #[inline(always)]
    fn enter(&mut self, _: &Field, cell: usize, _: usize) -> u64 {
        self.unvisited ^= self.spots[cell % CELLS].bit;
        self.spots[cell % CELLS].neighbours & self.unvisited
    }

    #[inline(always)]
    fn leave(&mut self, _: &Field, cell: usize) {
        self.unvisited ^= self.spots[cell % CELLS].bit;
    }

    #[inline(always)]
    fn take_first(&self, _: &Field, cell: usize, moves: &mut u64) -> usize {
        let mut first = moves.trailing_zeros() as u8;
        // Most often there is only one, and the order does not matter.
        if *moves & (*moves - 1) != 0 {
            let mut in_order = self.spots[cell % CELLS].in_order.iter().copied();
            first = in_order.find(|number| *moves >> number & 1 == 1).unwrap_or(first);
        }
        *moves ^= 1 << first;
        self.cells[usize::from(first % 64)].into()
    }
}
