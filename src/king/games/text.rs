//! A game's programs, from text and to text.

use crate::board::{Size, Spelling};
use crate::king::{self, Action, Program, SyntaxError};

/// A program, or its first mistake.
pub fn parse(source: &str, size: Size) -> Result<Program, SyntaxError> {
    king::parse(source, size).map_err(|mut errors| errors.swap_remove(0))
}

/// The program that does `actions`, one to a line.
pub fn program_of(actions: &[Action], size: Size) -> String {
    let mut source = String::from("BEGIN\n");
    for &action in actions {
        source += &match action {
            Action::Walk { direction, count } => format!("  {} {count};\n", direction.word()),
            Action::Reach(square) => format!("  REACH {};\n", Spelling::chess(size).square(square)),
        };
    }
    source + "END\n"
}
