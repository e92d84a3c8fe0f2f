//! Worked examples with known answers.

use serde_json::json;

use crate::support::{GRID, PROGRAM, run};

#[test]
fn the_olympiads_sample_takes_each_route() {
    for (route, squares) in
        [("shortest", "A1 A2 A3 B3 C3 D3 E4"), ("straight", "A1 A2 A3 B3 C3 D3 E3 E4")]
    {
        let ran = run(&format!("king run --route {route}"), PROGRAM);
        assert_eq!((ran.status, ran.stdout.lines().last()), (0, Some(squares)));
    }
    let answer = run("king run --json", PROGRAM).json();
    assert_eq!(answer["squares"], json!([[7, 0], [6, 0], [5, 0], [5, 1], [5, 2], [5, 3], [4, 4]]));
    assert_eq!(answer["moves"], 6);
}

#[test]
fn the_olympiads_sample_is_optimized() {
    let answer = run("king optimize --json", PROGRAM).json();
    assert_eq!(answer["program"], "BEGIN REACH D3; REACH E4; END");
    assert_eq!((&answer["movesBefore"], &answer["movesAfter"]), (&json!(6), &json!(4)));
}

#[test]
fn backtracking_finds_the_textbooks_tour_and_prints_both_forms() {
    let ran = run("knight solve --method backtrack --start 0,0", "");
    let lines: Vec<_> = ran
        .stdout
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    for expected in ["Move Row Column", "1 0 0", "64 0 3", "1 10 23 64 7 4 13 18"] {
        assert!(lines.iter().any(|line| line == expected), "{expected}: {ran:?}");
    }
    assert!(ran.status == 0 && ran.stdout.contains("27,241,112"), "{ran:?}");
}

#[test]
fn the_small_grid_takes_two_merges_by_either_method() {
    let moves = json!([{"from": [1, 0], "to": [0, 1]}, {"from": [1, 2], "to": [0, 1]}]);
    let auto = run("merge solve --json", GRID).json();
    assert_eq!(auto["moves"], moves);
    assert_eq!(auto["proof"], json!({"forced": [[1, 0], [1, 2]], "pairs": []}));
    assert_eq!(run("merge solve --json --method bfs", GRID).json()["moves"], moves);
}

#[test]
fn a_quiet_merge_prints_the_first_line_of_the_whole_answer() {
    for grid in [GRID, "000\n000\n", &"1111011\n".repeat(9)] {
        let (whole, quiet) = (run("merge solve", grid), run("merge solve --quiet", grid));
        assert_eq!(
            quiet.stdout.lines().collect::<Vec<_>>(),
            [whole.stdout.lines().next().unwrap()]
        );
        assert_eq!(
            run("merge solve --quiet --json", grid).json(),
            run("merge solve --json", grid).json()
        );
    }
}

#[test]
fn an_estimate_is_seeded_and_keeps_to_the_options() {
    let estimate = |flags: &str| run(&format!("knight count --estimate --json {flags}"), "");
    let numbers = |flags: &str| {
        let json = estimate(flags).json();
        ["low", "estimate", "high"].map(|key| json[key].as_f64().unwrap())
    };
    let [low, middle, high] = numbers("--size 6x6 --closed");
    assert!(low < 9862.0 && 9862.0 < high && high < low * 1.04, "{low} {high}");
    assert_ne!(numbers("--size 6x6 --closed --seed 2")[1], middle);
    assert_eq!(numbers("--size 5x5 --start 0,0 --end 4,4"), [56.0; 3]);
    assert_eq!(numbers("--size 9x9 --closed"), [0.0; 3]);
    assert_eq!(estimate("--size 200x200").json()["error"]["code"], "tooLargeToSample");
    assert_eq!(estimate("--size 5x5 --end 5,5").status, 2);
    assert_eq!(run("knight count --size 5x5 --seed 2", "").status, 2);
}

#[test]
fn a_count_keeps_to_a_given_end() {
    let count = |flags: &str| run(&format!("knight count --size 5x5 --json {flags}"), "");
    assert_eq!(count("--start 0,0 --end 4,4").json()["count"], "56");
    assert_eq!(count("--end 4,4").json()["count"], "304");
    assert_eq!(count("--start 0,0 --end 0,1").json()["count"], "0");
    for refused in ["--end 5,5", "--end 4,4 --closed"] {
        assert_eq!(count(refused).status, 2, "{refused}");
    }
}
