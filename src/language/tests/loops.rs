//! Find loops, against every small program.

use std::collections::HashMap;

use crate::board::{Board, Size, Square};
use crate::budget::Budget;
use crate::king::{Puzzle, find_loops};

/// The longest run that is tried. A letter is a move: forward, right, or a `REACH`.
const LONGEST: usize = 9;

/// Every run of up to that length, with the size of the smallest program that makes it.
fn every_program() -> HashMap<String, usize> {
    let (mut smallest, mut by_size) = (HashMap::new(), vec![Vec::<String>::new()]);
    for size in 1..=LONGEST {
        let mut runs = Vec::new();
        if size == 1 {
            runs.extend(
                (1..=LONGEST)
                    .flat_map(|count| ["f".repeat(count), "r".repeat(count)])
                    .chain(["x".into()]),
            );
        }
        runs.extend(
            by_size[size - 1]
                .iter()
                .flat_map(|body| (2..=LONGEST / body.len()).map(|times| body.repeat(times))),
        );
        for first in 1..size {
            for left in &by_size[first] {
                let fitting = by_size[size - first]
                    .iter()
                    .filter(|right| left.len() + right.len() <= LONGEST);
                runs.extend(fitting.map(|right| format!("{left}{right}")));
            }
        }
        runs.retain(|run| {
            !smallest.contains_key(run) && smallest.insert(run.clone(), size).is_none()
        });
        by_size.push(runs);
    }
    smallest
}

fn looped(run: &str) -> crate::king::Looped {
    let command = |letter| match letter {
        'f' => "FORWARD 1 ",
        'r' => "TORIGHT 1 ",
        _ => "REACH 50,50 ",
    };
    let (board, source) =
        (Board::open(Size::new(99, 99).unwrap()), run.chars().map(command).collect::<String>());
    find_loops(&Puzzle::new(board, Square::new(50, 50), source), &mut Budget::untimed()).unwrap()
}

#[test]
fn no_program_of_walks_and_loops_is_smaller() {
    let smallest = every_program();
    assert_eq!(
        smallest.len(),
        (1..=LONGEST as u32).map(|length| 3usize.pow(length)).sum::<usize>()
    );
    for (run, size) in smallest {
        assert_eq!(looped(&run).commands_after, size, "{run}");
    }
}

#[test]
fn loops_nest_and_may_cut_a_walk_in_two() {
    let nested = looped(&format!("{}x", "ffr".repeat(3)).repeat(4));
    assert_eq!((nested.commands_after, nested.loops.len()), (5, 2));
    let expected =
        "BEGIN\n  FORWARD 3;\n  REPEAT 4 TIMES\n    FORWARD 1;\n    TORIGHT 1;\n  END;\nEND\n";
    assert_eq!(looped("ffffrfrfrfr").program, expected);
}
