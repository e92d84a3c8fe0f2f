//! The classroom serves only the page and the command line, so its tests are inside the crate.

mod generating;
mod grading;
mod hinting;
mod library;
mod playing;

use super::{Assessment, assess, solution};
use crate::board::{Board, Grid, Size, Square, read_square};
use crate::budget::Budget;
use crate::document::{Attempt, Goal, KingPuzzle, KnightPuzzle, MergePuzzle, Puzzle, Task};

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

/// The stable code of an error or a remark, which must also have its wording.
fn code(subject: &(impl crate::message::Describe + serde::Serialize)) -> String {
    let notice = crate::message::Notice::of(subject, Default::default());
    assert!(!notice.message().is_empty());
    notice.code().into()
}
