//! The new minimum after a few squares change, by mending the last grid's pairs and cover.
//!
//! Pairs and a cover (see `matching`) are both the best possible when each pair has exactly one
//! square in the cover, and the cover has no other squares. An edit keeps the first half of that
//! true: a square that goes takes its pair with it, and a square that comes joins the cover. What
//! it leaves are *spare* squares, which are in the cover but in no pair.
//!
//! One breadth-first search settles a spare square. It steps to a neighbour outside the cover, on
//! to that neighbour's partner, which is inside, and so on.
//!
//! - If a neighbour has no partner, swapping partners along the path puts the spare one in a pair.
//! - If all have partners, the neighbours join the cover, and their partners and the spare square
//!   leave it. Those that leave lie in rows of one parity, so no two touch, and all round them is
//!   now covered.
//!
//! Most searches end within a few steps, and none visits a square twice. Once an edit's searches
//! have visited as many squares as the grid has, solving afresh is the quicker way, and takes over.

use super::bits::Bits;
use super::lattice::{Corner, at_corner};
use super::matching::Matching;
use super::minimum::minimum_by;
use super::{Minimum, Unknown};
use crate::board::{Grid, Size, Square};
use crate::budget::{Budget, GaveUp, Meter};

/// From a square to each of its corners, in the order of [`Corner`].
const DIAGONALS: [(i32, i32); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// Finds the minimum of one grid after another: the more alike they are, the sooner.
#[derive(Default)]
pub struct Mender {
    last: Option<Matching>,
}

impl Mender {
    /// The number of moves in a shortest game on `grid`, checked.
    pub fn minimum(&mut self, grid: &Grid, budget: &mut Budget) -> Result<Minimum, Unknown> {
        // The last matching is taken out, so that one which is left half mended is never used.
        let last = self.last.take();
        let (minimum, matching) =
            minimum_by(|open, meter| Matching::after(last, open, meter), grid, budget)?;
        self.last = Some(matching);
        Ok(minimum)
    }
}

/// A square of the cover that a search has come to.
#[derive(Clone, Copy)]
struct Visit {
    square: Square,
    /// Its partner, by which the search came. The spare square stands in for its own.
    partner: Square,
    /// The number of the visit from which the search saw that partner.
    from: u32,
}

impl Matching {
    /// The matching of `open`, from the `last` one if that is of any use.
    fn after(last: Option<Self>, open: Bits, meter: &mut Meter) -> Result<Self, GaveUp> {
        if let Some(mut last) = last.filter(|last| last.open.size() == open.size())
            && last.mend(&open, meter)?
        {
            return Ok(last);
        }
        Self::of(open, meter)
    }

    /// Becomes the matching of `open`, or stops half way with `false` if that is too much work.
    pub fn mend(&mut self, open: &Bits, meter: &mut Meter) -> Result<bool, GaveUp> {
        let (gone, come) = (self.open.without(open), open.without(&self.open));
        if gone.count() + come.count() > most_changes(open.size()) {
            return Ok(false);
        }
        self.open.clone_from(open);
        let mut touched = come.listed();
        touched.iter().for_each(|&square| self.cover.insert(square));
        for square in gone.listed() {
            self.cover.remove(square);
            touched.extend(self.part(square));
        }

        let (mut visits, mut visited) = (Vec::new(), 0);
        for square in touched {
            if self.cover.contains(square) && self.partner(square).is_none() {
                if visited > open.size().area() {
                    return Ok(false);
                }
                self.settle(square, &mut visits, meter)?;
                visited += visits.len();
            }
        }
        Ok(true)
    }

    /// Puts `spare` in a pair, or takes it out of the cover.
    fn settle(
        &mut self,
        spare: Square,
        visits: &mut Vec<Visit>,
        meter: &mut Meter,
    ) -> Result<(), GaveUp> {
        visits.clear();
        visits.push(Visit { square: spare, partner: spare, from: 0 });
        let mut next = 0;
        while next < visits.len() {
            meter.add(1)?;
            if let Some(single) = self.look_round(next, visits) {
                visits[1..].iter().for_each(|visit| self.cover.remove(visit.partner));
                self.swap_partners(single, next, visits);
                return Ok(());
            }
            next += 1;
        }
        visits.iter().for_each(|visit| self.cover.remove(visit.square));
        Ok(())
    }

    /// Gives a single neighbour of visit number `at` outside the cover, or adds the visits that
    /// follow it. A paired neighbour joins the cover at once, which also marks it as seen.
    fn look_round(&mut self, at: usize, visits: &mut Vec<Visit>) -> Option<Square> {
        let (size, centre) = (self.open.size(), visits[at].square);
        for neighbour in DIAGONALS.into_iter().filter_map(|step| size.step(centre, step)) {
            if self.open.contains(neighbour) && !self.cover.contains(neighbour) {
                let Some(square) = self.partner(neighbour) else { return Some(neighbour) };
                self.cover.insert(neighbour);
                visits.push(Visit { square, partner: neighbour, from: at as u32 });
            }
        }
        None
    }

    /// Pairs `single` with visit number `at`, that one's old partner with the visit before, and so
    /// on back to the spare square.
    fn swap_partners(&mut self, mut single: Square, mut at: usize, visits: &[Visit]) {
        loop {
            let Visit { square, from, .. } = visits[at];
            let ousted = self.part(square);
            self.pair(square, single);
            let Some(ousted) = ousted else { return };
            (single, at) = (ousted, from as usize);
        }
    }

    #[inline(always)]
    fn partner(&self, square: Square) -> Option<Square> {
        let corner = self.paired.iter().position(|squares| squares.contains(square))?;
        Some(at_corner(square, corner as Corner))
    }

    #[inline(always)]
    fn pair(&mut self, one: Square, other: Square) {
        let corner = 2 * usize::from(other.row > one.row) + usize::from(other.column > one.column);
        self.paired[corner].insert(one);
        self.paired[3 - corner].insert(other);
    }

    /// Breaks up the pair of `square`, if it is in one, and gives the partner.
    fn part(&mut self, square: Square) -> Option<Square> {
        let partner = self.partner(square)?;
        for squares in &mut self.paired {
            squares.remove(square);
            squares.remove(partner);
        }
        Some(partner)
    }
}

/// With more changed squares than this, it is another grid, and mending is not worth a try.
fn most_changes(size: Size) -> usize {
    64 + size.area() / 64
}
