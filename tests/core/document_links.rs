//! Links and files, as they are written and as people pass them on.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use boardwalk::{
    Assignment, Attempt, Board, Document, Finish, Goal, Grid, HandIn, KingPuzzle, KnightMethod,
    KnightPuzzle, LinkError, MergeMethod, MergeMove, MergePuzzle, Puzzle, Route, Size, Square,
    Task, document_code, document_file, open_document,
};

use crate::support::{Rng, size};

fn pick<T: Clone>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.between(0, items.len() - 1)].clone()
}

fn text(rng: &mut Rng) -> String {
    let pieces =
        ["FORWARD 2;", "\n", "\r\n", "\"", "\\", "<b>", "Ж", "象", "🐴", "\0", "7", "#king1-9-"];
    (0..rng.between(0, 12)).map(|_| pick(rng, &pieces)).collect()
}

fn square(rng: &mut Rng) -> Square {
    Square::new(rng.between(0, 300) as u16, pick(rng, &[0, 7, 4096, u16::MAX]))
}

fn puzzle(rng: &mut Rng) -> Puzzle {
    let grid = rng.grid(20, 0.3);
    let board = Board::blocking(grid.clone());
    let mut free: Vec<_> = board.free_squares().collect();
    if free.len() < 2 || rng.chance(0.3) {
        let mut merge = MergePuzzle::new(grid);
        merge.method = pick(rng, &[MergeMethod::Auto, MergeMethod::Bfs]);
        return Puzzle::Merge(merge);
    }
    let start = free.remove(rng.between(0, free.len() - 1));
    if rng.chance(0.5) {
        let mut king = KingPuzzle::new(board, start, text(rng));
        king.route = pick(rng, &[Route::Shortest, Route::Straight]);
        king.marks = free.into_iter().rev().take(rng.between(0, 12)).collect();
        king.reach_allowed = rng.chance(0.5);
        return Puzzle::King(king);
    }
    use KnightMethod::{Auto, Backtrack, Pruned, Warnsdorff};
    let mut knight = KnightPuzzle::new(board, start);
    knight.finish = pick(rng, &[Finish::Anywhere, Finish::Closed, Finish::At(free[0])]);
    knight.method = pick(rng, &[Auto, Backtrack, Pruned, Warnsdorff]);
    Puzzle::Knight(knight)
}

fn task(rng: &mut Rng) -> Task {
    let puzzle = puzzle(rng);
    let goals = [Goal::Play, Goal::Paste, Goal::Substitute];
    let goal = pick(rng, &goals[..if matches!(puzzle, Puzzle::King(_)) { 3 } else { 2 }]);
    let mut task = Task::new(puzzle, goal);
    (task.instructions, task.hints, task.solver) = (text(rng), rng.chance(0.5), rng.chance(0.5));
    task
}

fn attempt(rng: &mut Rng) -> Option<Attempt> {
    let steps = 0..rng.between(0, 9);
    Some(match rng.between(0, 5) {
        0 => Attempt::Program(text(rng)),
        1 => Attempt::Substitutions(steps.map(|_| pick(rng, &[0, 5, u32::MAX])).collect()),
        2 => Attempt::Jumps(steps.map(|_| square(rng)).collect()),
        3 => Attempt::Moves(steps.map(|_| MergeMove::new(square(rng), square(rng))).collect()),
        4 => Attempt::Pasted(text(rng)),
        _ => return None,
    })
}

pub fn document(rng: &mut Rng) -> Document {
    let tasks = (0..rng.between(0, 4)).map(|_| task(rng)).collect();
    let assignment = Assignment::new(text(rng), tasks);
    match rng.between(0, 2) {
        0 => Document::Puzzle(puzzle(rng)),
        1 => Document::Assignment(assignment),
        _ => {
            let attempts = assignment.tasks.iter().map(|_| attempt(rng)).collect();
            Document::HandIn(HandIn::new(text(rng), assignment, attempts))
        }
    }
}

fn sample() -> (Document, String) {
    let mut rng = Rng::new(4);
    let grid = Grid::from_fn(size(24, 24), |_| rng.chance(0.5));
    let document = Document::Puzzle(Puzzle::Merge(MergePuzzle::new(grid)));
    let code = document_code(&document).unwrap();
    assert!(code.len() > 70, "{code}");
    (document, code)
}

fn wrapped(text: &str, width: usize, gap: &str) -> String {
    let lines: Vec<_> =
        text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
    lines.join(gap)
}

/// A code with a right checksum around any bytes, built as `docs/formats.md` says.
pub fn sealed(header: &str, bytes: &[u8]) -> String {
    let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(bytes, 1));
    let code = format!("{header}-{}-{packed}", packed.len() + 8);
    format!("{code}{:08x}", crc32fast::hash(code.as_bytes()))
}

pub fn unsealed(code: &str) -> Vec<u8> {
    let packed = code[..code.len() - 8].splitn(3, '-').last().unwrap();
    miniz_oxide::inflate::decompress_to_vec(&URL_SAFE_NO_PAD.decode(packed).unwrap()).unwrap()
}

#[test]
fn every_document_comes_back_from_its_link_and_its_file() {
    let mut rng = Rng::new(1);
    for _ in 0..1000 {
        let document = document(&mut rng);
        let code = document_code(&document).unwrap();
        assert!(code.chars().all(|at| at.is_ascii_alphanumeric() || "-_".contains(at)), "{code}");
        assert!(code.ends_with(|last: char| last.is_ascii_alphanumeric()), "{code}");
        assert_eq!(open_document(&code).as_ref(), Ok(&document));
        assert_eq!(open_document(&document_file(&document)), Ok(document));
    }
}

#[test]
fn a_link_opens_with_any_base_and_any_text_around_it() {
    let (document, code) = sample();
    for text in [
        format!("https://example.org/boardwalk/#{code}"),
        format!("file:///E:/king1-notes/boardwalk.html#{code}"),
        format!("Try this (http://localhost:8080/?a=1#{code}). Thanks!"),
        format!("_{code}_"),
        format!("{code}and no space"),
        format!("[example.org/#{}...](https://example.org/#{code})", &code[..30]),
        format!("https://mail.example/?url=https%3A%2F%2Fexample.org%2F%23{code}&data=1"),
        format!("\u{feff}Talking 1-2-3: «{code}»\r\n{code}"),
        format!("{{\"answer\": \"{code}\"}}"),
        code.replacen('m', "M", 1).replace('-', "\u{2011}").replace('_', "\\_"),
    ] {
        assert_eq!(open_document(&text).as_ref(), Ok(&document), "{text}");
    }
}

#[test]
fn a_file_opens_with_text_around_it() {
    let (document, _) = sample();
    let file = document_file(&document);
    assert_eq!(open_document(&format!("\u{feff}// Week 1\n```json\n{file}```")), Ok(document));
    let other = file.replace("auto", "bfs");
    assert_eq!(open_document(&format!("{file}{other}")), Err(LinkError::SeveralCodes));
}

#[test]
fn a_link_opens_however_it_is_wrapped() {
    let (document, code) = sample();
    let link = format!("https://example.org/#{code}");
    for gap in
        ["\n", "\r\n", "\r", " ", "\n> ", "\n>> ", "=\r\n", "\"\n\"", "\u{200b}", "%20", "\n\n"]
    {
        for width in 1..link.len() {
            let text = format!("{}.\nBest wishes", wrapped(&link, width, gap));
            assert_eq!(open_document(&text).as_ref(), Ok(&document), "{text}");
        }
    }
}

#[test]
fn a_cut_code_is_called_cut() {
    let (_, code) = sample();
    for length in "merge1-".len()..code.len() {
        for after in ["", ".", "\nSent from my tablet, with best wishes to everyone"] {
            let text = format!("https://example.org/#{}{after}", &code[..length]);
            assert_eq!(open_document(&text), Err(LinkError::CodeCut), "{text}");
        }
    }
}

#[test]
fn an_altered_code_is_called_altered() {
    let (_, code) = sample();
    let body = code.match_indices('-').nth(1).unwrap().0 + 1;
    for at in body..code.len() {
        let mut altered = code.clone();
        altered.replace_range(at..=at, if &code[at..=at] == "0" { "1" } else { "0" });
        for text in [wrapped(&altered, 40, "\n"), altered] {
            assert_eq!(open_document(&text), Err(LinkError::CodeAltered), "{text}");
        }
    }
    assert_eq!(open_document(&code.to_lowercase()), Err(LinkError::CodeAltered));
}

#[test]
fn no_code_and_two_codes_are_both_refused() {
    let other = document_code(&document(&mut Rng::new(2))).unwrap();
    assert_eq!(open_document(&format!("{} {other}", sample().1)), Err(LinkError::SeveralCodes));
    for text in ["", "https://example.org/#", "king1-notes.txt", "talking 1-2-3", "{}"] {
        assert_eq!(open_document(text), Err(LinkError::NoCode), "{text}");
    }
}

#[test]
fn a_later_version_or_kind_asks_for_a_newer_boardwalk() {
    let file = r#"{"format": "boardwalk", "version": 3, "anything": [1, 2]}"#;
    for text in [&sealed("king3", b"new"), &sealed("queen1", b"new"), "#tasks13-5-Other", file] {
        assert_eq!(open_document(text), Err(LinkError::NewerVersion), "{text}");
    }
}

#[test]
fn a_link_holds_at_most_8_mib() {
    let too_large = Err(LinkError::LinkTooLarge { limit: 8 << 20 });
    assert_eq!(open_document(&sealed("king1", &vec![0; 9 << 20])), too_large);
    let program = KingPuzzle::new(Board::open(Size::CHESS), Square::new(0, 0), " ".repeat(8 << 20));
    let document = Document::Puzzle(Puzzle::King(program));
    assert_eq!(document_code(&document).map(|_| document.clone()), too_large);
    assert!(open_document(&document_file(&document)) == Ok(document));
}

#[test]
fn the_largest_board_fits_in_a_link() {
    let document = Document::Puzzle(Puzzle::Merge(MergePuzzle::new(Grid::new(size(4096, 4096)))));
    assert!(open_document(&document_code(&document).unwrap()) == Ok(document));
}

#[test]
fn a_million_attempts_are_refused_as_they_are_read() {
    let mut bytes = vec![4, 0, 0, 0, 0xc0, 0x84, 0x3d];
    bytes.resize(bytes.len() + 1_000_000, 0);
    assert_eq!(open_document(&sealed("handin1", &bytes)), Err(LinkError::CodeAltered));
}

#[test]
fn a_mistake_in_a_file_is_named_with_its_place() {
    let knight = KnightPuzzle::new(Board::open(size(2, 3)), Square::new(0, 0));
    let tasks = vec![Task::new(Puzzle::Knight(knight), Goal::Play)];
    let file = document_file(&Document::Assignment(Assignment::new("Ход", tasks)));
    let message = |from, to| open_document(&file.replacen(from, to, 1)).unwrap_err().to_string();
    assert!(message("\"Ход\"", "\"Ход\" x").starts_with("Line 6, column 22: "));
    assert!(message("\"hints\"", "\"hint\"").contains("`hints`"));
    assert!(message("\"...\"", "\"..\"").contains("rows of one length"));
    assert!(message("\"...\"", "\"#..\"").starts_with("Task 1: The start"));
    assert!(message("[0, 0]", "[0, 3]").contains("D2 is not one"));
    assert!(message("\"play\"", "\"substitute\"").contains("Only a king's program"));
    assert_eq!(open_document(&file[..file.len() - 9]), Err(LinkError::FileCut));
}

#[test]
fn an_assignments_id_follows_its_boards_and_not_its_help() {
    let assignment = Assignment::new("Week 1", vec![task(&mut Rng::new(3))]);
    let changed = |change: fn(&mut Assignment)| {
        let mut copy = assignment.clone();
        change(&mut copy);
        copy.id() != assignment.id()
    };
    assert!(!changed(|copy| copy.tasks[0].instructions.push('!')));
    assert!(!changed(|copy| copy.tasks[0].hints ^= true));
    assert!(!changed(|copy| copy.tasks[0].solver ^= true));
    assert!(changed(|copy| copy.title.push('!')));
    assert!(changed(|copy| copy.tasks[0].puzzle = puzzle(&mut Rng::new(9))));
    assert!(changed(|copy| {
        let goal = &mut copy.tasks[0].goal;
        *goal = if *goal == Goal::Play { Goal::Paste } else { Goal::Play };
    }));
}

#[test]
fn whatever_opens_after_damage_can_be_stored_again() {
    let mut rng = Rng::new(5);
    let mut opened = 0;
    for round in 0..6000 {
        let document = document(&mut rng);
        let code = document_code(&document).unwrap();
        let mut bytes = match round % 3 {
            0 => unsealed(&code),
            1 => document_file(&document).into_bytes(),
            _ => code.into_bytes(),
        };
        for _ in 0..rng.between(1, 3) {
            let (at, any) = (rng.between(0, bytes.len() - 1), rng.between(0, 255) as u8);
            bytes[at] = pick(&mut rng, &[any, 0, 1, 0xff, b'9', b'#', b'-', b'\n']);
        }
        let text = match round % 3 {
            0 => sealed("tasks1", &bytes),
            _ => String::from_utf8_lossy(&bytes).into_owned(),
        };
        if let Ok(document) = open_document(&text) {
            assert_eq!(open_document(&document_file(&document)), Ok(document));
            opened += 1;
        }
    }
    assert!((100..3000).contains(&opened), "{opened}");
}
