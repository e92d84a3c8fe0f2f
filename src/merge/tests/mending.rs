//! A mended minimum is that of a fresh solve, whatever was edited.

use super::grids;
use crate::board::{Grid, Size, Square};
use crate::budget::{Budget, Meter, Work};
use crate::merge::matching::{Matching, Sorted};
use crate::merge::{Mender, Method, Unknown, solve, work};
use crate::random::Random;

fn afresh(grid: &Grid) -> usize {
    solve(grid, Method::Auto, &mut Budget::untimed()).unwrap().moves.len()
}

fn mended(mender: &mut Mender, grid: &Grid) -> Result<usize, Unknown> {
    mender.minimum(grid, &mut Budget::untimed()).map(|minimum| minimum.moves)
}

fn filled(side: usize, density: f64, random: &mut Random) -> Grid {
    Grid::from_fn(Size::new(side, side).unwrap(), |_| random.chance(density))
}

fn any_square(size: Size, random: &mut Random) -> Square {
    let [row, column] = [size.rows(), size.columns()].map(|side| random.below(side.into()) as u16);
    Square::new(row, column)
}

/// The grid after a click, a stroke, a scatter of clicks, an undo, a resize or a new fill.
fn edited(past: &[Grid], random: &mut Random) -> Grid {
    let mut grid = past[past.len() - 1].clone();
    let size = grid.size();
    let mut square = any_square(size, random);
    match random.below(100) {
        0..30 => grid.set(square, !grid.get(square)),
        // Without this, a dense grid would fade to half black.
        30..55 => {
            let mut onward = size.squares().filter(|&other| other >= square);
            grid.set(onward.find(|&other| !grid.get(other)).unwrap_or(square), true);
        }
        55..75 => {
            let (on, step) = (random.chance(0.8), (random.below(2), random.below(3)));
            for _ in 0..random.below(40) {
                grid.set(square, on);
                square = size.step(square, (step.0 as i32, step.1 as i32 - 1)).unwrap_or(square);
            }
        }
        75..80 => (0..60).for_each(|_| grid.set(any_square(size, random), random.chance(0.9))),
        80..97 => grid = past[past.len() - 1 - random.below(past.len().min(20))].clone(),
        97..99 => {
            let side = |side: u16| (usize::from(side) + random.below(3)).max(2) - 1;
            let [rows, columns] = [size.rows(), size.columns()].map(side);
            grid = Grid::from_fn(Size::new(rows, columns).unwrap(), |square| grid.get(square));
        }
        _ => grid = Grid::from_fn(size, |_| random.chance(0.95)),
    }
    grid
}

#[test]
fn a_mended_minimum_is_that_of_a_fresh_solve() {
    let (mut mender, mut random) = (Mender::default(), Random::new(16));
    for (run, first) in grids(90, 12).chain(grids(24, 140)).enumerate() {
        let mut past = vec![first];
        for edit in 0..400 {
            let grid = edited(&past, &mut random);
            assert_eq!(mended(&mut mender, &grid), Ok(afresh(&grid)), "run {run}, edit {edit}");
            past.push(grid);
        }
    }
}

#[test]
fn most_clicks_are_mended_with_a_small_part_of_the_work() {
    let (mut random, mut budget) = (Random::new(1), Budget::untimed());
    for density in [0.9, 0.97, 0.99] {
        let mut grid = filled(300, density, &mut random);
        let whole = work(&grid, Method::Auto, &mut budget).unwrap();
        let mut meter = Meter::new(&mut budget, Work::Light);
        let mut matching = Matching::of(Sorted::of(&grid).open, &mut meter).unwrap();
        let mut costs = [(); 101].map(|()| {
            let (square, before) = (any_square(grid.size(), &mut random), meter.done());
            grid.set(square, !grid.get(square));
            assert_eq!(matching.mend(&Sorted::of(&grid).open, &mut meter), Ok(true));
            meter.done() - before
        });
        costs.sort_unstable();
        assert!(costs[50] < whole / 50, "{} of {whole}", costs[50]);
    }
}

#[test]
fn a_mender_that_was_stopped_is_right_the_next_time() {
    let (mut mender, mut random) = (Mender::default(), Random::new(2));
    let mut grid = filled(800, 0.97, &mut random);
    // The first stop is in a fresh solve, and the others half way through mending.
    for _ in 0..3 {
        let stopped = mender.minimum(&grid, &mut Budget::watched(|_| false));
        assert_eq!(stopped, Err(Unknown::OutOfTime { method: Method::Auto }));
        assert_eq!(mended(&mut mender, &grid), Ok(afresh(&grid)));
        (0..3000).for_each(|_| grid.set(any_square(grid.size(), &mut random), false));
    }
}
