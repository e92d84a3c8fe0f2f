//! `auto` on boards with holes.

use boardwalk::KnightMethod::{Auto, Pruned};
use boardwalk::{
    Board, Budget, Finish, GaveUp, Grid, KnightUnknown, Obstacle, Outcome, Quest, Square,
    read_square, solve_knight,
};

use crate::knight_plain::{finishes, last_squares, pick, small_board, solve, suits, tour};
use crate::support::{Rng, board, cases, rows, size};

#[test]
fn auto_agrees_with_enumeration() {
    let (mut rng, mut tours) = (Rng::new(4), 0);
    for _ in 0..6000 {
        let board = small_board(&mut rng);
        let start = pick(&mut rng, &board.free_squares().collect::<Vec<_>>());
        let lasts = last_squares(&board, start);
        for finish in finishes(&mut rng, &board) {
            let possible = lasts.iter().any(|&last| suits(&board, start, finish, last));
            let found = tour(solve(&board, start, finish, Auto).outcome);
            assert_eq!(found.is_some(), possible, "{board:?} {start:?} {finish:?}");
            tours += usize::from(possible);
        }
    }
    assert!(tours > 1000, "{tours}");
}

/// The boards of `knight-edge` are made up: holes were added until a tour was only just possible,
/// or only just not. The outcomes in both files come from OR-Tools CP-SAT.
#[test]
fn boards_with_holes_have_their_known_outcomes() {
    for case in cases("knight-holes").into_iter().chain(cases("knight-edge")) {
        let board = board(&rows(&case["board"]));
        let start = read_square(case["start"].as_str().unwrap(), board.size()).unwrap();
        let finish = if case["closed"] == true { Finish::Closed } else { Finish::Anywhere };
        let found = tour(solve(&board, start, finish, Auto).outcome);
        assert_eq!(found.is_some(), case["outcome"] == "tour", "{case}");
    }
}

/// Takes out one square of each colour at a time, for as long as some pair leaves a tour.
#[test]
fn what_auto_has_to_search_for_in_vain_pruned_cannot_find_either() {
    let (mut rng, mut searched) = (Rng::new(6), 0);
    for round in 0..60 {
        let (mut holes, start) = (Grid::new(size(5 + round % 2, 6)), Square::new(0, 0));
        let finish = [Finish::Anywhere, Finish::Closed, Finish::At(Square::new(2, 3))][round % 3];
        let others = |&at: &Square| at != start && finish != Finish::At(at);
        let squares: Vec<_> = holes.size().squares().filter(others).collect();
        for _ in 0..150 {
            let mut more = holes.clone();
            (0..2).for_each(|_| more.set(pick(&mut rng, &squares), true));
            let board = Board::blocking(more.clone());
            let outcome = solve(&board, start, finish, Auto).outcome;
            match outcome {
                Outcome::Tour(_) => holes = more,
                Outcome::Impossible(reason)
                    if matches!(reason.obstacle, Obstacle::Exhausted | Obstacle::Cases { .. }) =>
                {
                    // `pruned` takes its reason from `auto`, but finds any tour by itself.
                    assert_eq!(tour(solve(&board, start, finish, Pruned).outcome), None);
                    searched += 1;
                }
                other => assert_eq!(tour(other), None),
            }
        }
    }
    assert!(searched > 10, "{searched}");
}

/// A board with `pairs` holes of each colour, none near an edge.
fn sprinkled(side: usize, pairs: usize) -> Board {
    let (mut rng, mut holes) = (Rng::new(7), Grid::new(size(side, side)));
    while holes.count() < 2 * pairs {
        let square = Square::new(rng.between(4, side - 5) as u16, rng.between(4, side - 5) as u16);
        if square.has_corner_colour() == holes.count().is_multiple_of(2) {
            holes.set(square, true);
        }
    }
    Board::blocking(holes)
}

#[test]
fn large_boards_with_holes_have_their_tours() {
    for (board, finish) in [
        (sprinkled(100, 200), Finish::Anywhere),
        (sprinkled(100, 3), Finish::At(Square::new(99, 0))),
        (sprinkled(300, 450), Finish::Anywhere),
        (sprinkled(1000, 5), Finish::Closed),
    ] {
        let found = tour(solve(&board, Square::new(0, 0), finish, Auto).outcome);
        assert_eq!(found.map(|tour| tour.len()), Some(board.free_count()));
    }
}

/// `count`×`count` rooms of 6×6. Each wall is two thick, and has one stepping stone.
fn rooms(count: usize) -> Board {
    Board::blocking(Grid::from_fn(size(8 * count - 2, 8 * count - 2), |square| {
        let at = (square.row % 8, square.column % 8);
        at.0.max(at.1) >= 6 && at != (3, 7) && at != (6, 3)
    }))
}

/// That there is no closed tour is confirmed by `benches/peers/room_count.py`.
#[test]
fn a_board_of_rooms_is_decided_with_little_work() {
    let board = rooms(9);
    for (finish, squares) in [(Finish::Anywhere, Some(board.free_count())), (Finish::Closed, None)]
    {
        let mut reports = 0..10;
        let mut budget = Budget::watched(|_| reports.next().is_some());
        let outcome =
            solve_knight(Quest::new(&board, None, finish).unwrap(), Auto, &mut budget).outcome;
        assert_eq!(tour(outcome).map(|tour| tour.len()), squares);
    }
}

#[test]
fn auto_stops_at_whichever_report_says_so() {
    for board in [sprinkled(400, 300), rooms(20), Board::open(size(1500, 1500))] {
        let quest = Quest::new(&board, None, Finish::Closed).unwrap();
        for allowed in [0, 2, 5] {
            let mut reports = 0;
            let mut budget = Budget::watched(|_| {
                reports += 1;
                reports <= allowed
            });
            let outcome = solve_knight(quest, Auto, &mut budget).outcome;
            drop(budget);
            assert_eq!(outcome, Outcome::Unknown(KnightUnknown::GaveUp(GaveUp::OutOfTime)));
            assert_eq!(reports, allowed + 1);
        }
    }
}
