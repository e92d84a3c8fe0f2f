//! The three textbook methods, and finishing a partial tour.

use boardwalk::KnightMethod::{Auto, Backtrack, Pruned, Warnsdorff};
use boardwalk::{
    Board, Budget, Finish, GaveUp, Grid, KnightUnknown, Obstacle, Outcome, Quest, Size, Square,
    complete_knight, read_square, read_squares, solve_knight,
};

use crate::knight_plain::{finishes, is_jump, pick, small_board, solve, tour};
use crate::support::{Rng, cases, size};

#[test]
fn depth_first_methods_find_the_known_first_tours() {
    let board = Board::open(Size::CHESS);
    for case in cases("knight-first-tours") {
        let start = read_square(case["start"].as_str().unwrap(), Size::CHESS).unwrap();
        let expected = read_squares(case["tour"].as_str().unwrap(), Size::CHESS).ok();
        assert_eq!(tour(solve(&board, start, Finish::Anywhere, Pruned).outcome), expected);
        // The one case of 250 million placements is left to the benchmark.
        if let Some(placements @ ..100_000_000) = case["backtrackPlacements"].as_u64() {
            let solution = solve(&board, start, Finish::Anywhere, Backtrack);
            assert_eq!(solution.placements, Some(placements));
            assert_eq!(tour(solution.outcome), expected);
        }
    }
}

#[test]
fn pruned_needs_few_placements_from_every_square() {
    let board = Board::open(Size::CHESS);
    for start in Size::CHESS.squares() {
        let solution = solve(&board, start, Finish::Anywhere, Pruned);
        let most = if start == Square::new(0, 0) { 2_000 } else { 10_000 };
        assert!(solution.placements.unwrap() < most, "{start:?}: {:?}", solution.placements);
        assert!(tour(solution.outcome).is_some());
    }
}

#[test]
fn pruned_finds_the_same_tour_as_backtrack() {
    let (mut rng, mut tours) = (Rng::new(1), 0);
    for _ in 0..1500 {
        let board = small_board(&mut rng);
        let start = pick(&mut rng, &board.free_squares().collect::<Vec<_>>());
        for finish in finishes(&mut rng, &board) {
            let [plain, pruned] = [Backtrack, Pruned].map(|how| solve(&board, start, finish, how));
            assert!(pruned.placements <= plain.placements);
            let expected = tour(plain.outcome);
            tours += usize::from(expected.is_some());
            assert_eq!(tour(pruned.outcome), expected, "{board:?} {start:?} {finish:?}");
        }
    }
    assert!(tours > 200, "{tours}");
}

#[test]
fn warnsdorff_sticks_from_one_square_of_the_chessboard() {
    let board = Board::open(Size::CHESS);
    let stuck = |start| match solve(&board, start, Finish::Anywhere, Warnsdorff).outcome {
        Outcome::Tour(_) => None,
        Outcome::Unknown(KnightUnknown::Stuck { path, .. }) => Some((start, path.len())),
        other => panic!("{other:?}"),
    };
    let stuck: Vec<_> = Size::CHESS.squares().filter_map(stuck).collect();
    assert_eq!(stuck, [(Square::new(3, 2), 60)]);
}

#[test]
fn an_endless_search_stops_when_told() {
    let board = Board::open(size(30, 30));
    let quest = Quest::new(&board, None, Finish::Closed).unwrap();
    let mut budget = Budget::watched(|progress| progress.done < 500_000);
    let outcome = solve_knight(quest, Backtrack, &mut budget).outcome;
    assert_eq!(outcome, Outcome::Unknown(KnightUnknown::GaveUp(GaveUp::OutOfTime)));
}

#[test]
fn a_long_search_of_a_board_with_no_tour_ends_with_the_reason() {
    let board = Board::blocking(Grid::from_fn(Size::CHESS, |at| at == Square::new(7, 7)));
    let quest = Quest::new(&board, None, Finish::Anywhere).unwrap();
    let proven = solve_knight(quest, Auto, &mut Budget::untimed()).outcome;
    for most in [500_000, 50_000_000] {
        let mut budget = Budget::watched(|progress| progress.done < most);
        let solution = solve_knight(quest, Backtrack, &mut budget);
        assert_eq!(solution.outcome, proven);
        assert!(solution.placements < Some(40_000_000));
    }
}

#[test]
fn a_partial_tour_is_finished_exactly_when_some_next_jump_can_be() {
    let (mut rng, mut finished) = (Rng::new(2), 0);
    for _ in 0..800 {
        let board = small_board(&mut rng);
        let free: Vec<_> = board.free_squares().collect();
        for finish in finishes(&mut rng, &board) {
            let mut path = vec![pick(&mut rng, &free)];
            let quest = Quest::new(&board, Some(path[0]), finish).unwrap();
            let rest = |path: &[Square]| tour(complete_knight(quest, path, &mut Budget::untimed()));
            let mut possible = tour(solve(&board, path[0], finish, Auto).outcome).is_some();
            while path.len() < free.len() {
                let head = path[path.len() - 1];
                let is_next = |next: &Square| is_jump(head, *next) && !path.contains(next);
                let with = |next| [&path[..], &[next]].concat();
                let jumps = free.iter().copied().filter(is_next);
                let good: Vec<_> = jumps.filter(|&next| rest(&with(next)).is_some()).collect();
                assert_eq!(!good.is_empty(), possible, "{board:?} {finish:?} {path:?}");
                possible = !good.is_empty();
                if !possible {
                    break;
                }
                path.push(pick(&mut rng, &good));
                assert!(rest(&path).unwrap().starts_with(&path));
            }
            finished += usize::from(possible);
        }
    }
    assert!(finished > 100, "{finished}");
}

#[test]
fn a_path_that_breaks_the_rules_is_not_finished() {
    let board = Board::open(Size::CHESS);
    let quest = Quest::new(&board, None, Finish::Anywhere).unwrap();
    let square = Square::new(900, 1);
    let outcome = complete_knight(quest, &[quest.start(), square], &mut Budget::untimed());
    let Outcome::Impossible(reason) = outcome else { panic!("{outcome:?}") };
    assert_eq!(reason.obstacle, Obstacle::BrokenPath { square });
}
