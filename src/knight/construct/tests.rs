//! The construction alone, with no complete solver to fall back on.

use std::collections::BTreeSet;

use super::{Grain, tour};
use crate::board::{Board, Size, Square, Verdict};
use crate::budget::{Budget, Meter, Work};
use crate::knight::{Finish, Quest, check};

/// Boards up to this long hold every root and every block.
const LONGEST: usize = 22;

/// What a cut asks of the root and the blocks: the root's length, the start's place in it, and the
/// sides on which it must hold a block.
fn demands(grain: Grain, sides: std::ops::RangeInclusive<i32>) -> BTreeSet<[i32; 4]> {
    let cuts = sides.flat_map(|side| (0..side).map(move |at| (at, grain.cut(side, at))));
    cuts.map(|(at, [before, root, after])| [root, at - before, before.min(1), after.min(1)])
        .collect()
}

#[test]
fn long_sides_ask_for_nothing_that_short_ones_do_not() {
    for breadth in [3, 4, 5] {
        let grain = Grain::of(Size::new(breadth, 100).unwrap()).unwrap();
        let (short, long) = (1..=LONGEST as i32, LONGEST as i32..=200);
        assert!(demands(grain, long).is_subset(&demands(grain, short)), "{breadth}");
        for reach in (grain.block..4096).step_by(grain.step as usize) {
            assert_eq!(grain.blocks(reach).map(|(_, length)| length).sum::<i32>(), reach);
            assert!(grain.blocks(reach).all(|(_, length)| length < 2 * grain.block));
        }
    }
}

#[test]
fn every_root_and_block_gives_a_tour() {
    let sides = || 3..=LONGEST;
    let mut built = 0;
    for size in sides().flat_map(|rows| sides().flat_map(move |columns| Size::new(rows, columns))) {
        let (board, grain) = (Board::open(size), Grain::of(size).unwrap());
        let (is_odd, is_four) = (size.area() % 2 == 1, size.rows().min(size.columns()) == 4);
        let is_outer =
            |at: &Square| matches!(if size.rows() == 4 { at.row } else { at.column }, 0 | 3);
        // A closed tour is built the same way for every start.
        let starts: Vec<_> = match (is_odd, is_four) {
            (true, _) => size.squares().filter(|square| square.has_corner_colour()).collect(),
            (_, true) => size.squares().filter(is_outer).collect(),
            _ => vec![Square::new(0, 0)],
        };
        let finish = if is_odd || is_four { Finish::Anywhere } else { Finish::Closed };
        for start in starts {
            let is_whole =
                |side: u16, at: u16| grain.cut(side.into(), at.into())[1] == i32::from(side);
            let quest = Quest::new(&board, Some(start), finish).unwrap();
            match tour(quest, &mut Meter::new(&mut Budget::untimed(), Work::Heavy)).unwrap() {
                Some(squares) => {
                    let finding = check(&board, Some(start), finish, &squares).finding;
                    assert_eq!(finding.verdict(), Verdict::Correct, "{size} {start:?}");
                    built += 1;
                }
                None => assert!(
                    is_whole(size.rows(), start.row) && is_whole(size.columns(), start.column),
                    "{size} {start:?}"
                ),
            }
        }
    }
    assert!(built > 7000, "{built}");
}
