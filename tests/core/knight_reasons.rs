//! Each "no" has the simplest reason, a sentence and a picture.

use boardwalk::KnightMethod::{Auto, Backtrack};
use boardwalk::{
    Board, Budget, Finish, Grid, Notation, Notice, Outcome, Picture, Quest, Spelling, Square,
    complete_knight, read_square, read_squares, solve_knight,
};

use crate::knight_plain::{is_jump, solve};
use crate::support::{board, size};

fn explained(board: &Board, start: &str, finish: Finish) -> (Notice, Picture) {
    let quest = Quest::new(board, read_square(start, board.size()).ok(), finish).unwrap();
    let outcome = solve_knight(quest, Auto, &mut Budget::untimed()).outcome;
    let Outcome::Impossible(reason) = outcome else { panic!("{outcome:?}") };
    (Notice::of(&reason, Spelling::new(board.size(), Notation::Chess)), reason.picture(quest))
}

fn open(rows: usize, columns: usize) -> Board {
    Board::open(size(rows, columns))
}

fn sizes(picture: &Picture) -> Vec<usize> {
    picture.groups.iter().map(Vec::len).collect()
}

#[test]
fn unequal_colours_are_drawn_as_two_groups() {
    let (notice, picture) = explained(&open(5, 5), "B5", Finish::Anywhere);
    assert_eq!((notice.code(), sizes(&picture)), ("colours", vec![12, 13]));
    assert!(notice.message().ends_with("there are 12 and 13."), "{notice}");
    assert_eq!(explained(&open(5, 5), "A5", Finish::Closed).0.code(), "colours");
}

#[test]
fn an_end_must_be_another_square_of_the_right_colour() {
    let code = |row, column| explained(&open(8, 8), "A8", Finish::At(Square::new(row, column))).0;
    assert_eq!((code(7, 7).code(), code(0, 0).code()), ("endColour", "endVisited"));
    assert_eq!(explained(&open(1, 1), "A1", Finish::Closed).0.code(), "tooFewSquares");
}

#[test]
fn an_unreachable_square_is_marked() {
    let (notice, picture) = explained(&open(3, 3), "A3", Finish::Anywhere);
    assert_eq!(notice.message(), "No jumps lead from A3 to B2.");
    assert_eq!(picture.marked, [Square::new(1, 1)]);
}

#[test]
fn dead_ends_are_marked() {
    let holed = board(&["......", "..##..", "......", "......", "......", "......"]);
    let (notice, picture) = explained(&holed, "A1", Finish::Closed);
    assert_eq!(notice.code(), "deadEnds");
    assert_eq!(picture.marked, [Square::new(0, 0), Square::new(0, 5)]);
}

#[test]
fn a_forced_loop_is_drawn_without_the_jumps_that_do_not_matter() {
    // The corner and the square at 3,3 have the same two neighbours. The other holes balance the colours.
    let around = [(1, 4), (2, 5), (4, 1), (4, 5), (5, 2), (5, 4)];
    let is_hole = |at: Square| {
        around.contains(&at.into())
            || (at.row == 14 && at.has_corner_colour() && (4..16).contains(&at.column))
    };
    let holed = Board::blocking(Grid::from_fn(size(20, 20), is_hole));
    let (notice, picture) = explained(&holed, "A1", Finish::Closed);
    assert_eq!((notice.code(), picture.marked.len(), picture.jumps.len()), ("earlyLoop", 4, 4));
    assert!(picture.jumps.iter().all(|&(from, to)| is_jump(from, to)));
}

#[test]
fn four_wide_boards_fall_into_too_many_pieces() {
    for (board, start, finish) in
        [(open(4, 50), "A4", Finish::Closed), (open(50, 4), "B9", Finish::Anywhere)]
    {
        let (notice, picture) = explained(&board, start, finish);
        assert_eq!((notice.code(), picture.marked.len(), picture.groups.len()), ("pieces", 50, 51));
        assert_eq!(sizes(&picture).iter().sum::<usize>(), 150);
    }
}

#[test]
fn a_reason_stays_short_on_a_huge_board() {
    let (notice, picture) = explained(&open(4, 4096), "A4", Finish::Closed);
    assert_eq!(picture.marked.len(), 4096);
    assert!(serde_json::to_string(&notice).unwrap().len() < 600);
}

#[test]
fn backtracking_gives_the_simple_reason_too() {
    let [plain, auto] =
        [Backtrack, Auto].map(|how| solve(&open(4, 4), Square::new(0, 0), Finish::Anywhere, how));
    assert_eq!(plain.outcome, auto.outcome);
    assert!(plain.placements > Some(1000));
}

#[test]
fn the_picture_for_a_partial_tour_leaves_out_the_squares_behind_the_knight() {
    let board = open(5, 5);
    let quest = Quest::new(&board, Some(Square::new(0, 1)), Finish::Anywhere).unwrap();
    let path = read_squares("B5 C3 D1", board.size()).unwrap();
    let outcome = complete_knight(quest, &path, &mut Budget::untimed());
    let Outcome::Impossible(reason) = outcome else { panic!("{outcome:?}") };
    assert_eq!(sizes(&reason.picture(quest)), [11, 12]);
}

#[test]
fn a_frame_of_holes_does_not_change_the_reason() {
    for (rows, columns, finish) in
        [(4, 6, Finish::Closed), (12, 4, Finish::Closed), (3, 8, Finish::Closed)]
    {
        let reason = |down: u16, right: u16| {
            let is_free = |at: Square| {
                (down..down + rows).contains(&at.row)
                    && (right..right + columns).contains(&at.column)
            };
            let frame = size((rows + down).into(), (columns + 2 * right).into());
            let board = Board::blocking(Grid::from_fn(frame, |at| !is_free(at)));
            let (notice, picture) = explained(&board, "", finish);
            let moved = picture.marked.iter().map(|at| (at.row - down, at.column - right));
            (notice.code().to_owned(), moved.collect::<Vec<_>>(), sizes(&picture))
        };
        for (down, right) in [(1, 0), (0, 1), (2, 3)] {
            assert_eq!(reason(down, right), reason(0, 0), "{rows}x{columns} {down} {right}");
        }
    }
}

#[test]
fn a_small_board_that_only_a_search_settles_is_split_into_cases() {
    for (board, start, finish, most) in
        [(open(3, 8), "A3", Finish::Closed, 5), (open(3, 7), "D2", Finish::Anywhere, 8)]
    {
        let (notice, picture) = explained(&board, start, finish);
        let cases = serde_json::to_value(&notice).unwrap()["cases"].as_array().unwrap().len();
        assert!(notice.code() == "cases" && (2..=most).contains(&cases), "{notice}");
        assert!(is_jump(picture.marked[0], picture.marked[1]));
    }
}
