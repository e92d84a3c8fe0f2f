//! The most pairs on one colour, by push-relabel.
//!
//! Every pair is a *seeker* and a *host* (see `lattice`). After a greedy start, each seeker that is
//! still single *pushes*: it takes a neighbouring host, and the host's old partner, now single,
//! pushes in its turn. The pairs grow by one whenever the host taken was single.
//!
//! Labels steer the pushes. A host's label is never more than the number of further pushes that it
//! would take, once that host is taken, to end at a single host. A seeker takes the host with the
//! lowest label. That host's way out is now through the seeker's other neighbours, so its label
//! becomes one more than the lowest of theirs. Labels go stale as the pairs shift, and from time
//! to time a breadth-first search from all the single hosts makes them exact again.
//!
//! A host that the search does not reach is *far*, and stays so. Once every single seeker has only
//! far hosts round it, no alternating path joins two single squares, and so no more pairs can be
//! made (Berge's lemma). The last search also gives Kőnig's cover: of each pair, the seeker if the
//! search reached it, and otherwise the host.
//!
//! Each push raises a label, and no exact label passes the number of squares n, so the work is at
//! most of the order of n². On random grids it grows a little faster than n.

use std::mem::swap;

use super::bits::{Bits, Quarter};
use super::lattice::{Corner, Lattice, at_corner};
use crate::board::Square;
use crate::budget::{GaveUp, Meter};

/// A *link* has three bits: 0 for no partner, or else this flag with the pair's corner.
const PAIRED: u32 = 0b100;
const CORNER: u32 = 0b011;
const LINK_BITS: u32 = 3;

/// A host's *state* is its label, then its link, then two spare bits, so that states compare by
/// label, and a push can carry a corner along through the comparisons.
const LINK_SHIFT: u32 = 2;
const LABEL_ONE: u32 = 1 << (LINK_SHIFT + LINK_BITS);
const SINGLE: u32 = 0;
/// The lowest state of a far host, or of a place with no host. A quarter has about 2²² squares. A
/// search and the pushes after it each add less than twice that to a label, so a label that is not
/// far never gets here, and one that is never overflows.
const FAR: u32 = 1 << 30;

/// A largest set of pairs among the open squares of one colour.
pub struct Pairing<'a> {
    open: &'a Bits,
    seekers: Quarter,
    lattice: Lattice,
    /// Each seeker's link.
    links: Vec<u8>,
    /// Each host's state.
    states: Vec<u32>,
    /// The links of the seekers that the last search did not reach, and 0 for the rest.
    unreached: Vec<u8>,
    /// The single seekers that may yet find a host.
    single_seekers: Vec<u32>,
    /// The hosts that were single at the last search.
    single_hosts: Vec<u32>,
}

impl<'a> Pairing<'a> {
    /// Pairs the squares of `open` in `quarter` with those in the opposite quarter.
    pub fn largest(open: &'a Bits, quarter: Quarter, meter: &mut Meter) -> Result<Self, GaveUp> {
        // The smaller side seeks, since the greedy start may then leave no seeker single.
        let smaller = open.count_in(quarter) <= open.count_in(quarter.opposite());
        let lattice = Lattice::new(open.size());
        let mut pairing = Self {
            open,
            seekers: if smaller { quarter } else { quarter.opposite() },
            lattice,
            links: vec![0; lattice.len()],
            states: vec![FAR; lattice.len()],
            unreached: vec![0; lattice.len()],
            single_seekers: Vec::new(),
            single_hosts: Vec::new(),
        };
        pairing.pair_greedily(meter)?;
        if pairing.single_seekers.is_empty() {
            // Every seeker is in a pair, so the seekers are a smallest cover with no search at all.
            return Ok(pairing);
        }
        loop {
            let reached = pairing.relabel(meter)?;
            if pairing.single_seekers.iter().all(|&seeker| pairing.is_hopeless(seeker)) {
                return Ok(pairing);
            }
            // Search too often and the searches take all the time; too seldom, and the seekers
            // wander. The second term pays for the arrays that even a small search resets.
            pairing.push_for(reached / 3 + lattice.len().div_ceil(64), meter)?;
        }
    }

    /// Visits each pair: first the square that is in the cover, then the other.
    #[inline(always)]
    pub fn for_each_pair(
        &self,
        meter: &mut Meter,
        mut visit: impl FnMut(Square, Square),
    ) -> Result<(), GaveUp> {
        let size = self.open.size();
        for row in self.seekers.rows(size) {
            self.open.for_each_in(row, self.seekers.columns(), |square| {
                let seeker = self.lattice.seeker(square);
                let link = u32::from(self.links[seeker]);
                if link != 0 {
                    let host = at_corner(square, link & CORNER);
                    let reached = self.unreached[seeker] == 0;
                    let (mover, partner) = if reached { (square, host) } else { (host, square) };
                    visit(mover, partner);
                }
            });
            meter.add(usize::from(size.columns() / 2))?;
        }
        Ok(())
    }

    /// Gives each seeker, in reading order, the first of its hosts that is single.
    fn pair_greedily(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        let (open, lattice, hosts) = (self.open, self.lattice, self.seekers.opposite());
        let (states, links) = (self.states.as_mut_slice(), self.links.as_mut_slice());
        let (size, steps) = (open.size(), lattice.steps());
        for row in hosts.rows(size) {
            open.for_each_in(row, hosts.columns(), |square| states[lattice.host(square)] = SINGLE);
        }
        for row in self.seekers.rows(size) {
            open.for_each_in(row, self.seekers.columns(), |square| {
                let seeker = lattice.seeker(square);
                match steps.iter().position(|step| states[seeker + step] == SINGLE) {
                    Some(corner) => {
                        links[seeker] = (PAIRED | corner as Corner) as u8;
                        // The first search will give this host its label.
                        states[seeker + steps[corner]] = FAR;
                    }
                    None => self.single_seekers.push(seeker as u32),
                }
            });
            meter.add(size.columns().into())?;
        }
        if !self.single_seekers.is_empty() {
            let single = (0..).zip(states).filter(|(_, state)| **state == SINGLE);
            self.single_hosts = single.map(|(host, _)| host).collect();
        }
        Ok(())
    }

    /// Makes every label exact, by breadth-first search, and says how many hosts it reached.
    fn relabel(&mut self, meter: &mut Meter) -> Result<usize, GaveUp> {
        self.single_hosts.retain(|&host| self.states[host as usize] == SINGLE);
        self.states.fill(FAR);
        self.unreached.copy_from_slice(&self.links);

        // A level holds seekers, each with its link, and so names their hosts. A single host stands
        // in it as the seeker of the same number with no link, which gives it the state `SINGLE`.
        let mut level: Vec<_> = self.single_hosts.iter().map(|host| host << LINK_BITS).collect();
        let mut next = Vec::new();
        let (mut count, mut label, mut reached) = (level.len(), 0, 0);
        while count > 0 {
            if next.len() < 4 * count {
                next.resize(4 * count, 0);
            }
            let found = self.label_level(&level[..count], label, &mut next);
            meter.add(count)?;
            swap(&mut level, &mut next);
            (reached, count, label) = (reached + count, found, label + LABEL_ONE);
        }
        Ok(reached)
    }

    /// Labels the hosts of `level`, lists the new seekers round them in `next`, and counts those.
    ///
    /// This and `push_round` stay functions of their own because a browser optimises a hot function
    /// for its next call, never during one.
    #[inline(never)]
    fn label_level(&mut self, level: &[u32], label: u32, next: &mut [u32]) -> usize {
        let (states, unreached) = (self.states.as_mut_slice(), self.unreached.as_mut_slice());
        let steps = self.lattice.steps();
        let mut found = 0;
        for &entry in level {
            let host = (entry >> LINK_BITS) as usize + steps[(entry & CORNER) as usize];
            states[host] = label | (entry & (PAIRED | CORNER)) << LINK_SHIFT;
            found += reach(host - steps[0], unreached, &mut next[found]);
            found += reach(host - steps[1], unreached, &mut next[found]);
            found += reach(host - steps[2], unreached, &mut next[found]);
            found += reach(host - steps[3], unreached, &mut next[found]);
        }
        found
    }

    fn is_hopeless(&self, seeker: u32) -> bool {
        self.lattice.steps().iter().all(|step| self.states[seeker as usize + step] >= FAR)
    }

    /// Goes on round after round until `pushes` have been made, or no seeker is left to push.
    fn push_for(&mut self, pushes: usize, meter: &mut Meter) -> Result<(), GaveUp> {
        let mut made = 0;
        while made < pushes && !self.single_seekers.is_empty() {
            made += self.single_seekers.len();
            meter.add(self.single_seekers.len())?;
            self.push_round();
        }
        Ok(())
    }

    /// Lets each single seeker push once, and leaves the ousted ones for the next round.
    #[inline(never)]
    fn push_round(&mut self) {
        let (states, links) = (self.states.as_mut_slice(), self.links.as_mut_slice());
        let (round, steps) = (self.single_seekers.as_mut_slice(), self.lattice.steps());
        let mut kept = 0;
        for turn in 0..round.len() {
            if let Some(ousted) = push(round[turn] as usize, &steps, states, links) {
                round[kept] = ousted as u32;
                kept += 1;
            }
        }
        self.single_seekers.truncate(kept);
    }
}

/// Writes `seeker` into `entry`, and gives 1 if it is a paired seeker that is new to the search.
///
/// No processor can guess which seekers are new, so there is no branch: the next one simply
/// overwrites an entry that was not counted.
#[inline(always)]
fn reach(seeker: usize, unreached: &mut [u8], entry: &mut u32) -> usize {
    let link = u32::from(std::mem::take(&mut unreached[seeker]));
    *entry = (seeker as u32) << LINK_BITS | link;
    (link / PAIRED) as usize
}

/// Pairs `seeker` with its best host, unless all are far, and gives the seeker that this ousts.
#[inline(always)]
fn push(seeker: usize, steps: &[usize; 4], states: &mut [u32], links: &mut [u8]) -> Option<usize> {
    let offer = |corner: Corner| states[seeker + steps[corner as usize]] | corner;
    let (best, second) = lowest_two([offer(0), offer(1), offer(2), offer(3)]);
    if best >= FAR {
        return None;
    }
    let (host, link) = (seeker + steps[(best & CORNER) as usize], PAIRED | best & CORNER);
    links[seeker] = link as u8;
    states[host] = (second / LABEL_ONE + 1) * LABEL_ONE + (link << LINK_SHIFT);

    let old_link = best >> LINK_SHIFT;
    if old_link & PAIRED == 0 {
        return None;
    }
    let ousted = host - steps[(old_link & CORNER) as usize];
    links[ousted] = 0;
    Some(ousted)
}

#[inline(always)]
fn lowest_two([a, b, c, d]: [u32; 4]) -> (u32, u32) {
    let (left, right) = (a.min(b), c.min(d));
    (left.min(right), left.max(right).min(a.max(b)).min(c.max(d)))
}
