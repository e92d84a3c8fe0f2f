use super::{Builder, Tap};
use crate::board::Size;
use crate::language::syntax::{Dialect, read};
use crate::random::Random;

/// The program after `taps`: `+`, `-`, `up`, `down`, `remove`, or a line to add.
fn built<'a>(dialect: Dialect, taps: impl IntoIterator<Item = &'a str>) -> String {
    let (mut source, mut cursor) = (String::from("BEGIN\n  \nEND\n"), None);
    for tap in taps {
        let tap = match tap {
            "+" => Tap::Count(1),
            "-" => Tap::Count(-1),
            "up" => Tap::Line(-1),
            "down" => Tap::Line(1),
            "remove" => Tap::Remove,
            line => Tap::Add(line.into()),
        };
        if let Some(change) = Builder::new(&source, cursor, dialect).change(&tap) {
            source.replace_range(change.span, &change.text);
            cursor = Some(change.selection.end).filter(|&at| at > 0);
        }
    }
    source
}

#[test]
fn taps_build_loops_tests_and_procedures() {
    let taps = "REPEAT 2 TIMES|+|IF FREE(FORWARD) THEN|FORWARD 1;|+|+|-|ELSE|TORIGHT 1;|-|down|down|\
        REACH E4;|+|PROCEDURE step1()|TOLEFT 1;";
    let expected = "PROCEDURE step1()\n  TOLEFT 1;\nEND;\n\nBEGIN\n  REPEAT 3 TIMES\n    \
        IF FREE(FORWARD) THEN\n      FORWARD 2;\n    ELSE\n      TORIGHT 1;\n    END;\n  END;\n  \
        REACH E4;\nEND\n";
    assert_eq!(built(Dialect::Walker, taps.split('|')), expected);
}

#[test]
fn a_jumps_number_goes_round() {
    assert_eq!(
        built(Dialect::Jumper, ["WHILE FREE(0) DO", "-", "JUMP 7;", "+"]),
        "BEGIN\n  WHILE FREE(7) DO\n    JUMP 0;\n  END;\nEND\n"
    );
}

#[test]
fn removing_takes_a_line_or_a_whole_block_and_never_the_main_part() {
    let after = |more: &str| {
        let taps = ["IF DONE THEN", "FORWARD 1;", "ELSE", "TOLEFT 1;"];
        built(Dialect::Walker, taps.into_iter().chain(more.split(' ')))
            .replace("\n", "")
            .replace("  ", " ")
    };
    assert_eq!(after("remove"), "BEGIN IF DONE THEN  FORWARD 1; ELSE END;END");
    assert_eq!(after("down remove"), after("down up"));
    assert_eq!(after("up remove"), "BEGIN IF DONE THEN  FORWARD 1; END;END");
    assert_eq!(after("up up up remove remove remove"), "BEGINEND");
}

#[test]
fn a_builder_knows_the_names_that_a_tap_can_use() {
    let source =
        "PROCEDURE a()\nEND\nPROCEDURE b(n)\nEND\nFOR i := 0 TO 1\nEND\nFOR m := 0 TO 7\nEND";
    let builder = Builder::new(source, source.rfind("TO 7"), Dialect::Jumper);
    assert_eq!(builder.procedures(), [("a", vec![]), ("b", vec!["n"])]);
    assert_eq!(builder.counters(), ["m"]);
    let source = "PROCEDURE b(n, m)\nbest := 1\nFOR k := 0 TO 7\nEND\nlater := 2\nEND";
    let builder = Builder::new(source, source.find("TO 7"), Dialect::Jumper);
    assert_eq!(builder.variables(), ["n", "m", "best"]);
}

#[test]
fn no_taps_make_a_mistake() {
    let taps: Vec<_> =
        "+|-|up|up|down|remove|FORWARD 1;|REACH E4;|REPEAT 2 TIMES|WHILE NOT DONE DO|IF DONE THEN|ELSE"
            .split('|')
            .collect();
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let source = built(Dialect::Walker, (0..25).map(|_| taps[random.below(taps.len())]));
        assert!(read(&source, Dialect::Walker, Size::CHESS, &[]).is_ok(), "{source}");
    }
}
