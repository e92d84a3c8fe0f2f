//! Holds the tuned code to its plain twins, and tests what only the page uses.

mod mending;
mod words;

use std::collections::HashSet;

use super::*;
use crate::board::{Grid, Size, Square};
use crate::budget::{Budget, GaveUp};
use crate::random::Random;

/// Seeded grids with sides up to `longest`, from sparse to full.
fn grids(count: usize, longest: usize) -> impl Iterator<Item = Grid> {
    let mut random = Random::new(longest as u64);
    [0.3, 0.6, 0.8, 0.9, 0.97, 1.0].into_iter().cycle().take(count).map(move |density| {
        let size = Size::new(1 + random.below(longest), 1 + random.below(longest)).unwrap();
        Grid::from_fn(size, |_| random.chance(density))
    })
}

fn full(side: usize) -> Grid {
    Grid::from_fn(Size::new(side, side).unwrap(), |_| true)
}

fn after(grid: &Grid, step: Move) -> Option<Grid> {
    let mut next = grid.clone();
    play(&mut next, step).ok().map(|()| next)
}

/// The positions that one move can reach from any of `level`.
fn plain_next_level(level: &HashSet<Grid>) -> HashSet<Grid> {
    let next = |grid| legal_moves(grid).map(move |step| after(grid, step).unwrap());
    level.iter().flat_map(next).collect()
}

fn assert_levels_are_plain(grid: &Grid, most: usize) {
    let mut levels = Levels::new(grid);
    let mut plain = HashSet::from([grid.clone()]);
    let is_over = |grid: &Grid| legal_moves(grid).next().is_none();
    for depth in 0..most {
        if depth > 0 {
            plain = plain_next_level(&plain);
        }
        let level = levels.next_level(&mut Budget::untimed()).unwrap();
        assert_eq!((level.depth, level.positions), (depth, plain.len() as u64));
        assert_eq!(level.solved, plain.iter().any(is_over));
        assert_eq!(level.solved, level.samples.first().is_some_and(is_over));
        let samples = HashSet::from_iter(level.samples);
        assert!(samples.len() == plain.len().min(12) && samples.is_subset(&plain));
    }
}

#[test]
fn the_legal_moves_are_those_that_can_be_played() {
    for grid in grids(120, 27) {
        let up =
            |from| [-1, 1].map(|right| Some(Move::new(from, grid.size().step(from, (-1, right))?)));
        let all = grid.size().squares().flat_map(up).flatten();
        let playable: Vec<_> = all.filter(|&step| after(&grid, step).is_some()).collect();
        assert_eq!(legal_moves(&grid).collect::<Vec<_>>(), playable);

        let mut stuck = grid.clone();
        playable.iter().for_each(|step| stuck.set(step.from, false));
        assert_eq!(fixed(&grid), stuck);
    }
}

#[test]
fn a_foul_leaves_the_grid_alone() {
    let mut grid = full(3);
    assert!(play(&mut grid, Move::new(Square::new(1, 1), Square::new(2, 2))).is_err());
    assert_eq!(grid, full(3));
}

#[test]
fn push_relabel_finds_as_many_pairs_as_the_textbook() {
    for grid in grids(12_000, 16).chain(grids(300, 140)) {
        let mut growth = Growth::new(&grid);
        let paths = std::iter::from_fn(|| growth.next_path()).count();
        let proof = solve(&grid, Method::Auto, &mut Budget::untimed()).unwrap().proof.unwrap();
        assert_eq!((proof.forced, proof.pairs.len()), (growth.forced(), paths), "{grid:?}");
    }
}

#[test]
fn each_path_alternates_and_makes_one_more_pair() {
    let mut longest = 0;
    for grid in grids(200, 14) {
        let mut growth = Growth::new(&grid);
        let mut pairs = HashSet::new();
        while let Some(path) = growth.next_path() {
            for (at, link) in path.windows(2).enumerate() {
                let pair = (link[0].min(link[1]), link[0].max(link[1]));
                assert!(if at % 2 == 0 { pairs.insert(pair) } else { pairs.remove(&pair) });
            }
            let proof = Proof { forced: growth.forced(), pairs: growth.pairs() };
            assert_eq!(check_proof(&grid, &proof), Some(proof.forced.len() + pairs.len()));
            assert_eq!(HashSet::from_iter(proof.pairs), pairs);
            assert!(path.len().is_multiple_of(2));
            longest = longest.max(path.len());
        }
        assert_eq!(growth.next_path(), None);
    }
    assert!(longest >= 8, "some paths must really swap partners");
}

#[test]
fn the_levels_are_those_of_a_plain_search() {
    for grid in grids(60, 4) {
        assert_levels_are_plain(&grid, 15);
    }
}

#[test]
fn a_position_may_be_longer_than_a_word() {
    assert_levels_are_plain(&full(10), 3);
}

#[test]
fn a_search_goes_on_from_where_it_gave_up() {
    let (mut steady, mut stopping) = (Levels::new(&full(6)), Levels::new(&full(6)));
    let mut stops = 0;
    for _ in 0..6 {
        let mut attempt = stopping.next_level(&mut Budget::untimed().with_memory(1 << 16));
        while attempt.is_err() {
            stops += 1;
            attempt = stopping.next_level(&mut Budget::watched(|_| false));
        }
        assert_eq!(attempt, steady.next_level(&mut Budget::untimed()));
    }
    assert!(stops > 6);
}

#[test]
fn the_work_of_search_explodes_and_that_of_matching_does_not() {
    let work =
        |side, method| work(&full(side), method, &mut Budget::untimed().with_memory(32 << 20));
    let (small, large) = (work(3, Method::Bfs).unwrap(), work(5, Method::Bfs).unwrap());
    assert!(large > 1000 * small);
    assert_eq!(work(4096, Method::Bfs), Err(GaveUp::OutOfMemory { bytes: 32 << 20 }));
    let (small, large) = (work(10, Method::Auto).unwrap(), work(100, Method::Auto).unwrap());
    assert!((50 * small..200 * small).contains(&large));
}
