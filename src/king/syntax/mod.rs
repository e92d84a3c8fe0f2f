//! From a program's text to its commands: the words, the tokens and the grammar.

mod argument;
mod error;
mod highlight;
mod insertion;
mod lexer;
mod parser;
mod words;

pub use error::{SyntaxError, SyntaxFault};
pub use highlight::{TokenKind, tokens};
pub use insertion::{Insertion, insertion};
pub(super) use lexer::{Kind, Lexer, ends_line};
pub use parser::parse;
pub(super) use parser::{holds_command, is_separator};
pub use words::WORDS;
pub(super) use words::{Word, in_case_of};
