//! A program of plain commands that has been read, and the text that they came from.

use crate::board::{Place, Size};
use crate::language::{self, Command, SyntaxError, limits};

/// A program of plain commands, with no syntax errors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub(super) source: String,
    pub(super) commands: Vec<Command>,
}

impl Program {
    /// The most commands that a program may have.
    pub const MAX_COMMANDS: usize = limits::COMMANDS;
    /// The most moves that a run may make.
    pub const MAX_MOVES: u32 = limits::MOVES;

    /// The commands, in order.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// The text, exactly as it was given.
    pub fn source(&self) -> &str {
        &self.source
    }

    pub(super) fn place(&self, command: usize) -> Place {
        Place::of(&self.source, self.commands[command].span.start)
    }
}

/// Reads the olympiad's plain commands for a board of `size`, or gives the errors in order, up to a
/// hundred. [`Request::ExecuteKing`](crate::Request::ExecuteKing) takes the whole language.
///
/// ```
/// use boardwalk::board::Size;
/// use boardwalk::king;
///
/// let program = king::parse("begin forward(2); reach e4 end.", Size::CHESS).unwrap();
/// assert_eq!(program.commands().len(), 2);
///
/// let errors = king::parse("BEGIN\nTORIGH 3;\nEND", Size::CHESS).unwrap_err();
/// assert_eq!((errors[0].place.line, errors[0].fix.as_deref()), (2, Some("TORIGHT")));
/// ```
pub fn parse(source: &str, size: Size) -> Result<Program, Vec<SyntaxError>> {
    language::read_flat(source, size).map(|commands| Program { source: source.into(), commands })
}
