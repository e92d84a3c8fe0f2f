use super::generating::{greedy_merges, warnsdorff_can_finish};
use super::*;
use crate::board::Verdict;
use crate::classroom::{examples, lessons, open};
use crate::document::{self, Assignment, Document, HandIn, LinkError};
use crate::king::{self, Walk};
use crate::knight::{self, Finish, Outcome, Quest};
use crate::merge;

fn lesson(index: usize) -> Assignment {
    lessons().remove(index).1
}

#[test]
fn every_lesson_task_is_solved_in_the_moves_that_its_note_gives() {
    let best = lessons().into_iter().map(|(_, lesson)| {
        let best = |task| {
            assert_eq!(assessed(task, &begin(task)).verdict, Some(Verdict::Unfinished));
            assert_eq!(assessed(task, &solved(task)).verdict, Some(Verdict::Correct));
            vetted(task).unwrap()
        };
        lesson.tasks.iter().map(best).collect::<Vec<_>>()
    });
    let expected = [[8, 5, 7, 6, 8, 11], [7, 11, 24, 35, 16, 23], [2, 2, 4, 4, 6, 11]];
    assert_eq!(best.collect::<Vec<_>>(), expected);
}

#[test]
fn a_lesson_keeps_its_code_and_its_tasks() {
    let ids: Vec<_> =
        lessons().iter().map(|(code, lesson)| format!("{code} {}", lesson.id())).collect();
    assert_eq!(ids, ["lesson1-king aef4fbb6", "lesson1-knight 43d697c4", "lesson1-merge fc1d16e7"]);
}

/// What the two greedy rules save, and the best.
fn savings(puzzle: &Puzzle) -> [u32; 3] {
    let Puzzle::King(king) = puzzle else { panic!() };
    let best = king::games::optimized(king, &mut Budget::untimed()).unwrap();
    [best.left_to_right.saved, best.largest_first.saved, best.moves_before - best.moves_after]
}

#[test]
fn the_lessons_rules_win_and_lose_where_they_say() {
    let saved: Vec<_> = lesson(0).tasks[3..].iter().map(|task| savings(&task.puzzle)).collect();
    assert_eq!(saved, [[1, 5, 5], [6, 4, 6], [7, 7, 8]]);

    let tours = lesson(1).tasks;
    let finishes = |task| warnsdorff_can_finish(task, &begin(task));
    assert!(finishes(&tours[3]) && !finishes(&tours[4]));

    let grids = lesson(2).tasks;
    assert_eq!(greedy_merges(grids[3].puzzle.grid()), 5);
    let proof = |task: &Task| {
        let solution =
            merge::solve(task.puzzle.grid(), merge::Method::Auto, &mut Budget::untimed());
        solution.unwrap().proof.map(|proof| (proof.forced.len(), proof.pairs.len())).unwrap()
    };
    assert_eq!(grids[2..].iter().map(proof).collect::<Vec<_>>(), [(3, 1), (2, 2), (2, 4), (6, 5)]);
}

#[test]
fn a_lesson_opens_by_its_short_link() {
    for text in ["lesson1-knight", "See https://a.example/lesson1-king/#Lesson1-\nknight."] {
        assert_eq!(open(text), Ok(Document::Assignment(lesson(1))));
    }
    assert_eq!(open("#lesson1-kn"), Err(LinkError::CodeCut));
    assert_eq!(open("#lesson2-king"), Err(LinkError::NewerVersion));
    for text in ["a lesson-plan", "lesson2-homework", "BEGIN # lesson1-king\nEND"] {
        assert_eq!(open(text), Err(LinkError::NoCode));
    }
}

#[test]
fn six_tasks_and_their_finished_hand_in_each_fit_in_2000_characters() {
    let chessboard = ["........"; 8].join(" ");
    let mut mixed = lesson(2);
    let hard =
        |kind, goal, seed| generated((kind, goal), Some(Size::CHESS), seed, Difficulty::Hard);
    let tasks = [
        hard(Kind::King, Goal::Play, 1),
        hard(Kind::King, Goal::Paste, 2),
        hard(Kind::Knight, Goal::Play, 3),
        hard(Kind::Knight, Goal::Paste, 4),
        knight_task(&chessboard, Goal::Paste),
        hard(Kind::Merge, Goal::Paste, 5),
    ];
    for (task, other) in mixed.tasks.iter_mut().zip(tasks) {
        (task.puzzle, task.goal) = (other.puzzle, other.goal);
    }
    for assignment in [lesson(0), lesson(1), lesson(2), mixed] {
        let attempts = assignment.tasks.iter().map(|task| Some(solved(task))).collect();
        let hand_in = Document::HandIn(HandIn::new("Made-up Magpie", assignment.clone(), attempts));
        for document in [Document::Assignment(assignment), hand_in] {
            let length = 100 + document::code(&document).unwrap().len();
            assert!(length < 2000, "{length}");
        }
    }
}

#[test]
fn a_long_hand_in_drops_the_instructions_and_a_lesson_gets_them_back() {
    let mut random = crate::random::Random::new(1);
    let comment: String = (0..1200).map(|_| char::from(b'a' + random.below(26) as u8)).collect();
    let hand_in = HandIn::new("Made-up Mole", lesson(0), vec![Some(Attempt::Program(comment))]);
    let document = Document::HandIn(hand_in.clone());
    let code = document::code(&document).unwrap();
    let Ok(Document::HandIn(brief)) = document::open(&code) else { panic!() };
    assert!(code.len() < 1900 && brief.assignment.tasks[0].instructions.is_empty());
    assert_eq!((brief.assignment.id(), brief.attempts), (lesson(0).id(), hand_in.attempts));
    assert_eq!(open(&code).as_ref(), Ok(&document));
    assert_eq!(document::open(&document::file(&document)), Ok(document));
}

#[test]
fn the_first_examples_give_their_sources_results() {
    let budget = &mut Budget::untimed();
    let Puzzle::King(sample) = examples(Kind::King).remove(0).1 else { panic!() };
    let program = king::parse(&sample.program, Size::CHESS).unwrap();
    let run =
        king::run(&program, Walk::new(&sample.board, sample.start).unwrap(), sample.route, budget);
    assert_eq!(run.squares, ["A1", "A2", "A3", "B3", "C3", "D3", "E3", "E4"].map(chess));

    let textbook = KnightPuzzle::new(Board::open(Size::CHESS), at(0, 0));
    let textbook = KnightPuzzle { method: knight::Method::Backtrack, ..textbook };
    assert_eq!(examples(Kind::Knight)[0].1, Puzzle::Knight(textbook));
    assert_eq!(examples(Kind::Merge)[0].1.grid(), &grid("010 101 000"));
}

#[test]
fn the_examples_show_what_their_titles_say() {
    let saved: Vec<_> = examples(Kind::King).iter().map(|(_, puzzle)| savings(puzzle)).collect();
    assert_eq!(saved[1..4], [[1, 5, 5], [6, 4, 6], [7, 7, 8]]);

    let mut reasons = Vec::new();
    for (title, puzzle) in [examples(Kind::Knight), examples(Kind::Merge)].concat() {
        match vet(&Task::new(puzzle, Goal::Play), &mut Budget::untimed()) {
            Err(Refusal(reason)) if title.starts_with("No ") => reasons.push(id(&reason)),
            outcome => assert!(outcome.is_ok() && !title.starts_with("No "), "{title}"),
        }
    }
    assert_eq!(
        reasons,
        ["knight-colours", "knight-unreachable", "knight-dead-ends-one-end", "knight-pieces"]
    );

    let Puzzle::Knight(stuck) = examples(Kind::Knight).remove(4).1 else { panic!() };
    let quest = Quest::new(&stuck.board, Some(stuck.start), Finish::Anywhere).unwrap();
    let outcome = knight::solve(quest, stuck.method, &mut Budget::untimed()).outcome;
    assert!(matches!(outcome, Outcome::Unknown(knight::Unknown::Stuck { visited: 60, .. })));
}
