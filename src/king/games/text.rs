//! A game's programs, from text and to text.

use crate::board::Size;
use crate::king::{self, Action, Program, SyntaxError};
use crate::language::print;
use crate::language::tree::{Statement, Tree};

/// A program, or its first mistake.
#[allow(
    clippy::result_large_err,
    reason = "reading a program costs far more than moving its error"
)]
pub fn parse(source: &str, size: Size) -> Result<Program, SyntaxError> {
    king::parse(source, size).map_err(|mut errors| errors.swap_remove(0))
}

/// The program that does `actions`, one to a line.
pub fn program_of(actions: &[Action], size: Size) -> String {
    print(&Tree::of(actions.iter().map(|&action| Statement::plain(action, 0..0)).collect()), size)
}
