//! Cutting a text into tokens. Any text can be cut: it is the parser that finds faults.
//!
//! Every character is read through [`fold`], so a look-alike counts as the ASCII character that it
//! resembles, and an invisible one is not there at all.

use super::lexicon::Lexicon;
use super::words::Word;
use crate::board::{Place, Span, fold};

/// The sorts of token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word(Word),
    /// Any other run of letters: another keyword, a name, a column, or a mistake.
    Name,
    /// A run of digits. A value too large to hold is `u32::MAX`.
    Number(u32),
    /// One character of punctuation.
    Symbol(char),
    /// A comment that lasts to the end of its line.
    LineComment,
    /// A comment from an opening symbol to this closing one.
    Comment(&'static str),
    /// A comment that the text ends in, for want of this closing symbol.
    OpenComment(&'static str),
}

impl Kind {
    pub fn is_comment(self) -> bool {
        matches!(self, Self::LineComment | Self::Comment(_) | Self::OpenComment(_))
    }
}

/// A piece of the text.
#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Its line, from 1.
    pub line: usize,
    /// Whether a line ends between the token before it and this one.
    pub starts_line: bool,
}

/// The tokens of a text. A copy looks ahead without disturbing the original.
#[derive(Clone)]
pub struct Lexer<'a> {
    source: &'a str,
    at: usize,
    line: usize,
    pub lexicon: Lexicon,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a str) -> Self {
        Self::in_words(source, Lexicon::ENGLISH)
    }

    pub fn in_words(source: &'a str, lexicon: Lexicon) -> Self {
        Self { source, at: 0, line: 1, lexicon }
    }

    /// The lexer at the byte `at`, which is not in the middle of a line end.
    pub fn moved_to(&self, at: usize) -> Self {
        let lines = |span: Span| Place::of(&self.source[span], usize::MAX).line - 1;
        let line = self.line + lines(self.at.min(at)..at) - lines(at.min(self.at)..self.at);
        Self { at, line, ..*self }
    }

    /// The next visible character, and the byte after it.
    #[inline(always)]
    fn peek(&self) -> Option<(char, usize)> {
        match *self.source.as_bytes().get(self.at)? {
            plain @ b' '..=b'~' => Some((char::from(plain), self.at + 1)),
            _ => self.source[self.at..].char_indices().find_map(|(offset, character)| {
                Some((fold(character)?, self.at + offset + character.len_utf8()))
            }),
        }
    }

    /// Takes the next visible character if it is `wanted`.
    #[inline(always)]
    fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let (character, after) = self.peek().filter(|&(character, _)| wanted(character))?;
        // Lines are counted as `Place` counts them.
        if matches!(self.source.as_bytes()[..after], [.., b'\r'] | [.., b'\n'])
            && !self.source.as_bytes()[..after].ends_with(b"\r\n")
        {
            self.line += 1;
        }
        self.at = after;
        Some(character)
    }

    /// Takes `text` if all of it comes next.
    fn take_text(&mut self, text: &str) -> bool {
        let mut ahead = self.clone();
        let found = text.chars().all(|wanted| ahead.take_if(|next| next == wanted).is_some());
        if found {
            *self = ahead;
        }
        found
    }

    /// Passes spaces and invisible characters, and says whether a line ended among them.
    fn skip_space(&mut self) -> bool {
        let mut new_line = self.at == 0;
        // Most tokens follow one blank, or none.
        let bytes = self.source.as_bytes();
        self.at += usize::from(bytes.get(self.at) == Some(&b' '));
        if bytes.get(self.at).is_some_and(u8::is_ascii_graphic) {
            return new_line;
        }
        while let Some(space) = self.take_if(|next| next == ' ' || ('\t'..='\r').contains(&next)) {
            new_line |= ends_line(space);
        }
        let rest = &self.source[self.at..];
        self.at += rest.find(|character| fold(character).is_some()).unwrap_or(rest.len());
        new_line
    }

    fn line_comment(&mut self) -> Kind {
        while self.take_if(|next| !ends_line(next)).is_some() {}
        Kind::LineComment
    }

    fn comment(&mut self, close: &'static str) -> Kind {
        while !self.take_text(close) {
            if self.take_if(|_| true).is_none() {
                return Kind::OpenComment(close);
            }
        }
        Kind::Comment(close)
    }

    fn number(&mut self, first: char) -> Kind {
        let mut value = u32::from(first) - u32::from('0');
        while let Some(digit) = self.take_if(|next| next.is_ascii_digit()) {
            value = value.saturating_mul(10).saturating_add(u32::from(digit) - u32::from('0'));
        }
        Kind::Number(value)
    }

    fn word(&mut self, first: char, start: usize) -> Kind {
        let mut letters = Letters::default();
        letters.push(first);
        let mut after_reach = None;
        while let Some(letter) = self.take_if(is_letter) {
            letters.push(letter);
            if letters.length == "REACH".len() && letters.word() == Some(Word::Reach) {
                after_reach = Some(self.at);
            }
        }
        let digit_follows = self.peek().is_some_and(|(next, _)| next.is_ascii_digit());
        let translated = || {
            let keyword = self.lexicon.own(&self.source[start..self.at])?;
            Word::spelt(keyword.text().as_bytes())
        };
        match (letters.word().or_else(translated), after_reach) {
            // Wide boards have a column END.
            (Some(Word::End), _) if digit_follows => Kind::Name,
            (Some(word), _) => Kind::Word(word),
            // `REACHE4`
            (None, Some(end)) if digit_follows && letters.length == "REACHE".len() => {
                self.at = end;
                Kind::Word(Word::Reach)
            }
            _ if letters.capitals() == b"TO" => self.second_half(letters),
            _ => Kind::Name,
        }
    }

    /// Reads the rest of `TO RIGHT` or `TO-LEFT` as one word with the `TO`.
    fn second_half(&mut self, mut letters: Letters) -> Kind {
        let mut ahead = self.clone();
        while ahead.take_if(|next| matches!(next, ' ' | '\t' | '-')).is_some() {}
        while let Some(letter) = ahead.take_if(is_letter) {
            letters.push(letter);
        }
        letters.word().map_or(Kind::Name, |word| {
            *self = ahead;
            Kind::Word(word)
        })
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let starts_line = self.skip_space();
        let (start, line) = (self.at, self.line);
        let kind = match self.take_if(|_| true)? {
            digit @ '0'..='9' => self.number(digit),
            letter if is_letter(letter) => self.word(letter, start),
            '#' => self.line_comment(),
            '{' => self.comment("}"),
            '/' if self.take_text("/") => self.line_comment(),
            '/' if self.take_text("*") => self.comment("*/"),
            '(' if self.take_text("*") => self.comment("*)"),
            // The fence round a program copied from a chat, and the language named after it.
            '`' if self.take_text("``") => {
                let mut ahead = self.clone();
                while ahead.take_if(is_letter).is_some() {}
                if ahead.peek().is_none_or(|(next, _)| ends_line(next)) {
                    *self = ahead;
                }
                Kind::Comment("```")
            }
            symbol => Kind::Symbol(symbol),
        };
        Some(Token { kind, span: start..self.at, line, starts_line })
    }
}

/// The capitals of a word, kept without allocating. Nine are enough to see that it is too long.
#[derive(Default)]
struct Letters {
    bytes: [u8; 9],
    length: usize,
}

impl Letters {
    #[inline(always)]
    fn push(&mut self, letter: char) {
        if letter != '_' && self.length < self.bytes.len() {
            self.bytes[self.length] = u8::try_from(letter).unwrap_or(0).to_ascii_uppercase();
            self.length += 1;
        }
    }

    fn capitals(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    fn word(&self) -> Option<Word> {
        Word::spelt(self.capitals())
    }
}

/// Whether `character` can be part of a word in some alphabet.
#[inline(always)]
pub fn is_letter(character: char) -> bool {
    matches!(character,
        'A'..='Z' | 'a'..='z' | '_' | 'À'..='\u{1fff}' | '\u{2c00}'..='\u{2dff}' | '々'
        | '\u{3040}'..='\u{d7ff}' | '\u{f900}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        | '\u{ff66}'..='\u{ffdc}' | '\u{10000}'..='\u{1bfff}' | '\u{1e000}'..='\u{1e9ff}'
        | '\u{20000}'..='\u{3ffff}')
}

/// Whether `character`, once folded, ends a line. Word processors use a vertical tab.
#[inline(always)]
pub fn ends_line(character: char) -> bool {
    ('\n'..='\r').contains(&character)
}
