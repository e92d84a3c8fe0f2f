//! From a program's text to its tree, and what an editor needs to know of a text.
//!
//! There are two grammars over one [`reader`]. The olympiad's, in [`flat`], takes any punctuation
//! and is tried first, so a text that it accepts always keeps its meaning. The whole language is in
//! [`block`], [`statement`] and [`expression`], and [`check`] finds what else is wrong with a tree.

mod argument;
mod block;
mod building;
mod check;
mod completion;
mod error;
mod expression;
mod flat;
mod habits;
mod highlight;
mod indent;
mod insertion;
mod keywords;
mod lexer;
mod lexicon;
mod parser;
mod read;
mod reader;
mod reword;
mod statement;
mod vocabulary;
mod wording;
mod words;

pub use building::{Builder, Change, Tap};
pub use completion::{Completion, completions, lexicon_in_use};
pub use error::{SyntaxError, SyntaxFault};
pub use highlight::{TokenKind, tokens};
pub use indent::indentation;
pub use keywords::{Dialect, Keyword};
pub use lexer::{Kind, Lexer, ends_line};
pub use lexicon::Lexicon;
pub use read::{Read, lexicon_for, read, read_flat, reword_like, reworded};
pub use reader::{holds_command, is_separator};
#[cfg(test)]
pub use vocabulary::Vocabulary;
pub use vocabulary::{looks_like_a_program, looks_translated};
pub use words::Word;
