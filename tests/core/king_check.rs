//! The checker, on lists of squares and on optimized programs.

use boardwalk::{
    Board, Budget, KingCheckError, KingChecked, Notice, Route, Size, Spelling, Square, Verdict,
    Walk, check_king,
};

use crate::king_support::{
    SAMPLE, names, program, random_board, random_commands, run_from, source, walk,
};
use crate::support::{Rng, board};

#[allow(clippy::result_large_err, reason = "the error's type is public, so it cannot be boxed")]
fn check(walk: Walk, source: &str, answer: &str) -> Result<KingChecked, KingCheckError> {
    check_king(&program(source, walk.board), walk, answer, &mut Budget::untimed())
}

/// Holds each answer to its verdict, its code and the last square of its legal part.
fn expect(board: &Board, source: &str, answers: &[(&str, Verdict, &str, &str)]) {
    for &(answer, verdict, code, last) in answers {
        let KingChecked { finding, path, .. } = check(walk(board, "A1"), source, answer).unwrap();
        let notice = Notice::of(&finding, Spelling::default());
        let end = names(&path[path.len().saturating_sub(1)..], board.size());
        assert_eq!((finding.verdict(), notice.code(), &*end), (verdict, code, last), "{answer}");
    }
}

#[test]
fn a_list_is_followed_to_its_first_wrong_step() {
    expect(
        &Board::open(Size::CHESS),
        SAMPLE,
        &[
            ("A1 A2 A3 B3 C3 D3 E4", Verdict::Correct, "rightPath", "E4"),
            ("a1, a2, a3, b3, c3, d3, c4, d5, e4", Verdict::Correct, "rightPath", "E4"),
            ("A2 A3 B3 C3 D3 E4", Verdict::Illegal, "wrongStart", ""),
            ("A1 A3", Verdict::Illegal, "notAKingMove", "A1"),
            ("A1 A2 A3 B3 C3 D3 D3 E4", Verdict::Illegal, "notAKingMove", "D3"),
            ("A1 A2 B3 C3 D3 E4", Verdict::Illegal, "wrongWay", "A2"),
            ("A1 A2 A3 B3 C3 D3 E4 E5", Verdict::Illegal, "extraMove", "E4"),
            ("A1 A2 A3 B3", Verdict::Unfinished, "pathEndsEarly", "B3"),
            ("A1 A2 A3 B3 C3 D3 E3", Verdict::Unfinished, "pathEndsEarly", "E3"),
        ],
    );
    let walled = board(&["...", ".#.", "..."]);
    expect(&walled, "REACH C3", &[("A1 B2 C3", Verdict::Illegal, "ontoWall", "A1")]);
}

#[test]
fn a_walk_may_pass_over_its_square_and_come_back() {
    expect(
        &Board::open(Size::CHESS),
        "REACH B1; TORIGHT 1; TOLEFT 1; FORWARD 1; REACH B2; REACH A1",
        &[
            ("A1 B1 C1 B1 C1 B1 B2 A1", Verdict::Correct, "rightPath", "A1"),
            ("A1 B1 C1 B1 B2 A1 A2 A1", Verdict::Correct, "rightPath", "A1"),
            ("A1 B1 C1 B1 C1 B2 A1", Verdict::Illegal, "wrongWay", "B1"),
        ],
    );
}

#[test]
fn a_program_must_follow_by_allowed_substitutions() {
    expect(
        &Board::open(Size::CHESS),
        "FORWARD 1; TORIGHT 5; FORWARD 5; FORWARD 1;",
        &[
            ("forward 1 reach f7 forward 1", Verdict::Correct, "bestProgram", "F8"),
            (
                r#"{"program": "FORWARD 1\nREACH F7\nFORWARD 1"}"#,
                Verdict::Correct,
                "bestProgram",
                "F8",
            ),
            ("REACH F2; FORWARD 5; FORWARD 1;", Verdict::NotMinimal, "longerProgram", "F8"),
            ("REACH F8;", Verdict::Illegal, "wrongTarget", "A1"),
            ("REACH F2; REACH F8;", Verdict::Illegal, "noPairHere", "F2"),
            ("REACH F2; FORWARD 6;", Verdict::Illegal, "commandChanged", "F2"),
            ("FORWARD 1; REACH F7; FORWARD 1; FORWARD 1", Verdict::Illegal, "extraCommand", "F8"),
            ("FORWARD 1; REACH F7;", Verdict::Unfinished, "programEndsEarly", "F7"),
            ("BEGIN END", Verdict::Unfinished, "programEndsEarly", "A1"),
        ],
    );
}

#[test]
fn what_cannot_be_judged_is_an_error_and_not_a_verdict() {
    let open = Board::open(Size::CHESS);
    let error = |source, answer| check(walk(&open, "A1"), source, answer).unwrap_err();
    assert!(matches!(error(SAMPLE, "BEGIN RECH D3; END"), KingCheckError::Syntax(_)));
    assert!(matches!(error(SAMPLE, "{ REACH D3; REACH E4; }"), KingCheckError::Syntax(_)));
    assert!(matches!(error(SAMPLE, "no idea"), KingCheckError::Unreadable(_)));
    assert!(matches!(error("BACKWARD 1", "A1"), KingCheckError::Stopped(_)));
    assert!(matches!(error("BACKWARD 1", "BACKWARD 1"), KingCheckError::Stopped(_)));
}

#[test]
fn every_run_is_accepted_and_none_with_its_end_cut_off_or_moved() {
    let mut rng = Rng::new(3);
    for _ in 0..1500 {
        let (board, start) = random_board(&mut rng, 12);
        let walk = Walk::new(&board, start).unwrap();
        let source = source(&random_commands(&mut rng, walk, 8));
        let verdict = |squares: &[Square]| {
            check(walk, &source, &names(squares, board.size())).unwrap().finding.verdict()
        };
        for route in [Route::Shortest, Route::Straight] {
            let run = run_from(walk, &source, route);
            if let (None, [before @ .., last]) = (run.stop, &run.squares[..]) {
                assert_eq!(verdict(&run.squares), Verdict::Correct, "{source}");
                assert_eq!(verdict(&[&run.squares[..], &[*last]].concat()), Verdict::Illegal);
                assert!(before.is_empty() || verdict(before) == Verdict::Unfinished, "{source}");
            }
        }
    }
}
