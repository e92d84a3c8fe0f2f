//! The words and names that could finish the one being typed.

use std::collections::BTreeMap;

use serde::Serialize;

use super::keywords::{Dialect, Keyword, Role, whole_tokens};
use super::lexer::Kind;
use crate::language::Topic;
use crate::language::tree::{Name, Question};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Completion {
    pub label: String,
    /// What to write: the word, and what has to follow it.
    pub text: String,
}

/// What may stand where `typed` does, between `head` and `tail`, and starts like it.
///
/// A word that is whole already gets none, so that Enter after it starts a new line.
pub fn completions(
    [head, typed, tail]: [&str; 3],
    dialect: Dialect,
    held_back: &[Topic],
) -> Vec<Completion> {
    let Some(wanted) = what_follows(head, dialect) else { return Vec::new() };
    let fits = |keyword: &Keyword| match wanted {
        Wanted::Way => matches!(keyword, Keyword::Walk(_)),
        // With no separator, a statement can follow a value too.
        Wanted::Word(Role::FollowsValue) => keyword.role() != Role::StartsValue,
        Wanted::Word(role) => keyword.role() == role,
    };
    let is_offered = |keyword: &Keyword| keyword.topic().is_none_or(|it| !held_back.contains(&it));
    let keywords = Keyword::all(dialect).filter(fits).filter(is_offered).map(|keyword| {
        let after = match keyword {
            _ if wanted == Wanted::Way => "",
            Keyword::Ask(_) | Keyword::Random => "(",
            Keyword::Fact(_) | Keyword::Truth(_) | Keyword::Back | Keyword::Return => "",
            Keyword::Begin | Keyword::End | Keyword::Else => "",
            Keyword::Times | Keyword::Then | Keyword::Do => "",
            _ => " ",
        };
        Completion { label: keyword.text().into(), text: [keyword.text(), after].concat() }
    });
    let takes_names = matches!(wanted, Wanted::Word(Role::StartsStatement | Role::StartsValue));
    let names = [head, tail]
        .map(|text| if takes_names { names_in(text, dialect) } else { BTreeMap::new() });
    let [mut names, later] = names;
    names.extend(later);
    let names = names.into_values().map(|name| Completion { label: name.clone(), text: name });
    let start = Name::new(typed, 0..0).key;
    let key = |completion: &Completion| Name::new(&completion.label, 0..0).key;
    let found: Vec<_> = keywords.chain(names).filter(|it| key(it).starts_with(&start)).collect();
    if found.iter().any(|completion| key(completion) == start) { Vec::new() } else { found }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Word(Role),
    Way,
}

/// What can come after `head`, unless that is a comment, a square or a new name.
fn what_follows(head: &str, dialect: Dialect) -> Option<Wanted> {
    use Keyword::*;
    // The mark stands for the word, so that it shows whether a comment or a line has ended.
    let marked = [head, "?"].concat();
    let (mut wanted, mut before) = (Some(Wanted::Word(Role::StartsStatement)), None);
    for (token, keyword) in whole_tokens(&marked, dialect) {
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
        let asks_way = dialect == Dialect::Walker
            && token.kind == Kind::Symbol('(')
            && matches!(before, Some(Ask(Question::Free | Question::Seen)));
        (wanted, before) = (Some(if asks_way { Wanted::Way } else { Wanted::Word(role) }), keyword);
    }
    wanted
}

/// The names that `text` sets or defines, by their keys.
fn names_in(text: &str, dialect: Dialect) -> BTreeMap<String, String> {
    let (mut names, mut in_heading, mut last) = (BTreeMap::new(), false, None);
    for (token, keyword) in whole_tokens(text, dialect) {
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
