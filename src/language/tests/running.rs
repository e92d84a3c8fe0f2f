//! What programs do.

use std::collections::BTreeSet;

use super::made_up::made_up;
use super::twin::Twin;
use super::{code, executed, puzzle};
use crate::language::Dialect::{Jumper, Walker};
use crate::language::{Cause, print, read};

/// A tree's shape, without its places in a text.
fn shape(tree: &impl std::fmt::Debug) -> String {
    let text = format!("{tree:?}");
    text.split("span: ")
        .map(|part| part.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.'))
        .collect()
}

#[test]
fn reading_what_is_printed_gives_the_same_tree() {
    for seed in 0..300 {
        let (puzzle, tree) = made_up(seed);
        let programmed = puzzle.programmed().unwrap();
        let again = read(programmed.program(), programmed.dialect(), puzzle.size(), &[]);
        let again =
            again.unwrap_or_else(|errors| panic!("{}\n{}", programmed.program(), errors[0])).tree;
        assert!(
            shape(&again) == shape(&tree),
            "{}\n{}",
            programmed.program(),
            print(&again, puzzle.size())
        );
    }
}

#[test]
fn the_machine_does_what_a_walk_of_the_tree_does() {
    let (mut endings, mut moves) = (BTreeSet::new(), 0);
    for seed in 0..4000 {
        let ((puzzle, _), limit) = (made_up(seed), 100 + seed % 500);
        let programmed = puzzle.programmed().unwrap();
        let (source, run) = (programmed.program(), executed(&puzzle, limit));
        let tree = read(source, programmed.dialect(), puzzle.size(), &[]).unwrap().tree;
        let twin = Twin::run(&puzzle, &tree, limit as usize);
        let fault = run.halt.as_ref().map(|halt| (code(halt), halt.span.start));
        endings.insert(fault.clone().unwrap_or_default().0);
        match (fault, twin.fault) {
            // The machine can prove it early, and blames the loop.
            (Some((own, _)), Some(("outOfSteps", _))) if own == "endlessLoop" => continue,
            (Some((own, _)), Some(("outOfSteps", _))) => assert_eq!(own, "outOfSteps", "{source}"),
            (own, plain) => assert_eq!(own, plain.map(|(code, at)| (code.into(), at)), "{source}"),
        }
        assert_eq!((&run.squares, &run.printed), (&twin.path, &twin.printed), "{source}");
        assert_eq!(
            (run.steps, run.moves),
            (twin.steps.len() as u64, twin.moves.len() as u64),
            "{source}"
        );
        moves += run.moves;
    }
    assert!(endings.len() >= 17 && moves > 10_000, "{moves} {endings:?}");
}

#[test]
fn expressions_follow_the_manual() {
    for (typed, value) in [
        ("-7 DIV 2", "-4"),
        ("7 DIV -2", "-4"),
        ("-7 MOD 3", "2"),
        ("7 % -3", "-2"),
        ("2 + 3 * 4 - 10 - 1", "3"),
        ("20 DIV 2 * 5", "50"),
        ("- -3", "3"),
        ("-(1 + 2) * 2", "-6"),
        ("NOT 1 = 2 AND 1 != 1 OR 2 == 2", "TRUE"),
        ("FALSE AND 1 DIV 0 = 1", "FALSE"),
        ("1 < 2 = TRUE", "TRUE"),
        ("(1 +\n 2)", "3"),
        ("2 ≥ 2", "TRUE"),
        ("-9223372036854775808 MOD -1", "0"),
        ("9223372036854775807", "9223372036854775807"),
        ("rows() * Columns", "64"),
    ] {
        assert_eq!(
            executed(&puzzle(Walker, &format!("PRINT {typed}")), 9).printed,
            [value],
            "{typed}"
        );
    }
}

#[test]
fn a_program_as_people_type_it_runs_as_the_clean_one() {
    let clean =
        executed(&puzzle(Walker, "REPEAT 2 TIMES FORWARD 1; TORIGHT 2; END; REACH H8;"), 99);
    for typed in [
        "begin repeat 2 forward 1 toright 2 end reach h8 end.",
        "10 BEGIN\n20 REPEAT 2\n30 FORWARD 1\n40 TORIGHT 2\n50 END\n60 REACH H8\n70 END",
        "1. REPEAT 2 TIMES\n2. FORWARD 1\n3. TORIGHT 2\n4. END\n5. REACH 0,7",
        "- REPEAT 2\n  - FORWARD 1\n  - TO RIGHT 2\n- END\n- REACH H8",
        "repeat(2):\r\n\tking.forward(1)\r\n\tking.to_right(2.0)\r\nend\r\nking.reach(\"h8\")",
        "\u{feff}ＲＥＰＥＡＴ　２\u{a0}FORWARD1,TORIGHT: 2.ЕND\u{200b} REACH <H8>",
        "```pascal\nprogram Stairs;\nbegin\n repeat 2 { twice }\n  { TOLEFT 5; }\n  forward = 1; toright <2>\n end;\n reach h8\nend.\n```",
        "REPEAT 2 // 2 times\n FORWARD 1 // 1\n TORIGHT\n2 (* across *)\nEND\nREACH H8 # done",
        "PROCEDURE Stair FORWARD 1 TORIGHT 2 END\nstair STAIR() REACH H8",
        "PROCEDURE a(n) IF n > 0 THEN b(n) END END PROCEDURE b(n) FORWARD 1 TORIGHT 2 a(n - 1) END BEGIN a(2) REACH H8 END",
        "Брой = 2; right := брой\nFOR k1 := 1 TO right FORWARD 1 TORIGHT (right) * 1 END REACH H8",
        "PROCEDURE back() RETURN 2 END back := back() REPEAT back FORWARD 1 TORIGHT back END REACH H8",
        "n := 2 // the stairs\nWHILE n > 0\nDO FORWARD 1 TORIGHT 2 n := n - 1 END IF DONE THEN REACH H8 END",
    ] {
        assert_eq!(executed(&puzzle(Walker, typed), 99).squares, clean.squares, "{typed:?}");
    }
}

#[test]
fn else_if_goes_on_with_the_chain_only_on_one_line() {
    let run = |source| executed(&puzzle(Jumper, source), 99);
    let chain = run("IF DONE THEN PRINT 1 ELSE IF TRUE THEN PRINT 2 ELSE PRINT 3 END PRINT 4");
    let nested =
        run("IF DONE THEN PRINT 1 ELSE\nIF TRUE THEN PRINT 2 ELSE PRINT 3 END END PRINT 4");
    assert_eq!(
        (&chain.printed, chain.commands, chain.steps),
        (&vec!["2".into(), "4".into()], 6, 4)
    );
    assert_eq!(chain, nested);
}

#[test]
fn a_loop_works_out_its_ends_once() {
    let source = "n := 2 FOR k := 1 TO n n := 9 PRINT k END REPEAT n - 7 n := 0 PRINT n END \
        FOR k := 9223372036854775807 TO 9223372036854775807 END FOR k := 1 TO 0 PRINT 5 END PRINT k > 9";
    assert_eq!(executed(&puzzle(Walker, source), 99).printed, ["1", "2", "0", "0", "TRUE"]);
}

#[test]
fn long_sums_and_chains_need_no_deep_stack() {
    let source = format!(
        "PRINT 0{}\nIF DONE{} ELSE PRINT 7 END",
        " + 1".repeat(100_000),
        "\nELSE IF DONE".repeat(20_000)
    );
    assert_eq!(executed(&puzzle(Jumper, &source), 99_999).printed, ["100000", "7"]);
}

#[test]
fn the_loop_that_does_not_end_is_the_one_that_is_blamed() {
    let inner =
        "PROCEDURE p()\nFOR k := 1 TO 5\nEND\nEND\nBEGIN\nn := 0\nREPEAT 2\nWHILE n >= 0\np()\n";
    for (rest, is_proved) in
        [("n := (n + 1) MOD 7", true), ("n := n + 1", false), ("n := RANDOM(2)", false)]
    {
        let halt = executed(&puzzle(Walker, &format!("{inner}{rest}\nEND\nEND\nEND")), 100_000)
            .halt
            .unwrap();
        assert_eq!((halt.place.line, halt.cause == Cause::EndlessLoop), (8, is_proved), "{rest}");
    }
}

#[test]
fn a_long_loop_that_counts_is_not_blamed_for_the_endless_one_round_it() {
    let source = "WHILE TRUE DO\nREPEAT 10000000 x := 1 END\nEND";
    assert_eq!(executed(&puzzle(Walker, source), 100_000).halt.unwrap().place.line, 1);
}

#[test]
fn many_variables_in_deep_calls_pass_a_limit_and_not_the_memory() {
    let variables: String = (0..5000).map(|at| format!("v{at} := 1\n")).collect();
    let source = format!("PROCEDURE p() p()\n{variables} END BEGIN p() END");
    assert_eq!(code(&executed(&puzzle(Walker, &source), 99_999).halt.unwrap()), "tooManyValues");
}
