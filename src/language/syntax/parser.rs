//! What the rules of the whole language share: looking ahead, names, and going on after a mistake.

use std::collections::{BTreeMap, BTreeSet};

use super::error::{SyntaxFault, excerpt};
use super::keywords::{Keyword, Role};
use super::lexer::{Kind, Token};
use super::reader::Reader;
use super::vocabulary::Vocabulary;
use super::words::capitals;
use crate::board::{Size, Span};
use crate::language::limits;
use crate::language::tree::Name;

pub struct Parser<'a> {
    pub reader: Reader<'a>,
    pub vocabulary: Vocabulary,
    /// The key of every name in the text, and of those that follow `PROCEDURE`, with their spelling.
    pub names: BTreeSet<String>,
    pub procedures: BTreeMap<String, String>,
    /// The blocks and brackets that are open, and the brackets alone.
    depth: usize,
    pub brackets: usize,
    /// Whether the statement has had a mistake after which its rest cannot be trusted.
    pub lost: bool,
    /// Whether a count of moves or rounds is being read.
    pub counting: bool,
    /// Whether anything was met that the olympiad's grammar lacks.
    pub grown: bool,
    /// Whether some statements were passed over, so that the tree lacks them.
    pub skipped: bool,
    /// The blocks that were left without an `END`.
    pub unclosed: usize,
    /// On a second reading: how many more blocks may be closed by their layout alone.
    pub repairs: Option<usize>,
    /// The statements so far, and the `IF`s that could still take an `ELSE`.
    pub statements: usize,
    pub open_ifs: usize,
    pub layout: Layout,
}

/// Where the parts of the text stand, whether or not it has mistakes.
#[derive(Default)]
pub struct Layout {
    /// For each routine, the bytes within which a statement would be part of it.
    pub bodies: Vec<Span>,
    /// Each simple statement, and the head of each block.
    pub pieces: Vec<Span>,
    /// The byte after the last statement and its punctuation.
    pub settled: usize,
    /// Where the line number or the bullet in front of the next token starts, or that token.
    pub lead: usize,
    /// Where the token starts whose filler was passed last.
    pub passed_to: Option<usize>,
    /// The width in front of the line's first word, and whether the next token is that word.
    pub indent: usize,
    pub at_line_start: bool,
}

impl<'a> Parser<'a> {
    pub fn new(
        source: &'a str,
        vocabulary: Vocabulary,
        size: Size,
        repairs: Option<usize>,
    ) -> Self {
        let (mut names, mut procedures) = (BTreeSet::new(), BTreeMap::new());
        let mut before: Option<(Token, Option<Keyword>)> = None;
        for (token, keyword) in vocabulary.tokens(source).filter(|it| !it.0.kind.is_comment()) {
            if token.kind == Kind::Name && keyword.is_none() {
                let key = Name::new(&source[token.span.clone()], 0..0).key;
                if !token.starts_line && before.is_some_and(|it| defines(source, it, vocabulary)) {
                    procedures.insert(key.clone(), source[token.span.clone()].into());
                }
                names.insert(key);
            }
            before = Some((token, keyword));
        }
        let mut reader = Reader::new(source, size, vocabulary.lexicon, true);
        reader.take();
        Self {
            reader,
            vocabulary,
            names,
            procedures,
            depth: 0,
            brackets: 0,
            lost: false,
            counting: false,
            grown: false,
            skipped: false,
            unclosed: 0,
            repairs,
            statements: 0,
            open_ifs: 0,
            layout: Layout::default(),
        }
    }

    pub fn text(&self, span: &Span) -> &'a str {
        &self.reader.source[span.clone()]
    }

    /// The bytes from `start` to the end of the last token taken.
    pub fn since(&self, start: usize) -> Span {
        start..self.reader.taken.max(start)
    }

    /// The next token, unless a line ends before it with no bracket open.
    pub fn ahead(&self) -> Option<&Token> {
        self.reader.next.as_ref().filter(|next| !next.starts_line || self.brackets > 0)
    }

    /// The keyword that the next token is, on whatever line.
    pub fn keyword(&self) -> Option<Keyword> {
        self.vocabulary.classify(self.reader.source, self.reader.next.as_ref()?).0
    }

    pub fn keyword_ahead(&self) -> Option<Keyword> {
        self.ahead().and_then(|_| self.keyword())
    }

    /// The bytes of the next token, or of the whole name that it starts.
    pub fn next_span(&self) -> Span {
        let end = self.reader.source.len();
        self.reader.next.as_ref().map_or(end..end, |next| {
            next.span.start..self.vocabulary.classify(self.reader.source, next).1
        })
    }

    /// The name that comes next, on whatever line.
    pub fn next_name(&self) -> Option<Name> {
        let is_word = matches!(self.reader.next.as_ref()?.kind, Kind::Name | Kind::Word(_));
        let span = self.next_span();
        (is_word && self.keyword().is_none()).then(|| Name::new(self.text(&span), span))
    }

    /// The next word in capitals, if it is a name on the same line.
    pub fn capitals_ahead(&self) -> Option<String> {
        self.ahead().and_then(|_| self.next_name()).map(|name| capitals(&name.text))
    }

    /// Takes the next token, or the whole name that it starts.
    pub fn take(&mut self) -> Span {
        let span = self.next_span();
        while self.reader.next.as_ref().is_some_and(|next| next.span.start < span.end) {
            self.reader.take();
        }
        span
    }

    /// Whether one or two `symbols` come next, with nothing between them.
    pub fn sees(&self, symbols: &str) -> bool {
        let mut wanted = symbols.chars().map(Kind::Symbol);
        self.ahead().filter(|first| wanted.next() == Some(first.kind)).is_some_and(|first| {
            wanted.next().is_none_or(|kind| {
                let second = self.reader.after_next();
                second.is_some_and(|it| it.kind == kind && it.span.start == first.span.end)
            })
        })
    }

    /// Takes `symbols` if they come next.
    pub fn take_symbols(&mut self, symbols: &str) -> Option<Span> {
        let start = self.ahead().filter(|_| self.sees(symbols))?.span.start;
        symbols.chars().for_each(|_| _ = self.reader.take());
        Some(self.since(start))
    }

    /// The tokens after the next word, as far as its line goes.
    pub fn after_word(&self) -> impl Iterator<Item = Token> + use<'a> {
        let end = self.next_span().end;
        let rest = self.reader.lexer.clone().skip_while(move |token| token.span.start < end);
        rest.take_while(|token| !token.starts_line).filter(|token| !token.kind.is_comment())
    }

    /// Takes a name that is being given to something.
    pub fn new_name(&mut self) -> Name {
        if self.keyword_ahead().is_some() {
            let word = excerpt(self.text(&self.next_span()));
            self.mend(SyntaxFault::ReservedWord { word }, self.next_span(), None);
        } else if self.ahead().and_then(|_| self.next_name()).is_none() {
            self.expect("name");
            return Name::default();
        }
        let span = self.take();
        Name::new(self.text(&span), span)
    }

    /// Notes a mistake after which the statement can still be followed.
    pub fn mend(&mut self, fault: SyntaxFault, span: Span, fix: Option<String>) {
        if !self.lost {
            self.reader.errors.add(fault, span, fix);
        }
    }

    /// Notes a mistake, and no other until the next statement.
    pub fn fail(&mut self, fault: SyntaxFault, span: Span, fix: Option<String>) {
        self.mend(fault, span, fix);
        self.lost = true;
    }

    /// Fails at the next token or, if the line is over, at the last character of the one before.
    pub fn expect(&mut self, expected: &'static str) {
        let taken = self.reader.taken;
        let last = self.reader.source.floor_char_boundary(taken.saturating_sub(1))..taken;
        let span = self.reader.next_in_line().map_or(last, |_| self.next_span());
        self.fail(SyntaxFault::Expected { expected }, span, None);
    }

    /// Passes the rest of a statement that is lost.
    pub fn recover(&mut self) {
        while self.lost
            && self.reader.next_in_line().is_some_and(|next| next != Kind::Symbol(';'))
            && !self.keyword().is_some_and(|keyword| match keyword {
                Keyword::Times | Keyword::Then | Keyword::Do => true,
                // It may be the way in `FREE(FORWARD)`.
                Keyword::Walk(_) => {
                    self.after_word().next().is_none_or(|it| it.kind != Kind::Symbol(')'))
                }
                _ => keyword.role() == Role::StartsStatement,
            })
        {
            self.take();
        }
        self.lost = false;
    }

    /// Reads what stands inside the block or bracket that `opening` starts.
    pub fn nested<T>(&mut self, opening: &Span, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth == limits::NESTING {
            let fault = SyntaxFault::TooDeep { limit: limits::NESTING };
            self.reader.errors.give_up(fault, opening.clone());
            (self.grown, self.lost) = (true, true);
            return None;
        }
        self.depth += 1;
        let inside = read(self);
        self.depth -= 1;
        Some(inside)
    }
}

/// Whether a name after this token is a procedure's, even if the token is misspelt.
fn defines(
    source: &str,
    (token, keyword): (Token, Option<Keyword>),
    vocabulary: Vocabulary,
) -> bool {
    let meant = || vocabulary.meant(&source[token.span.clone()], Role::StartsStatement);
    match keyword {
        Some(keyword) => {
            keyword == Keyword::Procedure || keyword == Keyword::To && token.starts_line
        }
        None => token.kind == Kind::Name && meant() == Some(Keyword::Procedure),
    }
}
