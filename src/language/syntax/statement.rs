//! Statements: the simple ones, and the heads of blocks.

use super::block::Head;
use super::error::{SyntaxFault, excerpt};
use super::keywords::{Keyword, Role};
use super::lexer::{Kind, Lexer};
use super::parser::Parser;
use super::vocabulary::{Vocabulary, plain_word_meant};
use super::words::in_case_of;
use crate::board::{Span, fold};
use crate::language::names::nearest;
use crate::language::tree::{
    Arm, Block, Expression, ExpressionKind, Name, Statement, StatementKind,
};
use crate::language::{Direction, limits};

impl Parser<'_> {
    /// Reads the statement that starts next, which is `keyword` or is meant to be. It takes at
    /// least one token.
    pub fn statement(&mut self, keyword: Option<Keyword>) -> Option<Statement> {
        let start = self.next_span().start;
        self.statements += 1;
        if self.statements > limits::COMMANDS {
            let (fault, span) =
                (SyntaxFault::TooManyCommands { limit: limits::COMMANDS }, self.take());
            self.reader.errors.give_up(fault, span);
            return None;
        }
        let kind = match keyword {
            _ if self.sees_assignment() => self.assignment(),
            Some(keyword @ (Keyword::Repeat | Keyword::While | Keyword::For | Keyword::If)) => {
                (self.grown, self.reader.begun) = (true, true);
                return Some(self.compound(keyword));
            }
            Some(keyword) => self.simple(keyword),
            None => self.named(),
        };
        self.reader.begun = true;
        let span = self.since(start);
        self.layout.pieces.push(span.clone());
        self.recover();
        Some(Statement { kind: kind?, span })
    }

    /// Whether the next word is being given a value. `FORWARD = 2` is a command all the same.
    pub fn sees_assignment(&self) -> bool {
        let is_word = |next: &_| matches!(next, Kind::Name | Kind::Word(_));
        if !self.reader.next.as_ref().is_some_and(|next| is_word(&next.kind)) {
            return false;
        }
        let mut after = self.after_word().map(|token| token.kind);
        match (after.next(), after.next()) {
            (Some(Kind::Symbol(':')), Some(Kind::Symbol('='))) => true,
            (Some(Kind::Symbol('=')), _) => {
                !matches!(self.keyword(), Some(Keyword::Walk(_) | Keyword::Reach | Keyword::Jump))
            }
            _ => false,
        }
    }

    fn assignment(&mut self) -> Option<StatementKind> {
        self.grown = true;
        let name = self.line_starts_with(Self::new_name);
        self.becomes();
        Some(StatementKind::Set(name, self.expression()))
    }

    /// Reads something that may be the first on its line.
    fn line_starts_with<T>(&mut self, read: fn(&mut Self) -> T) -> T {
        self.reader.next.iter_mut().for_each(|next| next.starts_line = false);
        read(self)
    }

    fn becomes(&mut self) {
        if let Some(span) = self.take_symbols("==") {
            self.mend(SyntaxFault::Expected { expected: ":=" }, span, Some(":=".into()));
        } else if self.take_symbols(":=").or_else(|| self.take_symbols("=")).is_none() {
            self.expect(":=");
        }
    }

    fn simple(&mut self, keyword: Keyword) -> Option<StatementKind> {
        let token = self.reader.next.clone()?;
        let word = self.take_word(keyword);
        self.grown |= !matches!(keyword, Keyword::Walk(_) | Keyword::Reach)
            && keyword.role() == Role::StartsStatement;
        let plain = match keyword {
            Keyword::Walk(direction) if self.sees_plain_count() => {
                self.reader.walk(direction, &token)
            }
            Keyword::Reach => self.reader.reach(&token),
            Keyword::Walk(direction) => return Some(self.walk(direction, &word)),
            Keyword::Jump => return Some(StatementKind::Jump(self.argument())),
            Keyword::Back => {
                self.empty_brackets();
                return Some(StatementKind::Back);
            }
            Keyword::Print => return Some(StatementKind::Print(self.expression())),
            Keyword::Return => {
                return Some(StatementKind::Return(self.sees_value().then(|| self.expression())));
            }
            _ => {
                let text = excerpt(self.text(&word));
                self.fail(SyntaxFault::Unexpected { text }, word, None);
                return None;
            }
        };
        self.lost |= plain.is_none();
        Some(Statement::plain(plain?, word).kind)
    }

    /// Whether a count comes as only the olympiad's grammar reads it, or not at all.
    fn sees_plain_count(&mut self) -> bool {
        while [":", "=", ","].iter().any(|symbol| self.take_symbols(symbol).is_some()) {}
        let has_plus = || self.reader.after_next().is_some_and(|it| it.kind == Kind::Symbol('+'));
        !self.sees_value() || self.sees("\"") || self.sees("'") || self.sees("(") && has_plus()
    }

    /// What follows the word of a move, or `REPEAT`.
    fn argument(&mut self) -> Expression {
        while [":", "=", ","].iter().any(|symbol| self.take_symbols(symbol).is_some()) {}
        self.counting = true;
        let argument = self.expression();
        self.counting = false;
        argument
    }

    fn walk(&mut self, direction: Direction, word: &Span) -> StatementKind {
        let count = self.argument();
        if let ExpressionKind::Number(number) = count.kind {
            let tokens = || Lexer::new(self.text(&count.span));
            let find = |wanted: fn(Kind) -> bool| {
                let span = tokens().find(|token| wanted(token.kind))?.span;
                Some(count.span.start + span.start..count.span.start + span.end)
            };
            let digits = find(|kind| matches!(kind, Kind::Number(_))).unwrap_or_default();
            let minus = find(|kind| kind == Kind::Symbol('-'));
            match (u32::try_from(number.unsigned_abs()), minus) {
                (Ok(..=limits::MOVES), None) => {}
                (Ok(count @ ..=limits::MOVES), Some(minus)) => {
                    self.reader.negative_count((direction, count), word, minus.start, digits);
                }
                _ => self.mend(SyntaxFault::CountTooLarge { limit: limits::MOVES }, digits, None),
            }
        }
        StatementKind::Walk(direction, count)
    }

    /// A statement that starts with no keyword: a call, or a mistake.
    fn named(&mut self) -> Option<StatementKind> {
        let Some(name) = self.next_name() else {
            let token = self.reader.take()?;
            self.reader.unexpected(&token);
            self.lost = true;
            return None;
        };
        if self.procedures.contains_key(&name.key) {
            self.take();
            return Some(StatementKind::Call(self.call(name)));
        }
        self.take();
        if let Some(statement) = self.foreign_statement(&name) {
            return statement;
        }
        self.unknown_word(&name);
        None
    }

    fn unknown_word(&mut self, name: &Name) {
        let (word, Vocabulary { dialect, lexicon }) = (excerpt(&name.text), self.vocabulary);
        let (letters, digits) = name.text.split_at(name.text.find(char::is_numeric).unwrap_or(0));
        let ours = |keyword: &Keyword| keyword.belongs_to(dialect);
        let joined =
            lexicon.keyword(letters).filter(ours).map(|it| format!("{} {digits}", it.text()));
        let olympiads = plain_word_meant(&name.text, lexicon).filter(ours);
        let keyword = self.vocabulary.meant(&name.text, Role::StartsStatement).or(olympiads);
        self.grown |= joined.is_some() || keyword != olympiads;
        let known = self.procedures.iter().map(|(key, text)| (key.as_str(), text));
        let procedure = nearest(&name.key, known).cloned();
        let meant = joined.or(keyword.map(|keyword| keyword.text().into()));
        let fix = procedure.clone().or(meant.as_ref().map(|it| in_case_of(&name.text, it)));
        let fault = match procedure.or(meant) {
            None if lexicon.keyword(&name.text).is_some() => SyntaxFault::OtherPiece { word },
            suggestion => SyntaxFault::UnknownName { word, suggestion },
        };
        self.fail(fault, name.span.clone(), fix);
    }

    fn compound(&mut self, keyword: Keyword) -> Statement {
        let mut head = self.head(keyword);
        let kind = match keyword {
            Keyword::If => return self.choice(head),
            Keyword::Repeat => StatementKind::Repeat(self.argument(), self.loop_body(&mut head)),
            Keyword::While => StatementKind::While(self.expression(), self.loop_body(&mut head)),
            _ => {
                let (name, ends) = self.range(&head);
                StatementKind::For(name, Box::new(ends), self.loop_body(&mut head))
            }
        };
        Statement { kind, span: head.span }
    }

    fn loop_body(&mut self, head: &mut Head) -> Block {
        let body = self.body(head);
        self.close(head);
        body
    }

    /// The variable of a `FOR`, and its first and last values.
    fn range(&mut self, head: &Head) -> (Name, [Expression; 2]) {
        let broken = || Expression { kind: ExpressionKind::Broken, span: head.span.clone() };
        if self.sees("(") {
            self.c_loop(head);
            return (Name::default(), [broken(), broken()]);
        }
        let name = self.new_name();
        if self.capitals_ahead().as_deref() == Some("IN") {
            self.python_loop(head, &name);
            return (name, [broken(), broken()]);
        }
        self.becomes();
        let first = self.expression();
        self.take_to(head);
        let last = self.expression();
        if matches!(self.capitals_ahead().as_deref(), Some("STEP" | "BY")) {
            self.block_habit("step", head, None);
            self.lost = true;
        }
        (name, [first, last])
    }

    fn take_to(&mut self, head: &Head) {
        let span = self.next_span();
        // The lexer takes `TO right` for one of the olympiad's words.
        let gap = self.text(&span).find(|it| matches!(fold(it), Some(' ' | '\t' | '-')));
        match (self.keyword_ahead(), gap) {
            _ if self.lost => {}
            (Some(Keyword::To), _) => _ = self.take(),
            (_, Some(gap)) if matches!(self.reader.next_in_line(), Some(Kind::Word(_))) => {
                self.reader.resume_at(span.start + gap);
            }
            _ if self.capitals_ahead().as_deref() == Some("DOWNTO") => {
                self.block_habit("step", head, None);
                self.take();
            }
            _ => self.expect("TO"),
        }
    }

    fn choice(&mut self, mut head: Head) -> Statement {
        let (mut arms, mut otherwise) = (Vec::new(), Vec::new());
        loop {
            let test = self.expression();
            self.open_ifs += 1;
            let body = self.body(&mut head);
            self.open_ifs -= 1;
            arms.push(Arm { test, body, span: head.span.clone() });
            match self.take_else(&mut head) {
                Some(true) => continue,
                Some(false) => otherwise = self.body(&mut head),
                None => {}
            }
            self.close(&head);
            let span = arms[0].span.clone();
            return Statement { kind: StatementKind::If(arms, otherwise), span };
        }
    }
}
