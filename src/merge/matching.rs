//! The fewest moves, from the most pairs.
//!
//! Call two black squares that touch at a corner a *contact*. The game is over when no contact is
//! left, and a square only turns white by moving, so the squares that move must *cover* every
//! contact. Any cover of squares that can move is a game, too: play it from the bottom row up, and
//! the square that each one lands on is still black.
//!
//! A *fixed* square has no black square diagonally above it and can never move, so the squares below
//! it are *forced*. The rest are *open*. Every contact between open squares joins an even row to an
//! odd row, and so, by Kőnig's theorem, their smallest cover has one square from each pair of a
//! largest set of *pairs*: contacts that share no square. `pairing` finds both.
//!
//! All but the pairing takes time in proportion to the grid.

use super::bits::{ALL_COLUMNS, Bits, Quarter};
use super::pairing::Pairing;
use super::{Move, Proof};
use crate::board::{Grid, Square};
use crate::budget::{GaveUp, Meter};

/// A grid's black squares, and which of them are forced and which open.
pub struct Sorted {
    pub black: Bits,
    pub forced: Bits,
    pub open: Bits,
}

impl Sorted {
    pub fn of(grid: &Grid) -> Self {
        let black = Bits::of(grid);
        let movable = black.below(&black);
        let fixed = black.without(&movable);
        let forced = black.below(&fixed);
        Self { open: movable.without(&forced), black, forced }
    }
}

/// A shortest game and its proof.
pub fn shortest_game(grid: &Grid, meter: &mut Meter) -> Result<(Vec<Move>, Proof), GaveUp> {
    let Sorted { black, forced, open } = Sorted::of(grid);
    let mut pairs = Vec::with_capacity(open.count() / 2);
    let mut cover = forced.clone();
    for_each_pair(&open, meter, |mover, partner| {
        cover.insert(mover);
        pairs.push(if mover.row < partner.row { (mover, partner) } else { (partner, mover) });
    })?;
    let moves = from_the_bottom_up(&cover, &black, meter)?;
    Ok((moves, Proof { forced: forced.listed(), pairs }))
}

/// Visits each of the most pairs among `open`: first the square in the cover, then the other.
#[inline(always)]
pub fn for_each_pair(
    open: &Bits,
    meter: &mut Meter,
    mut visit: impl FnMut(Square, Square),
) -> Result<(), GaveUp> {
    // A move keeps to its colour of the chessboard, so the two colours are separate puzzles.
    for column in [0, 1] {
        let pairing = Pairing::largest(open, Quarter { row: 0, column }, meter)?;
        pairing.for_each_pair(meter, &mut visit)?;
    }
    Ok(())
}

fn from_the_bottom_up(cover: &Bits, black: &Bits, meter: &mut Meter) -> Result<Vec<Move>, GaveUp> {
    let mut moves = Vec::with_capacity(cover.count());
    for row in (1..cover.size().rows()).rev() {
        cover.for_each_in(row, ALL_COLUMNS, |from| {
            let left = from.column > 0 && black.contains(Square::new(row - 1, from.column - 1));
            let column = if left { from.column - 1 } else { from.column + 1 };
            moves.push(Move { from, to: Square::new(row - 1, column) });
        });
        meter.add(cover.size().columns().into())?;
    }
    Ok(moves)
}
