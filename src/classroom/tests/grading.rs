use super::*;
use crate::board::{Spelling, Verdict};
use crate::classroom::{Gradebook, Source, commonest_mistake, grade, is_blank, name_key};
use crate::document::{self, Aside, Assignment, Document, HandIn};
use crate::merge::Move;

fn assignment() -> Assignment {
    let tasks = vec![merge_task("100 010 001", Goal::Play), visit_task("C3", true)];
    Assignment::new("Made-up homework", tasks)
}

fn link(document: Document) -> String {
    format!("https://example.org/boardwalk/#{}", document::code(&document).unwrap())
}

/// A hand-in for `assignment` with `commands` for the king, and the first task done at best.
fn hand_in(name: &str, assignment: Assignment, commands: &str) -> String {
    let merge = Attempt::Moves(vec![Move::new(at(1, 1), at(0, 0))]);
    let attempts = vec![Some(merge), Some(Attempt::Program(program(commands)))];
    link(Document::HandIn(HandIn::new(name, assignment, attempts)))
}

fn good(name: &str) -> String {
    hand_in(name, assignment(), "REACH C3;")
}

fn graded(texts: &[&str]) -> Gradebook {
    let source =
        |(number, &text): (u8, &&str)| Source { name: format!("s{number}"), text: text.into() };
    let sources: Vec<_> = (1..).zip(texts).map(source).collect();
    grade(&assignment(), &sources, &mut Budget::untimed())
}

fn names(book: &Gradebook) -> Vec<&str> {
    book.rows.iter().map(|row| &*row.name).collect()
}

fn problems(book: &Gradebook) -> Vec<String> {
    book.problems.iter().map(|at| format!("{}:{} {}", at.source, at.line, code(&at.kind))).collect()
}

/// The CSV's word, moves and best for one attempt at `task`.
fn exported(task: &Task, attempt: &Attempt) -> String {
    let assignment = Assignment::new("One task", vec![task.clone()]);
    let hand_in = HandIn::new("Newt", assignment.clone(), vec![Some(attempt.clone())]);
    let sources = [Source { name: "s".into(), text: link(Document::HandIn(hand_in)) }];
    let csv = grade(&assignment, &sources, &mut Budget::untimed()).csv;
    csv.lines().nth(1).unwrap().split(',').collect::<Vec<_>>()[3..6].join(",")
}

/// A task on one long row, where a short program makes millions of moves.
fn long_row(commands: &str, goal: Goal) -> Task {
    let board = Board::open(Size::new(1, 4096).unwrap());
    let king = KingPuzzle::new(board, at(0, 0), program(commands));
    Task::new(Puzzle::King(KingPuzzle { marks: vec![at(0, 9)], ..king }), goal)
}

/// Commands that make 12 million moves on that row.
fn pacing() -> String {
    "TORIGHT 4000; TOLEFT 4000; ".repeat(1500)
}

#[test]
fn a_forms_column_is_graded_whole_and_nothing_in_it_is_lost() {
    let mut moved = assignment();
    moved.tasks[1] = visit_task("B2", true);
    let column = [
        "Paste your hand-in here",
        &good("Newt"),
        "",
        "I forgot",
        &good("Cut")[..90],
        &format!("Here it is: {}. Thanks!", good("Adder")),
        &good("newt "),
        &hand_in("Newt", assignment(), "FORWARD 2; TORIGHT 2;"),
        "https://example.org/boardwalk/",
        &link(Document::Assignment(assignment())),
        &hand_in("Lost", Assignment { title: "Last week".into(), ..assignment() }, ""),
        &hand_in("Sly", moved, "REACH B2;"),
    ];
    for line_end in ["\n", "\r\n", "\r"] {
        let book = graded(&[&column.join(line_end)]);
        assert_eq!(names(&book), ["Adder", "Newt", "Newt"]);
        let rows: Vec<_> =
            book.rows.iter().map(|row| (row.line, row.correct(), row.namesake)).collect();
        assert_eq!(rows, [(6, 2, None), (2, 2, Some(1)), (8, 1, Some(2))]);
        let expected = [
            "s1:4 noHandIn",
            "s1:5 codeCut",
            "s1:7 duplicate",
            "s1:8 sameName",
            "s1:9 noHandIn",
            "s1:10 notAHandIn",
            "s1:11 otherAssignment",
            "s1:12 otherTasks",
        ];
        assert_eq!(problems(&book), expected);
    }
}

#[test]
fn a_name_is_the_same_in_any_case_spacing_or_spelling_of_its_letters() {
    for (one, other) in [
        ("Иван", "иван"),
        ("Émile", "E\u{301}MILE"),
        ("Νίκος", "ΝΊΚΟΣ"),
        ("Strauß", "STRAUSS"),
        ("İpek Işık", "ipek ışık"),
        ("O'Newt", "O’Newt"),
        ("Red Fox", " red\u{a0}\u{200b} Ｆox\u{3164}"),
    ] {
        let book = graded(&[&good(one), &good(other)]);
        assert_eq!((names(&book), problems(&book)), (vec![one], vec!["s2:1 duplicate".into()]));
    }
}

#[test]
fn names_sort_by_their_letters_and_an_accent_makes_another_pupil() {
    let sorted = "adam Emile Émile Emily Łucja Mole Øyvind Zoe Ёж Жаба Ирина Іскра Йоана Яна 小猫";
    let links: Vec<_> = sorted.rsplit(' ').map(good).collect();
    let book = graded(&[&links.join("\n")]);
    assert_eq!((names(&book).join(" "), problems(&book)), (sorted.into(), vec![]));
}

#[test]
fn an_invisible_name_has_no_key_and_is_graded_under_a_stand_in() {
    for name in ["", " ", "\u{200b}\u{200d}", "\u{3164}", "\u{115f}\u{2800}", "\u{e0041}\u{7}"] {
        assert_eq!(name_key(name), "");
        let book = graded(&[&good(name)]);
        assert_eq!((names(&book), book.rows[0].correct()), (vec!["???"], 2));
    }
    assert_eq!(name_key("🦊"), "🦊");
}

#[test]
fn a_cut_code_does_not_swallow_the_next() {
    let (cut, next) = (good("Cut"), good("Next"));
    let bare = next.split_once('#').unwrap().1;
    for between in ["", "\n", ","] {
        let book = graded(&[&format!("{}{between}{bare}", &cut[..80])]);
        assert_eq!((names(&book), problems(&book)), (vec!["Next"], vec!["s1:1 codeCut".into()]));
    }
}

#[test]
fn a_wrapped_link_is_one_answer() {
    let wrapped = |link: String, width| {
        let lines = link.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
        format!("\"{}\"", lines.collect::<Vec<_>>().join("\n> "))
    };
    for width in [25, 31, 34, 72] {
        let book =
            graded(&[&[wrapped(good("One"), width), wrapped(good("Two"), width)].join("\n")]);
        assert_eq!((names(&book), problems(&book)), (vec!["One", "Two"], vec![]), "{width}");
    }
}

#[test]
fn a_source_with_no_code_is_listed() {
    let letter = "Dear teacher\n".repeat(100);
    let file = document::file(&Document::Assignment(assignment()));
    let book = graded(&["", "my homework", &letter, &file, &format!("{letter}{}", good("Wordy"))]);
    assert_eq!(names(&book), ["Wordy"]);
    assert_eq!(
        problems(&book),
        ["s1:1 noHandIn", "s2:1 noHandIn", "s3:1 noHandIn", "s4:1 notAHandIn"]
    );
}

#[test]
fn changing_the_instructions_keeps_the_hand_ins() {
    let mut reworded = assignment();
    (reworded.tasks[0].instructions, reworded.tasks[0].solver) = ("New words".into(), true);
    assert_eq!(graded(&[&hand_in("Early", reworded, "REACH C3;")]).rows[0].correct(), 2);
}

#[test]
fn a_hand_in_that_time_leaves_ungraded_is_listed() {
    let sources = [Source { name: "late".into(), text: good("Late") }];
    let book = grade(&assignment(), &sources, &mut Budget::watched(|_| false));
    assert_eq!(problems(&book), ["late:1 outOfTime"]);
}

#[test]
fn a_costly_hand_in_leaves_the_time_to_its_other_tasks_and_to_the_class() {
    let assignment = Assignment::new("Long rows", vec![long_row("", Goal::Play); 10]);
    let source = |name: &str, costly: usize| {
        let commands = |task| if task < costly { pacing() } else { "TORIGHT 9;".into() };
        let attempts = (0..10).map(|task| Some(Attempt::Program(program(&commands(task)))));
        let hand_in = HandIn::new(name, assignment.clone(), attempts.collect());
        Source { name: name.into(), text: link(Document::HandIn(hand_in)) }
    };
    // Running the nine costly programs to their ends takes 400 reports.
    let mut reports = 0..150;
    let mut budget = Budget::watched(|_| reports.next().is_some());
    let book = grade(&assignment, &[source("Hog", 9), source("Newt", 0)], &mut budget);
    assert_eq!(problems(&book), ["Hog:1 tooCostly"]);
    assert_eq!(book.rows.iter().map(|row| row.correct()).collect::<Vec<_>>(), [1, 10]);
    assert_eq!(book.csv.matches("not judged").count(), 9);
}

#[test]
fn a_costly_task_gives_its_attempts_a_larger_share() {
    let task = long_row(&pacing(), Goal::Paste);
    assert_eq!(exported(&task, &solved(&task)), "correct,12000000,12000000");
}

#[test]
fn a_long_search_leaves_room_to_check_the_tour_that_it_finds() {
    let board = crate::board::Board::open(crate::board::Size::new(16, 16).unwrap());
    let task = Task::new(Puzzle::Knight(KnightPuzzle::new(board, at(8, 3))), Goal::Backtrack);
    assert_eq!(exported(&task, &solved(&task)), "correct,255,255");
}

#[test]
fn a_flood_of_problems_hides_none_of_another_kind_or_source() {
    let flood = "handin1-99-a\n".repeat(5000) + &link(Document::Assignment(assignment()));
    let book = graded(&[&flood, &good("Cut")[..90], &good("Newt")]);
    assert_eq!((names(&book), book.problems.len()), (vec!["Newt"], 102));
    assert_eq!(problems(&book)[99..], ["s1:100 codeCut", "s1:5001 notAHandIn", "s2:1 codeCut"]);
    assert_eq!(graded(&[&*flood; 20]).problems.len(), 1000);
}

#[test]
fn a_damaged_file_does_not_swallow_the_hand_ins_after_it() {
    let file = document::file(&Document::Assignment(assignment()));
    let book = graded(&[&format!("{}\n{}\n{}", &file[..60], good("One"), good("Two"))]);
    assert_eq!((names(&book), book.problems.len()), (vec!["One", "Two"], 1));
}

#[test]
fn a_hand_in_too_large_for_a_code_can_be_replayed_from_its_row() {
    let attempts = vec![None, Some(Attempt::Program(" ".repeat(9 << 20)))];
    let hand_in = Document::HandIn(HandIn::new("Newt", assignment(), attempts));
    let book = graded(&[&document::file(&hand_in)]);
    assert!(document::open(&book.rows[0].code) == Ok(hand_in));
}

#[test]
fn a_blank_attempt_is_not_begun_unless_it_is_correct() {
    let with_starter = |commands: &str| {
        let mut task = visit_task("C3", true);
        let Puzzle::King(king) = &mut task.puzzle else { panic!() };
        king.program = program(commands);
        task
    };
    for (task, expected) in [
        (visit_task("C3", true), "not begun,,2"),
        (with_starter("FORWARD 1;"), "not begun,,2"),
        (with_starter("FORWARD ?;"), "not begun,,2"),
        (with_starter("REACH C3;"), "correct,2,2"),
        (king_task("FORWARD 2; TORIGHT 2;", Goal::Substitute), "not begun,,2"),
        (king_task("FORWARD 2;", Goal::Substitute), "correct,2,2"),
        (king_task("FORWARD 2;", Goal::Paste), "not begun,,2"),
        (knight_task(".... .... ....", Goal::Play), "not begun,,11"),
        (merge_task("100 010 001", Goal::Play), "not begun,,1"),
    ] {
        let blank = begin(&task);
        assert!(is_blank(&task, &blank));
        assert_eq!(exported(&task, &blank), expected, "{task:?}");
        let is_done = assessed(&task, &blank).verdict == Some(Verdict::Correct);
        assert_eq!(is_done, expected.starts_with("correct"));
    }
    let task = with_starter("FORWARD 1;");
    for (text, expected) in [
        (" \n", "not begun,,2"),
        ("BEGIN\r\n  FORWARD 1;\r\n\r\nEND\r\n", "not begun,,2"),
        ("BEGIN\nFORWARD 2;\nEND", "unfinished,2,2"),
    ] {
        let attempt = Attempt::Program(text.into());
        assert_eq!(exported(&task, &attempt), expected);
        assert_eq!(is_blank(&task, &attempt), expected.starts_with("not begun"));
    }
}

#[test]
fn a_pasted_walk_is_not_measured_against_the_optimized_program() {
    let task = king_task("FORWARD 2; TORIGHT 2;", Goal::Paste);
    for (text, expected) in [
        ("A1 A2 A3 B3 C3", "correct,4,4"),
        ("A1 A2 A3 B3", "unfinished,3,"),
        ("A1 A2 B3", "illegal,1,"),
        ("BEGIN REACH C3; END", "correct,2,2"),
        ("BEGIN FORWARD 2; TORIGHT 2; END", "not minimal,4,2"),
    ] {
        assert_eq!(exported(&task, &Attempt::Pasted(text.into())), expected);
    }
}

#[test]
fn five_hundred_hand_ins_get_five_hundred_rows() {
    let links: Vec<_> = (0..500).rev().map(|number| good(&format!("Pupil {number:03}"))).collect();
    let book = graded(&[&links.join("\n")]);
    assert!(book.problems.is_empty() && names(&book).is_sorted());
    assert_eq!(book.rows.iter().filter(|row| row.correct() == 2).count(), 500);
    let Ok(Document::HandIn(first)) = document::open(&book.rows[0].code) else { panic!() };
    assert_eq!(first.name, "Pupil 000");
}

#[test]
fn the_csv_has_a_mark_for_excel_and_a_word_for_each_verdict() {
    let blank = link(Document::HandIn(HandIn::new("Ёж, \"the\" 刺猬", assignment(), Vec::new())));
    let book = graded(&[&hand_in("Slow", assignment(), "FORWARD 2; TORIGHT 2;"), &blank]);
    let expected = "\u{feff}Name,Correct,Tasks,Task 1,Task 1 moves,Task 1 best,\
        Task 2,Task 2 moves,Task 2 best,Note,Source,Email,Time,Task 1 hints,Task 2 hints\r\n\
        Slow,1,2,correct,1,1,not minimal,4,2,,s1,,,0,0\r\n\
        \"Ёж, \"\"the\"\" 刺猬\",0,2,not begun,,1,not begun,,2,,s2,,,0,0\r\n";
    assert_eq!(book.csv, expected);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let cell = |name: &str| {
        let csv = graded(&[&good(name)]).csv;
        csv.lines().nth(1).unwrap().split(',').next().unwrap().to_owned()
    };
    for name in
        ["=1+1", "+A", "-A", "@A", " =A", "＝A", "3/6", "1-2", "007", "1e5", "May 5", "SEPT2"]
    {
        assert_eq!(cell(name), format!("'{name}"));
    }
    for name in ["May", "R2D2", "Anne-Marie", "小猫7"] {
        assert_eq!(cell(name), name);
    }
    assert_eq!(cell("a;=1+1"), "a;'=1+1");
}

#[test]
fn the_made_up_class_gets_its_marks() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/class");
    let read = |name: &str| std::fs::read_to_string(format!("{folder}/{name}")).unwrap();
    let Ok(Document::Assignment(assignment)) = document::open(&read("assignment.json")) else {
        panic!()
    };
    let files = (1..=30).map(|number| format!("hand-ins/{number:02}.txt"));
    let sources: Vec<_> = files.map(|name| Source { text: read(&name), name }).collect();
    let book = grade(&assignment, &sources, &mut Budget::untimed());
    assert_eq!((book.rows.len(), book.problems.len()), (30, 0));
    let correct = |name| book.rows.iter().find(|row| row.name == name).unwrap().correct();
    assert_eq!((correct("Captain Pawn"), correct("Zigzag Zebra")), (6, 0));
    let csv = book.csv;
    let words = ["correct", "not minimal", "unfinished", "illegal", "unreadable", "not begun"];
    assert_eq!(words.map(|word| csv.matches(word).count()), [88, 37, 24, 6, 9, 16]);
    assert!(csv.contains("\r\n'=1+1,") && csv.contains("\r\n小熊猫,"));
}

#[test]
fn a_link_that_stands_twice_in_one_cell_is_one_hand_in() {
    let link = good("Owl");
    let book = graded(&[&format!("<a href=\"{link}\">{link}</a>")]);
    assert_eq!((names(&book), problems(&book)), (vec!["Owl"], vec![]));
}

#[test]
fn two_addresses_are_two_pupils_however_alike_their_work() {
    let row = |user: &str| format!("2027-01-05 9:00,{user}@example.org,{}\n", good("Owl"));
    let book = graded(&[&[row("a"), row("b"), row("A")].concat()]);
    let stamps: Vec<_> = book.rows.iter().map(|row| (&*row.email, &*row.time)).collect();
    assert_eq!(stamps, ["a@example.org", "b@example.org"].map(|it| (it, "2027-01-05 9:00")));
    assert!(book.csv.lines().nth(1).unwrap().ends_with(",s1,a@example.org,2027-01-05 9:00,0,0"));
}

#[test]
fn one_mistake_is_counted_together_on_whatever_line_it_stands() {
    let task = visit_task("C3", true);
    let attempts = ["FORWARD 99;", "TOLEFT 1;", "\n\nTOLEFT 1; // again"];
    let attempts = attempts.map(|commands| Attempt::Program(program(commands)));
    let mistake = commonest_mistake(&task, &attempts, Spelling::default(), &mut Budget::untimed());
    assert_eq!(mistake.map(|it| (it.count, it.example)), Some((2, 1)));
}

#[test]
fn packed_work_comes_back_whole_and_damaged_work_is_refused() {
    let blank = HandIn::new("Owl", assignment(), Vec::new());
    let draft = Some(Attempt::Program("TOLEFT 1".into()));
    let asides = vec![Aside::default(), Aside { hints: 2, comment: String::new(), draft }];
    let attempts = vec![None, Some(Attempt::Program("REACH C3".into()))];
    let work = HandIn { attempts, asides, ..blank.clone() };
    let code = document::pack_work(work.clone());
    assert_eq!(document::unpack_work(blank.clone(), &code), Ok(work));
    assert!(document::unpack_work(blank, &code[..code.len() - 1]).is_err());
}

#[test]
fn two_of_moodles_folders_are_two_pupils_however_alike_their_work() {
    let source = |folder: &str| Source {
        name: format!("{folder}_assignsubmission_file_/mine.txt"),
        text: good("Kim"),
    };
    let sources = ["a.zip/Kim Lo_1", "a.zip/Kim Wu_2", "b.zip/Kim Lo_1"].map(source);
    let book = grade(&assignment(), &sources, &mut Budget::untimed());
    assert_eq!(book.rows.iter().map(|row| row.repeats.len()).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn another_choice_or_answer_makes_another_assignment() {
    let id = |choices: &[&str], answer| {
        let mut task = merge_task("10 01", Goal::Question);
        let choices = choices.iter().map(|&choice| choice.into()).collect();
        task.question = Some(crate::game::Question::new(choices, answer));
        Assignment::new("Quiz", vec![task]).id()
    };
    assert_ne!(id(&[], 63), id(&[], 64));
    assert_ne!(id(&["Dark", "Light"], 1), id(&["Red", "Dark"], 1));
}
