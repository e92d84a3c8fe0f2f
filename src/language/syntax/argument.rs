//! What follows a command's word: a count or a square, in whatever brackets.

use super::error::{SyntaxFault, excerpt};
use super::lexer::{Kind, Token};
use super::reader::{Reader, is_wrapping};
use super::words::in_case_of;
use crate::board::{Span, read_square};
use crate::language::{Action, Direction, limits};

impl Reader<'_> {
    /// Reads the count after `word`. On `None`, an error has been noted.
    pub fn walk(&mut self, direction: Direction, word: &Token) -> Option<Action> {
        let opened = self.opening();
        let sign = self.take_if(|kind| matches!(kind, Kind::Symbol('-' | '+')));
        let Some(Token { kind: Kind::Number(count), span, .. }) = self.take_if(is_number) else {
            self.errors.add(SyntaxFault::MissingCount { direction }, word.span.clone(), None);
            return None;
        };
        if self.has_fraction(".,") {
            self.not_whole(span.start);
        } else if count > limits::MOVES {
            self.errors.add(SyntaxFault::CountTooLarge { limit: limits::MOVES }, span, None);
        } else if let Some(minus) = sign.filter(|sign| sign.kind == Kind::Symbol('-')) {
            self.negative_count((direction, count), &word.span, minus.span.start, span);
        } else {
            self.closing(opened);
            return Some(Action::Walk { direction, count });
        }
        None
    }

    /// Notes that the count at `digits` has a minus sign, and offers the other way.
    pub fn negative_count(
        &mut self,
        (direction, count): (Direction, u32),
        word: &Span,
        minus: usize,
        digits: Span,
    ) {
        let instead = direction.opposite();
        let fix = [
            &in_case_of(&self.source[word.clone()], instead.word()),
            Some(&self.source[word.end..minus])
                .filter(|between| !between.is_empty())
                .unwrap_or(" "),
            &self.source[digits.clone()],
        ];
        let fault = SyntaxFault::NegativeCount { instead, count };
        self.errors.add(fault, word.start..digits.end, Some(fix.concat()));
    }

    /// Notes that the number just taken, from the byte `start`, has a fraction.
    pub fn not_whole(&mut self, start: usize) {
        let text = excerpt(&self.source[start..self.taken]);
        self.errors.add(SyntaxFault::NotAWholeNumber { text }, start..self.taken, None);
    }

    /// Reads the square after `word`. On `None`, an error has been noted.
    pub fn reach(&mut self, word: &Token) -> Option<Action> {
        let opened = self.opening();
        let Some((first, second)) = self.two_parts() else {
            self.errors.add(SyntaxFault::MissingSquare, word.span.clone(), None);
            return None;
        };
        let joint = if first.kind == Kind::Name { "" } else { "," };
        let name = [&self.source[first.span.clone()], joint, &self.source[second.span]].concat();
        let whole = !self.has_fraction(".,");
        if let Some(square) = read_square(&name, self.size).ok().filter(|_| whole) {
            self.closing(opened);
            return Some(Action::Reach(square));
        }
        let span = first.span.start..self.taken;
        let text = excerpt(&self.source[span.clone()]);
        self.errors.add(SyntaxFault::NoSuchSquare { text, size: self.size }, span, None);
        None
    }

    /// A column's letters and a row's number, or the numbers of a row and a column.
    fn two_parts(&mut self) -> Option<(Token, Token)> {
        let first = self.take_if(|kind| kind == Kind::Name || is_number(kind))?;
        while let Some(Kind::Symbol(symbol)) = self.next_in_line()
            && (",\"'[]<>".contains(symbol) || symbol == '-' && first.kind == Kind::Name)
        {
            self.take();
        }
        self.next_in_line().filter(|&kind| is_number(kind))?;
        Some((first, self.take()?))
    }

    /// Takes the next token if it is `wanted` and is not the number of the next line.
    fn take_if(&mut self, wanted: impl Fn(Kind) -> bool) -> Option<Token> {
        let next = self.next.as_ref().filter(|next| wanted(next.kind))?;
        let could_be_line_number = next.starts_line
            && is_number(next.kind)
            && (self.numbered
                || self.after_next().is_some_and(|after| {
                    let labels =
                        matches!(after.kind, Kind::Word(_) | Kind::Symbol('.' | ')' | ':'));
                    labels && !after.starts_line
                }));
        if could_be_line_number { None } else { self.take() }
    }

    /// Passes the symbols between a word and its argument, and counts the brackets among them.
    fn opening(&mut self) -> usize {
        let mut opened = 0;
        while let Some(Kind::Symbol(symbol)) = self.next_in_line() {
            match symbol {
                '(' | '[' | '<' | '"' | '\'' | '`' => opened += 1,
                ':' | '=' | ',' => {}
                // A row of a spreadsheet, saved with semicolons.
                ';' if self.after_next().is_some_and(|after| self.is_next_cell(&after)) => {}
                _ => break,
            }
            self.take();
        }
        opened
    }

    /// Whether `after` touches the next token and could start an argument.
    fn is_next_cell(&self, after: &Token) -> bool {
        self.next.as_ref().is_some_and(|next| next.span.end == after.span.start)
            && matches!(after.kind, Kind::Number(_) | Kind::Name | Kind::Symbol('"' | '-'))
    }

    /// Takes the symbols that close the argument's brackets, so that they belong to the command.
    fn closing(&mut self, opened: usize) {
        for _ in 0..opened {
            if matches!(self.next_in_line(), Some(Kind::Symbol(symbol)) if is_wrapping(symbol)) {
                self.take();
            }
        }
    }

    /// Takes the `.5` of `2.5` or the `,000` of `1,000`, and says whether there was one. The `.0`
    /// that programs print after a whole number is passed over.
    pub fn has_fraction(&mut self, points: &str) -> bool {
        let mut found = false;
        while let Some(Token { kind: Kind::Symbol(point), span, .. }) = self.next.clone()
            && points.contains(point)
            && span.start == self.taken
            && let Some(digits) = self.after_next()
            && is_number(digits.kind)
            && digits.span.start == span.end
        {
            found |= point != '.' || &self.source[digits.span] != "0";
            self.take();
            self.take();
        }
        found
    }
}

fn is_number(kind: Kind) -> bool {
    matches!(kind, Kind::Number(_))
}
