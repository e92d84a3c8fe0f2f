//! The classroom serves only the page and the command line, so its tests are inside the crate.

mod course;
mod generating;
mod grading;
mod hinting;
mod levels;
mod library;
mod playing;
mod programming;

use super::assess::{assess, minimum, solution, vet};
use crate::board::{Board, Grid, Size, Square, read_square};
use crate::budget::Budget;
use crate::game::{Assessment, Order, Position, Refusal, Step};
use crate::message::Message;
use crate::{Attempt, Difficulty, Goal, Kind, KingPuzzle, KnightPuzzle, MergePuzzle, Puzzle, Task};

/// Rows with spaces between them, in which `#` and `1` are marked.
fn grid(rows: &str) -> Grid {
    let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
    Grid::from_fn(Size::new(rows.len(), rows[0].len()).unwrap(), |square| {
        b"#1".contains(&rows[usize::from(square.row)][usize::from(square.column)])
    })
}

fn at(row: u16, column: u16) -> Square {
    Square::new(row, column)
}

fn chess(name: &str) -> Square {
    read_square(name, Size::CHESS).unwrap()
}

fn visit_task(marks: &str, reach_allowed: bool) -> Task {
    let marks = marks.split_whitespace().map(chess).collect();
    let king = KingPuzzle::new(Board::open(Size::CHESS), chess("A1"), "");
    Task::new(Puzzle::King(KingPuzzle { marks, reach_allowed, ..king }), Goal::Play)
}

fn program(commands: &str) -> String {
    format!("BEGIN\n{}\nEND", commands.replace("; ", ";\n"))
}

fn king_task(commands: &str, goal: Goal) -> Task {
    let king = KingPuzzle::new(Board::open(Size::CHESS), chess("A1"), program(commands));
    Task::new(Puzzle::King(king), goal)
}

fn knight_task(rows: &str, goal: Goal) -> Task {
    Task::new(Puzzle::Knight(KnightPuzzle::new(Board::blocking(grid(rows)), at(0, 0))), goal)
}

fn merge_task(rows: &str, goal: Goal) -> Task {
    Task::new(Puzzle::Merge(MergePuzzle::new(grid(rows))), goal)
}

fn assessed(task: &Task, attempt: &Attempt) -> Assessment {
    assess(task, attempt, &mut Budget::untimed())
}

fn solved(task: &Task) -> Attempt {
    solution(task, &mut Budget::untimed()).unwrap()
}

/// The moves of a best answer, if the task is worth setting.
fn vetted(task: &Task) -> Result<usize, Refusal> {
    vet(task, &mut Budget::untimed()).and_then(|_| minimum(task, &mut Budget::untimed()))
}

fn generated(
    (kind, goal): (Kind, Goal),
    size: Option<Size>,
    seed: u32,
    difficulty: Difficulty,
) -> Task {
    let puzzle = kind.generate(goal, Order { size, seed, difficulty }, &mut Budget::untimed());
    Task::new(puzzle.unwrap(), goal)
}

fn begin(task: &Task) -> Attempt {
    task.rules().unwrap().begin()
}

fn position(task: &Task, attempt: &Attempt) -> Position {
    task.rules().unwrap().position(attempt, task.puzzle.setup().scene())
}

fn play(task: &Task, attempt: &Attempt, step: Step) -> Result<Attempt, Refusal> {
    task.rules().unwrap().play(attempt, step)
}

/// The id of a message, which must also have its wording. One that has a place is known by the rest.
fn id(message: &Message) -> &'static str {
    assert_ne!(crate::Describe::describe(message, Default::default()), message.id);
    match &message.arguments[..] {
        [.., (_, crate::message::Argument::Message(rest))] if message.id == "placed" => id(rest),
        _ => message.id,
    }
}

/// The stable code of an error, which must also have its wording.
fn code(subject: &(impl crate::message::Describe + serde::Serialize)) -> String {
    let notice = crate::message::Notice::of(subject, Default::default());
    assert!(!notice.message().is_empty());
    notice.code().into()
}
