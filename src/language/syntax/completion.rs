//! The words and names that could finish the one being typed.

use std::collections::BTreeMap;

use serde::Serialize;

use super::keywords::{Dialect, Keyword, Role};
use super::lexer::Kind;
use super::lexicon::{Lexicon, key};
use super::read::lexicon_for;
use super::vocabulary::Vocabulary;
use crate::language::Topic;
use crate::language::tree::{Name, Question};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Completion {
    pub label: String,
    /// What to write: the word, and what has to follow it.
    pub text: String,
    /// A keyword's English.
    pub word: Option<&'static str>,
}

/// What may stand where `typed` does, between `head` and `tail`, and starts like it.
///
/// Keywords come in the program's language or, if none fits, in another that can be mixed with it:
/// English, or the `reader`'s. A word that is whole already gets none, so that Enter after it starts
/// a new line.
pub fn completions(
    parts @ [head, _, tail]: [&str; 3],
    dialect: Dialect,
    held_back: &[Topic],
    reader: Lexicon,
) -> Vec<Completion> {
    let own = lexicon_in_use(&[head, " ", tail].concat(), dialect).unwrap_or(reader);
    let other = if own == Lexicon::ENGLISH { reader } else { Lexicon::ENGLISH };
    let vocabulary = Vocabulary { dialect, lexicon: own };
    let mut lists = [own, other].into_iter().map(|it| starting(parts, vocabulary, held_back, it));
    let found = lists.find(|found| !found.is_empty()).unwrap_or_default();
    let is_whole = own.keyword(parts[1]).is_some_and(|it| it.belongs_to(dialect))
        || found.iter().any(|completion| key(&completion.label) == key(parts[1]));
    if is_whole { Vec::new() } else { found }
}

/// The language of `text`, unless it has no keyword yet.
pub fn lexicon_in_use(text: &str, dialect: Dialect) -> Option<Lexicon> {
    let vocabulary = Vocabulary { dialect, lexicon: lexicon_for(text, dialect) };
    vocabulary.tokens(text).any(|(_, keyword)| keyword.is_some()).then_some(vocabulary.lexicon)
}

/// The names, and the keywords of `lexicon`, that may stand there and start like `typed`.
fn starting(
    [head, typed, tail]: [&str; 3],
    vocabulary: Vocabulary,
    held_back: &[Topic],
    lexicon: Lexicon,
) -> Vec<Completion> {
    let Some(wanted) = what_follows(head, vocabulary) else { return Vec::new() };
    let fits = |keyword: &Keyword| match wanted {
        Wanted::Way => matches!(keyword, Keyword::Walk(_)),
        // With no separator, a statement can follow a value too.
        Wanted::Word(Role::FollowsValue) => keyword.role() != Role::StartsValue,
        Wanted::Word(role) => keyword.role() == role,
    };
    let is_offered = |keyword: &Keyword| keyword.topic().is_none_or(|it| !held_back.contains(&it));
    let keywords =
        Keyword::all(vocabulary.dialect).filter(fits).filter(is_offered).map(|keyword| {
            let after = match keyword {
                _ if wanted == Wanted::Way => "",
                Keyword::Ask(_) | Keyword::Random => "(",
                Keyword::Fact(_) | Keyword::Truth(_) | Keyword::Back | Keyword::Return => "",
                Keyword::Begin | Keyword::End | Keyword::Else => "",
                Keyword::Times | Keyword::Then | Keyword::Do => "",
                _ => " ",
            };
            let label = lexicon.word(keyword.text());
            Completion {
                label: label.into(),
                text: [label, after].concat(),
                word: Some(keyword.text()),
            }
        });
    let takes_names = matches!(wanted, Wanted::Word(Role::StartsStatement | Role::StartsValue));
    let names = [head, tail]
        .map(|text| if takes_names { names_in(text, vocabulary) } else { BTreeMap::new() });
    let [mut names, later] = names;
    names.extend(later);
    let names =
        names.into_values().map(|name| Completion { label: name.clone(), text: name, word: None });
    let [start, name_start] = [key(typed), Name::new(typed, 0..0).key];
    let keywords = keywords.filter(|it| key(&it.label).starts_with(&start));
    let names = names.filter(|it| Name::new(&it.label, 0..0).key.starts_with(&name_start));
    keywords.chain(names).collect()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Word(Role),
    Way,
}

/// What can come after `head`, unless that is a comment, a square or a new name.
fn what_follows(head: &str, vocabulary: Vocabulary) -> Option<Wanted> {
    use Keyword::*;
    // The mark stands for the word, so that it shows whether a comment or a line has ended.
    let marked = [head, "?"].concat();
    let (mut wanted, mut before) = (Some(Wanted::Word(Role::StartsStatement)), None);
    for (token, keyword) in vocabulary.tokens(&marked) {
        if token.starts_line {
            wanted = Some(Wanted::Word(Role::StartsStatement));
        }
        if token.span.end == marked.len() {
            return wanted.filter(|_| !token.kind.is_comment());
        }
        let role = match (keyword, token.kind) {
            (_, Kind::Symbol(';')) => Role::StartsStatement,
            (Some(Reach | Procedure | For), _) => {
                wanted = None;
                continue;
            }
            (_, kind) if kind.is_comment() => continue,
            (_, Kind::Symbol('=')) => Role::StartsValue,
            _ if wanted.is_none() => continue,
            (Some(Begin | End | Else | Times | Then | Do | Back), _) => Role::StartsStatement,
            (Some(Fact(_) | Truth(_)), _)
            | (None, Kind::Name | Kind::Number(_) | Kind::Symbol(')')) => Role::FollowsValue,
            _ => Role::StartsValue,
        };
        let asks_way = vocabulary.dialect == Dialect::Walker
            && token.kind == Kind::Symbol('(')
            && matches!(before, Some(Ask(Question::Free | Question::Seen)));
        (wanted, before) = (Some(if asks_way { Wanted::Way } else { Wanted::Word(role) }), keyword);
    }
    wanted
}

/// The names that `text` sets or defines, by their keys.
fn names_in(text: &str, vocabulary: Vocabulary) -> BTreeMap<String, String> {
    let (mut names, mut in_heading, mut last) = (BTreeMap::new(), false, None);
    for (token, keyword) in vocabulary.tokens(text) {
        in_heading = keyword == Some(Keyword::Procedure)
            || in_heading && !token.starts_line && keyword.is_none();
        let is_name = token.kind == Kind::Name && keyword.is_none();
        let name = is_name.then(|| Name::new(&text[token.span], 0..0));
        let found = match token.kind {
            Kind::Symbol(':' | '=') => last.take(),
            _ => name.clone().filter(|_| in_heading),
        };
        names.extend(found.map(|name| (name.key, name.text)));
        last = name;
    }
    names
}
