//! Reading a program: choosing between the two grammars, and between two accounts of its mistakes.

use super::check::check;
use super::error::{Errors, SyntaxError, SyntaxFault};
use super::flat::read_flat;
use super::keywords::Dialect;
use super::parser::Parser;
use crate::board::{MAX_TEXT, Size};
use crate::language::Topic;
use crate::language::tree::Tree;

/// A program with no mistakes.
pub struct Read {
    pub tree: Tree,
    /// Whether the olympiad's grammar takes it.
    pub is_flat: bool,
    pub topics: Vec<Topic>,
}

/// Reads a program that may not use the topics `held_back`, or gives its errors in order.
pub fn read(
    source: &str,
    dialect: Dialect,
    size: Size,
    held_back: &[Topic],
) -> Result<Read, Vec<SyntaxError>> {
    let mut errors = Errors::new(source);
    if source.len() > MAX_TEXT {
        errors.add(SyntaxFault::TextTooLong { limit: MAX_TEXT }, 0..0, None);
        return errors.or(Read { tree: Tree::default(), is_flat: true, topics: Vec::new() });
    }
    let flat_errors = match (dialect == Dialect::Walker).then(|| read_flat(source, size)) {
        Some(Ok(commands)) => {
            let tree = Tree::of_commands(commands);
            let topics = check(&tree, (dialect, held_back, true), &mut errors);
            return errors.or(Read { tree, is_flat: true, topics });
        }
        Some(Err(errors)) => Some(errors),
        None => None,
    };
    let (mut parser, tree) = parsed(source, dialect, size);
    // A text with nothing new in it keeps the mistakes that it has always had.
    if let Some(errors) = flat_errors.filter(|_| !parser.grown) {
        return Err(errors);
    }
    let topics = check(&tree, (dialect, held_back, !parser.skipped), &mut parser.reader.errors);
    parser.reader.errors.or(Read { tree, is_flat: false, topics })
}

/// The whole grammar's reading of a text, by its layout too if its blocks do not add up.
pub fn parsed(source: &str, dialect: Dialect, size: Size) -> (Parser<'_>, Tree) {
    let attempt = |repairs| {
        let mut parser = Parser::new(source, dialect, size, repairs);
        let tree = parser.program();
        (parser, tree)
    };
    let (first, tree) = attempt(None);
    if first.reader.errors.is_empty() || first.unclosed == 0 && !source.contains('{') {
        return (first, tree);
    }
    Some(attempt(Some(first.unclosed)))
        .filter(|(second, _)| !second.reader.errors.is_empty())
        .filter(|(second, _)| {
            first.unclosed > 0
                || second.reader.errors.len() <= first.reader.errors.len() && second.unclosed == 0
        })
        .unwrap_or((first, tree))
}
