//! Writing a program with another language's words. Its comments, layout and meaning stay.

use std::collections::BTreeSet;

use super::error::{SyntaxError, SyntaxFault};
use super::keywords::Keyword;
use super::lexer::{Kind, Lexer, is_letter};
use super::lexicon::Lexicon;
use super::reader::inside;
use super::vocabulary::Vocabulary;
use crate::board::fold;
use crate::language::tree::Name;

/// `source`, which has the words `from`, with the words `to`.
///
/// A name that would be one of those, such as `y` in Spanish, gets a `_` in front.
pub fn reword(source: &str, from: Vocabulary, to: Lexicon) -> String {
    let name_key = |name: &str| Name::new(name, 0..0).key;
    let names = from.tokens(source).filter(|(token, _)| token.kind == Kind::Name);
    // Collecting a set would bring a sort into the page's wasm.
    let mut taken = BTreeSet::new();
    names.for_each(|(token, _)| _ = taken.insert(name_key(&source[token.span])));
    let target = Vocabulary { lexicon: to, ..from };
    let (mut text, mut copied) = (String::with_capacity(source.len()), 0);
    let (mut awaits_column, mut awaits_to) = (false, false);
    for (token, mut keyword) in from.tokens(source) {
        let mut span = token.span;
        // The lexer takes the `TO right` of a `FOR` for one word.
        if let Some(gap) =
            source[span.clone()].find(|it| matches!(fold(it), Some(' ' | '\t' | '-')))
            && awaits_to
            && keyword.is_some()
        {
            (span.end, keyword) = (span.start + gap, Some(Keyword::To));
        }
        let word = &source[span.clone()];
        let mut new = match keyword {
            _ if awaits_column && token.kind == Kind::Name => word.into(),
            Some(keyword) => to.in_case_of(word, keyword),
            None if token.kind == Kind::Name && target.tokens(word).any(|it| it.1.is_some()) => {
                let mut name = ["_", word].concat();
                while taken.contains(&name_key(&name)) {
                    name.insert(0, '_');
                }
                name
            }
            None => word.into(),
        };
        // `REACHE4`
        if keyword.is_some() && source[span.end..].chars().find_map(fold).is_some_and(is_letter) {
            new.push(' ');
        }
        text.extend([&source[copied..span.start], &new]);
        copied = span.end;
        if matches!(token.kind, Kind::Name | Kind::Word(_) | Kind::Number(_)) {
            awaits_column = keyword == Some(Keyword::Reach);
        }
        awaits_to = keyword == Some(Keyword::For) || awaits_to && keyword != Some(Keyword::To);
    }
    text + &source[copied..]
}

/// `source` with its comments marked by `#` and `(* *)`, which no other language's habit looks like.
pub fn with_plain_comments(source: &str) -> String {
    let (mut text, mut copied) = (String::new(), 0);
    for token in Lexer::new(source) {
        let comment = &source[token.span.clone()];
        let plain = match token.kind {
            Kind::LineComment if comment.starts_with("//") => ["#", &comment[2..]].concat(),
            Kind::Comment("}") if !comment.contains("*)") => ["(*", inside(comment), "*)"].concat(),
            _ => continue,
        };
        text.extend([&source[copied..token.span.start], &plain]);
        copied = token.span.end;
    }
    text + &source[copied..]
}

/// Puts the words that an error suggests into the language of its program.
pub fn reword_error(error: &mut SyntaxError, vocabulary: Vocabulary) {
    let lexicon = vocabulary.lexicon;
    if lexicon == Lexicon::ENGLISH {
        return;
    }
    let rewrite = |text: &mut String| *text = reword(text, vocabulary, lexicon);
    error.fix.iter_mut().for_each(rewrite);
    match &mut error.fault {
        SyntaxFault::UnknownWord { suggestion: Some(word), .. }
        | SyntaxFault::OtherLanguage { suggestion: word, .. }
        | SyntaxFault::Expected { expected: word }
        | SyntaxFault::NotOffered { word } => *word = lexicon.word(word),
        SyntaxFault::UnknownName { suggestion: Some(text), .. }
        | SyntaxFault::NeverSet { suggestion: Some(text), .. } => rewrite(text),
        _ => {}
    }
}
