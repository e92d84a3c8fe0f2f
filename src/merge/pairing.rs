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
use super::lattice::{Lattice, PER_WORD, to_bytes, to_word};
use crate::board::{Size, Square};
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

/// The pairs among the open squares of one colour. Its arrays can serve one colour after the other.
pub struct Pairing {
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

impl Pairing {
    pub fn new(size: Size) -> Self {
        let lattice = Lattice::new(size);
        Self {
            lattice,
            links: vec![0; lattice.len()],
            states: vec![FAR; lattice.len()],
            unreached: vec![0; lattice.len()],
            single_seekers: Vec::new(),
            single_hosts: Vec::new(),
        }
    }

    /// Starts from the `seekers` whose host is `toward` each corner, and the squares left `single`.
    pub fn load(&mut self, seekers: Quarter, toward: &[Bits; 4], single: &Bits) {
        let (lattice, size, hosts) = (self.lattice, single.size(), seekers.opposite());
        self.links.fill(0);
        self.single_seekers.clear();
        self.single_hosts.clear();
        for row in seekers.rows(size) {
            let first = lattice.seeker(Square::new(row, seekers.column));
            let words = self.links[first..].as_chunks_mut::<PER_WORD>().0;
            for (at, links) in words.iter_mut().take(single.row(row).len()).enumerate() {
                let [a, b, c, d] = toward.each_ref().map(|squares| squares.row(row)[at]);
                let bytes = |word| to_bytes(word >> seekers.column);
                let (paired, below, right) = (bytes(a | b | c | d), bytes(c | d), bytes(b | d));
                *links = std::array::from_fn(|at| 4 * paired[at] + 2 * below[at] + right[at]);
            }
            single.for_each_in(row, seekers.columns(), |square| {
                self.single_seekers.push(lattice.seeker(square) as u32);
            });
        }
        // The first search gives every other host its state.
        for row in hosts.rows(size) {
            single.for_each_in(row, hosts.columns(), |square| {
                self.states[lattice.host(square)] = SINGLE;
                self.single_hosts.push(lattice.host(square) as u32);
            });
        }
    }

    /// Makes the pairs as many as they can be.
    pub fn complete(&mut self, meter: &mut Meter) -> Result<(), GaveUp> {
        loop {
            let reached = self.relabel(meter)?;
            if self.single_seekers.iter().all(|&seeker| self.is_hopeless(seeker)) {
                return Ok(());
            }
            // Search too often and the searches take all the time; too seldom, and the seekers
            // wander. The second term pays for the arrays that even a small search resets.
            self.push_for(reached / 3 + self.lattice.len().div_ceil(64), meter)?;
        }
    }

    /// Writes the pairs back, and adds the paired seekers that the last search left `unreached`.
    pub fn store(&self, seekers: Quarter, toward: &mut [Bits; 4], unreached: &mut Bits) {
        let size = unreached.size();
        for row in seekers.rows(size) {
            let first = self.lattice.seeker(Square::new(row, seekers.column));
            for (at, missed) in unreached.row_mut(row).iter_mut().enumerate() {
                // The last word of a row may run on into the numbers of the next.
                let past = (64 * (at + 1)).saturating_sub(size.columns().into());
                let columns = seekers.columns() & u64::MAX >> past;
                let word = |bytes: &[u8], bit| {
                    to_word(&bytes[first..].as_chunks().0[at], bit) << seekers.column & columns
                };
                let [right, below, paired] = [0, 1, 2].map(|bit| word(&self.links, bit));
                let corners = [!below & !right, !below & right, below & !right, below & right];
                for (squares, corner) in toward.iter_mut().zip(corners) {
                    let own = &mut squares.row_mut(row)[at];
                    *own = *own & !columns | paired & corner;
                }
                *missed |= word(&self.unreached, 2);
            }
        }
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
        let lattice = self.lattice;
        let mut found = 0;
        for &entry in level {
            let host = (entry >> LINK_BITS) as usize + lattice.step(entry & CORNER);
            let [lower_left, lower_right] = reach(host - lattice.step(1), unreached);
            let [upper_left, upper_right] = reach(host - lattice.step(3), unreached);
            states[host] = label | (entry & (PAIRED | CORNER)) << LINK_SHIFT;
            // No processor can guess which seekers are new, so there is no branch: the next one
            // simply overwrites an entry that was not counted.
            let (room, mut new) = (&mut next[found..][..4], 0);
            for entry in [lower_right, lower_left, upper_right, upper_left] {
                room[new] = entry;
                new += usize::from(entry & PAIRED != 0);
            }
            found += new;
        }
        found
    }

    fn is_hopeless(&self, seeker: u32) -> bool {
        (0..4).all(|corner| self.states[seeker as usize + self.lattice.step(corner)] >= FAR)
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
        let (round, lattice) = (self.single_seekers.as_mut_slice(), self.lattice);
        let mut kept = 0;
        for turn in 0..round.len() {
            if let Some(ousted) = push(round[turn] as usize, lattice, states, links) {
                round[kept] = ousted as u32;
                kept += 1;
            }
        }
        self.single_seekers.truncate(kept);
    }
}

/// Reaches `seeker` and the next, and gives each with its link if it is new to the search.
#[inline(always)]
fn reach(seeker: usize, unreached: &mut [u8]) -> [u32; 2] {
    let both = &mut unreached[seeker..seeker + 2];
    let entries = [0, 1].map(|at| ((seeker + at) as u32) << LINK_BITS | u32::from(both[at]));
    both.fill(0);
    entries
}

/// Pairs `seeker` with its best host, unless all are far, and gives the seeker that this ousts.
#[inline(always)]
fn push(seeker: usize, lattice: Lattice, states: &mut [u32], links: &mut [u8]) -> Option<usize> {
    let below = seeker + lattice.step(2);
    let (above, below) = (&states[seeker..seeker + 2], &states[below..below + 2]);
    let (best, second) = lowest_two([above[0], above[1] | 1, below[0] | 2, below[1] | 3]);
    if best >= FAR {
        return None;
    }
    let (host, link) = (seeker + lattice.step(best & CORNER), PAIRED | best & CORNER);
    links[seeker] = link as u8;
    states[host] = (second / LABEL_ONE + 1) * LABEL_ONE + (link << LINK_SHIFT);

    let old_link = best >> LINK_SHIFT;
    if old_link & PAIRED == 0 {
        return None;
    }
    let ousted = host - lattice.step(old_link & CORNER);
    links[ousted] = 0;
    Some(ousted)
}

#[inline(always)]
fn lowest_two([a, b, c, d]: [u32; 4]) -> (u32, u32) {
    let (left, right) = (a.min(b), c.min(d));
    (left.min(right), left.max(right).min(a.max(b)).min(c.max(d)))
}
