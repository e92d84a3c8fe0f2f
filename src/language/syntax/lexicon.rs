//! The keywords as each human language spells them, from its `www/locales/*/words.txt`.
//!
//! Every lexicon has the English words too, so they are never names, and may be mixed with its own.

use super::keywords::Keyword;
use super::words::in_case_of;
use crate::board::fold;

struct Table {
    code: &'static str,
    /// Each spelling's [`key`], the spelling, and its English. A word's usual spelling comes first.
    words: &'static [(&'static str, &'static str, &'static str)],
}

// `TABLES`, in their `order`, and `LETTERS`: what `key` makes of each of their letters outside ASCII.
include!(concat!(env!("OUT_DIR"), "/lexicons.rs"));

/// One language's words: 0 for English, and otherwise the place of its table, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lexicon(u8);

impl Lexicon {
    pub const ENGLISH: Self = Self(0);

    /// All but English, in the order in which they are tried on a text.
    pub fn translated() -> impl Iterator<Item = Self> {
        (1..).zip(TABLES).map(|(place, _)| Self(place))
    }

    /// The words of the language with this code. One that has none of its own uses the English.
    pub fn named(code: &str) -> Self {
        Self::translated().find(|it| it.code() == code).unwrap_or(Self::ENGLISH)
    }

    pub fn code(self) -> &'static str {
        self.table().map_or("en", |table| table.code)
    }

    fn table(self) -> Option<&'static Table> {
        TABLES.get(usize::from(self.0).checked_sub(1)?)
    }

    /// Each of its own spellings as a [`key`], with its keyword.
    pub fn keys(self) -> impl Iterator<Item = (&'static str, Keyword)> {
        self.words().iter().filter_map(|&(key, _, english)| Some((key, Keyword::spelt(english)?)))
    }

    fn words(self) -> &'static [(&'static str, &'static str, &'static str)] {
        self.table().map_or(&[], |table| table.words)
    }

    /// The keyword that `text` spells in this language's own words.
    pub fn own(self, text: &str) -> Option<Keyword> {
        let (words, wanted) = (self.table()?.words, key(text));
        Keyword::spelt(words.iter().find(|word| word.0 == wanted)?.2)
    }

    /// The keyword that `text` spells, for either piece.
    pub fn keyword(self, text: &str) -> Option<Keyword> {
        Keyword::spelt(text).or_else(|| self.own(text))
    }

    /// The usual spelling of an `english` word. Any other text stays as it is.
    pub fn word(self, english: &'static str) -> &'static str {
        self.words().iter().find(|word| word.2 == english).map_or(english, |word| word.1)
    }

    /// The spelling of `keyword`, in small letters if `model` is typed in them.
    pub fn in_case_of(self, model: &str, keyword: Keyword) -> String {
        in_case_of(model, self.word(keyword.text()))
    }
}

/// The start of `text` without case or accents: enough of it to tell any two words apart.
pub fn key(text: &str) -> String {
    let plain = |letter: char| match LETTERS.binary_search_by_key(&letter, |it| it.0) {
        Ok(at) => Some(LETTERS[at].1),
        Err(_) if ('\u{300}'..='\u{36f}').contains(&letter) => None,
        Err(_) => Some(fold(letter)?.to_ascii_uppercase()),
    };
    text.chars().filter_map(plain).take(32).collect()
}
