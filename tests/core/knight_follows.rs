//! Holding a tour to a method, and to the start that a task gives.

use boardwalk::Budget;
use boardwalk::board::{Board, Size, Square, Verdict};
use boardwalk::knight::{self, Finding, Finish, Follows, Method, Outcome, Quest, Unknown};

use crate::support::size;

fn path(board: &Board, start: Square, method: Method) -> Vec<Square> {
    let quest = Quest::new(board, Some(start), Finish::Anywhere).unwrap();
    match knight::solve(quest, method, &mut Budget::untimed()).outcome {
        Outcome::Tour(tour) => tour.into_squares(),
        Outcome::Unknown(Unknown::Stuck { path, .. }) => path,
        other => panic!("{other:?}"),
    }
}

fn finding(
    board: &Board,
    path: &[Square],
    start: Option<Square>,
    follows: Option<Follows>,
) -> Finding {
    let text: String = path.iter().map(|at| format!("({}, {}) ", at.row, at.column)).collect();
    let answers = knight::read_answers(&text, Some(board)).unwrap();
    let judged = knight::judge(answers, start, Finish::Anywhere, follows, &mut Budget::untimed());
    judged.unwrap().checked.finding
}

#[test]
fn warnsdorffs_rule_allows_any_tie_and_an_honest_dead_end() {
    let (board, rule) = (Board::open(Size::CHESS), Some(Follows::Warnsdorff));
    let mut dead_ends = 0;
    for start in Size::CHESS.squares() {
        let own = path(&board, start, Method::Warnsdorff);
        // A mirror image breaks each tie another way.
        let mirrored = Vec::from_iter(own.iter().map(|at| Square::new(7 - at.row, at.column)));
        for path in [&own, &mirrored] {
            let found = finding(&board, path, None, rule);
            assert_eq!(found.verdict(), Verdict::Correct, "{start:?}");
            dead_ends += usize::from(matches!(found, Finding::HonestDeadEnd { .. }));
        }
        assert_eq!(finding(&board, &own[..40], None, rule).verdict(), Verdict::Unfinished);
    }
    assert_eq!(dead_ends, 2);
}

#[test]
fn the_first_jump_against_warnsdorffs_rule_is_named() {
    let squares = [(0, 0), (1, 2), (3, 3), (0, 0)].map(Square::from);
    let found = finding(&Board::open(Size::CHESS), &squares, None, Some(Follows::Warnsdorff));
    assert!(
        matches!(found, Finding::NotFewestOnward { step: 3, onward: 7, fewest: 3, .. }),
        "{found:?}"
    );
}

#[test]
fn backtracking_asks_for_the_first_tour_and_no_other() {
    let (board, corner) = (Board::open(size(5, 5)), Square::new(0, 0));
    let (first, other) =
        (path(&board, corner, Method::Backtrack), path(&board, corner, Method::Warnsdorff));
    let judged = |path| finding(&board, path, None, Some(Follows::Backtrack));
    assert_eq!(judged(&first).verdict(), Verdict::Correct);
    assert_eq!(judged(&first[..9]).verdict(), Verdict::Unfinished);
    let at = first.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let (from, to, expected) = (other[at - 1], other[at], first[at]);
    assert_eq!(judged(&other), Finding::NotFirstTour { step: at + 1, from, to, expected });
}

#[test]
fn x_may_be_the_column_but_the_start_still_binds() {
    let board = Board::open(size(6, 6));
    let tour = path(&board, Square::new(0, 2), Method::Auto);
    let verdict = |start: (u16, u16)| finding(&board, &tour, Some(start.into()), None).verdict();
    assert_eq!(
        [(0, 2), (2, 0), (5, 2)].map(verdict),
        [Verdict::Correct, Verdict::Correct, Verdict::Illegal]
    );
}
