//! No text panics a parser. `BOARDWALK_FUZZ_ROUNDS` and `BOARDWALK_FUZZ_SEED` lengthen and vary the run.

use std::panic::catch_unwind;

use boardwalk::*;

use crate::document_links::{document, sealed, unsealed};
use crate::read_answer::{GAMES, TOURS, WALKS};
use crate::read_grid::GRIDS;
use crate::support::{Rng, cases, size};

/// Pieces that mean something to some parser, and numbers at the edges of their types.
const PIECES: &[&str] = &[
    "\n",
    "\r",
    "\t",
    " ",
    ",",
    ";",
    ":",
    "|",
    "-",
    ".",
    "/",
    "//",
    "#",
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    "\"",
    "'",
    "\\",
    "0",
    "1",
    "2",
    "-1",
    "4096",
    "32768",
    "65535",
    "2147483647",
    "-2147483648",
    "99999999999999999999",
    "1.0e+09",
    "A1",
    "FAN4096",
    "row",
    "col",
    "start",
    "to",
    "from",
    "x",
    "é",
    "Е",
    "⬛",
    "─",
    "\u{feff}",
    "\u{2028}",
    "\x1b",
    "\0",
    "REACH",
    "END",
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn mutated(rng: &mut Rng, samples: &[String]) -> String {
    let mut text: Vec<char> = samples[rng.between(0, samples.len() - 1)].chars().collect();
    for _ in 0..rng.between(1, 5) {
        let start = rng.between(0, text.len());
        let longest = if rng.chance(0.8) { 2 } else { 60 };
        let end = rng.between(start, text.len().min(start + longest));
        let other = &samples[rng.between(0, samples.len() - 1)];
        let piece: Vec<char> = match rng.between(0, 5) {
            0 => Vec::new(),
            1 => text[start..end].repeat(rng.between(2, 4)),
            2 => other.chars().skip(rng.between(0, other.len() / 2)).take(40).collect(),
            _ => PIECES[rng.between(0, PIECES.len() - 1)].chars().collect(),
        };
        text.splice(start..end, piece);
    }
    text.into_iter().collect()
}

/// Runs `parse` on mutations of `samples`, of which it must accept some and refuse some.
fn fuzz(samples: &[String], parse: fn(&str) -> bool) {
    let rounds = setting("BOARDWALK_FUZZ_ROUNDS", 4000);
    let mut rng = Rng::new(setting("BOARDWALK_FUZZ_SEED", 1));
    let mut accepted = 0;
    for _ in 0..rounds {
        let text = mutated(&mut rng, samples);
        accepted +=
            u64::from(catch_unwind(|| parse(&text)).unwrap_or_else(|_| panic!("on {text:?}")));
    }
    assert!(0 < accepted && accepted < rounds, "{accepted} of {rounds} accepted");
}

fn samples(lists: &[&[&str]]) -> Vec<String> {
    let typed = cases("typed-input").into_iter().map(|case| case["stdin"].as_str().unwrap().into());
    lists.concat().into_iter().map(String::from).chain(typed).collect()
}

fn assert_worded(subject: &impl Describe) {
    assert!(!subject.describe(Spelling::default()).is_empty());
}

/// What was read. An error must have words, and a place that the text has.
fn worded<T>(text: &str, result: Result<T, InputError>) -> Option<T> {
    if let Err(error) = &result {
        assert!(!Notice::of(error, Spelling::default()).message().is_empty());
        assert!(error.place.is_none_or(|place| place.line + place.column <= text.len() + 2));
    }
    result.ok()
}

#[test]
fn grids_survive_mutation() {
    fuzz(
        &samples(&[GRIDS, &["2\n2\n.O\nO.\n1\nO\n", "8x8", "E4", "3\n010\n101\n000\n"]]),
        |text| {
            worded(text, read_size(text));
            worded(text, read_square(text, Size::CHESS));
            worded(text, read_board(text));
            worded(text, read_codechef_cases(text));
            let grid = worded(text, read_grid(text));
            // An invisible character keeps a text from the fast reader, and changes nothing else.
            assert_eq!(read_grid(&format!("\u{feff}{text}")).ok(), grid);
            grid.is_some()
        },
    );
}

#[test]
fn answers_survive_mutation() {
    fuzz(&samples(&[WALKS, TOURS, GAMES, &["2\n2 1 R\n2 3 L\n"]]), |text| {
        let grid = Grid::from_fn(size(3, 3), |_| true);
        let contest = worded(text, read_codechef_answers(text, std::slice::from_ref(&grid)));
        let games = worded(text, read_merge_moves(text, grid.size()));
        for moves in games.iter().chain(contest.iter().flatten()) {
            assert_worded(&check_merge(&grid, moves, 2).finding);
        }
        for given in [None, Some(&Board::open(size(3, 4)))] {
            if let Some(answer) = worded(text, read_knight_answer(text, given)) {
                let checked = check_knight(&answer.board, None, Finish::Closed, &answer.squares);
                let spelling = Spelling::new(answer.board.size(), Notation::Chess);
                assert!(!checked.finding.describe(spelling).is_empty());
            }
        }
        worded(text, read_squares(text, Size::CHESS)).is_some()
    });
}

#[test]
fn programs_survive_mutation() {
    fuzz(&samples(&[&["BEGIN FORWARD 2; REACH E4; END", "A1 A2 A3 B3 C3 D3 E4"]]), |text| {
        let board = Board::open(Size::CHESS);
        let walk = Walk::new(&board, Size::CHESS.bottom_left()).unwrap();
        let task = parse_king("FORWARD 2; TORIGHT 3; REACH E4", Size::CHESS).unwrap();
        if let Ok(checked) = check_king(&task, walk, text, &mut Budget::untimed()) {
            assert_worded(&checked.finding);
        }
        match parse_king(text, Size::CHESS) {
            Ok(program) => {
                if let Ok(optimized) = optimize_king(&program, walk, &mut Budget::untimed()) {
                    assert!(parse_king(&optimized.program, Size::CHESS).is_ok());
                }
                true
            }
            Err(errors) => {
                assert!(!errors.is_empty());
                errors.iter().for_each(assert_worded);
                false
            }
        }
    });
}

fn opens(text: &str) -> bool {
    let opened = open_document(text);
    match &opened {
        Ok(document) => assert_eq!(open_document(&document_file(document)), opened),
        Err(error) => assert_worded(error),
    }
    opened.is_ok()
}

#[test]
fn links_and_files_survive_mutation() {
    let mut rng = Rng::new(2);
    let documents: Vec<_> = (0..30).map(|_| document(&mut rng)).collect();
    let codes = documents.iter().map(|document| document_code(document).unwrap());
    let links = codes.clone().map(|code| format!("See https://example.org/#{code}."));
    fuzz(&links.chain(documents.iter().map(document_file)).collect::<Vec<_>>(), opens);

    // The checksum stops a damaged code early, so damage the bytes inside it and seal it again.
    let contents = codes.map(|code| unsealed(&code).into_iter().map(char::from).collect());
    fuzz(&contents.collect::<Vec<_>>(), |text| {
        opens(&sealed("tasks1", &text.chars().map(|byte| byte as u8).collect::<Vec<_>>()))
    });
}
