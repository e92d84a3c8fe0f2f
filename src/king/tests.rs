//! What only the page uses, and the limit on routing.

use super::detour::Detour;
use super::*;
use crate::board::{Board, Grid, Size, Square};
use crate::budget::{Budget, Meter, Work};

/// A chessboard with a wall up column D, open at the top.
fn fenced() -> Board {
    Board::blocking(Grid::from_fn(Size::CHESS, |square| square.column == 3 && square.row > 0))
}

#[test]
fn pairs_chosen_by_hand_must_be_allowed_and_apart() {
    let board = Board::open(Size::CHESS);
    let walk = Walk::new(&board, Size::CHESS.bottom_left()).unwrap();
    let program = parse("FORWARD 1 TORIGHT 1 FORWARD 0 TORIGHT 1 TOLEFT 1", Size::CHESS).unwrap();
    let with = |pairs: &[usize]| substitute(&program, walk, pairs, &mut Budget::untimed());
    assert_eq!(with(&[2, 0]).unwrap(), "REACH B2 REACH C2 TOLEFT 1");
    assert_eq!(with(&[1, 0]), Err(SubstituteError::PairsOverlap { pair: 1 }));
    for pair in [3, 4, usize::MAX] {
        assert_eq!(with(&[pair]), Err(SubstituteError::NotAPair { pair }));
    }
}

#[test]
fn distances_go_round_walls() {
    let found = distances(&fenced(), Square::new(7, 2));
    assert_eq!(found[56..], [2, 1, 0, u32::MAX, 14, 14, 14, 14]);
}

#[test]
fn the_limit_on_routing_counts_every_search_of_a_run() {
    let (board, mut budget, mut detour) = (fenced(), Budget::untimed(), Detour::new(70));
    let mut meter = Meter::new(&mut budget, Work::Light);
    let mut search = || detour.length(&board, Square::new(7, 2), Square::new(7, 4), &mut meter);
    assert_eq!(search(), Ok(14));
    assert_eq!(search(), Err(StopFault::TooMuchRouting { limit: 70 }));
}
