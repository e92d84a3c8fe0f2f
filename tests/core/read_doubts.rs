//! A right answer never fails, a spoilt one never passes, and a text that may be either is refused.

use boardwalk::board::{Board, Size, Verdict};
use boardwalk::knight::{self, Finish};
use boardwalk::{Budget, Describe, king, merge};
use serde::Deserialize;

use crate::support::{board, grid, size};

/// One tour of the 5×6 board in a model-written layout, and two spoilt ones.
#[derive(Deserialize)]
struct Printed {
    layout: String,
    right: String,
    swapped: String,
    short: String,
}

fn code(error: impl serde::Serialize) -> String {
    serde_json::json!(error)["code"].as_str().unwrap().into()
}

fn judged(text: &str, given: Option<&Board>) -> Result<knight::Judged, String> {
    let answers = knight::read_answers(text, given).map_err(code)?;
    Ok(knight::judge(answers, None, Finish::Anywhere, None, &mut Budget::untimed()).unwrap())
}

fn verdict(text: &str, given: Option<&Board>) -> Result<Verdict, String> {
    judged(text, given).map(|judged| judged.checked.finding.verdict())
}

fn sentence(text: &str, given: Option<&Board>) -> String {
    judged(text, given).unwrap().describe(Default::default())
}

const TOUR: &str = "A3 C2 A1 B3 D2 B1 C3 D1 B2 D3 C1 A2";

#[test]
fn what_programs_print_is_judged_rightly_with_and_without_the_board() {
    let open = Board::open(size(5, 6));
    for line in include_str!("../data/cases/student-output.jsonl").lines() {
        let Printed { layout, right, swapped, short } = serde_json::from_str(line).unwrap();
        for given in [None, Some(&open)] {
            assert_eq!(verdict(&right, given), Ok(Verdict::Correct), "{layout}");
            assert_ne!(verdict(&swapped, given), Ok(Verdict::Correct), "{layout}");
            let short = verdict(&short, given);
            assert!(matches!(short, Ok(Verdict::Unfinished) | Err(_)), "{layout}: {short:?}");
        }
    }
}

#[test]
fn blanks_and_dashes_that_make_no_pattern_get_no_verdict_without_the_board() {
    let stuck = " 1  4  7 10\n ?  9  2  5\n 3  6  ?  8";
    for mark in ["  ", " -", "99", "-2"] {
        let text = stuck.replace(" ?", mark);
        assert_eq!(verdict(&text, None), Err("unclearHoles".into()), "{text}");
        assert_eq!(verdict(&text, Some(&Board::open(size(3, 4)))), Ok(Verdict::Unfinished));
        assert_eq!(verdict(&text, Some(&board(&["....", "#...", "..#."]))), Ok(Verdict::Correct));
    }
}

#[test]
fn unvisited_squares_that_make_a_pattern_get_no_verdict_without_the_board() {
    let cross = board(&["#..#", "....", "....", "#..#"]);
    let numbered =
        ["0", "-1", "."].map(|it| "? 1 10 ?\n3 8 5 12\n6 11 2 9\n? 4 7 ?".replace('?', it));
    let listed = "B4 C2 A3 B1 C3 A2 C1 B3 D2 C4 B2 D3".to_owned();
    for text in numbered.iter().chain([&listed]) {
        assert_eq!(verdict(text, None), Err("unclearHoles".into()), "{text}");
        assert_eq!(verdict(text, Some(&cross)), Ok(Verdict::Correct), "{text}");
        assert_eq!(verdict(&format!("I got stuck.\n{text}"), None), Ok(Verdict::Unfinished));
    }
}

#[test]
fn a_verdict_says_what_it_assumes_about_holes() {
    let (ring, stuck) = ("1 4 7\n6 X 2\n3 8 5", "1 4 7 10\n0 9 2 5\n3 6 0 8");
    assert!(sentence(ring, None).contains("a 3x3 board with 1 hole"));
    assert!(sentence(stuck, None).contains("are holes, give the board"));
    assert!(!sentence(stuck, Some(&Board::open(size(3, 4)))).contains("holes"));
}

#[test]
fn the_margins_of_a_padded_array_are_no_squares_of_the_given_board() {
    let text = "0 0 0 0 0\n0 1 4 7 10\n0 12 9 2 5\n0 3 6 11 8";
    assert_eq!(verdict(text, Some(&Board::open(size(3, 4)))), Ok(Verdict::Correct));
    assert_eq!(verdict(text, None), Err("unclearHoles".into()));
}

#[test]
fn two_tries_are_two_tours_but_a_wrapped_list_is_one() {
    let tries = judged("A1 B3 C5 D7 F8\n\nA1 C2 E3 G4 H6", None).unwrap();
    assert_eq!(tries.verdicts, [Verdict::Unfinished; 2]);
    let wrapped = judged("A1 B3 C5 D7 F8\nH1 G3 H5 G7 E8", None).unwrap();
    assert_eq!(wrapped.verdicts, [Verdict::Illegal]);
}

#[test]
fn a_short_list_is_unfinished_on_the_rectangle_that_it_covers() {
    assert!(sentence(&TOUR[..29], None).contains("10 of 12"));
}

#[test]
fn a_tour_of_the_mirrored_board_and_a_trace_of_a_search_are_refused() {
    let mirrored = board(&["..#.", "#...", "...."]);
    assert_eq!(verdict(&TOUR[..29], Some(&mirrored)), Err("unclearOrientation".into()));
    let trace = TOUR.replace("C2", "B1 C3 C2");
    assert_eq!(verdict(&trace, Some(&Board::open(size(3, 4)))), Err("unclearRetreats".into()));
}

#[test]
fn a_right_board_does_not_excuse_a_damaged_list() {
    let text = format!("{}\n\n1 4 7 10\n12 9 2 5\n3 6 11 8", TOUR.replace("B2", "2"));
    assert!(verdict(&text, None).is_err());
}

#[test]
fn a_dictionary_that_skips_a_turn_is_refused() {
    let entry = |(name, turn): (&str, i32)| format!("'{name}': {}, ", turn + i32::from(turn > 9));
    let text: String = TOUR.split(' ').zip(1..).map(entry).collect();
    assert_eq!(verdict(&format!("{{{text}}}"), None), Err("stepOutOfOrder".into()));
}

#[test]
fn a_kings_right_path_is_never_called_wrong() {
    let program = king::parse("BEGIN FORWARD 4; TORIGHT 4; END", Size::CHESS).unwrap();
    let open = Board::open(Size::CHESS);
    let walk = king::Walk::new(&open, Size::CHESS.bottom_left()).unwrap();
    let path = || (3..8).rev().map(|row| (row, 0)).chain((1..5).map(|column| (3, column)));
    let each = |write: fn(usize, i32, i32) -> String| -> String {
        path().enumerate().map(|(at, (row, column))| write(at + 1, row, column)).collect()
    };
    for (text, wanted) in [
        (each(|at, row, column| format!("Step {at}/9: row={row}, col={column}\n")), None),
        (
            each(|_, row, col| format!("{} ({row},{col})\n", ["up", "right"][col.min(1) as usize])),
            None,
        ),
        ("r = [7, 6, 5, 4, 3, 3, 3, 3, 3]\nc = [0, 0, 0, 0, 0, 1, 2, 3, 4]".into(), None),
        (each(|_, row, column| format!("({column},{}) ", 7 - row)), Some("unclearOrientation")),
        ("Path: A1 A2 A3 A4 A5 B5 C5 D5 E5\nShorter: A1 B2 C3 D4 E5".into(), Some("severalLists")),
    ] {
        let checked = king::check(&program, walk, &text, &mut Budget::untimed());
        let found = checked.map(|checked| checked.finding.verdict()).map_err(code);
        assert_eq!(found, wanted.map_or(Ok(Verdict::Correct), |code| Err(code.into())), "{text}");
    }
}

#[test]
fn a_right_game_beside_other_squares_is_never_called_wrong() {
    for text in [
        "Black: (0,1) (1,0) (1,2) (2,2)\n(1,0) -> (0,1)\n(1,2) -> (0,1)",
        "Grid:\n0 1 0 0\n1 0 1 0\nMoves:\n1 0 0 1\n1 2 0 1",
        "move,r1,c1,r2,c2\n1,1,0,0,1\n2,1,2,0,1",
    ] {
        let read = merge::read_game(text, &grid(&["0100", "1010"]), 2);
        assert_eq!(read.map(drop).map_err(code), Err("severalLists".into()), "{text}");
    }
}
