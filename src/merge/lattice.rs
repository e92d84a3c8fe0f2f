//! Numbers the squares of one colour, so that neighbours are found by adding, with no lists.
//!
//! One colour is two quarters of the grid, here called the *seekers* and the *hosts*. Each quarter
//! is numbered in reading order, with a margin of unused numbers all round. A seeker has the same
//! number as the host above it on the left:
//!
//! ```text
//! host n               host n + 1
//!            seeker n
//! host n + stride      host n + stride + 1
//! ```

use crate::board::{Size, Square};

/// Which of a seeker's corners its host is at: 0 and 1 are above, 2 and 3 below, the left first.
pub type Corner = u32;

/// A word of a set of squares has this many of one quarter, in every other bit.
pub const PER_WORD: usize = 32;

#[derive(Clone, Copy)]
pub struct Lattice {
    stride: usize,
    len: usize,
}

impl Lattice {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.columns() / 2) + 3;
        Self { stride, len: (usize::from(size.rows() / 2) + 3) * stride + PER_WORD }
    }

    /// A bound on the numbers of all seekers and hosts, of their corners, and of a word past them.
    pub fn len(self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn seeker(self, square: Square) -> usize {
        (usize::from(square.row / 2) + 1) * self.stride + usize::from(square.column / 2) + 1
    }

    #[inline(always)]
    pub fn host(self, square: Square) -> usize {
        self.seeker(Square::new(square.row + 1, square.column + 1))
    }

    /// What to add to a seeker's number to get that of the host at `corner`.
    #[inline(always)]
    pub fn step(self, corner: Corner) -> usize {
        (corner & 1) as usize + (corner >> 1) as usize * self.stride
    }
}

/// The square at a corner of `square`, which must be on the grid.
#[inline(always)]
pub fn at_corner(square: Square, corner: Corner) -> Square {
    let corner = corner as u16;
    Square::new(square.row + (corner & 2) - 1, square.column + 2 * (corner & 1) - 1)
}

/// Every other bit of `word`, from the lowest, as a byte that is 0 or 1.
#[inline(always)]
pub fn to_bytes(word: u64) -> [u8; PER_WORD] {
    let four = |byte: u8| {
        let twice = u32::from(byte & 0x55) | u32::from(byte & 0x55) << 12;
        ((twice | twice << 6) & 0x0101_0101).to_le_bytes()
    };
    word.to_le_bytes().map(four).as_flattened().try_into().expect("eight fours are a word")
}

/// Bit number `bit` of each of `bytes`, in every other bit of a word.
#[inline(always)]
pub fn to_word(bytes: &[u8; PER_WORD], bit: u32) -> u64 {
    // The product lines up four bytes' bits in its top byte.
    let four = |four| (u32::from_le_bytes(four) >> bit & 0x0101_0101).wrapping_mul(0x0104_1040);
    u64::from_le_bytes(std::array::from_fn(|at| (four(bytes.as_chunks().0[at]) >> 24) as u8))
}
