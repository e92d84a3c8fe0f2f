//! The olympiad's grammar: `BEGIN`, commands, `END`.
//!
//! A command is a word and its argument, so the punctuation between commands carries no meaning,
//! and any habit is welcome. Whatever could change the meaning (another word, a spare number, an
//! operator) is an error. After one, reading goes on at the next command.

use super::error::{SyntaxError, SyntaxFault, excerpt};
use super::keywords::Keyword;
use super::lexer::{Kind, Token};
use super::lexicon::Lexicon;
use super::reader::{Reader, inside, is_separator, is_wrapping};
use super::vocabulary::plain_word_meant;
use super::words::{Word, capitals, in_case_of, is_control_word};
use crate::board::{MAX_TEXT, Size, Span, fold};
use crate::language::{Command, limits};

/// The commands of a program that has nothing else, or its errors in order.
pub fn flat_commands(
    source: &str,
    size: Size,
    lexicon: Lexicon,
) -> Result<Vec<Command>, Vec<SyntaxError>> {
    let reader = Reader::new(source, size, lexicon, false);
    let mut flat = Flat { reader, commands: Vec::new(), begin: None, ended: false };
    if source.len() > MAX_TEXT {
        flat.reader.errors.add(SyntaxFault::TextTooLong { limit: MAX_TEXT }, 0..0, None);
    } else {
        flat.program();
    }
    flat.reader.errors.or(flat.commands)
}

struct Flat<'a> {
    reader: Reader<'a>,
    commands: Vec<Command>,
    begin: Option<Span>,
    ended: bool,
}

impl Flat<'_> {
    fn program(&mut self) {
        self.reader.take();
        let mut lead = None;
        while !self.reader.errors.is_full()
            && let Some(token) = self.reader.take()
        {
            if token.starts_line {
                lead = None;
            }
            let start = lead.take().unwrap_or(token.span.start);
            match token.kind {
                _ if self.reader.is_lead(&token) => lead = Some(start),
                Kind::Symbol(symbol) if is_separator(symbol) || is_wrapping(symbol) => {}
                _ if self.ended => {
                    return self.reader.errors.add(SyntaxFault::AfterEnd, token.span, None);
                }
                Kind::Word(_) if self.commands.len() > limits::COMMANDS => break,
                Kind::Word(word) => self.statement(word, &token, start),
                Kind::Name => self.unknown_word(&token),
                _ => {
                    self.reader.unexpected(&token);
                    self.recover();
                }
            }
        }
        self.finish();
    }

    fn statement(&mut self, word: Word, token: &Token, lead: usize) {
        let action = match word {
            Word::Begin if self.begin.is_some() || !self.commands.is_empty() => {
                let fault = SyntaxFault::MisplacedBegin;
                return self.reader.errors.add(fault, token.span.clone(), Some(String::new()));
            }
            Word::Begin => {
                return self.begin = Some(token.span.clone());
            }
            Word::End => return self.ended = true,
            Word::Walk(direction) => self.reader.walk(direction, token),
            Word::Reach => self.reader.reach(token),
        };
        match action {
            Some(action) => {
                let span = token.span.start..self.reader.taken;
                self.commands.push(Command { action, span, line: token.line, lead });
                self.reader.begun = true;
            }
            None => self.recover(),
        }
    }

    fn unknown_word(&mut self, token: &Token) {
        let (typed, lexicon) = (self.reader.text(token), self.reader.lexer.lexicon);
        let plain = lexicon.own(typed).map_or_else(|| capitals(typed), |it| it.text().into());
        let suggestion = plain_word_meant(typed, lexicon).map(Keyword::text);
        // `END1` is a square, so a fix that left the digits would leave the mistake.
        let is_joined = |next: &Token| {
            matches!(next.kind, Kind::Number(_))
                && self.reader.source[token.span.end..next.span.start]
                    .chars()
                    .all(|unseen| fold(unseen).is_none())
        };
        if suggestion == Some("END") && self.reader.next.as_ref().is_some_and(is_joined) {
            self.reader.take();
        }
        let span = token.span.start..self.reader.taken;
        let text = &self.reader.source[span.clone()];
        let word = excerpt(text);
        let at_top = self.begin.is_none() && self.commands.is_empty();
        let is_pascals_heading =
            plain == "PROGRAM" && at_top && self.reader.next_in_line() == Some(Kind::Name);
        if is_control_word(&plain) {
            self.reader.errors.add(SyntaxFault::ControlWord { word }, span, None);
        } else if !is_pascals_heading {
            // A misspelt END is one mistake, not two.
            self.ended = suggestion == Some("END") && self.is_last_word();
            let fix = suggestion.map(|right| in_case_of(text, right));
            self.reader.errors.add(SyntaxFault::UnknownWord { word, suggestion }, span, fix);
        }
        self.recover();
    }

    fn is_last_word(&self) -> bool {
        let mut rest = self.reader.next.clone().into_iter().chain(self.reader.lexer.clone());
        !rest.any(|token| matches!(token.kind, Kind::Word(_) | Kind::Name | Kind::Number(_)))
    }

    /// Passes the rest of a command that is already in error.
    fn recover(&mut self) {
        while !matches!(self.reader.next_in_line(), None | Some(Kind::Word(_) | Kind::Symbol(';')))
        {
            self.reader.take();
        }
    }

    /// Finds the faults that show only once the whole text is read.
    fn finish(&mut self) {
        let is_blank = self.commands.is_empty() && self.reader.errors.is_empty();
        // An END may be inside a comment that is left open, and one added now would be too.
        let is_over = self.ended || self.reader.left_open.is_some();
        if let Some(extra) = self.commands.get(limits::COMMANDS) {
            let fault = SyntaxFault::TooManyCommands { limit: limits::COMMANDS };
            self.reader.errors.add(fault, extra.span.clone(), None);
        } else if let Some(span) = self.reader.braced.take().filter(|_| is_blank) {
            let fix = inside(&self.reader.source[span.clone()]).into();
            self.reader.errors.add(SyntaxFault::CommandsInBraces, span, Some(fix));
        } else if let Some(begin) = self.begin.take().filter(|_| !is_over) {
            let end = self.reader.source.trim_ascii_end().len();
            let fix = ["\n", &in_case_of(&self.reader.source[begin], "END")].concat();
            self.reader.errors.add(SyntaxFault::MissingEnd, end..end, Some(fix));
        } else if is_blank && !is_over {
            self.reader.errors.add(SyntaxFault::NoProgram, 0..0, None);
        }
    }
}
