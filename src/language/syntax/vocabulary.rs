//! Which of a text's tokens are keywords, given its piece and its language.

use std::collections::BTreeSet;

use super::keywords::Keyword::{self, *};
use super::keywords::{Dialect, Role, is_slip_for};
use super::lexer::{Kind, Lexer, Token, is_letter};
use super::lexicon::{Lexicon, key};
use super::words::{Word, capitals, suggestion};
use crate::board::fold;
use crate::language::Direction;

/// A text's language is judged by this many of its tokens.
const TOKENS_JUDGED: usize = 20_000;

/// The words that a program has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vocabulary {
    pub dialect: Dialect,
    pub lexicon: Lexicon,
}

impl Vocabulary {
    /// The words that `text` seems to be written with, though it may be unfinished or only a part.
    pub fn of(text: &str, dialect: Dialect) -> Self {
        Self { dialect, lexicon: likeliest(text) }
    }

    /// The keyword that `token` is, if any, and the byte where it or its name ends. The lexer cuts
    /// `k1` in two, as it has to cut `E4`.
    pub fn classify(self, source: &str, token: &Token) -> (Option<Keyword>, usize) {
        let end = token.span.end;
        let keyword = match token.kind {
            Kind::Word(Word::Begin) => Some(Begin),
            Kind::Word(Word::End) => Some(End),
            Kind::Word(Word::Walk(direction)) => Some(Walk(direction)),
            Kind::Word(Word::Reach) => Some(Reach),
            Kind::Name => self.lexicon.keyword(&source[token.span.clone()]),
            _ => return (None, end),
        }
        .filter(|keyword| keyword.belongs_to(self.dialect));
        if keyword.is_some() && token.kind != Kind::Name {
            return (keyword, end);
        }
        let mut name_end = end;
        for (offset, character) in source[end..].char_indices() {
            match fold(character) {
                Some(seen) if seen.is_ascii_digit() || is_letter(seen) => {
                    name_end = end + offset + character.len_utf8();
                }
                Some(_) => break,
                None => {}
            }
        }
        (keyword.filter(|_| name_end == end), name_end)
    }

    /// The tokens of `source` with each name in one piece, and the keyword that each is.
    pub fn tokens(self, source: &str) -> impl Iterator<Item = (Token, Option<Keyword>)> {
        let mut covered = 0;
        Lexer::in_words(source, self.lexicon).filter_map(move |mut token| {
            if token.span.start < covered {
                return None;
            }
            let keyword;
            (keyword, covered) = self.classify(source, &token);
            token.span.end = covered;
            if keyword.is_none() && matches!(token.kind, Kind::Word(_)) {
                token.kind = Kind::Name;
            }
            Some((token, keyword))
        })
    }

    /// The keyword in this `role` that `wrong` was most likely meant to be.
    pub fn meant(self, wrong: &str, role: Role) -> Option<Keyword> {
        let fits = |it: Keyword| it.role() == role && it.belongs_to(self.dialect);
        nearest(self.lexicon, wrong, fits)
            .or_else(|| Keyword::meant(&capitals(wrong), role, self.dialect))
    }
}

/// The one of the olympiad's seven words that `wrong` was most likely meant to be.
pub fn plain_word_meant(wrong: &str, lexicon: Lexicon) -> Option<Keyword> {
    let plain = capitals(wrong);
    // A word of another language is seldom a far slip for an English one.
    let english =
        suggestion(&plain).filter(|it| lexicon == Lexicon::ENGLISH || is_slip_for(&plain, it));
    match lexicon.own(wrong) {
        Some(Back) => Some(Walk(Direction::Backward)),
        _ => nearest(lexicon, wrong, |it| matches!(it, Begin | End | Walk(_) | Reach))
            .or_else(|| Keyword::spelt(english?)),
    }
}

fn nearest(lexicon: Lexicon, wrong: &str, fits: impl Fn(Keyword) -> bool) -> Option<Keyword> {
    let wrong = key(wrong);
    let near = lexicon.keys().filter(|&(word, it)| fits(it) && is_slip_for(&wrong, word));
    near.min_by_key(|(word, _)| strsim::osa_distance(&wrong, word)).map(|(_, keyword)| keyword)
}

/// The words of `text` that are not English keywords, and those of them that it makes names.
fn other_words(text: &str) -> [BTreeSet<String>; 2] {
    let (mut tokens, mut in_heading) = (Lexer::new(text), false);
    let (mut words, mut names) = (BTreeSet::new(), BTreeSet::new());
    let (mut in_brackets, mut awaits_column) = (false, false);
    for _ in 0..TOKENS_JUDGED {
        let Some(token) = tokens.next() else { break };
        let word = &text[token.span.clone()];
        let is_column = awaits_column && token.kind == Kind::Name;
        match token.kind {
            Kind::Symbol(symbol) => in_brackets = symbol == '(' || in_brackets && symbol != ')',
            kind => awaits_column = kind == Kind::Word(Word::Reach),
        }
        in_heading &=
            (in_brackets || !token.starts_line) && !matches!(token.kind, Kind::Symbol(')' | ';'));
        match Keyword::spelt(word) {
            Some(keyword) => in_heading = keyword == Procedure,
            // Pascal's heading.
            None if word.eq_ignore_ascii_case("program") => in_heading = true,
            None if token.kind == Kind::Name && !is_column => {
                let is_set = |next: &Token| matches!(next.kind, Kind::Symbol(':' | '='));
                // The lexer cuts `fila1` in two.
                let is_rest = |it: &Token| {
                    matches!(it.kind, Kind::Number(_)) && it.span.start == token.span.end
                };
                let next = tokens.clone().find(|it| !is_rest(it));
                words.insert(key(word));
                if in_heading || next.as_ref().is_some_and(is_set) {
                    names.insert(key(word));
                }
            }
            None => {}
        }
    }
    [words, names]
}

/// Whether `word` is a slip for one of a language's long words, and in letters that English lacks.
fn is_misspelt(word: &str, lexicon: Lexicon) -> bool {
    let is_near = |(known, _): (&str, _)| strsim::osa_distance(word, known) == 1;
    !word.is_ascii() && word.chars().count() > 4 && lexicon.keys().any(is_near)
}

/// The languages other than English that have a word in `text`, in the order to try them.
pub fn possible(text: &str) -> impl Iterator<Item = Lexicon> {
    let [words, _] = other_words(text);
    Lexicon::translated()
        .filter(move |it| words.iter().any(|word| it.own(word).is_some() || is_misspelt(word, *it)))
}

/// The language with the most different words in `text`. What could well be a name does not count.
pub fn likeliest(text: &str) -> Lexicon {
    let [words, names] = other_words(text);
    let telling = |lexicon: Lexicon| {
        let unnamed = words.iter().filter(|word| !names.contains(*word));
        let tells = |word: &str, it: Keyword| {
            word.chars().count() > 2 || it.role() == Role::StartsStatement
        };
        unnamed
            .filter(|word| {
                lexicon.own(word).map_or_else(|| is_misspelt(word, lexicon), |it| tells(word, it))
            })
            .count()
    };
    let mut best = (0, Lexicon::ENGLISH);
    for (count, lexicon) in Lexicon::translated().map(|it| (telling(it), it)) {
        best = if count > best.0 { (count, lexicon) } else { best };
    }
    best.1
}

/// Whether some of a comment's `text` reads as a statement, and not as prose.
pub fn holds_statement(text: &str, lexicon: Lexicon) -> bool {
    let mut before: Option<Token> = None;
    let ending = Token { kind: Kind::Symbol(';'), span: 0..0, line: 0, starts_line: false };
    Lexer::in_words(text, lexicon).chain([ending]).any(|token| {
        let Some(last) = before.replace(token.clone()) else { return false };
        let touches = last.span.end == token.span.start;
        match (lexicon.keyword(&text[last.span]), last.kind, token.kind) {
            (Some(Walk(_) | Jump | Print | Return), _, Kind::Number(_) | Kind::Symbol('(')) => true,
            (Some(Back | Return | Truth(_)), _, Kind::Symbol(';')) => true,
            (None, Kind::Name | Kind::Symbol(':' | '+'), Kind::Symbol('=')) => true,
            (None, Kind::Name, Kind::Symbol('(')) => touches,
            _ => false,
        }
    })
}

/// Whether a pasted text is meant as a program, and not as a board with remarks.
pub fn looks_like_a_program(text: &str, dialect: Dialect) -> bool {
    let start = &text[..text.floor_char_boundary(1 << 16)];
    let english = Vocabulary { dialect, lexicon: Lexicon::ENGLISH };
    let is_english = english.tokens(start).any(|(_, keyword)| match keyword {
        Some(Begin | Walk(_) | Reach | Jump) => true,
        // A jumper's board may well come with the word.
        Some(End) => dialect == Dialect::Walker,
        _ => false,
    });
    is_english || looks_translated(start, dialect)
}

/// Whether `text` starts with a statement and has a move, in other words than the English. It takes
/// both, because `Inicio` and `Начало` are also what a list of squares calls its start.
pub fn looks_translated(text: &str, dialect: Dialect) -> bool {
    let vocabulary = Vocabulary::of(text, dialect);
    let tokens = vocabulary.tokens(text).take(TOKENS_JUDGED);
    let mut words = tokens.filter(|(token, _)| matches!(token.kind, Kind::Name | Kind::Word(_)));
    let is_move = |keyword| matches!(keyword, Some(Walk(_) | Reach | Jump));
    vocabulary.lexicon != Lexicon::ENGLISH
        && words.next().is_some_and(|(token, first)| {
            let starts = first.is_some_and(Keyword::opens_block)
                || text[token.span.end..].trim_start().starts_with(":=");
            is_move(first) || starts && words.any(|it| is_move(it.1))
        })
}
