//! How far to indent a line, from the blocks that are open above it.

use super::keywords::{Dialect, Keyword};
use super::vocabulary::Vocabulary;

const STEP: &str = "  ";

/// The blanks for a line that follows `above` and starts with `line`.
///
/// It follows the line before, so a program keeps its writer's own layout.
pub fn indentation(above: &str, line: &str, dialect: Dialect) -> String {
    let vocabulary = Vocabulary::of(above, dialect);
    // Where each open block starts, and whether the last line with a token has opened one.
    let (mut open, mut opened, mut last, mut before) = (Vec::new(), false, 0, None);
    for (token, keyword) in vocabulary.tokens(above).filter(|it| !it.0.kind.is_comment()) {
        opened &= !token.starts_line;
        match keyword {
            Some(Keyword::If) if before == Some(Keyword::Else) && !token.starts_line => {}
            Some(keyword) if keyword.opens_block() => {
                open.push(token.span.start);
                opened = true;
            }
            Some(Keyword::Else) => opened = true,
            Some(Keyword::End) => (_, opened) = (open.pop(), false),
            _ => {}
        }
        (last, before) = (token.span.start, keyword);
    }
    let blanks = |at: usize| {
        let line = &above[above[..at].rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    };
    match (vocabulary.tokens(line).next().and_then(|(_, keyword)| keyword), open.last()) {
        (Some(Keyword::End | Keyword::Else), Some(&head)) => blanks(head).into(),
        _ if opened => [blanks(last), STEP].concat(),
        _ => blanks(last).into(),
    }
}
