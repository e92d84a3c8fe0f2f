//! What scripts may rely on: exit statuses, JSON keys, `--quiet`, and ending quietly.

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{BINARY, Desk, GRID, PROGRAM, run};

/// A command line, its standard input, its exit status, and the keys that its JSON must hold.
const ANSWERS: &[(&str, &str, i32, &[&str])] = &[
    ("king run", PROGRAM, 0, &["squares", "moves"]),
    ("king run", "FORWARD 9", 1, &["squares", "moves", "error"]),
    ("king optimize", PROGRAM, 0, &["program", "movesBefore", "movesAfter"]),
    ("king optimize", "FORWARD 9", 1, &["error"]),
    ("king check walk.txt -", "REACH D3; REACH E4", 0, &["verdict", "reason"]),
    ("king check walk.txt -", PROGRAM, 1, &["verdict", "reason"]),
    ("king check walk.txt -", "A1 B2", 1, &["verdict", "reason"]),
    ("knight solve --end H8", "", 0, &["outcome", "squares"]),
    ("knight solve --method pruned", "", 0, &["outcome", "squares", "placements"]),
    ("knight solve --size 4x4", "", 1, &["outcome", "reason"]),
    ("knight solve --size 3x3 --method backtrack", "", 1, &["outcome", "reason", "placements"]),
    ("knight solve --method warnsdorff --start 3,2", "", 3, &["outcome", "reason"]),
    ("knight solve --method backtrack --size 20x20 --timeout 0.05", "", 3, &["outcome", "reason"]),
    ("knight check", "1 4 7 10\n12 9 2 5\n3 6 11 8", 0, &["verdict", "reason", "closed"]),
    ("knight check --closed", "1 4 7 10\n12 9 2 5\n3 6 11 8", 1, &["verdict", "reason", "closed"]),
    ("knight count --size 4x4", "", 0, &["count"]),
    ("knight count --timeout 0", "", 3, &["error"]),
    ("knight count --size 5x5 --estimate", "", 0, &["estimate", "low", "high", "samples"]),
    ("knight count --estimate --timeout 0", "", 3, &["error"]),
    ("merge solve", GRID, 0, &["moves", "proof"]),
    ("merge solve --method BFS", GRID, 0, &["moves"]),
    ("merge check grid.txt -", "[1,0] to [0,1]\n[1,2] to [0,1]", 0, &["verdict", "reason"]),
    ("merge check grid.txt -", "[1,0] to [0,1]", 1, &["verdict", "reason"]),
    ("generate knight --seed 1", "", 0, &["seed", "input"]),
];

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("walk.txt", PROGRAM).write("grid.txt", GRID).write("walls.txt", "..\n#.");
    desk
}

#[test]
fn each_answer_has_its_exit_status_and_its_keys() {
    let desk = desk();
    for &(args, stdin, status, keys) in ANSWERS {
        let ran = desk.run(&format!("{args} --json"), stdin);
        assert_eq!((ran.status, &*ran.stderr), (status, ""), "{args}: {ran:?}");
        let answer = ran.json();
        assert!(keys.iter().all(|key| !answer[key].is_null()), "{args}: {answer}");
        for notice in ["reason", "error"].iter().filter_map(|key| answer.get(key)) {
            assert!(notice["code"].is_string() && notice["message"].is_string(), "{notice}");
        }
        assert_eq!(desk.run(args, stdin).status, status, "{args}");
    }
}

#[test]
fn quiet_prints_one_line() {
    let desk = desk();
    for &(args, stdin, status, _) in ANSWERS {
        let ran = desk.run(&format!("{args} --quiet"), stdin);
        let lines = ran.stdout.lines().chain(ran.stderr.lines()).count();
        assert_eq!((ran.status, lines), (status, 1), "{args}: {ran:?}");
    }
}

#[test]
fn counts_are_decimal_strings() {
    for (args, count) in [("5x5 --start 0,0", "304"), ("5x5", "1728"), ("5x6 --closed", "8")] {
        let answer = run(&format!("knight count --json --size {args}"), "").json();
        assert_eq!(answer["count"], json!(count));
    }
}

#[test]
fn bad_input_exits_2_with_a_code_or_with_words_on_standard_error() {
    let desk = desk();
    for (args, code) in [
        ("", "usage"),
        ("king", "usage"),
        ("king fly", "usage"),
        ("king run --route zigzag", "usage"),
        ("knight solve --end A1 --closed", "usage"),
        ("knight solve --size 8x8 --board walls.txt", "usage"),
        ("knight solve --timeout -1", "usage"),
        ("king run --board -", "standardInputTwice"),
        ("merge check - -", "standardInputTwice"),
        ("merge solve missing.txt", "cannotRead"),
        ("merge solve .", "cannotRead"),
        ("king run walk.txt --board walls.txt", "squareBlocked"),
        ("knight count --board walls.txt --start A1", "squareBlocked"),
        ("knight check --board walls.txt --start A1", "squareBlocked"),
        ("knight solve --size 0x3", "emptyBoard"),
    ] {
        let stdin = if args.starts_with("knight") { "B1" } else { GRID };
        assert_eq!(
            desk.run(&format!("{args} --json"), stdin).refusal(),
            (2, code.into()),
            "{args}"
        );
        let ran = desk.run(args, stdin);
        assert!(ran.status == 2 && ran.stdout.is_empty() && !ran.stderr.is_empty(), "{ran:?}");
    }
}

#[test]
fn every_command_has_help_with_an_example() {
    let commands = "|king run|king optimize|king check|knight solve|knight check|knight count|\
        merge solve|merge check|generate|grade";
    for command in commands.split('|') {
        let ran = run(&format!("{command} --help"), "");
        let (_, examples) = ran.stdout.split_once("Example").unwrap();
        assert!(ran.status == 0 && examples.contains(&format!("boardwalk {command}")), "{ran:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for args in ["knight solve --size 300x300", "knight solve --size 300x300 --json"] {
        let mut command = Command::new(BINARY);
        command.args(args.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &[][..]), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let ran = Desk::new().shell("boardwalk knight solve > /dev/full", "");
    assert!(ran.status == 2 && ran.stderr.contains("output"), "{ran:?}");
}
