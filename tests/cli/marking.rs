//! Checking what pupils' programs print, one at a time and by the class.

use serde_json::{Value, json};

use crate::support::{Desk, GRID, PROGRAM, run};

pub const RIGHT: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
pub const STUCK: &str = "1 4 0 0\n0 0 2 5\n3 6 0 0\n";

/// The source and the verdict of each file in a table.
pub fn verdicts(json: &Value) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let row = |row: &Value| text(&row["source"]) + " " + &text(&row["verdict"]);
    json["files"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn a_class_gets_a_row_for_each_file() {
    let desk = Desk::new();
    desk.write("in/ann.txt", RIGHT).write("in/bo/out.txt", STUCK).write("in/=cy.txt", "Traceback");
    let ran = desk.run("knight check in --json", "");
    assert_eq!(
        verdicts(&ran.json()),
        ["=cy.txt unreadable", "ann.txt correct", "bo/out.txt unfinished"]
    );
    assert_eq!((ran.status, &ran.json()["files"][0]["reason"]["code"]), (1, &json!("noSquares")));
    let table = desk.run("knight check in", "").stdout;
    assert!(table.ends_with("1 correct, 1 unfinished, 1 unreadable.\n"), "{table}");
    let csv = desk.run("knight check in --csv", "").stdout;
    assert!(csv.contains("Source,Verdict,Reason,Read as\r\n'=cy.txt,unreadable,"), "{csv}");
    assert_eq!(desk.run("knight check in/ann.txt - --quiet", RIGHT).stdout, "2 correct.\n");
    assert_eq!(desk.run("knight check in/ann.txt in/ann.txt", "").status, 0);
    desk.write("in/di/out.txt", RIGHT);
    for paths in ["in/bo/out.txt in/di/out.txt", "in/bo in/di"] {
        let ran = desk.run(&format!("knight check {paths} --json"), "");
        assert_eq!(verdicts(&ran.json()), ["bo/out.txt unfinished", "di/out.txt correct"]);
    }
}

#[test]
fn the_king_and_merge_take_a_class_too() {
    let desk = Desk::new();
    desk.write("walk.txt", PROGRAM).write("a", "REACH D3; REACH E4").write("b", PROGRAM);
    assert_eq!(
        verdicts(&desk.run("king check walk.txt a b --json", "").json()),
        ["a correct", "b notMinimal"]
    );
    desk.write("grid.txt", GRID)
        .write("c", "[2,1] to [1,2]\n[2,3] to [1,2]")
        .write("d", "[0,1] to [1,0]");
    let marks = desk.run("merge check grid.txt c d --json", "").json();
    assert_eq!(verdicts(&marks), ["c correct", "d illegal"]);
    assert_eq!(marks["files"][0]["readAs"]["countedFromOne"], true);
}

#[test]
fn a_fault_of_the_task_is_no_pupils_verdict() {
    let desk = Desk::new();
    desk.write("walk.txt", "FORWARD 9").write("a", "A1").write("empty/.hidden", "");
    assert_eq!(desk.run("king check walk.txt a a --json", "").json()["input"], "walk.txt");
    assert_eq!(
        desk.run("king check - a a --json", "FORWRD 1").refusal(),
        (2, "unknownWord".into())
    );
    assert_eq!(desk.run("knight check empty --json", "").refusal(), (2, "noAnswers".into()));
    assert_eq!(desk.run("knight check a missing --json", "").refusal(), (2, "cannotRead".into()));
}

#[test]
fn the_exercises_64_tours_are_each_judged() {
    let mut text = String::new();
    for start in 0..64 {
        let (row, column) = (start / 8, start % 8);
        let solved =
            run(&format!("knight solve --method warnsdorff --start {row},{column}"), "").stdout;
        text += &format!("Start ({row}, {column}):\n{}\n", solved.rsplit("\n\n").next().unwrap());
    }
    let ran = run("knight check", &text);
    assert!(ran.status == 1 && ran.stdout.contains("63 correct, 1 unfinished"), "{ran:?}");
    assert_eq!(run("knight check --follows warnsdorff", &text).status, 0);
}

#[test]
fn each_format_is_named() {
    let tour = [
        (0, 0),
        (1, 2),
        (2, 0),
        (0, 1),
        (1, 3),
        (2, 1),
        (0, 2),
        (2, 3),
        (1, 1),
        (0, 3),
        (2, 2),
        (1, 0),
    ];
    let each = |write: fn(usize, u32, u32) -> String| {
        Vec::from_iter(
            tour.iter().enumerate().map(|(at, &(row, column))| write(at + 1, row, column)),
        )
    };
    let mut shuffled = each(|step, row, column| format!("{row};{column};{step}\n"));
    shuffled.swap(0, 5);
    let list = each(|_, row, column| format!("({row},{column}) ")).concat();
    for (text, code) in [
        (RIGHT.into(), "numberedBoard"),
        (RIGHT.replace(' ', " - "), "numberedBoard"),
        ("[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]\n".repeat(2), "numberedBoard"),
        (",1,10,\n3,8,5,12\n6,11,2,9\n,4,7,\n".into(), "blankHoles"),
        (json!({"answer": {"path2": tour}}).to_string(), "json"),
        (format!("row;col;move\n{}", shuffled.concat()), "csv"),
        (each(|_, row, column| format!("{row}-{column}, ")).concat(), "joinedPairs"),
        (format!("{list}\n{RIGHT}"), "listAndBoard"),
        (format!("{list}\n{list}"), "list"),
    ] {
        let checked = run("knight check --json", &text).json();
        assert_eq!([&checked["verdict"], &checked["readAs"]["code"]], ["correct", code], "{text}");
    }
}

#[test]
fn a_list_that_may_count_either_way_is_refused_with_both_readings() {
    let ran = run("knight check --size 3x4 --json", "(0,0) (2,1) (0,2) (1,0) (3,1) (1,2) (2,0)");
    assert_eq!(ran.refusal(), (2, "unclearAxes".into()));
}

#[test]
fn cells_that_run_together_get_no_verdict() {
    let ran = run("knight check --json", "01040710\n12090205\n03061108\n");
    assert_eq!(ran.refusal(), (2, "unclearNumbers".into()));
}

#[test]
fn a_damaged_cell_of_a_table_is_refused_with_its_line() {
    let ran = run("knight check --json", "Move,Row,Column\n1,0,0\n2,#N/A,2\n3,2,0\n4,0,1\n");
    assert_eq!(ran.refusal(), (2, "notASquare".into()));
    assert_eq!(ran.json()["error"]["line"], 3);
}

#[test]
fn a_right_list_does_not_excuse_a_wrong_board_beside_it() {
    let text = format!("A3 C2 A1 B3 D2 B1 C3 D1 B2 D3 C1 A2\n\n{}", RIGHT.replace('4', "7"));
    assert_eq!(run("knight check --json", text).json()["verdict"], "illegal");
}

#[test]
fn a_size_in_a_title_is_no_square_in_chess_notation() {
    let ran = run("knight check --size 8x8", "Tour of the 8x8 board\n(0,0) (1,2) (2,2)");
    assert!(ran.stdout.contains("from 1,2 to 2,2"), "{ran:?}");
}
