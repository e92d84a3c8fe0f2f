//! The first pairs: each seeker, in reading order, takes the first of its hosts that is single.
//!
//! A seeker takes the host on its right if the one on its left is missing, or has gone to the
//! seeker before. That rule runs along a row just as a carry runs along a sum, so one addition
//! settles all the seekers of a word.

use super::bits::{Bits, Quarter};
use crate::budget::{GaveUp, Meter};

/// Pairs squares of `single`, and takes them out of it. Each seeker that gets a host joins the set
/// in `toward` for that host's corner.
pub fn pair_greedily(
    single: &mut Bits,
    seekers: Quarter,
    toward: &mut [Bits; 4],
    meter: &mut Meter,
) -> Result<(), GaveUp> {
    let size = single.size();
    let mut waiting = Vec::new();
    for row in seekers.rows(size) {
        waiting.clear();
        waiting.extend_from_slice(single.row(row));
        let sides = [row.wrapping_sub(1), row + 1].into_iter().zip(toward.as_chunks_mut().0);
        for (host_row, [left, right]) in sides.filter(|&(host_row, _)| host_row < size.rows()) {
            let hosts = single.row_mut(host_row);
            let (left, right) = (left.row_mut(row), right.row_mut(row));
            for (at, word) in waiting.iter_mut().enumerate() {
                let (to_left, to_right) = take_hosts(*word, seekers.columns(), hosts, at);
                left[at] |= to_left;
                right[at] |= to_right;
                *word &= !(to_left | to_right);
            }
        }
        single.row_mut(row).copy_from_slice(&waiting);
        meter.add(size.columns().into())?;
    }
    Ok(())
}

/// Takes from a row of `hosts` for the seekers in `columns` of word number `at`. It gives those that
/// took the host on their left, and those that took the one on their right.
fn take_hosts(word: u64, columns: u64, hosts: &mut [u64], at: usize) -> (u64, u64) {
    let (before, after) = (at.wrapping_sub(1), at + 1);
    let edge = |at: usize| hosts.get(at).copied().unwrap_or(0);
    let has_left = word & columns & (hosts[at] << 1 | edge(before) >> 63);
    let has_right = word & columns & (hosts[at] >> 1 | edge(after) << 63);

    // A carry starts at a seeker with no host on its left, and passes over the columns between.
    let (starts, passes) = (has_right & !has_left, has_right | !columns);
    let to_right = has_right & (passes.wrapping_add(starts) ^ passes);
    let to_left = has_left & !(to_right << 2);

    hosts[at] &= !(to_left >> 1 | to_right << 1);
    if let Some(word) = hosts.get_mut(before) {
        *word &= !(to_left << 63);
    }
    if let Some(word) = hosts.get_mut(after) {
        *word &= !(to_right >> 63);
    }
    (to_left, to_right)
}
