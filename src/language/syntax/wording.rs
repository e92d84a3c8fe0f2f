//! The messages for mistakes in a program's text.

use std::fmt;

use super::error::{SyntaxError, SyntaxFault};
use crate::board::{InputFault, Notation, Size, Spelling, Square};
use crate::language::Action;
use crate::message::{Argument, Describe, Message, ToMessage, in_chess, message};

impl ToMessage for SyntaxError {
    fn message(&self) -> Message {
        self.fault.message().at(self.place)
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.describe(Spelling::default()))
    }
}

impl std::error::Error for SyntaxError {}

impl ToMessage for SyntaxFault {
    fn message(&self) -> Message {
        match *self {
            Self::TextTooLong { limit } => InputFault::TextTooLong { limit }.message(),
            Self::TooManyCommands { limit } => message!("program-too-many-commands", limit),
            Self::NoProgram => message!("program-no-program"),
            Self::UnknownWord { ref word, suggestion: Some(suggestion) } => {
                message!("program-misspelled-word", word, suggestion)
            }
            Self::UnknownWord { ref word, suggestion: None } => {
                message!("program-unknown-word", word)
            }
            Self::ControlWord { ref word } => message!("program-control-word", word),
            Self::Unexpected { ref text } => message!("program-unexpected", text),
            Self::MissingCount { direction } => message!("program-missing-count", direction),
            Self::NegativeCount { instead: direction, count } => {
                message!("program-negative-count", action = Action::Walk { direction, count })
            }
            Self::NotAWholeNumber { ref text } => message!("program-not-a-whole-number", text),
            Self::CountTooLarge { limit } => message!("program-count-too-large", limit),
            Self::MissingSquare => message!("program-missing-square"),
            Self::NoSuchSquare { ref text, size } => no_such_square(text, size),
            Self::UnclosedComment { close } => message!("program-unclosed-comment", close),
            Self::CommandsInBraces => message!("program-commands-in-braces"),
            Self::MisplacedBegin => message!("program-misplaced-begin"),
            Self::MissingEnd => message!("program-missing-end"),
            Self::AfterEnd => message!("program-after-end"),
            Self::UnclosedBlock { ref word } => message!("program-unclosed-block", word),
            Self::UnknownName { ref word, suggestion: Some(ref suggestion) } => {
                message!("program-misspelled-word", word, suggestion)
            }
            Self::UnknownName { ref word, suggestion: None } => {
                message!("program-unknown-name", word)
            }
            Self::OtherPiece { ref word } => message!("program-other-piece", word),
            Self::OtherLanguage { ref word, suggestion } => {
                message!("program-other-language", word, suggestion)
            }
            Self::BlockHabit { ref word, habit } => message!("program-block-habit", word, habit),
            Self::Habit { ref text, habit } => message!("program-habit", text, habit),
            Self::Expected { expected: "value" } => message!("program-expected-value"),
            Self::Expected { expected: "name" } => message!("program-expected-name"),
            Self::Expected { expected: "way" } => message!("program-expected-way"),
            Self::Expected { expected: ")" } => message!("program-unclosed-bracket"),
            Self::Expected { expected } => message!("program-expected", expected),
            Self::NumberTooLarge => message!("program-number-too-large"),
            Self::ReservedWord { ref word } => message!("program-reserved-word", word),
            Self::TooDeep { limit } => message!("program-too-deep", limit),
            Self::MisplacedElse => message!("program-misplaced-else"),
            Self::MisplacedProcedure => message!("program-misplaced-procedure"),
            Self::NoMainPart => message!("program-no-main-part"),
            Self::DefinedTwice { ref name } => message!("program-defined-twice", name),
            Self::WrongArguments { ref name, expected, found } => {
                message!("program-wrong-arguments", name, expected, found)
            }
            Self::NeverSet { ref name, suggestion: Some(ref suggestion) } => {
                message!("program-misspelled-variable", name, suggestion)
            }
            Self::NeverSet { ref name, suggestion: None } => message!("program-never-set", name),
            Self::SetElsewhere { ref name } => message!("program-set-elsewhere", name),
            Self::LoopVariableSet { ref name } => message!("program-loop-variable-set", name),
            Self::WrongType { expected } => expected.message(),
            Self::NotOffered { word: ":=" } => message!("program-no-variables"),
            Self::NotOffered { word } => message!("program-not-offered", word),
        }
    }
}

/// It gives the board's corners in both notations.
fn no_such_square(text: &str, size: Size) -> Message {
    let last = Square::new(size.rows() - 1, size.columns() - 1);
    let top_right = in_chess(Square::new(0, last.column), size);
    let numbers = Spelling::new(size, Notation::RowColumn);
    let bottom_right = Argument::Text(numbers.square(last).to_string());
    message!("program-no-such-square", text, size, top_right, bottom_right)
}
