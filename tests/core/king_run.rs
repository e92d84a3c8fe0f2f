//! Runs: both routes, walls, and the limits.

use boardwalk::{
    Board, Budget, Describe, Grid, Route, Size, Spelling, Square, StopFault, StopKind, Walk,
    run_king,
};

use crate::king_support::{
    SAMPLE, STEPS, names, plain_distances, program, random_board, run_from, step, walk,
};
use crate::support::{Rng, board, size};

fn path(board: &Board, source: &str, route: Route) -> String {
    names(&run_from(walk(board, "A1"), source, route).squares, board.size())
}

#[test]
fn the_sample_takes_each_route() {
    let open = Board::open(Size::CHESS);
    assert_eq!(path(&open, SAMPLE, Route::Shortest), "A1 A2 A3 B3 C3 D3 E4");
    assert_eq!(path(&open, SAMPLE, Route::Straight), "A1 A2 A3 B3 C3 D3 E3 E4");
    assert_eq!(path(&open, "REACH C5", Route::Shortest), "A1 B2 C3 C4 C5");
}

#[test]
fn a_zero_count_and_a_reach_to_the_same_square_make_no_move() {
    let open = Board::open(Size::CHESS);
    let run = run_from(walk(&open, "A1"), "TOLEFT 0 REACH A1 FORWARD 1 REACH A2", Route::Shortest);
    assert_eq!((run.ends, run.stop), (vec![0, 0, 1, 1], None));
}

#[test]
fn leaving_the_board_names_the_command_and_the_last_square() {
    let open = Board::open(Size::CHESS);
    let run = run_from(walk(&open, "A1"), "TORIGHT 1\n  FORWARD 9\nTORIGHT 1", Route::Shortest);
    let stop = run.stop.unwrap();
    assert_eq!((run.ends, stop.command, stop.kind()), (vec![1, 8], 1, StopKind::No));
    assert_eq!(
        stop.describe(Spelling::default()),
        "Line 2, column 3: FORWARD 9 would take the king off the board. He stops on B8."
    );
}

#[test]
fn a_wall_stops_a_walk_where_it_stands_and_a_reach_before_it_moves() {
    let walled = board(&["...#.", "...##", "..#.."]);
    let wall = StopFault::Wall { wall: Square::new(2, 2) };
    for (source, route, squares, fault) in [
        ("TORIGHT 3", Route::Shortest, "A1 B1", wall),
        ("REACH C1", Route::Shortest, "A1", wall),
        ("REACH D1", Route::Straight, "A1", wall),
        ("REACH E3", Route::Shortest, "A1", StopFault::NoRoute { target: Square::new(0, 4) }),
    ] {
        let run = run_from(walk(&walled, "A1"), source, route);
        assert_eq!(names(&run.squares, walled.size()), squares, "{source}");
        assert_eq!(run.stop.unwrap().fault, fault, "{source}");
    }
}

#[test]
fn a_diagonal_passes_between_two_walls() {
    assert_eq!(path(&board(&["#.", ".#"]), "REACH B2", Route::Shortest), "A1 B2");
}

/// The documented route: of the moves that keep it shortest, the one that ends nearest the target.
fn plain_route(board: &Board, from: Square, to: Square) -> Option<Vec<Square>> {
    let distance = plain_distances(board, to);
    let crow = |at: &Square| at.row.abs_diff(to.row).pow(2) + at.column.abs_diff(to.column).pow(2);
    let mut route = vec![from];
    for left in (0..distance(from)?).rev() {
        let onward = STEPS.iter().filter_map(|&offset| step(board, route[route.len() - 1], offset));
        route.push(onward.filter(|&next| distance(next) == Some(left)).min_by_key(crow)?);
    }
    Some(route)
}

#[test]
fn shortest_routes_are_those_of_plain_breadth_first_search() {
    let (mut rng, mut cut_off) = (Rng::new(1), 0);
    for longest in std::iter::repeat_n(14, 3000).chain(std::iter::repeat_n(150, 40)) {
        let (board, start) = random_board(&mut rng, longest);
        let free: Vec<_> = board.free_squares().collect();
        let targets: Vec<_> = (0..6).map(|_| free[rng.between(0, free.len() - 1)]).collect();
        let source: String =
            targets.iter().map(|to| format!("REACH {},{};", to.row, to.column)).collect();

        let mut expected = vec![start];
        let arrives = targets.iter().all(|&to| {
            let route = plain_route(&board, expected[expected.len() - 1], to);
            route.map(|route| expected.extend(&route[1..])).is_some()
        });
        let run = run_from(Walk::new(&board, start).unwrap(), &source, Route::Shortest);
        assert_eq!((run.squares, run.stop.is_none()), (expected, arrives), "{board:?} {source}");
        cut_off += usize::from(!arrives);
    }
    assert!(cut_off > 50, "{cut_off}");
}

#[test]
fn a_run_may_make_twenty_million_moves_and_no_more() {
    let long = Board::open(size(1, 4001));
    let source = "TORIGHT 4000 REACH A1\n".repeat(2500) + "TORIGHT 1";
    let run = run_from(walk(&long, "A1"), &source, Route::Shortest);
    assert_eq!((run.moves(), run.squares.len()), (20_000_000, 20_000_001));
    let stop = run.stop.unwrap();
    assert_eq!((stop.command, stop.kind()), (5000, StopKind::Limit));
}

#[test]
fn a_search_round_walls_obeys_the_budget() {
    let fence = Grid::from_fn(size(1000, 1000), |square| square.column == 500 && square.row > 0);
    let fence = Board::blocking(fence);
    let program = program("REACH 999,999", &fence);
    let run =
        run_king(&program, walk(&fence, "A1"), Route::Shortest, &mut Budget::watched(|_| false));
    let stop = run.stop.unwrap();
    assert_eq!((stop.fault, stop.kind()), (StopFault::OutOfTime, StopKind::Unknown));
}

#[test]
fn a_stop_is_an_error_that_names_squares_rightly_on_any_board() {
    let board = boardwalk::Board::open(boardwalk::Size::new(3, 3).unwrap());
    let program = boardwalk::king::parse("FORWARD 5", board.size()).unwrap();
    let run = run_king(&program, walk(&board, "B1"), Route::Shortest, &mut Budget::untimed());
    let error: Box<dyn std::error::Error> = run.stop.unwrap().into();
    assert!(error.to_string().contains("0,1"), "{error}");
}
