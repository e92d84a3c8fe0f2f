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
//! largest set of *pairs*: contacts that share no square. `greedy` makes a start, and `pairing`
//! finds both.
//!
//! All but the pairing takes time in proportion to the grid.

use super::bits::{ALL_COLUMNS, Bits, Quarter};
use super::check_outline::Outline;
use super::greedy::pair_greedily;
use super::lattice::{Corner, at_corner};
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

/// The most pairs among the open squares of a grid, and their smallest cover.
pub struct Matching {
    pub open: Bits,
    pub cover: Bits,
    /// For each corner, the squares whose partner is there.
    pub paired: [Bits; 4],
}

impl Matching {
    pub fn of(open: Bits, meter: &mut Meter) -> Result<Self, GaveUp> {
        let none = || Bits::empty(open.size());
        // Until the end, these name each pair by its seeker alone.
        let (mut paired, mut unreached) = (std::array::from_fn(|_| none()), none());
        let (mut single, mut pairing) = (open.clone(), None);
        // A move keeps to its colour of the chessboard, so the two colours are separate puzzles.
        for quarter in [0, 1].map(|column| Quarter { row: 0, column }) {
            // The smaller side seeks, since the greedy start may then leave no seeker single.
            let smaller = open.count_in(quarter) <= open.count_in(quarter.opposite());
            let seekers = if smaller { quarter } else { quarter.opposite() };
            pair_greedily(&mut single, seekers, &mut paired, meter)?;
            // If every seeker is in a pair, the seekers are a smallest cover with no search at all.
            if single.count_in(seekers) > 0 {
                let pairing = pairing.get_or_insert_with(|| Pairing::new(open.size()));
                pairing.load(seekers, &paired, &single);
                pairing.complete(meter)?;
                pairing.store(seekers, &mut paired, &mut unreached);
            }
        }
        drop((single, pairing));

        // Of each pair, the cover has the seeker if the last search reached it, or else the host.
        let mut cover = none();
        for (corner, seekers) in (0..).zip(&paired) {
            let reached = seekers.without(&unreached);
            cover.add(&reached);
            cover.add_corners(&seekers.without(&reached), corner);
        }
        for corner in [0, 1] {
            let [up, down] = paired.get_disjoint_mut([corner, 3 - corner]).expect("they differ");
            up.add_corners(down, 3 - corner as Corner);
            down.add_corners(up, corner as Corner);
        }
        Ok(Self { open, cover, paired })
    }

    /// The game and its proof as sets of squares.
    pub fn outline(&self, forced: &Bits) -> Outline {
        Outline {
            movers: self.cover.with(forced).to_grid(),
            paired_left: self.paired[0].to_grid(),
            paired_right: self.paired[1].to_grid(),
        }
    }

    /// The pairs, each with its upper square first, in reading order of those.
    fn pairs(&self) -> Vec<(Square, Square)> {
        let [.., left, right] = &self.paired;
        let uppers = left.with(right);
        let mut pairs = Vec::with_capacity(uppers.count());
        for row in 0..uppers.size().rows() {
            uppers.for_each_in(row, ALL_COLUMNS, |upper| {
                pairs.push((upper, at_corner(upper, 2 + Corner::from(right.contains(upper)))));
            });
        }
        pairs
    }
}

/// A shortest game and its proof.
pub fn shortest_game(grid: &Grid, meter: &mut Meter) -> Result<(Vec<Move>, Proof), GaveUp> {
    let Sorted { black, forced, open } = Sorted::of(grid);
    let matching = Matching::of(open, meter)?;
    let moves = from_the_bottom_up(&matching.cover.with(&forced), &black, meter)?;
    meter.add(grid.size().area() / 2)?;
    Ok((moves, Proof { forced: forced.listed(), pairs: matching.pairs() }))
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
