//! Programs in the whole language, for both pieces.

use serde_json::{Value, json};

use crate::support::{Desk, in_project, run};

fn example(name: &str) -> String {
    std::fs::read_to_string(in_project(&format!("src/knight/programs/{name}.txt"))).unwrap()
}

#[test]
fn every_program_with_a_known_result_gives_it() {
    let cases = std::fs::read_to_string(in_project("tests/data/cases/programs.jsonl")).unwrap();
    assert!(cases.lines().count() > 30);
    for line in cases.lines() {
        let (case, desk): (Value, _) = (serde_json::from_str(line).unwrap(), Desk::new());
        let text = |key: &str| case[key].as_str().unwrap();
        desk.write("board.txt", case["files"][0].as_str().unwrap());
        let ran = desk.run(&(text("args").replace("{0}", "board.txt") + " --json"), text("stdin"));
        assert_eq!(ran.status, case["exit"], "{}\n{ran:?}", text("stdin"));
        for (key, value) in case["answer"].as_object().unwrap() {
            assert_eq!(&ran.json()[key], value, "{key} of\n{}", text("stdin"));
        }
    }
}

#[test]
fn the_examples_agree_with_the_solvers() {
    let both = |name: &str, method: &str, flags: &str| {
        let own = run(&format!("knight run --json {flags}"), example(name)).json();
        (own, run(&format!("knight solve --json --method {method} {flags}"), "").json())
    };
    for flags in ["--size 5x5", "--size 3x10 --closed", "--size 5x5 --end 4,4"] {
        let (own, solved) = both("backtrack", "backtrack", flags);
        assert_eq!(
            (&own["squares"], &own["placements"]),
            (&solved["squares"], &solved["placements"])
        );
        let (pruned, _) = both("dead-ends", "backtrack", flags);
        assert_eq!((&pruned["squares"], &pruned["verdict"]), (&own["squares"], &json!("correct")));
        assert!(pruned["placements"].as_u64() < own["placements"].as_u64());
    }
    let (own, solved) = both("warnsdorff", "warnsdorff", "--start 3,2");
    assert_eq!((&own["squares"], &own["verdict"]), (&solved["path"], &json!("unfinished")));
    assert_eq!(both("look-ahead", "auto", "--start 3,2").0["verdict"], "correct");
    assert_eq!(
        run("knight run --size 5x5 --json", example("count")).json()["printed"],
        json!(["304"])
    );
    assert_eq!(run("knight run --json", example("fixed")).json()["placements"], 4);
}

#[test]
fn a_seed_decides_a_random_walk() {
    let walk = |flags: &str| {
        run(&format!("knight run --json {flags}"), example("random")).json()["squares"].clone()
    };
    assert_eq!(walk(""), walk("--seed 1"));
    assert_ne!(walk("--seed 1"), walk("--seed 2"));
    let printed = run("king run --seed 7 --json", "REPEAT 6 PRINT RANDOM(1000) END").json();
    assert_eq!(printed["printed"], json!(["389", "16", "900", "582", "452", "249"]));
}

#[test]
fn a_run_that_stops_gives_its_line_its_calls_and_all_that_it_did() {
    let program = "PROCEDURE go(n)\n JUMP 7\n PRINT 6 DIV n\n go(n - 1)\nEND\nBEGIN\n go(2)\nEND";
    let (ran, text) = (run("knight run --json", program), run("knight run", program));
    let answer = ran.json();
    assert_eq!(ran.refusal(), (1, "divisionByZero".into()));
    assert_eq!((&answer["printed"], &answer["placements"]), (&json!(["3", "6"]), &json!(3)));
    assert_eq!((&answer["squares"][3], &answer["error"]["line"]), (&json!([3, 6]), &json!(3)));
    let call = |line: u32| json!({"procedure": "go", "line": line});
    assert_eq!(answer["error"]["calls"], json!([call(4), call(4), call(7)]));
    assert!(
        text.stdout.starts_with("3\n6\n") && text.stderr.contains("called from line 7"),
        "{text:?}"
    );
}

#[test]
fn each_limit_has_its_status() {
    let deep =
        |calls: u32| format!("PROCEDURE p(n) IF n > 1 THEN p(n - 1) END END BEGIN p({calls}) END");
    let nested = |blocks: usize| {
        format!("BEGIN {} {} END", "REPEAT 1 ".repeat(blocks), "END ".repeat(blocks))
    };
    for fits in [deep(100_000), nested(200), "REPEAT 100000 PRINT 1 END".into()] {
        assert_eq!(run("king run --quiet", fits).status, 0);
    }
    for (flags, program, status, code) in [
        ("", deep(100_001), 2, "tooManyCalls"),
        ("", nested(201), 2, "tooDeep"),
        ("", format!("PRINT {}1", "(".repeat(1_000_000)), 2, "tooDeep"),
        ("", "WHILE TRUE DO PRINT 1 END".into(), 2, "tooManyLines"),
        ("", "WHILE TRUE DO FORWARD 7 BACKWARD 7 END".into(), 2, "tooManyMoves"),
        ("", "WHILE TRUE DO END".into(), 3, "endlessLoop"),
        ("--steps 1000", "n := 0 WHILE TRUE DO n := n + 1 END".into(), 3, "outOfSteps"),
        ("--steps 1", "FORWARD 1 FORWARD 1".into(), 3, "outOfSteps"),
        ("--timeout 0", "n := 0 WHILE TRUE DO n := n + 1 END".into(), 3, "outOfTime"),
    ] {
        assert_eq!(
            run(&format!("king run --json {flags}"), &program).refusal(),
            (status, code.into())
        );
    }
    assert_eq!(run("king run --steps 2", "FORWARD 1 FORWARD 1").status, 0);
    assert_eq!(
        run("knight run --steps 99 --json", example("backtrack")).json()["verdict"],
        "unknown"
    );
}

#[test]
fn stars_must_be_free_and_one_on_the_start_is_visited() {
    let program = "PRINT REMAINING FORWARD 1 PRINT DONE";
    let ran = run("king run --json --star A1 --star A2 --star a2", program);
    assert_eq!(ran.json()["printed"], json!(["1", "TRUE"]));
    assert_eq!(run("king run --json --star Z9", program).json()["input"], "--star");
}

#[test]
fn any_program_is_optimized_as_the_commands_that_it_runs() {
    let desk = Desk::new();
    desk.write("stairs.txt", "REPEAT 2 TIMES FORWARD 2; TORIGHT 2; END");
    let answer = desk.run("king optimize stairs.txt --json", "").json();
    assert_eq!(answer["program"], "BEGIN\n  REACH C3;\n  REACH E5;\nEND\n");
    assert_eq!((&answer["movesAfter"], &answer["writtenOut"]), (&json!(4), &json!(true)));
    for command in ["optimize", "run"] {
        let ran = desk.shell(
            &format!("boardwalk king {command} stairs.txt | boardwalk king check stairs.txt -"),
            "",
        );
        assert!(ran.stdout.starts_with("correct"), "{ran:?}");
    }
    assert!(desk.run("king optimize stairs.txt", "").stdout.contains("written out"));
    assert_eq!(
        run("king optimize --json", "REPEAT 9 FORWARD 1 END").refusal(),
        (1, "offBoard".into())
    );
}

#[test]
fn loops_are_found_in_up_to_a_thousand_moves() {
    let answer = run("king loops --json", "FORWARD 1 TORIGHT 2 ".repeat(3)).json();
    let looped = "BEGIN\n  REPEAT 3 TIMES\n    FORWARD 1;\n    TORIGHT 2;\n  END;\nEND\n";
    assert_eq!(answer, json!({"program": looped, "commandsBefore": 6, "commandsAfter": 3}));
    let there_and_back = "REPEAT 100 FORWARD 5 BACKWARD 5 END ";
    assert_eq!(run("king loops --json", there_and_back).json()["commandsAfter"], 3);
    let refused = run("king loops --json", format!("{there_and_back} FORWARD 1"));
    assert_eq!(refused.refusal(), (2, "tooLongForLoops".into()));
    assert_eq!(run("king loops --json", "FORWARD 9").refusal(), (1, "offBoard".into()));
}
