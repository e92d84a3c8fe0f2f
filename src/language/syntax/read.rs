//! Reading a program: choosing its language, its grammar, and an account of its mistakes.

use super::check::check;
use super::error::{Errors, SyntaxError, SyntaxFault};
use super::flat::flat_commands;
use super::keywords::Dialect;
use super::lexicon::Lexicon;
use super::parser::Parser;
use super::reword::{reword, reword_error, with_plain_comments};
use super::vocabulary::{Vocabulary, likeliest, possible};
use crate::board::{MAX_TEXT, Size};
use crate::language::tree::Tree;
use crate::language::{Command, Topic};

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
    let reading = |lexicon| read_with(source, Vocabulary { dialect, lexicon }, size, held_back);
    in_any_language(source, dialect, reading).1
}

/// The commands of a walker's program that has nothing else, or its errors in order.
pub fn read_flat(source: &str, size: Size) -> Result<Vec<Command>, Vec<SyntaxError>> {
    in_any_language(source, Dialect::Walker, |lexicon| flat_commands(source, size, lexicon)).1
}

/// The words that [`read`] reads `source` with, on a board that has all of its squares.
fn vocabulary_of(source: &str, dialect: Dialect) -> Vocabulary {
    let with = |lexicon| Vocabulary { dialect, lexicon };
    let reading = |lexicon| read_with(source, with(lexicon), largest_board(), &[]);
    with(in_any_language(source, dialect, reading).0)
}

/// `source` with the words `to`. A program stays one, even if a comment such as `// 3 veces` would
/// now read as a mistaken part of it.
pub fn reworded(source: &str, dialect: Dialect, to: Lexicon) -> String {
    let text = reword(source, vocabulary_of(source, dialect), to);
    let is_program = |text: &str| read(text, dialect, largest_board(), &[]).is_ok();
    if is_program(&text) || !is_program(source) { text } else { with_plain_comments(&text) }
}

/// The words for something that is added to `source`. The English ones always fit.
pub fn lexicon_for(source: &str, dialect: Dialect) -> Lexicon {
    // A guess is quick, but a name can mislead it.
    match likeliest(source) {
        Lexicon::ENGLISH => Lexicon::ENGLISH,
        _ => vocabulary_of(source, dialect).lexicon,
    }
}

/// `source` with the words that the program `model` has.
pub fn reword_like(model: &str, source: &str, dialect: Dialect) -> String {
    let (from, to) = (lexicon_for(source, dialect), lexicon_for(model, dialect));
    if from == to {
        source.into()
    } else {
        reword(source, Vocabulary { dialect, lexicon: from }, to)
    }
}

pub fn largest_board() -> Size {
    let side = usize::from(Size::MAX_SIDE);
    Size::new(side, side).unwrap_or(Size::CHESS)
}

/// The first `reading` with no mistakes, or else the mistakes in the likeliest language.
///
/// English comes first, and a new language last. So a text that is a program keeps its meaning
/// whatever languages are added, and no setting has a say.
fn in_any_language<T>(
    source: &str,
    dialect: Dialect,
    reading: impl Fn(Lexicon) -> Result<T, Vec<SyntaxError>>,
) -> (Lexicon, Result<T, Vec<SyntaxError>>) {
    let (mut lexicon, mut errors) = match reading(Lexicon::ENGLISH) {
        Ok(read) => return (Lexicon::ENGLISH, Ok(read)),
        Err(errors) => (Lexicon::ENGLISH, errors),
    };
    for other in possible(source) {
        match reading(other) {
            Ok(read) => return (other, Ok(read)),
            Err(found) if other == likeliest(source) => (lexicon, errors) = (other, found),
            Err(_) => {}
        }
    }
    errors.iter_mut().for_each(|error| reword_error(error, Vocabulary { dialect, lexicon }));
    (lexicon, Err(errors))
}

fn read_with(
    source: &str,
    vocabulary: Vocabulary,
    size: Size,
    held_back: &[Topic],
) -> Result<Read, Vec<SyntaxError>> {
    let mut errors = Errors::new(source);
    if source.len() > MAX_TEXT {
        errors.add(SyntaxFault::TextTooLong { limit: MAX_TEXT }, 0..0, None);
        return errors.or(Read { tree: Tree::default(), is_flat: true, topics: Vec::new() });
    }
    let is_walker = vocabulary.dialect == Dialect::Walker;
    let flat_errors = match is_walker.then(|| flat_commands(source, size, vocabulary.lexicon)) {
        Some(Ok(commands)) => {
            let tree = Tree::of_commands(commands);
            let topics = check(&tree, (vocabulary, held_back, true), &mut errors);
            return errors.or(Read { tree, is_flat: true, topics });
        }
        Some(Err(errors)) => Some(errors),
        None => None,
    };
    let (mut parser, tree) = parsed(source, vocabulary, size);
    // A text with only the olympiad's words gets the errors of the olympiad's grammar.
    if let Some(errors) = flat_errors.filter(|_| !parser.grown) {
        return Err(errors);
    }
    let topics = check(&tree, (vocabulary, held_back, !parser.skipped), &mut parser.reader.errors);
    parser.reader.errors.or(Read { tree, is_flat: false, topics })
}

/// The whole grammar's reading of a text, by its layout too if its blocks do not add up.
pub fn parsed(source: &str, vocabulary: Vocabulary, size: Size) -> (Parser<'_>, Tree) {
    let attempt = |repairs| {
        let mut parser = Parser::new(source, vocabulary, size, repairs);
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
