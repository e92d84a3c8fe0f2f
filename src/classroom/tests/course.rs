//! The course "Learn to program": that its tasks can be solved, and only as they are meant to be.

use super::*;
use crate::board::Verdict;
use crate::classroom::{course, lessons, open};
use crate::document::Document;
use crate::game::{Aim, Brief, machine_for};
use crate::language::{Execution, Terms, execute, limits};

/// The knight's jumps in the order of their numbers, as rows down and columns to the right.
const JUMPS: [(i32, i32); 8] =
    [(-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2)];

/// Every task, under a name such as `course1-loops 3`.
fn tasks() -> impl Iterator<Item = (String, Task)> {
    course().into_iter().flat_map(|(code, lesson)| {
        (1..).zip(lesson.tasks).map(move |(number, task)| (format!("{code} {number}"), task))
    })
}

/// Each board of a puzzle, with `source` for its program.
fn boards(puzzle: &Puzzle, source: &str) -> Vec<Puzzle> {
    fn all<'a, P: Clone>(first: &'a P, brief: &'a Option<Brief<P>>) -> impl Iterator<Item = P> {
        [first].into_iter().chain(brief.iter().flat_map(|brief| &brief.others)).cloned()
    }
    match puzzle {
        Puzzle::King(king) => all(king, &king.brief)
            .map(|board| Puzzle::King(KingPuzzle { program: source.into(), ..board }))
            .collect(),
        Puzzle::Knight(knight) => all(knight, &knight.brief)
            .map(|board| Puzzle::Knight(KnightPuzzle { program: source.into(), ..board }))
            .collect(),
        Puzzle::Merge(_) => panic!("the course has no merge"),
    }
}

/// The run of a puzzle's own program, which must go to its end.
fn run(puzzle: &Puzzle) -> Execution {
    let mut machine = machine_for(puzzle.programmed().unwrap()).unwrap();
    let terms = Terms { steps: limits::TASK_STEPS, runs_endless_loops: false };
    let execution = execute(&mut machine, terms, None, &mut Budget::untimed());
    assert!(execution.halt.is_none());
    execution
}

/// The path that a puzzle's program leaves, as one command for each move.
fn written_out(puzzle: &Puzzle) -> String {
    let command = |pair: &[Square]| {
        let down = i32::from(pair[1].row) - i32::from(pair[0].row);
        match (down, i32::from(pair[1].column) - i32::from(pair[0].column)) {
            (-1, 0) => "FORWARD 1;\n".into(),
            (1, 0) => "BACKWARD 1;\n".into(),
            (0, 1) => "TORIGHT 1;\n".into(),
            (0, -1) => "TOLEFT 1;\n".into(),
            jump => format!("JUMP {};\n", JUMPS.iter().position(|&it| it == jump).unwrap()),
        }
    };
    run(puzzle).squares.windows(2).map(command).collect()
}

#[test]
fn every_task_is_solved_by_its_answer_and_not_by_its_starter() {
    for (name, task) in tasks() {
        assert_eq!(vetted(&task).err(), None, "{name}");
        assert_eq!(assessed(&task, &solved(&task)).verdict, Some(Verdict::Correct), "{name}");
        let begun = assessed(&task, &begin(&task));
        assert_ne!(begun.verdict, Some(Verdict::Correct), "{name}");
        if task.goal == Goal::Program {
            assert!(!begun.unreadable, "{name}");
            let blank = assessed(&task, &Attempt::Program(String::new()));
            assert_ne!(blank.verdict, Some(Verdict::Correct), "{name}");
        }
    }
}

#[test]
fn moves_written_out_for_one_board_fail_on_another() {
    let mut several = 0;
    for (name, task) in tasks().filter(|(_, task)| task.goal == Goal::Program) {
        let boards = boards(&task.puzzle, solved(&task).text().unwrap());
        if boards.len() == 1 {
            continue;
        }
        several += 1;
        for (index, board) in boards.iter().enumerate() {
            let assessment = assessed(&task, &Attempt::Program(written_out(board)));
            assert_eq!(assessment.boards[index].0, Some(Verdict::Correct), "{name}, {index}");
            let fails = matches!(assessment.verdict, Some(Verdict::Illegal | Verdict::Unfinished));
            assert!(fails, "{name}, {index}");
        }
    }
    assert_eq!(several, 21);
}

#[test]
fn loops_and_procedures_allow_no_more_commands_than_their_answers_have() {
    for (_, lesson) in &course()[1..3] {
        let limited = lesson.tasks.iter().filter_map(|task| {
            let Puzzle::King(KingPuzzle { brief: Some(brief), .. }) = &task.puzzle else {
                return None;
            };
            let Aim::Commands(most) = brief.aim else { return None };
            Some((most as usize, run(&boards(&task.puzzle, &brief.answer)[0]).commands))
        });
        let (allowed, used): (Vec<_>, Vec<_>) = limited.unzip();
        assert!(allowed.len() >= 8, "{}", lesson.title);
        assert_eq!(allowed, used, "{}", lesson.title);
    }
}

#[test]
fn each_question_has_the_answer_that_its_program_gives() {
    for (name, task) in tasks().filter(|(_, task)| task.goal == Goal::Question) {
        let (question, ran) = (task.question.as_ref().unwrap(), run(&task.puzzle));
        let choice = || question.choices[question.answer as usize - 1].as_str();
        match name.as_str() {
            "course1-sequences 4" | "course1-tests 3" | "course1-recursion 2" => {
                let square = read_square(choice(), task.puzzle.size()).unwrap();
                assert_eq!(ran.squares.last(), Some(&square), "{name}");
            }
            "course1-loops 3" | "course1-procedures 3" => {
                assert_eq!(ran.moves, question.answer as u64, "{name}");
            }
            "course1-rule 6" => assert_eq!(ran.printed, [question.answer.to_string()]),
            "course1-recursion 7" => {
                assert!(choice().contains("back on his start"));
                assert_eq!((ran.placements(), ran.squares), (14, vec![at(0, 0)]));
            }
            _ => panic!("nothing checks {name}"),
        }
    }
}

#[test]
fn the_rule_of_fewest_exits_wins_and_loses_where_the_tasks_say() {
    let course = course();
    let (rule, recursion) = (&course[4].1.tasks, &course[5].1.tasks);
    let finishes = |task: &Task| {
        let by_hand = Task::new(task.puzzle.clone(), Goal::Play);
        super::generating::warnsdorff_can_finish(&by_hand, &begin(&by_hand))
    };
    assert_eq!([&rule[6], &recursion[7], &recursion[9]].map(finishes), [true, false, false]);
}

/// `Why?` is the name of a button, and ends no sentence.
fn sentences(text: &str) -> usize {
    text.split(' ').filter(|&word| word != "Why?" && word.ends_with(['.', '?', '!'])).count()
}

fn assert_short(text: &str, most_characters: usize) {
    assert!((1..=3).contains(&sentences(text)) && text.len() <= most_characters, "{text}");
    assert!(!text.to_lowercase().split(' ').any(|word| ["click", "tap"].contains(&word)), "{text}");
}

#[test]
fn a_lesson_has_eight_tasks_and_two_extras_that_fit_on_a_phone() {
    for (number, (code, lesson)) in (1..).zip(course()) {
        assert!(lesson.title.starts_with(&format!("Lesson {number}: ")), "{code}");
        let extras = lesson.tasks.iter().map(|task| task.extra);
        assert!(extras.eq((0..10).map(|index| index >= 8)), "{code}");
        assert!(lesson.tasks.iter().any(|task| task.goal == Goal::Question), "{code}");
        assert_short(&lesson.closing, 210);
    }
    for (name, task) in tasks() {
        assert!(task.hints && !task.solver, "{name}");
        assert!((2..=3).contains(&task.written_hints.len()), "{name}");
        task.written_hints.iter().for_each(|hint| assert_short(hint, 130));
        for size in boards(&task.puzzle, "").iter().map(Puzzle::size) {
            assert!(size.rows() <= 8 && size.columns() <= 10, "{name}");
        }
    }
}

#[test]
fn every_lessons_instructions_are_at_most_three_short_sentences() {
    for task in [course(), lessons()].concat().iter().flat_map(|(_, lesson)| &lesson.tasks) {
        assert_short(&task.instructions, 200);
    }
}

#[test]
fn a_short_code_opens_its_lesson_without_the_teachers_answers() {
    for (code, whole) in course() {
        let Ok(Document::Assignment(opened)) = open(code) else { panic!("{code}") };
        assert_eq!((opened.id(), &opened.closing), (whole.id(), &whole.closing));
        for (task, own) in opened.tasks.iter().zip(&whole.tasks) {
            assert_eq!(task.instructions, own.instructions);
            assert_eq!(task.written_hints, own.written_hints);
            if task.goal == Goal::Program {
                let Refusal(reason) = solution(task, &mut Budget::untimed()).unwrap_err();
                assert_eq!(id(&reason), "task-needs-answer", "{code}");
            }
        }
    }
}

#[test]
fn a_lesson_keeps_its_code_and_its_tasks() {
    let ids: Vec<_> =
        course().iter().map(|(code, lesson)| format!("{code} {}", lesson.id())).collect();
    let promised = [
        "course1-sequences fc54b5b6",
        "course1-loops d925b1bd",
        "course1-procedures f3708e1a",
        "course1-tests 05e3ca5d",
        "course1-rule f9b9caf5",
        "course1-recursion 1cf508ca",
    ];
    assert_eq!(ids, promised);
}
