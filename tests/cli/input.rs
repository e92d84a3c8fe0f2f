//! Input as people type it, and as their editors save it.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{BINARY, Desk, GRID, PROGRAM, Ran, in_project, run};

#[test]
fn every_sample_of_typed_input_gets_its_answer() {
    each_gets_its_answer("typed-input");
}

#[test]
fn every_sample_of_printed_output_gets_its_answer() {
    each_gets_its_answer("printed-output");
}

fn each_gets_its_answer(name: &str) {
    let path = in_project(&format!("tests/data/cases/{name}.jsonl"));
    let cases = std::fs::read_to_string(path).unwrap();
    assert!(!cases.is_empty());
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let args = format!("{} --json", case["args"].as_str().unwrap());
        let mut command = Command::new(BINARY);
        command.args(args.split(' ')).current_dir(in_project(""));
        let ran = Ran::of(&mut command, case["stdin"].as_str().unwrap().as_bytes());
        let (answer, why) = (ran.json(), format!("{}: {ran:?}", case["why"]));
        assert_eq!(case["exit"], ran.status, "{why}");
        for (key, expected) in case["has"].as_object().into_iter().flatten() {
            let found =
                answer[key].as_array().map_or(answer[key].clone(), |list| list.len().into());
            assert_eq!(&found, expected, "{why}");
        }
        for word in case["mentions"].as_array().into_iter().flatten() {
            let message = answer["error"]["message"].as_str().unwrap();
            assert!(message.contains(word.as_str().unwrap()), "{why}");
        }
    }
}

#[test]
fn utf_16_reads_as_utf_8_with_or_without_its_mark() {
    for (args, text) in [("king run", PROGRAM), ("merge solve", GRID)] {
        let clean = run(args, text).stdout;
        for mark in ["\u{feff}", ""] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = [mark, text].concat().encode_utf16().flat_map(order).collect();
                assert_eq!(run(args, bytes).stdout, clean);
            }
        }
    }
}

#[test]
fn comments_in_a_legacy_code_page_do_no_harm() {
    // "напред…" in Windows-1251, and "à droite" in Windows-1252.
    let saved = b"FORWARD 2; // \xed\xe0\xef\xf0\xe5\xe4\x85 2\r\nTORIGHT 3; { \xe0 droite }\r\n";
    assert_eq!(run("king run --json", saved).json()["moves"], 5);
    assert!(run("king optimize", saved).stdout.contains("{ à droite }"));
}

#[test]
fn a_file_and_standard_input_are_read_alike() {
    let desk = Desk::new();
    let from_file = desk.write("grid.txt", GRID).run("merge solve grid.txt", "");
    assert_eq!((from_file.status, from_file.stdout), (0, desk.run("merge solve -", GRID).stdout));
}

#[test]
fn an_error_names_its_file_and_every_mistake_in_it() {
    let desk = Desk::new();
    desk.write("walk.txt", "BEGIN\nTORIGH 3;\n FORWARD -1;\nEND");
    let ran = desk.run("king run walk.txt", "");
    let lines: Vec<_> = ran.stderr.lines().collect();
    assert_eq!((ran.status, &*ran.stdout, lines.len()), (2, "", 2), "{ran:?}");
    assert!(lines[1].contains("walk.txt: Line 3, column 2"), "{ran:?}");

    let answer = desk.run("king run walk.txt --json", "").json();
    assert_eq!(answer["error"], answer["errors"][0]);
    assert_eq!((&answer["error"]["line"], &answer["error"]["column"]), (&2.into(), &1.into()));
    assert_eq!((&answer["input"], &answer["errors"][1]["line"]), (&"walk.txt".into(), &3.into()));
}

#[test]
fn a_verdict_says_when_counting_from_1_may_be_the_cause() {
    let desk = Desk::new();
    desk.write("grid.txt", "0100\n1010\n0000").write("walk.txt", "FORWARD 1");
    for (args, answer, miscounted) in [
        ("merge check grid.txt -", "[2,1] to [1,2]", true),
        ("merge check grid.txt -", "[2,2] to [1,1]", false),
        ("merge check grid.txt -", "B1 to C2", false),
        ("knight check --start 0,0", "1,1 2,3 3,5", true),
        ("knight check", "1,1 2,3 3,5", false),
        ("knight check --start 0,0", "0 0 0 0\n0 1 0 0\n0 0 0 2", false),
        ("king check walk.txt - --start 4,4", "5,5 5,6", true),
        ("king check walk.txt - --start 4,4", "5,4 4,4", false),
    ] {
        let ran = desk.run(args, answer);
        assert_eq!((ran.status, ran.stdout.contains("them from 0")), (1, miscounted), "{ran:?}");
    }
}

#[test]
fn a_square_above_the_board_has_a_negative_row() {
    let checked = run("knight check --json", "0,0 -1,2").json();
    assert_eq!(checked["reason"]["square"], json!([-1, 2]));
    let refused = run("knight solve --start 0,-3 --json", "").json();
    assert_eq!(refused["error"]["square"], json!([0, -3]));
}

#[test]
fn a_reach_may_part_its_letter_from_its_number() {
    for program in ["REACH <E><4>", "REACH E-4"] {
        assert_eq!(run("king run", program).stdout, run("king run", "REACH E4").stdout);
    }
    assert_eq!(run("king run", "REACH 4,-4").status, 2);
}
