//! `auto` on full rectangles, against the known facts.

use boardwalk::KnightMethod::{Auto, Pruned};
use boardwalk::{Board, Finish, Obstacle, Outcome, Square};

use crate::knight_plain::{solve, tour};
use crate::support::{Rng, size};

/// Schwenk's theorem, for `m <= n`.
fn has_closed_tour(m: u16, n: u16) -> bool {
    let both_odd = m % 2 == 1 && n % 2 == 1;
    !(both_odd || matches!((m, n), (1 | 2 | 4, _) | (3, 4 | 6 | 8)))
}

/// Whether an open tour starts on a square of `m` rows and `n` columns, for `m <= n`.
fn has_open_tour(m: u16, n: u16, start: Square) -> bool {
    let Square { row, column } = start;
    match (m, n) {
        (1, 1) => true,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 4) => column == 0 || column == 3,
        (3, 7) if (row, column) == (1, 3) => false,
        (3, 8) => !matches!((row, column), (1, 2 | 5)),
        (4, _) => row == 0 || row == 3,
        _ => m.is_multiple_of(2) || n.is_multiple_of(2) || start.has_corner_colour(),
    }
}

fn assert_agrees_with_the_facts(board: &Board, start: Square) {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let (m, n) = (rows.min(columns), rows.max(columns));
    let turned = if rows > columns { Square::new(start.column, start.row) } else { start };
    let facts =
        [(Finish::Anywhere, has_open_tour(m, n, turned)), (Finish::Closed, has_closed_tour(m, n))];
    for (finish, possible) in facts {
        let outcome = solve(board, start, finish, Auto).outcome;
        if let Outcome::Impossible(reason) = &outcome {
            assert!(reason.obstacle != Obstacle::Exhausted, "{rows}x{columns} {start:?}");
        }
        assert_eq!(tour(outcome).is_some(), possible, "{rows}x{columns} {start:?} {finish:?}");
    }
}

#[test]
fn every_start_to_20_by_20_agrees_with_the_facts() {
    for (rows, columns) in (1..=20).flat_map(|rows| (1..=20).map(move |columns| (rows, columns))) {
        let board = Board::open(size(rows, columns));
        board.free_squares().for_each(|start| assert_agrees_with_the_facts(&board, start));
    }
}

#[test]
fn large_and_thin_boards_agree_with_the_facts() {
    let mut rng = Rng::new(5);
    for round in 0..120 {
        let (mut rows, mut columns) = match round % 4 {
            0 => (rng.between(21, 400), rng.between(21, 400)),
            _ => (rng.between(1, 7), rng.between(21, 4096)),
        };
        if rng.chance(0.5) {
            (rows, columns) = (columns, rows);
        }
        let start =
            Square::new(rng.between(0, rows - 1) as u16, rng.between(0, columns - 1) as u16);
        assert_agrees_with_the_facts(&Board::open(size(rows, columns)), start);
    }
}

#[test]
fn the_largest_boards_have_their_tours() {
    for (side, start) in [(4096, Square::new(4095, 17)), (4095, Square::new(2001, 4001))] {
        let outcome = solve(&Board::open(size(side, side)), start, Finish::Anywhere, Auto).outcome;
        assert_eq!(tour(outcome).unwrap().len(), side * side);
    }
}

#[test]
fn every_pair_of_ends_that_the_colours_allow_is_joined_on_6_by_6_to_8_by_8() {
    for (rows, columns) in [(6, 6), (6, 7), (6, 8), (7, 7), (7, 8), (8, 8)] {
        let board = Board::open(size(rows, columns));
        for (start, end) in
            board.free_squares().flat_map(|a| board.free_squares().map(move |b| (a, b)))
        {
            let colours = (start.has_corner_colour(), end.has_corner_colour());
            let possible = match rows * columns % 2 {
                0 => colours.0 != colours.1,
                _ => colours == (true, true) && start != end,
            };
            let found = tour(solve(&board, start, Finish::At(end), Auto).outcome);
            assert_eq!(found.is_some(), possible, "{rows}x{columns} {start:?} {end:?}");
        }
    }
}

#[test]
fn ends_on_narrow_boards_agree_with_depth_first_search() {
    for (rows, columns) in [(3, 8), (3, 9), (4, 5), (4, 6), (5, 5)] {
        let board = Board::open(size(rows, columns));
        for (start, end) in
            board.free_squares().flat_map(|a| board.free_squares().map(move |b| (a, b)))
        {
            let found = |how| tour(solve(&board, start, Finish::At(end), how).outcome).is_some();
            assert_eq!(found(Auto), found(Pruned), "{rows}x{columns} {start:?} {end:?}");
        }
    }
}
