//! The language, held to plain twins of its tuned parts.

mod editing;
mod loops;
mod made_up;
mod mistakes;
mod running;
mod stepping;
mod translated;
mod twin;

use crate::board::{Board, Size, Square};
use crate::budget::Budget;
use crate::game::machine_for;
use crate::language::{Dialect, Execution, SyntaxError, Terms, execute, read};
use crate::list::Puzzle;
use crate::{king, knight};

/// A chessboard with the piece in its usual corner.
fn puzzle(dialect: Dialect, source: &str) -> Puzzle {
    let board = Board::open(Size::CHESS);
    match dialect {
        Dialect::Walker => Puzzle::King(king::Puzzle::new(board, Square::new(7, 0), source)),
        Dialect::Jumper => Puzzle::Knight(knight::Puzzle {
            program: source.into(),
            ..knight::Puzzle::new(board, Square::new(0, 0))
        }),
    }
}

fn executed(puzzle: &Puzzle, steps: u64) -> Execution {
    let programmed = puzzle.programmed().unwrap();
    let mut machine = machine_for(programmed)
        .unwrap_or_else(|error| panic!("{}\n{error:?}", programmed.program()));
    execute(&mut machine, Terms { steps, runs_endless_loops: true }, None, &mut Budget::untimed())
}

fn errors(dialect: Dialect, source: &str) -> Vec<SyntaxError> {
    read(source, dialect, Size::CHESS, &[]).err().unwrap_or_default()
}

fn code(error: &impl serde::Serialize) -> String {
    serde_json::to_value(error).unwrap()["code"].as_str().unwrap().into()
}
