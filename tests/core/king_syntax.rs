//! Programs as people type them, and the errors for those that cannot be read.

use boardwalk::{
    Action, Board, Budget, MAX_TEXT, Program, Size, Square, SyntaxError, SyntaxFault,
    optimize_king, parse_king,
};

use crate::king_support::{SAMPLE, program, walk};
use crate::support::{Rng, size};

fn actions(source: &str) -> Vec<Action> {
    program(source, &Board::open(Size::CHESS)).commands().iter().map(|it| it.action).collect()
}

fn errors(source: &str) -> Vec<SyntaxError> {
    parse_king(source, Size::CHESS).expect_err(source)
}

fn code(error: &SyntaxError) -> String {
    serde_json::to_value(error).unwrap()["code"].as_str().unwrap().into()
}

#[test]
fn ordinary_variations_read_as_the_clean_program() {
    for typed in [
        "begin forward 2; toright 3; reach e4 end.",
        "Begin\rForward 2\rToRight 3:\rReach E4\rEnd;\x1a",
        "FORWARD 2 TORIGHT 3 REACH E4",
        "FORWARD2;TORIGHT3;REACHE4;END",
        "\u{feff}BEGIN\r\n\u{a0}FOR\u{ad}WARD\u{202f}2;\r\n\u{200b}TORIGHT 3\u{37e} REACH \u{415}4 END",
        "ＢＥＧＩＮ　ＦＯＲＷＡＲＤ　２；ＴＯＲＩＧＨＴ　３；ＲＥＡＣＨ　Ｅ４；ＥＮＤ",
        "// a\u{2028}FORWARD 2 # b\x0bTORIGHT 3 // c\u{85}RЕАСН E4",
        "program Sample;\nbegin\n forward(2); (* up *)\n to_right(3);;\n reach('E', 4)\nend.",
        "/* sample */ forward (2);\ntoRight( +3 );\nreach(\"e4\");",
        "king.forward(2.0)\nking.to_right(3)\nking.reach((4, 4))",
        "[forward 2 to right 3 reach \"e4]",
        "FORWARD: 2, TO-RIGHT = 3, REACH <E 4>.",
        "BEGIN FORWARD\n2; TORIGHT {three} 03; REACH[4][4]; END",
        "10 BEGIN\n20 FORWARD 2\n25\n30 TORIGHT 3 // across\n40 REACH 4,4\n50 END",
        "BEGIN\n1. FORWARD 2;\n2) TORIGHT 3;\n3: REACH E4;\nEND",
        "- FORWARD 2\n* TORIGHT 3\n• REACH E4",
        "```pascal\nFORWARD 2\nTORIGHT 3\nREACH E4\n```",
        "FORWARD,2\nTORIGHT\t3\n\"REACH\";\"E4\"",
        "FORWARD;2\nTORIGHT;3\nREACH;E4",
        "{ Try FORWARD 5 later } BEGIN FORWARD 2; { TOLEFT 1; } TORIGHT 3; REACH E4; END // done",
    ] {
        assert_eq!(actions(typed), actions(SAMPLE), "{typed:?}");
    }
}

#[test]
fn whatever_could_change_the_meaning_is_an_error_at_its_place() {
    for (typed, expected, line, column) in [
        ("", "noProgram", 1, 1),
        ("// nothing yet", "noProgram", 1, 1),
        ("BEGIN { FORWARD 2; TORIGHT 3; } END", "commandsInBraces", 1, 7),
        ("{\n forward(2);\n}", "commandsInBraces", 1, 1),
        ("{ FORWARD 2; }\n{ TORIGHT 3; }", "commandsInBraces", 1, 1),
        ("FORWARD 1; { up\nTORIGHT 3;", "unclosedComment", 1, 12),
        ("FORWARD 1; /* up\nTORIGHT 3;", "unclosedComment", 1, 12),
        ("FORWARD 1; { up\nTORIGHT 3; { across }", "unclosedComment", 1, 12),
        ("FORWARD 1; }", "unexpected", 1, 12),
        ("REPEAT 4 [FORWARD 1]", "controlWord", 1, 1),
        ("FORWARD 2*3", "unexpected", 1, 10),
        ("FORWARD 2-1", "unexpected", 1, 10),
        ("FORWARD 1 000", "unexpected", 1, 11),
        ("FORWARD 1\n000", "unexpected", 2, 1),
        ("FORWARD 1,000", "notAWholeNumber", 1, 9),
        ("FORWARD 1.000", "notAWholeNumber", 1, 9),
        ("FORWARD 2.5", "notAWholeNumber", 1, 9),
        ("FORWARD 1O", "unknownWord", 1, 10),
        ("FORWARD two", "missingCount", 1, 1),
        ("FORWARD; TORIGHT 3", "missingCount", 1, 1),
        ("10 FORWARD\n20 TORIGHT 3", "missingCount", 1, 4),
        ("FORWARD\n2. TORIGHT 3", "missingCount", 1, 1),
        ("3 x FORWARD 2", "unknownWord", 1, 3),
        ("FORWARD 99999999999999999999999", "countTooLarge", 1, 9),
        ("REACH;", "missingSquare", 1, 1),
        ("REACH 4\n4", "missingSquare", 1, 1),
        ("REACH -1,2", "missingSquare", 1, 1),
        ("REACH E9", "noSuchSquare", 1, 7),
        ("REACH I1", "noSuchSquare", 1, 7),
        ("REACH 1,2,3", "noSuchSquare", 1, 7),
        ("REACH E4 E5", "unknownWord", 1, 10),
        ("FORWARD 1; BEGIN TORIGHT 1; END", "misplacedBegin", 1, 12),
        ("BEGIN FORWARD 1; // up TORIGHT 3; END\n", "missingEnd", 1, 38),
        ("BEGIN END\r\n\r\n  FORWARD 1;", "afterEnd", 3, 3),
        ("{ é } тръгни 2", "unknownWord", 1, 7),
    ] {
        let first = &errors(typed)[0];
        let found = (code(first), first.place.line, first.place.column);
        assert_eq!(found, (expected.into(), line, column), "{typed:?}");
    }
}

#[test]
fn every_error_is_reported_once() {
    let found = errors("BEGN\nFORWRD 2; TOLEFT -1; REACH Z9 FORWARD 1\r\nRIGHT 3;\nEDN.");
    let places: Vec<_> = found.iter().map(|it| (it.place.line, it.place.column)).collect();
    assert_eq!(places, [(1, 1), (2, 1), (2, 11), (2, 28), (3, 1), (4, 1)]);
    assert_eq!(errors("BEGIN FORWARD 1; EDN").len(), 1);
    assert_eq!(errors("FORWRD 1; { TORIGHT 1; }").len(), 1);
    assert_eq!(errors(&"oops;".repeat(1000)).len(), 100);
}

#[test]
fn a_fix_gives_the_program_that_was_meant() {
    for (typed, meant) in [
        ("BEGIN TORIGH 3; END", "BEGIN TORIGHT 3; END"),
        ("foward 2", "forward 2"),
        ("FORWARDS 2", "FORWARD 2"),
        ("fd 2", "forward 2"),
        ("LEFT 2", "TOLEFT 2"),
        ("GOTO E4", "REACH E4"),
        ("BEGIN RAECH E4 END", "BEGIN REACH E4 END"),
        ("BEGIN FORWARD -2; END", "BEGIN BACKWARD 2; END"),
        ("toleft(\u{2212}2)", "toright(2)"),
        ("BACKWARD-2", "FORWARD 2"),
        ("BEGIN { FORWARD 2; } END", "BEGIN  FORWARD 2;  END"),
        ("begin\n forward 2 // up\n", "begin\n forward 2 // up\nend\n"),
    ] {
        let [error] = &errors(typed)[..] else { panic!("{typed:?} has one error") };
        let mut fixed = typed.to_string();
        fixed.replace_range(error.span.clone(), error.fix.as_deref().unwrap());
        assert_eq!(fixed, meant);
        assert_eq!(actions(&fixed).len(), 1);
    }
    for unlike in ["JUMP 2", "A 2", "GO 2", "RED 2"] {
        assert_eq!(errors(unlike)[0].fix, None, "{unlike}");
    }
}

#[test]
fn a_command_knows_its_bytes_and_its_line() {
    let source = "BEGIN\r\n{ a\nb } forward(2);\rREACH E4;\nEND";
    let program = parse_king(source, Size::CHESS).unwrap();
    let found: Vec<_> =
        program.commands().iter().map(|it| (&source[it.span.clone()], it.line)).collect();
    assert_eq!(found, [("forward(2)", 3), ("REACH E4", 4)]);
}

#[test]
fn the_column_end_is_not_the_word_end() {
    let program = parse_king("BEGIN REACH END1; REACH TO1 END", size(1, 4096)).unwrap();
    let found: Vec<_> = program.commands().iter().map(|it| it.action).collect();
    assert_eq!(found, [3747, 534].map(|column| Action::Reach(Square::new(0, column))));
}

#[test]
fn the_limits_on_commands_and_text_are_exact() {
    let longest = "TOLEFT 0\n".repeat(Program::MAX_COMMANDS);
    assert_eq!(actions(&longest).len(), Program::MAX_COMMANDS);
    let error = &errors(&(longest + "TOLEFT 0\nTOLEFT 0"))[0];
    assert_eq!(error.fault, SyntaxFault::TooManyCommands { limit: 1_000_000 });
    assert_eq!(error.place.line, 1_000_001);
    assert_eq!(code(&errors(&" ".repeat(MAX_TEXT + 1))[0]), "textTooLong");
}

#[test]
fn no_jumble_panics_and_any_that_runs_can_be_optimized() {
    let commands = ["FORWARD 1", "toright(2)", "BACKWARD 1", "TO LEFT 1", "REACH D4", "TOLEFT"];
    let pieces: Vec<_> =
        "BEGIN|END|REACH|E|1|20|;|;|:|,|.|-|(|)|'|{|}|{ c }|// c\n|#|/*|*/|```| | |\
        \n|\n|\r\n|\r|\u{2028}|\u{200b}|é|｛|｝|；|king.|\n1. |\n- |\0"
            .split('|')
            .collect();
    let board = Board::open(Size::CHESS);
    let (mut rng, mut improved) = (Rng::new(6), 0);
    for _ in 0..150_000 {
        let mut source = String::new();
        for _ in 0..rng.between(1, 10) {
            let from = if rng.chance(0.45) { &commands[..] } else { &pieces[..] };
            source += from[rng.between(0, from.len() - 1)];
        }
        match parse_king(&source, Size::CHESS) {
            Err(errors) => assert!(errors.iter().all(|it| source.get(it.span.clone()).is_some())),
            Ok(program) => {
                match optimize_king(&program, walk(&board, "D4"), &mut Budget::untimed()) {
                    Ok(optimized) => improved += usize::from(!optimized.chosen.is_empty()),
                    Err(stop) => assert_eq!(stop.kind(), boardwalk::StopKind::No, "{source:?}"),
                }
            }
        }
    }
    assert!(improved > 2000, "{improved}");
}

#[test]
fn no_end_is_offered_inside_a_comment_that_is_left_open() {
    let found = errors("BEGIN { FORWARD 2; END");
    assert_eq!(found.iter().map(code).collect::<Vec<_>>(), ["unclosedComment"]);
}

#[test]
fn fixes_taken_in_any_order_come_to_an_end() {
    let pieces: Vec<_> =
        "BEGIN|BEGN|start|END|EDN|stop|FORWARD 1|FORWRD 1|TOLEFT -2|up|TO|GOTO E4|\
        REACH|1|-|;|{|}|{ FORWARD 2 }|//|/*|*/|(*|```| | | |\n|\n|\u{200b}|｛"
            .split('|')
            .collect();
    let (mut rng, mut taken) = (Rng::new(7), 0);
    for _ in 0..50_000 {
        let length = rng.between(1, 8);
        let typed: String = (0..length).map(|_| pieces[rng.between(0, pieces.len() - 1)]).collect();
        let mut source = typed.clone();
        for round in 0.. {
            let mut offered = parse_king(&source, Size::CHESS).err().unwrap_or_default();
            offered.retain(|error| error.fix.is_some());
            if offered.is_empty() {
                break;
            }
            // A piece may need respelling and then removing, and the whole may need an END.
            assert!(round <= 2 * length, "{typed:?} has become {source:?}");
            let error = &offered[rng.between(0, offered.len() - 1)];
            let fix = error.fix.as_deref().unwrap();
            assert_ne!(&source[error.span.clone()], fix, "{source:?}");
            source.replace_range(error.span.clone(), fix);
            taken += 1;
        }
    }
    assert!(taken > 20_000, "{taken}");
}
