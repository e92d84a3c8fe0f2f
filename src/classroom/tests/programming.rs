//! Program tasks, and version 2 of the formats, which stores them.

use super::*;
use crate::board::{Spelling, Verdict};
use crate::classroom::gradebook::Outcome;
use crate::classroom::hint::hint;
use crate::classroom::{Source, grade, report};
use crate::document::{self, Assignment, Document, HandIn};
use crate::game::{Aim, Brief, Defect};
use crate::knight::Finish;
use crate::language::Topic;
use crate::message::Describe;

const TO_THE_WALL: &str = "WHILE FREE(TORIGHT) DO TORIGHT 1 END";
const WARNSDORFF: &str = include_str!("../../knight/programs/warnsdorff.txt");
const BACKTRACK: &str = include_str!("../../knight/programs/backtrack.txt");

/// Corridors of three lengths, each with its star at the end.
fn corridors(aim: Aim, held_back: &[Topic], answer: &str) -> Task {
    let corridor = |rows: &str, end| KingPuzzle {
        marks: vec![at(0, end)],
        ..KingPuzzle::new(Board::blocking(grid(rows)), at(0, 0), "")
    };
    let others = vec![corridor("...#. .....", 2), corridor("......", 5)];
    let brief = Brief { aim, held_back: held_back.into(), others, answer: answer.into() };
    Task::new(Puzzle::King(KingPuzzle { brief: Some(brief), ..corridor("....", 3) }), Goal::Program)
}

fn tours(aim: Aim, answer: &str) -> Task {
    let square = |side| KnightPuzzle::new(Board::open(Size::new(side, side).unwrap()), at(0, 0));
    let closed = KnightPuzzle {
        finish: Finish::Closed,
        ..KnightPuzzle::new(Board::blocking(grid("... .#. ...")), at(0, 1))
    };
    let brief =
        Brief { aim, held_back: vec![Topic::Random], others: vec![closed], answer: answer.into() };
    Task::new(Puzzle::Knight(KnightPuzzle { brief: Some(brief), ..square(5) }), Goal::Program)
}

fn judged(task: &Task, source: &str) -> (Option<Verdict>, usize, String) {
    let Assessment { verdict, board, remark, .. } =
        assessed(task, &Attempt::Program(source.into()));
    (verdict, board, remark.describe(Spelling::chess(task.puzzle.size())))
}

#[test]
fn one_program_has_to_pass_every_board() {
    use Verdict::*;
    let task = corridors(Aim::Works, &[], "");
    let verdicts = |source: &str| {
        assessed(&task, &Attempt::Program(source.into())).boards.into_iter().map(|it| it.0.unwrap())
    };
    assert!(verdicts("TORIGHT 3").eq([Correct, Illegal, Unfinished]));
    assert!(verdicts(TO_THE_WALL).eq([Correct; 3]));
    // The second board has two rows, so its top row is row 2.
    let (verdict, board, remark) = judged(&task, "TORIGHT 3");
    assert_eq!((verdict, board), (Some(Illegal), 1));
    assert!(remark.starts_with("Board 2: Line 1") && remark.contains("wall on D2"), "{remark}");
    let shown = report::assessed(
        &task,
        &Attempt::Program("TORIGHT 3".into()),
        Spelling::default(),
        &mut Budget::untimed(),
    );
    assert_eq!((shown.scene.grid.size().rows(), shown.boards.len()), (2, 3));
}

#[test]
fn each_aim_and_each_word_is_held_to() {
    use Verdict::*;
    let wasteful = format!("TORIGHT 1 TOLEFT 1 {TO_THE_WALL}");
    for (aim, held_back, source, verdict, says) in [
        (Aim::Commands(2), None, TO_THE_WALL, Some(Correct), "all 3 boards"),
        (Aim::Commands(3), None, &wasteful, Some(NotMinimal), "4 commands"),
        (Aim::FewestMoves, None, TO_THE_WALL, Some(Correct), "2 commands"),
        (Aim::FewestMoves, None, &wasteful, Some(NotMinimal), "5 moves, and it can be done in 3"),
        (Aim::Works, Some(Topic::While), TO_THE_WALL, Some(Illegal), "WHILE is not on offer"),
        (Aim::Works, None, "WHILE TRUE DO TORIGHT 1 TOLEFT 1 END", Some(Unfinished), "never ends"),
        (Aim::Works, None, "REPEAT 10000000 END", Some(Unfinished), "10,000,000"),
        (Aim::Works, None, "REPEAT 2", None, "no END"),
    ] {
        let (found, _, remark) = judged(&corridors(aim, held_back.as_slice(), ""), source);
        assert!(found == verdict && remark.contains(says), "{source}: {found:?} {remark}");
    }
    assert_eq!(judged(&tours(Aim::Works, ""), BACKTRACK).0, Some(Correct));
    assert_eq!(judged(&tours(Aim::FewestMoves, ""), BACKTRACK).0, Some(NotMinimal));
    assert_eq!(judged(&tours(Aim::FewestMoves, ""), WARNSDORFF).0, Some(Correct));
}

#[test]
fn a_task_can_be_set_only_once_its_teachers_answer_passes() {
    let vetting = |answer| {
        vet(&corridors(Aim::Works, &[], answer), &mut Budget::untimed())
            .unwrap_or_else(|refusal| refusal.0)
    };
    let ids = ["", "TORIGHT 3", TO_THE_WALL].map(|answer| id(&vetting(answer)));
    assert_eq!(ids, ["task-needs-answer", "task-answer-fails", "task-answer-passes"]);
    assert_eq!(solved(&tours(Aim::Works, WARNSDORFF)), Attempt::Program(WARNSDORFF.into()));
    assert_eq!(merge_task("1", Goal::Program).validate(), Err(Defect::NoSuchGame));
    let Puzzle::King(mut crowded) = corridors(Aim::Works, &[], "").puzzle else { panic!() };
    crowded.brief.iter_mut().for_each(|brief| brief.others = vec![brief.others[0].clone(); 5]);
    assert_eq!(
        Task::new(Puzzle::King(crowded), Goal::Program).validate(),
        Err(Defect::TooManyBoards { limit: 5 })
    );
}

#[test]
fn a_hint_is_about_the_board_that_fails() {
    let hints = |task: &Task, source: &str| {
        hint(task, &Attempt::Program(source.into()), &mut Budget::untimed())
    };
    assert_eq!(
        hints(&corridors(Aim::Works, &[], ""), "TORIGHT 2 IF COLUMNS = 4 TORIGHT 1 END")[0].squares,
        [at(0, 5)]
    );
    let Puzzle::King(mut stairs) = visit_task("D4", true).puzzle else { panic!() };
    stairs.brief = Some(Brief {
        aim: Aim::Commands(3),
        held_back: Vec::new(),
        others: Vec::new(),
        answer: String::new(),
    });
    let task = Task::new(Puzzle::King(stairs), Goal::Program);
    assert_eq!(id(&hints(&task, &"FORWARD 1 TORIGHT 1 ".repeat(3))[0].remark), "king-use-loops");
}

#[test]
fn the_older_task_of_visiting_stars_takes_loops_too() {
    for (reach_allowed, source, verdict) in [
        (false, "REPEAT 2 FORWARD 1 TORIGHT 1 END", Verdict::Correct),
        (true, "REPEAT 2 FORWARD 1 TORIGHT 1 END", Verdict::NotMinimal),
        (false, "REPEAT 1 REACH C3 END", Verdict::Illegal),
        (true, "REACH C3 PRINT 1 DIV 0", Verdict::Illegal),
    ] {
        assert_eq!(judged(&visit_task("C3", reach_allowed), source).0, Some(verdict), "{source}");
    }
}

/// Between them, its tasks use every variant that version 2 adds.
fn assignment(with_answers: bool) -> Assignment {
    use Topic::*;
    let answer = |text| if with_answers { text } else { "" };
    let tasks = vec![
        corridors(
            Aim::Commands(2),
            &[Repeat, Procedure, If, For, Variable, Random, Reach],
            answer(TO_THE_WALL),
        ),
        corridors(Aim::Works, &[While, Back, Exits], answer("// Made up")),
        tours(Aim::FewestMoves, answer("JUMP 7")),
    ];
    Assignment::new("Made-up programs", tasks)
}

fn hand_in(with_answers: bool) -> Document {
    let attempts = [TO_THE_WALL, "REPEAT 9999999 END", WARNSDORFF]
        .map(|text| Some(Attempt::Program(text.into())));
    Document::HandIn(HandIn::new("Made-up owl", assignment(with_answers), attempts.into()))
}

#[test]
fn a_teachers_answer_is_in_their_own_file_and_nowhere_else() {
    let (own, pupils) =
        (Document::Assignment(assignment(true)), Document::Assignment(assignment(false)));
    assert_eq!(document::open(&document::file(&own)).as_ref(), Ok(&own));
    assert_eq!(document::open_saved(&document::saved_code(&own).unwrap()).as_ref(), Ok(&own));
    assert_eq!(document::open(&document::code(&own).unwrap()), Ok(pupils));
    assert_eq!(document::open(&document::file(&hand_in(true))), Ok(hand_in(false)));
    assert_eq!(
        document::open_saved(&document::saved_code(&hand_in(true)).unwrap()),
        Ok(hand_in(false))
    );
    assert_eq!(assignment(true).id(), assignment(false).id());
}

#[test]
fn a_program_may_use_all_of_its_steps_and_still_be_graded() {
    let source = Source { name: String::new(), text: document::code(&hand_in(false)).unwrap() };
    let book = grade(&assignment(true), &[source], &mut Budget::untimed());
    let outcomes: Vec<_> = book.rows[0].cells.iter().map(|cell| cell.outcome).collect();
    assert_eq!(
        outcomes,
        [Verdict::Correct, Verdict::Unfinished, Verdict::Correct].map(Outcome::Judged)
    );
}

#[test]
fn version_2_opens_whole_and_is_written_only_where_it_is_needed() {
    let board = || Board::blocking(grid("... .#. ..."));
    let king = KingPuzzle::new(board(), at(2, 0), "PRINT RANDOM(6)");
    let knight = KnightPuzzle {
        program: "JUMP 7".into(),
        runs_program: true,
        seed: 9,
        ..KnightPuzzle::new(board(), at(0, 0))
    };
    assert!(
        document::code(&Document::Puzzle(Puzzle::King(king.clone())))
            .unwrap()
            .starts_with("king1-")
    );
    let samples = [
        ("king.txt king.json", Document::Puzzle(Puzzle::King(KingPuzzle { seed: 7, ..king }))),
        ("knight.txt knight.json", Document::Puzzle(Puzzle::Knight(knight))),
        ("tasks.txt", Document::Assignment(assignment(false))),
        ("tasks.json", Document::Assignment(assignment(true))),
    ];
    for (names, document) in samples {
        for name in names.split(' ') {
            let path = format!("{}/tests/data/formats/v2/{name}", env!("CARGO_MANIFEST_DIR"));
            assert_eq!(
                document::open(&std::fs::read_to_string(path).unwrap()).as_ref(),
                Ok(&document)
            );
        }
    }
    assert_eq!(assignment(true).id(), "29f17554");
}
