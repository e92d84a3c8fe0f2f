//! Counting tours.

use boardwalk::{Board, Budget, GaveUp, Grid, Square, count_knight, read_size, read_square};

use crate::knight_plain::{is_jump, last_squares, small_board};
use crate::support::{Rng, cases, size};

fn count(board: &Board, start: Option<Square>, closed: bool) -> String {
    count_knight(board, start, closed, &mut Budget::untimed()).unwrap().to_string()
}

#[test]
fn counts_match_the_published_ones() {
    for case in cases("knight-counts") {
        let size = read_size(case["size"].as_str().unwrap()).unwrap();
        let start = case["start"].as_str().map(|start| read_square(start, size).unwrap());
        let counted = count(&Board::open(size), start, case["closed"] == true);
        assert_eq!(counted, case["count"].to_string(), "{case}");
    }
}

#[test]
fn counts_agree_with_enumeration() {
    let (mut rng, mut with_loops) = (Rng::new(3), 0);
    for _ in 0..400 {
        let board = small_board(&mut rng);
        let (mut all, mut loops) = (0, 0);
        for start in board.free_squares() {
            let lasts = last_squares(&board, start);
            assert_eq!(count(&board, Some(start), false), lasts.len().to_string(), "{board:?}");
            all += lasts.len();
            loops = lasts.iter().filter(|&&last| is_jump(last, start)).count() / 2;
        }
        assert_eq!(count(&board, None, false), all.to_string(), "{board:?}");
        assert_eq!(count(&board, None, true), loops.to_string(), "{board:?}");
        with_loops += usize::from(loops > 0);
    }
    assert!(with_loops > 10, "{with_loops}");
}

#[test]
fn counts_to_a_given_end_agree_with_enumeration() {
    let (mut rng, mut with_tours) = (Rng::new(4), 0);
    for _ in 0..150 {
        let board = small_board(&mut rng);
        let lasts: Vec<_> = board.free_squares().map(|start| last_squares(&board, start)).collect();
        for end in board.free_squares() {
            let count = |start| {
                boardwalk::knight::count_to(&board, start, end, &mut Budget::untimed()).unwrap()
            };
            let mut all = 0;
            for (start, lasts) in board.free_squares().zip(&lasts) {
                let tours = lasts.iter().filter(|&&last| last == end).count();
                assert_eq!(count(Some(start)).to_string(), tours.to_string(), "{board:?} {end:?}");
                (all, with_tours) = (all + tours, with_tours + usize::from(tours > 0));
            }
            assert_eq!(count(None).to_string(), all.to_string(), "{board:?} {end:?}");
        }
    }
    assert!(with_tours > 500, "{with_tours}");
}

#[test]
fn a_count_past_128_bits_is_the_same_from_either_end() {
    let holed = |columns: [u16; 2]| {
        let is_hole = |square: Square| square.row == 0 && columns.contains(&square.column);
        Board::blocking(Grid::from_fn(size(3, 140), is_hole))
    };
    let counted = count(&holed([10, 31]), None, true);
    assert!(counted.len() > 40, "{counted}");
    assert_eq!(counted, count(&holed([129, 108]), None, true));
}

#[test]
fn a_wide_frontier_of_few_states_is_counted() {
    // A ring of 72 squares: a diamond whose sides are straight runs of jumps.
    let on_ring = |square: Square| square.row.abs_diff(36) + 2 * square.column.abs_diff(18) == 36;
    let ring = Board::blocking(Grid::from_fn(size(73, 37), |square| !on_ring(square)));
    assert_eq!(count(&ring, None, true), "1");
    assert_eq!(count(&ring, None, false), "144");
}

#[test]
fn a_wide_board_with_a_plain_obstacle_counts_zero() {
    let sealed = [Square::new(1, 2), Square::new(2, 1), Square::new(50, 50), Square::new(52, 52)];
    let board = Board::blocking(Grid::from_fn(size(100, 100), |square| sealed.contains(&square)));
    assert_eq!(count(&board, None, false), "0");
    assert_eq!(count(&board, None, true), "0");
    assert_eq!(count(&Board::open(size(99, 99)), Some(Square::new(0, 1)), false), "0");
}

#[test]
fn counting_obeys_its_budget() {
    for side in [8, 100, 1000] {
        let board = Board::open(size(side, side));
        let mut small = Budget::untimed().with_memory(1 << 20);
        let gave_up = count_knight(&board, None, true, &mut small);
        assert_eq!(gave_up, Err(GaveUp::OutOfMemory { bytes: 1 << 20 }));
        let gave_up = count_knight(&board, None, true, &mut Budget::watched(|_| false));
        assert_eq!(gave_up, Err(GaveUp::OutOfTime));
    }
}
