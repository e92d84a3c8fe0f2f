//! The tokens of a program as both grammars take them: without comments, and with a look ahead.

use super::error::{Errors, SyntaxFault, excerpt};
use super::lexer::{Kind, Lexer, Token};
use super::lexicon::Lexicon;
use super::vocabulary::holds_statement;
use super::words::{Word, capitals};
use crate::board::{Size, Span};

pub struct Reader<'a> {
    pub source: &'a str,
    pub size: Size,
    pub errors: Errors<'a>,
    pub lexer: Lexer<'a>,
    /// The first token not yet taken. It is never a comment.
    pub next: Option<Token>,
    /// The byte after the last token taken.
    pub taken: usize,
    /// The first comment between that token and the next.
    pub passed: Option<Token>,
    /// Whether a command has been read.
    pub begun: bool,
    /// Whether the lines are numbered from the first command on, or from before it.
    pub numbered: bool,
    /// Whether a name can start a statement, as well as one of the olympiad's words.
    names_start_statements: bool,
    /// Where a comment starts that takes the rest of the text, for want of its closing symbol.
    pub left_open: Option<usize>,
    /// The first `{ }` comment that starts like a program.
    pub braced: Option<Span>,
}

impl<'a> Reader<'a> {
    pub fn new(
        source: &'a str,
        size: Size,
        lexicon: Lexicon,
        names_start_statements: bool,
    ) -> Self {
        Self {
            source,
            size,
            errors: Errors::new(source),
            lexer: Lexer::in_words(source, lexicon),
            next: None,
            taken: 0,
            passed: None,
            begun: false,
            numbered: false,
            names_start_statements,
            left_open: None,
            braced: None,
        }
    }

    /// Takes the next token, and passes any comments after it.
    pub fn take(&mut self) -> Option<Token> {
        let token = self.next.take();
        self.taken = token.as_ref().map_or(self.taken, |token| token.span.end);
        let mut starts_line = false;
        self.passed = None;
        while self.next.is_none()
            && let Some(next) = self.lexer.next()
        {
            starts_line |= next.starts_line;
            if next.kind.is_comment() {
                self.passed.get_or_insert(next.clone());
                self.comment(next);
            } else {
                self.next = Some(Token { starts_line, ..next });
            }
        }
        token
    }

    /// Makes sure that a comment does not swallow commands by accident.
    fn comment(&mut self, token: Token) {
        let (text, lexicon) = (self.text(&token), self.lexer.lexicon);
        let close = match token.kind {
            Kind::OpenComment(close) => {
                self.left_open = Some(token.span.start);
                close
            }
            // The closing brace is a later comment's, so this one's was forgotten.
            Kind::Comment("}")
                if inside(text).contains(['{', '｛'])
                    && (holds_command(text, lexicon)
                        || self.names_start_statements
                            && holds_statement(inside(text), lexicon)) =>
            {
                "}"
            }
            Kind::Comment("}") if self.braced.is_none() && !self.begun => {
                return self.braced = holds_command(text, lexicon).then_some(token.span);
            }
            _ => return,
        };
        let opening: usize = text.chars().take(close.len()).map(char::len_utf8).sum();
        let span = token.span.start..token.span.start + opening;
        self.errors.add(SyntaxFault::UnclosedComment { close }, span, None);
    }

    /// The sort of the next token, if it is on the same line as the last.
    pub fn next_in_line(&self) -> Option<Kind> {
        self.next.as_ref().filter(|next| !next.starts_line).map(|next| next.kind)
    }

    /// The token after the next one, comment or not.
    pub fn after_next(&self) -> Option<Token> {
        self.lexer.clone().next()
    }

    /// Whether `token` only leads up to a command: a line number, a bullet, or Python's `king.`.
    /// The punctuation that goes with it is taken too.
    pub fn is_lead(&mut self, token: &Token) -> bool {
        let word_follows = |reader: &Self| {
            reader.after_next().is_some_and(|word| match word.kind {
                Kind::Word(_) => !word.starts_line,
                Kind::Name => !word.starts_line && reader.names_start_statements,
                _ => false,
            })
        };
        match (token.kind, self.next_in_line()) {
            (Kind::Symbol('-' | '*' | '•' | '·' | '|'), _) if token.starts_line => return true,
            (Kind::Number(_), None) if token.starts_line => return self.numbered,
            (Kind::Number(_), Some(Kind::Word(_) | Kind::Name)) if token.starts_line => {}
            (Kind::Number(_), Some(Kind::Symbol('.' | ')' | ':' | '|' | ',' | ';')))
                if token.starts_line && (self.numbered || word_follows(self)) =>
            {
                self.take();
            }
            (Kind::Name, Some(Kind::Symbol('.'))) if word_follows(self) => {
                return is_owner(self.text(token)) && self.take().is_some();
            }
            _ => return false,
        }
        self.numbered |= !self.begun;
        true
    }

    /// Reads on from the byte `at`, as if a token had ended there.
    pub fn resume_at(&mut self, at: usize) {
        self.errors.forget_from(at.min(self.taken));
        (self.lexer, self.next) = (self.lexer.moved_to(at), None);
        (self.taken, self.left_open) = (at, None);
        self.take();
    }

    pub fn unexpected(&mut self, token: &Token) {
        let fault = SyntaxFault::Unexpected { text: excerpt(self.text(token)) };
        self.errors.add(fault, token.span.clone(), None);
    }

    pub fn text(&self, token: &Token) -> &'a str {
        &self.source[token.span.clone()]
    }
}

/// Whether `name` is one that Python would put before a command, as in `king.forward(2)`.
pub fn is_owner(name: &str) -> bool {
    ["KING", "KNIGHT", "TURTLE", "T"].contains(&capitals(name).as_str())
}

/// The text between a pair of braces.
pub fn inside(braced: &str) -> &str {
    let mut characters = braced.chars();
    characters.next();
    characters.next_back();
    characters.as_str()
}

/// Whether a `{ }` comment has a command word in it, with something like an argument.
pub fn holds_command(braced: &str, lexicon: Lexicon) -> bool {
    let mut kinds = Lexer::in_words(inside(braced), lexicon).map(|token| token.kind);
    kinds.any(|kind| matches!(kind, Kind::Word(Word::Walk(_) | Word::Reach)))
        && kinds.any(|kind| matches!(kind, Kind::Number(_)))
}

/// Whether `symbol` may end a command.
pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ';' | ':' | ',' | '.')
}

/// Whether `symbol` is a bracket or a quotation mark.
pub fn is_wrapping(symbol: char) -> bool {
    matches!(symbol, '(' | ')' | '[' | ']' | '<' | '>' | '"' | '\'' | '`')
}
