//! Programs in other languages' words.

use super::made_up::made_up;
use super::{code, errors, executed, puzzle};
use crate::board::{Size, crc32};
use crate::language::Dialect::{self, Jumper, Walker};
use crate::language::syntax::{
    Builder, Keyword, Lexicon, Tap, Vocabulary, completions, indentation, looks_like_a_program,
    reword_like, reworded,
};
use crate::language::{print, read};

fn in_words(language: &str, source: &str, dialect: Dialect) -> String {
    reworded(source, dialect, Lexicon::named(language))
}

fn meaning(source: &str, dialect: Dialect) -> String {
    let read = read(source, dialect, Size::CHESS, &[]);
    print(&read.unwrap_or_else(|errors| panic!("{source}\n{errors:?}")).tree, Size::CHESS)
}

#[test]
fn any_program_means_the_same_in_every_language_and_comes_back_whole() {
    for seed in 0..300 {
        let (puzzle, _) = made_up(seed);
        let programmed = puzzle.programmed().unwrap();
        let (english, dialect) = (programmed.program(), programmed.dialect());
        let mut text = english.to_string();
        for lexicon in Lexicon::translated() {
            text = in_words(lexicon.code(), &text, dialect);
            assert!(text.ends_with(&[lexicon.word("END"), "\n"].concat()), "{text}");
            assert_eq!(meaning(&text, dialect), english, "{text}");
        }
        assert_eq!(in_words("en", &text, dialect), english);
    }
}

#[test]
fn words_are_read_as_people_type_them() {
    let expected = meaning("BEGIN BACKWARD 0; FORWARD 2; REACH E4; END", Walker);
    for typed in [
        "НАЧАЛО\nНАЗАД 0;\nНАПРЕД 2;\nДОСТИГНИ E4;\nКРАЙ",
        "начало назад0 Напред(2) стигни Е4 край.",
        // A Latin H, A, P and E, and a Й in two parts.
        "HAЧАЛО НАЗАД 0 HAПPEД 2 ДОСТИГНИ E4 КРАИ\u{306}",
        "1. BACKWARD 0\n2. НАПРЕД 2\n3. REACH e4",
        "INICIO ATRÁS 0; ADELANTE 2; ALCANZAR E4; FIN",
        "inicio atras 0; adelante 2; alcanzar e4; fin",
        "Anfang rückwärts 0; vorwaerts 2; erreiche E4; Ende",
        "ANFANG RU\u{308}CKWA\u{308}RTS 0; VORWARTS 2; ERREICHE E4; ENDE",
    ] {
        assert_eq!(meaning(typed, Walker), expected, "{typed}");
        assert!(crate::king::parse(typed, Size::CHESS).is_ok(), "{typed}");
        assert!(looks_like_a_program(typed, Walker), "{typed}");
    }
    assert!(looks_like_a_program("n := 3\nПОВТОРИ n НАПРЕД 1 КРАЙ", Walker));
    assert!(!looks_like_a_program("Inicio: A1\n. . #\n. . .\nFin", Walker));
}

#[test]
fn a_program_in_english_keeps_its_names_whatever_they_mean_elsewhere() {
    let source =
        "PROCEDURE НАПРЕД(y)\n  PRINT y\nEND\nBEGIN fila := 3 НАПРЕД(fila) derecha1 := 1 END";
    let printed = |source: &str| {
        let execution = executed(&puzzle(Walker, source), 100);
        (execution.printed, execution.squares.len())
    };
    assert_eq!(printed(source), (vec!["3".into()], 1));
    for lexicon in Lexicon::translated() {
        assert_eq!(printed(&in_words(lexicon.code(), source, Walker)), printed(source));
    }
    assert_eq!(code(&errors(Walker, "BEGIN fin := 1; PRINT y; END")[0]), "neverSet");
}

#[test]
fn a_name_that_is_another_languages_word_does_not_change_what_is_added_to_a_program() {
    for source in [
        "PROGRAM links;\nBEGIN FORWARD 2; END",
        "fila1 := 2; FORWARD fila1",
        "REACH SI3",
        "PROCEDURE a(\nlinks) END a(1)",
    ] {
        assert_eq!(reword_like(source, "REACH A1", Walker), "REACH A1", "{source}");
        assert_eq!(Vocabulary::of(source, Walker).lexicon, Lexicon::ENGLISH, "{source}");
    }
    assert_eq!(reword_like("НАПРЕД2", "REACH A1", Walker), "ДОСТИГНИ A1");
}

#[test]
fn rewording_keeps_comments_case_and_squares_and_moves_names_out_of_the_way() {
    for (english, spanish) in [
        (
            "begin // END\n  to right 2 {FORWARD}\nend.",
            "inicio // END\n  derecha 2 {FORWARD}\nfin.",
        ),
        ("y := 1; _y := Y + 1", "__y := 1; _y := __Y + 1"),
        ("n := 3 // 3 veces\nFORWARD n", "n := 3 # 3 veces\nADELANTE n"),
        ("IF TRUE { derecha 1 } END", "SI VERDADERO (* derecha 1 *) FIN"),
        ("REACHE4 REACH O 4", "ALCANZAR E4 ALCANZAR O 4"),
        ("right := 2 FOR k := 1 TO right END", "right := 2 PARA k := 1 HASTA right FIN"),
    ] {
        assert_eq!(in_words("es", english, Walker), spanish);
    }
    assert_eq!(in_words("ar", "СКОЧИ 7", Jumper), "JUMP 7");
}

#[test]
fn names_may_be_in_any_script() {
    for name in ["брой", "عدد", "größe", "αριθμός", "संख्या", "数", "ⴰⵎⴹⴰⵏ", "𞤀𞤣", "𠮷"]
    {
        let source = format!("{name} := 2; ИЗВЕДИ {name} + 1");
        assert_eq!(executed(&puzzle(Walker, &source), 100).printed, ["3"], "{name}");
    }
}

#[test]
fn a_mistake_is_found_and_mended_in_the_programs_own_words() {
    for (dialect, typed, wanted, mended) in [
        (Walker, "НАЧАЛО НАПРЕТ 2 КРАЙ", "unknownWord", "НАЧАЛО НАПРЕД 2 КРАЙ"),
        (Walker, "начало напред -2 край", "negativeCount", "начало назад 2 край"),
        (Walker, "НАЧАЛО НАПРЕД 2", "missingEnd", "НАЧАЛО НАПРЕД 2\nКРАЙ"),
        (Walker, "REPETIR 2 { DERECHA 1 }", "controlWord", "REPETIR 2   DERECHA 1 FIN"),
        (Jumper, "WIDERHOLE 2 SPRINGE 7 ENDE", "unknownWord", "WIEDERHOLE 2 SPRINGE 7 ENDE"),
        (
            Walker,
            "ПРОЦЕДУРА Стъпка() КРАЙ стъпк()",
            "unknownWord",
            "ПРОЦЕДУРА Стъпка() КРАЙ Стъпка()",
        ),
        (Jumper, "АКО ГОТОВО ТО ОБРАТНО КРАЙ", "controlWord", "АКО ГОТОВО ТОГАВА ОБРАТНО КРАЙ"),
        (Jumper, "SÍ LISTO\nSI NO\nVOLVER FIN", "controlWord", "SÍ LISTO\nSINO\nVOLVER FIN"),
        (Jumper, "k := 7 СКОЧИ к", "neverSet", "k := 7 СКОЧИ k"),
        (Walker, "ANFANG ZURÜCK 3 ENDE", "unknownWord", "ANFANG RÜCKWÄRTS 3 ENDE"),
        (Walker, "НАПРЕТ 2", "unknownWord", "НАПРЕД 2"),
        (Jumper, "SCHREIBE ZEILLE", "neverSet", "SCHREIBE ZEILE"),
    ] {
        let [error] = &errors(dialect, typed)[..] else { panic!("{typed}") };
        let mut text = typed.to_string();
        text.replace_range(error.fix_span.clone(), error.fix.as_deref().unwrap());
        assert_eq!((code(error).as_str(), text.as_str()), (wanted, mended));
    }
    assert_eq!(errors(Walker, "ANFANG nach rechts 3 ENDE")[0].fix, None);
    assert_eq!(code(&errors(Walker, "INICIO y := 1 FIN")[0]), "reservedWord");
}

#[test]
fn the_editor_follows_the_programs_language_and_then_the_readers() {
    let offered = |head, typed| -> Vec<_> {
        let found = completions([head, typed, ""], Walker, &[], Lexicon::named("es"));
        found.into_iter().map(|it| it.label).collect()
    };
    assert_eq!(offered("", "rep"), ["REPETIR"]);
    assert_eq!(offered("BEGIN\n", "rep"), ["REPEAT"]);
    assert_eq!(offered("BEGIN\n", "atra"), ["ATRÁS"]);
    assert_eq!(offered("НАЧАЛО\n", "нап"), ["НАПРЕД"]);
    assert_eq!(offered("НАЧАЛО\n", "forw"), ["FORWARD"]);
    assert!(offered("INICIO\n", "atras").is_empty());
    assert_eq!(indentation("НАЧАЛО\n  ПОВТОРИ 2 ПЪТИ\n    НАПРЕД 1;", "КРАЙ", Walker), "  ");
    let change = Builder::new("", None, Walker).change(&Tap::Add("ПОВТОРИ 2 ПЪТИ".into())).unwrap();
    assert_eq!(change.text, "ПОВТОРИ 2 ПЪТИ\nКРАЙ;");
    assert_eq!(&change.text[change.selection], "2");
}

#[test]
fn every_spelling_is_one_word_of_its_own() {
    for lexicon in Lexicon::translated() {
        for (key, keyword) in lexicon.keys() {
            assert_eq!(lexicon.keyword(key), Some(keyword), "{key}");
        }
        for keyword in Keyword::all(Walker).chain(Keyword::all(Jumper)) {
            let dialect = if keyword.belongs_to(Walker) { Walker } else { Jumper };
            let word = lexicon.word(keyword.text());
            let vocabulary = Vocabulary { dialect, lexicon };
            let found: Vec<_> = vocabulary.tokens(word).map(|it| it.1).collect();
            assert_eq!(found, [Some(keyword)], "{word}");
        }
    }
}

/// A word that went would break stored programs, and so could one that came: it may be a name.
#[test]
fn released_languages_keep_their_words_and_their_order() {
    let sum = |lexicon: Lexicon| {
        let mut words: Vec<_> =
            lexicon.keys().map(|(key, it)| [key, it.text()].join("=")).collect();
        words.sort();
        (lexicon.code(), crc32(words.join(" ").as_bytes()))
    };
    let released: Vec<_> = Lexicon::translated().take(3).map(sum).collect();
    assert_eq!(released, [("bg", 2870568268), ("es", 260978247), ("de", 1101911329)]);
}
