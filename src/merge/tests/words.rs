//! The code that takes 64 squares at a time, against its plain twins.

use super::grids;
use crate::board::{Grid, Size, Square, Verdict};
use crate::budget::{Budget, Meter, Work};
use crate::merge::bits::{Bits, Quarter};
use crate::merge::check_outline::{Outline, check_outline};
use crate::merge::greedy::pair_greedily;
use crate::merge::matching::{Matching, Sorted};
use crate::merge::{Method, Move, Proof, check, check_proof, minimum, solve};
use crate::random::Random;

#[test]
fn each_seeker_takes_the_first_host_that_is_single() {
    let mut budget = Budget::untimed();
    for (turn, mut grid) in (0..).zip(grids(200, 200)) {
        let (size, seekers) = (grid.size(), Quarter { row: turn / 7 % 2, column: turn / 14 % 2 });
        let (mut single, mut toward) = (Bits::of(&grid), [(); 4].map(|()| Bits::empty(size)));
        let mut meter = Meter::new(&mut budget, Work::Light);
        pair_greedily(&mut single, seekers, &mut toward, &mut meter).unwrap();

        let mut plain = [(); 4].map(|()| Vec::new());
        let seeks = |it: &Square| (it.row % 2, it.column % 2) == (seekers.row, seekers.column);
        for seeker in grid.marked().filter(seeks).collect::<Vec<_>>() {
            let hosts = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|step| size.step(seeker, step));
            if let Some(corner) = hosts.iter().position(|it| it.is_some_and(|it| grid.get(it))) {
                plain[corner].push(seeker);
                grid.set(seeker, false);
                grid.set(hosts[corner].unwrap(), false);
            }
        }
        assert_eq!((toward.map(|squares| squares.listed()), single.to_grid()), (plain, grid));
    }
}

#[test]
fn the_minimum_is_the_length_of_a_shortest_game() {
    for grid in grids(600, 16).chain(grids(60, 200)) {
        let game = solve(&grid, Method::Auto, &mut Budget::untimed()).unwrap();
        assert_eq!(minimum(&grid, &mut Budget::untimed()).unwrap().moves, game.moves.len());
    }
}

/// What the plain checkers say of an outline that is written out as lists.
fn check_as_lists(grid: &Grid, outline: &Outline) -> Option<usize> {
    let above = |it: Square, right| {
        Square::new(it.row.wrapping_sub(1), it.column.wrapping_add_signed(right))
    };
    let step = |from| Move::new(from, above(from, if grid.get(above(from, -1)) { -1 } else { 1 }));
    let mut moves: Vec<_> = outline.movers.marked().map(step).collect();
    moves.reverse();
    let left = outline.paired_left.marked().map(|lower| (above(lower, -1), lower));
    let right = outline.paired_right.marked().map(|lower| (above(lower, 1), lower));
    let proof =
        Proof { forced: Sorted::of(grid).forced.listed(), pairs: left.chain(right).collect() };
    let least = check_proof(grid, &proof)?;
    (check(grid, &moves, least).finding.verdict() == Verdict::Correct).then_some(least)
}

#[test]
fn an_outline_passes_just_when_its_lists_would() {
    let (mut random, mut budget, mut passed) = (Random::new(3), Budget::untimed(), [0; 2]);
    let narrow = [63, 64, 65, 128].into_iter().cycle().take(400).map(|columns| {
        let size = Size::new(4, columns).unwrap();
        Grid::from_fn(size, |square| (square.row + square.column) % 11 != 0)
    });
    for grid in grids(3000, 5).chain(narrow) {
        let Sorted { forced, open, .. } = Sorted::of(&grid);
        let matching = Matching::of(open, &mut Meter::new(&mut budget, Work::Light)).unwrap();
        let (rows, columns) = (grid.size().rows().into(), usize::from(grid.size().columns()));
        for changes in (0..4).cycle().take(20) {
            let mut outline = matching.outline(&forced);
            for _ in 0..changes {
                // The edges of the grid and of a word are where a shift could go wrong.
                let column = (random.below(6) + columns - 3.min(columns)) % columns;
                let square = Square::new(random.below(rows) as u16, column as u16);
                let Outline { movers, paired_left, paired_right } = &mut outline;
                let sets = [movers, paired_left, paired_right];
                let set = sets.into_iter().nth(random.below(3)).unwrap();
                set.set(square, !set.get(square));
            }
            let found = check_outline(&grid, &outline);
            assert_eq!(found, check_as_lists(&grid, &outline), "{grid:?} {outline:?}");
            passed[usize::from(found.is_some())] += 1;
        }
    }
    assert!(passed.iter().all(|&count| count > 10_000), "{passed:?}");
}
