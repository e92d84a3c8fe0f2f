use super::{Insertion, insertion};
use crate::board::Size;
use crate::king::{Action, parse};
use crate::language::syntax::{Dialect, Lexer};
use crate::random::Random;

fn inserted(source: &str, cursor: Option<usize>) -> String {
    let Insertion { span, before, after } = insertion(source, cursor, Dialect::Walker);
    [&source[..span.start], &before, "TOLEFT 7;", after, &source[span.end..]].concat()
}

#[test]
fn a_command_goes_after_the_cursors_line_and_before_end() {
    for (typed, expected) in [
        ("", "TOLEFT 7;"),
        ("BEGIN\n  \nEND", "BEGIN\n  TOLEFT 7;\nEND"),
        ("BEGIN\nEND", "BEGIN\n  TOLEFT 7;\nEND"),
        ("BEGIN\n  |\nFORWARD 1;\nEND", "BEGIN\n  TOLEFT 7;\nFORWARD 1;\nEND"),
        ("BEGIN FORWARD 1; END // done|", "BEGIN FORWARD 1;\n  TOLEFT 7;\nEND // done"),
        ("FORWARD 1; // to the end", "FORWARD 1; // to the end\nTOLEFT 7;"),
        (" FORW|ARD 1;\n FORWARD 2;", " FORWARD 1;\n TOLEFT 7;\n FORWARD 2;"),
        ("// ti|tle\nBEGIN\nEND", "// title\nBEGIN\n  TOLEFT 7;\nEND"),
        ("{ a|\nb }\nFORWARD 1", "{ a\nb }\nTOLEFT 7;\nFORWARD 1"),
        ("10 BEGIN\n20 END", "10 BEGIN\n  TOLEFT 7;\n20 END"),
        ("BEGIN\nEDN", "BEGIN\n  TOLEFT 7;\nEDN"),
        ("PROCEDURE p()|\nEND\nBEGIN\nEND", "PROCEDURE p()\n  TOLEFT 7;\nEND\nBEGIN\nEND"),
        ("PROCEDURE p\nEND\n|\nBEGIN\nEND", "PROCEDURE p\nEND\n\nBEGIN\n  TOLEFT 7;\nEND"),
        ("BEGIN\n  REPEAT| 2\n  END\nEND", "BEGIN\n  REPEAT 2\n    TOLEFT 7;\n  END\nEND"),
        ("BEGIN\n  REPEAT 2\n  END\nEND", "BEGIN\n  REPEAT 2\n  END\n  TOLEFT 7;\nEND"),
        ("BEGIN\n{ open", "BEGIN\n  TOLEFT 7;\n{ open"),
    ] {
        assert_eq!(inserted(&typed.replace('|', ""), typed.find('|')), expected);
    }
}

#[test]
fn a_program_gains_one_command_and_keeps_its_comments_wherever_the_cursor_is() {
    let pieces: Vec<_> = "program P;\n|BEGIN |END |END.|FORWARD 1;|toright(2) |\nFORWARD\n3 |\
        REACH\nE4 |// the end\n|# end|{ é\nEND }|(* a *)|\n|\n| |\n- |\n1. TORIGHT 4 |\n2. END |\u{2028}"
        .split('|')
        .collect();
    let actions = |source: &str| -> Option<Vec<Action>> {
        Some(parse(source, Size::CHESS).ok()?.commands().iter().map(|it| it.action).collect())
    };
    let comments = |source: &str| -> Vec<String> {
        let comments = Lexer::new(source).filter(|token| token.kind.is_comment());
        comments.map(|token| source[token.span].trim_end().into()).collect()
    };
    let (new, mut random, mut programs) = (actions("TOLEFT 7").unwrap()[0], Random::new(1), 0);
    for _ in 0..10_000 {
        let source: String =
            (0..=random.below(7)).map(|_| pieces[random.below(pieces.len())]).collect();
        let cursors = (0..=source.len()).filter(|&at| source.is_char_boundary(at));
        let edits = cursors.map(Some).chain([None]).map(|cursor| inserted(&source, cursor));
        let edits: Vec<_> = edits.collect();
        let Some(old) = actions(&source) else { continue };
        programs += 1;
        for edited in edits {
            let (added, kept): (Vec<_>, Vec<_>) =
                actions(&edited).unwrap_or_default().into_iter().partition(|&it| it == new);
            assert_eq!((added.len(), &kept), (1, &old), "{source:?} became {edited:?}");
            assert_eq!(comments(&edited), comments(&source), "{source:?} became {edited:?}");
        }
    }
    assert!(programs > 2000, "{programs}");
}
