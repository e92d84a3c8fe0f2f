//! The grammar: `BEGIN`, commands, `END`.
//!
//! A command is a word and its argument, so the punctuation between commands carries no meaning,
//! and any habit is welcome. Whatever could change the meaning (another word, a spare number, an
//! operator) is an error. After one, reading goes on at the next command.

use super::error::{Errors, SyntaxError, SyntaxFault, excerpt};
use super::lexer::{Kind, Lexer, Token};
use super::words::{Word, capitals, in_case_of, is_control_word, suggestion};
use crate::board::{MAX_TEXT, Size, Span, fold};
use crate::king::{Command, Program};

/// Reads a program for a board of `size`, or gives its errors in order, up to a hundred.
///
/// ```
/// use boardwalk::board::Size;
/// use boardwalk::king;
///
/// let program = king::parse("begin forward(2); reach e4 end.", Size::CHESS).unwrap();
/// assert_eq!(program.commands().len(), 2);
///
/// let errors = king::parse("BEGIN\nTORIGH 3;\nEND", Size::CHESS).unwrap_err();
/// assert_eq!((errors[0].place.line, errors[0].fix.as_deref()), (2, Some("TORIGHT")));
/// ```
pub fn parse(source: &str, size: Size) -> Result<Program, Vec<SyntaxError>> {
    let mut parser = Parser::new(source, size);
    if source.len() > MAX_TEXT {
        parser.errors.add(SyntaxFault::TextTooLong { limit: MAX_TEXT }, 0..0, None);
    } else {
        parser.program();
    }
    if parser.errors.is_empty() {
        Ok(Program { source: source.into(), commands: parser.commands })
    } else {
        Err(parser.errors.into_placed())
    }
}

/// Where the parts of a text stand, whether or not it has mistakes.
pub struct Outline {
    /// The bytes within which a command would be run: after `BEGIN`, and before `END`.
    pub body: Span,
    /// The commands that could be read.
    pub commands: Vec<Command>,
}

pub fn outline(source: &str) -> Outline {
    let side = usize::from(Size::MAX_SIDE);
    let mut parser = Parser::new(source, Size::new(side, side).unwrap_or(Size::CHESS));
    parser.program();
    let end = parser.end.or(parser.left_open).unwrap_or(source.len());
    Outline { body: parser.opening..end, commands: parser.commands }
}

pub struct Parser<'a> {
    pub source: &'a str,
    pub size: Size,
    pub errors: Errors<'a>,
    lexer: Lexer<'a>,
    /// The first token not yet taken. It is never a comment.
    pub next: Option<Token>,
    /// The byte after the last token taken.
    pub taken: usize,
    /// Whether the lines are numbered from the first command on, or from before it.
    pub numbered: bool,
    commands: Vec<Command>,
    begin: Option<Span>,
    /// The byte after `BEGIN` or, until there is one, after Pascal's heading.
    opening: usize,
    /// Where `END` starts, with any line number in front of it.
    end: Option<usize>,
    /// Where a comment starts that takes the rest of the text, for want of its closing symbol.
    left_open: Option<usize>,
    /// The first `{ }` comment that starts like a program.
    braced: Option<Span>,
}

impl<'a> Parser<'a> {
    fn new(source: &'a str, size: Size) -> Self {
        Self {
            source,
            size,
            errors: Errors::new(source),
            lexer: Lexer::new(source),
            next: None,
            taken: 0,
            numbered: false,
            commands: Vec::new(),
            begin: None,
            opening: 0,
            end: None,
            left_open: None,
            braced: None,
        }
    }

    fn program(&mut self) {
        self.take();
        let mut lead = None;
        while !self.errors.is_full()
            && let Some(token) = self.take()
        {
            if token.starts_line {
                lead = None;
            }
            let start = lead.take().unwrap_or(token.span.start);
            match token.kind {
                _ if self.is_lead(&token) => lead = Some(start),
                Kind::Symbol(symbol) if is_separator(symbol) || is_wrapping(symbol) => {}
                _ if self.end.is_some() => {
                    return self.errors.add(SyntaxFault::AfterEnd, token.span, None);
                }
                Kind::Word(_) if self.commands.len() > Program::MAX_COMMANDS => break,
                Kind::Word(word) => self.statement(word, &token, start),
                Kind::Name => self.unknown_word(&token, start),
                _ => self.unexpected(&token),
            }
        }
        self.finish();
    }

    /// Takes the next token, and passes any comments after it.
    pub fn take(&mut self) -> Option<Token> {
        let token = self.next.take();
        self.taken = token.as_ref().map_or(self.taken, |token| token.span.end);
        let mut starts_line = false;
        while self.next.is_none()
            && let Some(next) = self.lexer.next()
        {
            starts_line |= next.starts_line;
            if next.kind.is_comment() {
                self.comment(next);
            } else {
                self.next = Some(Token { starts_line, ..next });
            }
        }
        token
    }

    /// Makes sure that a comment does not swallow commands by accident.
    fn comment(&mut self, token: Token) {
        let text = self.text(&token);
        let close = match token.kind {
            Kind::OpenComment(close) => {
                self.left_open = Some(token.span.start);
                close
            }
            // The closing brace is a later comment's, so this one's was forgotten.
            Kind::Comment("}") if inside(text).contains(['{', '｛']) && holds_command(text) => "}",
            Kind::Comment("}") if self.braced.is_none() && self.commands.is_empty() => {
                return self.braced = holds_command(text).then_some(token.span);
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
    fn is_lead(&mut self, token: &Token) -> bool {
        let word_follows = |parser: &Self| {
            let after = parser.after_next();
            after.is_some_and(|word| matches!(word.kind, Kind::Word(_)) && !word.starts_line)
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
                let known = ["KING", "TURTLE", "T"].contains(&capitals(self.text(token)).as_str());
                return known && self.take().is_some();
            }
            _ => return false,
        }
        self.numbered |= self.commands.is_empty();
        true
    }

    fn statement(&mut self, word: Word, token: &Token, lead: usize) {
        let action = match word {
            Word::Begin if self.begin.is_some() || !self.commands.is_empty() => {
                let fault = SyntaxFault::MisplacedBegin;
                return self.errors.add(fault, token.span.clone(), Some(String::new()));
            }
            Word::Begin => {
                self.opening = token.span.end;
                return self.begin = Some(token.span.clone());
            }
            Word::End => return self.end = Some(lead),
            Word::Walk(direction) => self.walk(direction, token),
            Word::Reach => self.reach(token),
        };
        match action {
            Some(action) => {
                let span = token.span.start..self.taken;
                self.commands.push(Command { action, span, line: token.line, lead });
            }
            None => self.recover(),
        }
    }

    fn unknown_word(&mut self, token: &Token, lead: usize) {
        let plain = capitals(self.text(token));
        let suggestion = suggestion(&plain);
        // `END1` is a square, so a fix that left the digits would leave the mistake.
        let is_joined = |next: &Token| {
            matches!(next.kind, Kind::Number(_))
                && self.source[token.span.end..next.span.start]
                    .chars()
                    .all(|unseen| fold(unseen).is_none())
        };
        if suggestion == Some("END") && self.next.as_ref().is_some_and(is_joined) {
            self.take();
        }
        let span = token.span.start..self.taken;
        let text = &self.source[span.clone()];
        let word = excerpt(text);
        let at_top = self.begin.is_none() && self.commands.is_empty();
        if plain == "PROGRAM" && at_top && self.next_in_line() == Some(Kind::Name) {
            // Pascal's heading.
            self.opening = self.taken;
        } else if is_control_word(&plain) {
            self.errors.add(SyntaxFault::ControlWord { word }, span, None);
        } else {
            // A misspelt END is one mistake, not two.
            self.end = (suggestion == Some("END") && self.is_last_word()).then_some(lead);
            let fix = suggestion.map(|right| in_case_of(text, right));
            self.errors.add(SyntaxFault::UnknownWord { word, suggestion }, span, fix);
        }
        self.recover();
    }

    fn is_last_word(&self) -> bool {
        let mut rest = self.next.clone().into_iter().chain(self.lexer.clone());
        !rest.any(|token| matches!(token.kind, Kind::Word(_) | Kind::Name | Kind::Number(_)))
    }

    fn unexpected(&mut self, token: &Token) {
        let fault = SyntaxFault::Unexpected { text: excerpt(self.text(token)) };
        self.errors.add(fault, token.span.clone(), None);
        self.recover();
    }

    /// Passes the rest of a command that is already in error.
    fn recover(&mut self) {
        while !matches!(self.next_in_line(), None | Some(Kind::Word(_) | Kind::Symbol(';'))) {
            self.take();
        }
    }

    /// Finds the faults that show only once the whole text is read.
    fn finish(&mut self) {
        let is_blank = self.commands.is_empty() && self.errors.is_empty();
        // An END may be inside a comment that is left open, and one added now would be too.
        let is_over = self.end.or(self.left_open).is_some();
        if let Some(extra) = self.commands.get(Program::MAX_COMMANDS) {
            let fault = SyntaxFault::TooManyCommands { limit: Program::MAX_COMMANDS };
            self.errors.add(fault, extra.span.clone(), None);
        } else if let Some(span) = self.braced.take().filter(|_| is_blank) {
            let fix = inside(&self.source[span.clone()]).into();
            self.errors.add(SyntaxFault::CommandsInBraces, span, Some(fix));
        } else if let Some(begin) = self.begin.take().filter(|_| !is_over) {
            let end = self.source.trim_ascii_end().len();
            let fix = ["\n", &in_case_of(&self.source[begin], "END")].concat();
            self.errors.add(SyntaxFault::MissingEnd, end..end, Some(fix));
        } else if is_blank && !is_over {
            self.errors.add(SyntaxFault::NoProgram, 0..0, None);
        }
    }

    fn text(&self, token: &Token) -> &'a str {
        &self.source[token.span.clone()]
    }
}

/// The text between a pair of braces.
fn inside(braced: &str) -> &str {
    let mut characters = braced.chars();
    characters.next();
    characters.next_back();
    characters.as_str()
}

/// Whether a `{ }` comment has a command word in it, with something like an argument.
pub fn holds_command(braced: &str) -> bool {
    let mut kinds = Lexer::new(inside(braced)).map(|token| token.kind);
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
