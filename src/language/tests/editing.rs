//! What an editor is told of a text.

use super::made_up::made_up;
use crate::language::Dialect::{Jumper, Walker};
use crate::language::Topic;
use crate::language::syntax::{Lexicon, TokenKind, completions, indentation, tokens};

#[test]
fn a_broken_program_is_still_coloured() {
    use TokenKind::*;
    let coloured = |source: &'static str, dialect| -> Vec<_> {
        tokens(source, dialect).into_iter().map(|(at, kind, _)| (&source[at], kind)).collect()
    };
    let expected = [
        ("begin", Keyword),
        ("to right", Command),
        ("3", Number),
        ("reach", Command),
        ("{x}", Comment),
        ("4", Square),
        ("4", Square),
        ("5", Number),
        ("// end", Comment),
    ];
    assert_eq!(coloured("begin to right 3 oops reach {x} 4,4; 5 // end", Walker), expected);
    assert_eq!(
        coloured("REACH E4 jump k1 7", Walker),
        [("REACH", Command), ("E4", Square), ("7", Number)]
    );
    assert_eq!(coloured("if row1 forward jump", Jumper), [("if", Keyword), ("jump", Command)]);
}

#[test]
fn completion_offers_what_can_stand_there() {
    let offered = |head, typed, dialect| {
        let found = completions(
            [head, typed, "\nPROCEDURE turn(twice)\ntotal := 1"],
            dialect,
            &[Topic::While],
            Lexicon::ENGLISH,
        );
        found.into_iter().map(|it| it.text).collect::<Vec<_>>().join("|")
    };
    for (head, typed, expected) in [
        ("BEGIN\n", "tor", "TORIGHT "),
        ("", "w", ""),
        ("PRINT ", "t", "TRUE|total|turn|twice"),
        ("IF NOT ", "fr", "FREE("),
        ("IF FREE(", "b", "BACKWARD"),
        ("IF DONE ", "th", "THEN"),
        ("FOR k := ", "rem", "REMAINING"),
        ("PRINT ", "row", ""),
        ("REACH ", "e", ""),
        ("PROCEDURE ", "f", ""),
        ("// go ", "f", ""),
        ("// go\n", "rep", "REPEAT "),
        ("", "j", ""),
    ] {
        assert_eq!(offered(head, typed, Walker), expected, "{head}{typed}");
    }
    assert_eq!(offered("", "j", Jumper), "JUMP ");
}

#[test]
fn typing_line_by_line_gives_the_printers_layout() {
    for seed in 0..10 {
        let (puzzle, _) = made_up(seed);
        let (programmed, mut typed) = (puzzle.programmed().unwrap(), String::new());
        for line in programmed.program().lines().map(str::trim) {
            typed += &[&indentation(&typed, line, programmed.dialect()), line, "\n"].concat();
        }
        assert_eq!(typed, programmed.program());
    }
    assert_eq!(indentation("BEGIN\nFORWARD 2;", "", Walker), "");
}
