//! Mistakes that are found without running, and their fixes.

use fastrand::Rng;

use super::made_up::made_up;
use super::{code, errors, executed, puzzle};
use crate::board::Size;
use crate::king;
use crate::language::Dialect::{Jumper, Walker};
use crate::language::syntax::{Builder, Lexicon, Tap, completions, indentation, tokens};
use crate::language::{Dialect, SyntaxError, Topic, read};

fn placed(dialect: Dialect, source: &str) -> Vec<String> {
    errors(dialect, source)
        .iter()
        .map(|it| format!("{} {}:{}", code(it), it.place.line, it.place.column))
        .collect()
}

fn fixed(source: &str, error: &SyntaxError) -> Option<String> {
    Some(
        [&source[..error.fix_span.start], error.fix.as_ref()?, &source[error.fix_span.end..]]
            .concat(),
    )
}

#[test]
fn each_mistake_is_reported_once_at_its_place() {
    for (typed, expected) in [
        ("x := 1\nIF x = 1 OR 2 THEN END", "wrongType 2:13"),
        ("PRINT 1 < 2 < 3", "wrongType 1:7"),
        ("PRINT TRUE = 1", "wrongType 1:14"),
        ("REPEAT DONE END", "wrongType 1:8"),
        ("PRINT total", "neverSet 1:7"),
        ("PROCEDURE p() PRINT n END\nn := 1 p()", "neverSet 1:21"),
        ("PROCEDURE p(a) END\np(1, 2)", "wrongArguments 2:1"),
        ("PROCEDURE p(a) END\nPRINT p", "wrongArguments 2:7"),
        ("PROCEDURE p() END\nPROCEDURE P() END\np()", "definedTwice 2:11"),
        ("PROCEDURE p(a, a) END\np(1, 2)", "definedTwice 1:16"),
        ("PROCEDURE p() END", "noMainPart 1:18"),
        ("BEGIN\nPROCEDURE p() END\np()\nEND", "misplacedProcedure 2:1"),
        ("BEGIN p() END\nPROCEDURE p() END", "misplacedProcedure 2:1"),
        ("REPEAT 2 dance() END", "unknownWord 1:10"),
        ("REPEAT 2 JUMP 1 END", "unknownWord 1:10"),
        ("FOR k := 1 TO 3 k := 2 END", "loopVariableSet 1:17"),
        ("FOR k := 1 TO 3 FOR k := 1 TO 2 END END", "loopVariableSet 1:21"),
        ("FOR k := 1 3 END", "expected 1:12"),
        ("row := 1", "reservedWord 1:1"),
        ("x := 1 +\nPRINT x", "expected 1:8"),
        ("x := (1 + 2\nPRINT x", "expected 1:6"),
        ("x := (1 + 2))", "unexpected 1:13"),
        ("x := 9223372036854775808", "numberTooLarge 1:6"),
        ("x := 2.5", "notAWholeNumber 1:6"),
        ("IF FREE(2) THEN END", "expected 1:9"),
        ("IF FREE THEN END", "expected 1:9"),
        ("REPEAT 2 ELSE END", "misplacedElse 1:10"),
        ("REPEAT 2 FORWARD -2 END", "negativeCount 1:10"),
        ("REPEAT 2 FORWARD 30000000 END", "countTooLarge 1:18"),
        ("REPEAT 2 FORWARD; END", "missingCount 1:10"),
        ("REPEAT 2 REACH Z9 END", "noSuchSquare 1:16"),
        ("BEGIN REPEAT 2 END END END", "afterEnd 1:24"),
        ("PRINT \"hello, world\"", "unexpected 1:7"),
        ("x := 2 ** 3", "unexpected 1:8"),
        ("WHILE TRUE DO break END", "unexpected 1:15"),
        ("FOR k := 9 DOWNTO 1 DO END", "controlWord 1:1"),
        ("for (i = 0; i < 4; i++) FORWARD i END", "controlWord 1:1"),
        ("REPEAT 2 x := 1 { up\nx := 2 { across } END", "unclosedComment 1:17"),
    ] {
        assert_eq!(placed(Walker, typed), [expected], "{typed:?}");
    }
    assert_eq!(placed(Jumper, "FORWARD 1"), ["unknownWord 1:1"]);
    assert_eq!(placed(Jumper, " "), ["noProgram 1:1"]);
}

#[test]
fn a_body_in_braces_is_not_dropped_even_if_the_ends_add_up() {
    for typed in
        ["BEGIN n := 1 REPEAT 4 { FORWARD n } END END", "BEGIN REPEAT 2 { REACH E4 } END END"]
    {
        assert_eq!(code(&errors(Walker, typed)[0]), "controlWord", "{typed:?}");
    }
}

#[test]
fn a_comment_after_a_value_stays_a_comment() {
    for typed in [
        "REPEAT 4 // 4 times\nFORWARD 1\nEND",
        "n := 2\nx := n // 2 for each side\nFORWARD 4",
        "n := 2\nx := n // n, the count\nFORWARD 4",
        "IF FALSE THEN { forward is blocked } ELSE FORWARD 4 END",
    ] {
        assert_eq!(executed(&puzzle(Walker, typed), 99).moves, 4, "{typed:?}");
    }
}

#[test]
fn any_sign_that_nests_has_a_limit() {
    for sign in ["!", "-", "(", "NOT ", "RANDOM(", "f("] {
        let found = errors(Walker, &format!("x := {}1", sign.repeat(50_000)));
        assert!(found.len() == 100 || found.iter().any(|it| code(it) == "tooDeep"), "{sign}");
    }
}

#[test]
fn all_mistakes_are_reported_at_once() {
    let source =
        "PROCEDURE p(n)\n  JMUP n\n  IF n THEN\n    PRINT m\nEND\nBEGIN\n  p()\n  PRINT 1 / 2\nEND";
    let expected = [
        "unknownWord 2:3",
        "missingEnd 3:3",
        "neverSet 4:11",
        "wrongArguments 7:3",
        "unexpected 8:11",
    ];
    assert_eq!(placed(Jumper, source), expected);
}

#[test]
fn a_missing_end_is_put_where_the_indentation_points() {
    for seed in 0..150 {
        let (puzzle, _) = made_up(seed);
        let (source, dialect) =
            (puzzle.programmed().unwrap().program(), puzzle.programmed().unwrap().dialect());
        let mut lines: Vec<_> = source.lines().collect();
        let end = Rng::with_seed(seed)
            .choice((0..lines.len()).filter(|&at| lines[at].trim() == "END;").collect::<Vec<_>>())
            .unwrap();
        let indent = |line: &str| line.len() - line.trim_start().len();
        let head = (0..end)
            .rfind(|&at| {
                indent(lines[at]) == indent(lines[end]) && !lines[at].trim().starts_with("ELSE")
            })
            .unwrap();
        lines.remove(end);
        let broken = lines.join("\n") + "\n";
        let found = read(&broken, dialect, puzzle.size(), &[]).err().unwrap();
        assert_eq!((found.len(), found[0].place.line), (1, head + 1), "{broken}{found:?}");
        assert_eq!(fixed(&broken, &found[0]).unwrap(), source);
    }
}

#[test]
fn the_fixes_for_a_habit_lead_to_the_program_that_was_meant() {
    let meant = executed(&puzzle(Walker, "FORWARD 4"), 99).squares;
    for typed in [
        "for i in range(4):\n    forward(1)\n",
        "n = 5\nfor i in range(1, n):\n    forward(1)\n",
        "def up(n):\n    if n > 0:\n        forward(1)\n        up(n - 1)\n\nup(4)\n",
        "n = 0\nwhile n < 4:\n    if n == 9:\n        toleft(1)\n    elif n != 9:\n        forward(1)\n    n += 1\n",
        "REPEAT 4 { FORWARD 1; }",
        "BEGIN\nREPEAT 2 {\n  REPEAT 2 {\n    FORWARD 1;\n  }\n}\nEND",
        "BEGIN REPEAT 4\n{\n FORWARD 1;\n}\nEND",
        "int n = 0;\nwhile (n<4&&!(n>9)) {\n  if (n == 9) { toleft(1); } else { forward(1); }\n  n++;\n}",
        "repeat 2 [repeat 2 [forward 1]]",
        "to up\n  fd 4\nend\nup",
        "procedure up(n: integer);\nbegin\n  for i := 1 to n do begin\n    forward(1);\n  end;\nend;\nbegin\n  up(4);\nend.",
        "if false then begin toleft 1 end else begin forward 4 end",
        "IF TRUE THEN\n  FORWARD 4\nEND IF",
        "IF 1 =< 2 || FALSE THEN\n  FORWARD 4\nENDIF",
        "FORWARD 9/2",
        "x := 9\ny := x // 2 { half }\nFORWARD y",
        "x := 9\ny := x // 2,\nFORWARD y",
        "x := 16\ny := x // 2 / 2\nFORWARD y",
        "x := 9\ny := x // 2 FORWARD y",
        "x := 6\nFORWARD x // 2 FORWARD 1",
        "x := 9\nIF x > 2 THEN FORWARD x // 2 END",
        "x := 8\nFORWARD x // (RANDOM(1) + 2)",
        "PROCEDURE two() RETURN 2 END\nx := 8\nFORWARD x // two()",
        "PROCEDURE up(a, b) FORWARD a + b END\nx := 6\nup(x // 2, 1)",
        "REPEAT 8 // 2 TIMES\nFORWARD 1\nEND",
        "BEGIN n := 1 REPEAT 4 { FORWARD n } END",
        "BEGIN REPEAT 2 { REACH A5 } END",
        "x := 9\nFORWARD x // 2",
        "x := 9 // 2\nFORWARD x",
        "x := 2\nREPEAT (x + 7)//x TIMES FORWARD 1 END",
        "REPAET 4 TIMES FORWRD 1 EDN",
        "REPEAT4 FORWARD 1 END",
        "steps := 4\nFORWARD stpes",
        "PROCEDURE climb() FORWARD 4 END BEGIN clmib() END",
        "PROCEDURE climb() FORWARD 4 END",
        "IF FREE(UP) THEN FORWARD (COLS - 4 END",
    ] {
        let mut source = typed.to_string();
        assert!(!errors(Walker, typed).is_empty(), "{typed:?}");
        for round in 0.. {
            let found = errors(Walker, &source);
            let Some(better) = found.iter().find_map(|error| fixed(&source, error)) else { break };
            assert!(round < 12, "{typed:?} has become {source:?}");
            source = better;
        }
        assert_eq!(
            executed(&puzzle(Walker, &source), 99).squares,
            meant,
            "{typed:?} has become {source:?}"
        );
    }
}

#[test]
fn a_text_with_nothing_new_has_the_olympiads_mistakes() {
    for typed in [
        "",
        "FORWARD two",
        "FORWARD 2*",
        "FORWARD 1,000",
        "3 x FORWARD 2",
        "BEGIN { FORWARD 2; } END",
        "GO 2",
        "BEGIN\nTO RIGTH 2;\nEND",
        "BEGIN FORWARD 1",
        "FORWARD -2",
        "BEGN FORWARD 1 EDN",
    ] {
        assert_eq!(
            errors(Walker, typed),
            king::parse(typed, Size::CHESS).unwrap_err(),
            "{typed:?}"
        );
    }
}

#[test]
fn a_topic_that_is_held_back_is_a_mistake_even_where_it_never_runs() {
    let refused =
        |source, topic| read(source, Walker, Size::CHESS, &[topic]).err().map(|it| code(&it[0]));
    for (source, topic) in [
        ("REACH A1", Topic::Reach),
        ("IF FALSE THEN n := 1 END", Topic::Variable),
        ("PROCEDURE p END p", Topic::Procedure),
    ] {
        assert_eq!(refused(source, topic).as_deref(), Some("notOffered"));
        assert_eq!(refused(source, Topic::Repeat), None);
    }
}

#[test]
fn no_jumble_panics_and_whatever_is_read_can_be_run() {
    let pieces: Vec<_> = "BEGIN |END |END;|PROCEDURE p(|PROCEDURE q |p|q|p(1)|REPEAT 2 |WHILE |FOR k := 0 TO |TO right|IF |THEN |ELSE |\
        ELSE IF |RETURN |PRINT |x := |x|k1|1|7|-|+|*|/|//| DIV |=|<|(|)|,|;|:|[|]|{|}|\"|NOT |DONE |FREE(|RANDOM(|FORWARD |REACH E4|JUMP |\
        BACK |for i in range(|def |elif |until |+=|int |\n|\n  |\n1. |\r| | |\u{200b}|é|｛|／|(*|#|king.|99999999999999999999"
        .split('|').collect();
    let (mut rng, mut accepted) = (Rng::with_seed(1), 0);
    for round in 0..60_000 {
        let mut source: String =
            (0..rng.usize(1..12)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let mut dialect = [Walker, Jumper][rng.usize(..2)];
        if round % 100 == 0 {
            let (puzzle, _) = made_up(round);
            let whole = puzzle.programmed().unwrap().program();
            let cut = whole.floor_char_boundary(rng.usize(..whole.len()));
            source =
                [&whole[..cut], &source, &whole[whole.floor_char_boundary(cut + rng.usize(..9))..]]
                    .concat();
            dialect = puzzle.programmed().unwrap().dialect();
        }
        let found = errors(dialect, &source);
        for error in &found {
            assert!(
                source.get(error.span.clone()).and(source.get(error.fix_span.clone())).is_some(),
                "{source:?}"
            );
            assert!(fixed(&source, error).is_none_or(|better| better != source), "{source:?}");
            assert!(error.to_string().starts_with("Line "));
        }
        if found.is_empty() {
            accepted += usize::from(executed(&puzzle(dialect, &source), 300).steps > 0);
        }
        let (head, tail) = source.split_at(source.floor_char_boundary(rng.usize(..=source.len())));
        assert!(tokens(&source, dialect).is_sorted_by_key(|(span, ..)| span.start));
        let adding = ["ELSE", "REPEAT 2", "PROCEDURE p()"].map(|line| Tap::Add(line.into()));
        for tap in adding.into_iter().chain([Tap::Count(1), Tap::Line(1), Tap::Remove]) {
            let change = Builder::new(&source, Some(head.len()), dialect).change(&tap);
            assert!(change.is_none_or(|it| source.get(it.span).is_some()), "{source:?} {tap:?}");
        }
        assert!(indentation(head, tail, dialect).trim().is_empty());
        assert!(
            completions([head, "r", tail], dialect, &[], Lexicon::ENGLISH)
                .iter()
                .all(|it| it.label.starts_with(['r', 'R']))
        );
    }
    assert!(accepted > 200, "{accepted}");
}
