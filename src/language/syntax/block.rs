//! Blocks and routines: what an `END` closes, and which block lacks one.
//!
//! Layout means nothing on the first reading. If that leaves blocks open, the text is read again,
//! and as many blocks may then end where their indentation does.

use super::error::{SyntaxFault, excerpt};
use super::keywords::{Keyword, Role};
use super::lexer::{Kind, ends_line};
use super::lexicon::Lexicon;
use super::parser::Parser;
use super::reader::{is_owner, is_separator};
use super::words::{capitals, in_case_of, is_control_word};
use crate::board::{Span, fold};
use crate::language::tree::{Block, Routine, Tree};

/// A block that is being read.
pub struct Head {
    pub keyword: Keyword,
    /// Its first word, and all of its head or of its latest `ELSE`.
    pub word: Span,
    pub span: Span,
    /// The width in front of its line.
    indent: usize,
    /// How it has ended, unless that is still for an `END` to do.
    pub ended: Option<Ending>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    ByIndentation,
    /// By another language's bracket, which has been reported.
    ByBracket,
}

impl Parser<'_> {
    pub fn program(&mut self) -> Tree {
        let mut tree = Tree::default();
        self.pass_filler();
        while self.next_name().is_some_and(|name| name.key == "program")
            && self.after_word().next().is_some_and(|name| name.kind == Kind::Name)
        {
            // Pascal's heading.
            self.take();
            self.lost = true;
            self.recover();
            self.pass_filler();
        }
        while self.meant() == Some(Keyword::Procedure) && !self.reader.errors.is_full() {
            tree.procedures.push(self.procedure());
            self.pass_filler();
        }
        tree.main.body = self.main_part(&mut tree.procedures);
        self.pass_filler();
        if self.reader.next.is_some() {
            let is_procedure = self.meant() == Some(Keyword::Procedure);
            (self.grown, self.skipped) = (self.grown || is_procedure, true);
            let fault =
                if is_procedure { SyntaxFault::MisplacedProcedure } else { SyntaxFault::AfterEnd };
            self.mend(fault, self.next_span(), None);
        }
        tree
    }

    fn procedure(&mut self) -> Routine {
        (self.grown, self.statements) = (true, self.statements + 1);
        let mut head = self.head(Keyword::Procedure);
        let name = self.new_name();
        let parameters = self.sees("(").then(|| self.list(Self::parameter)).flatten();
        self.skipped |= self.lost;
        let body = self.body(&mut head);
        self.note_body(head.span.end);
        self.close(&head);
        Routine { name, parameters: parameters.unwrap_or_default(), body }
    }

    /// The statements after the procedures. `BEGIN` may be left out, and then so may `END`.
    fn main_part(&mut self, procedures: &mut Vec<Routine>) -> Block {
        let begin = (self.meant() == Some(Keyword::Begin)).then(|| self.take_word(Keyword::Begin));
        let start = begin.as_ref().map_or(self.layout.settled, |begin| begin.end);
        let mut head = Head {
            keyword: Keyword::Begin,
            word: start..start,
            span: start..start,
            indent: 0,
            ended: None,
        };
        let mut body = self.statements(&mut head);
        while self.meant() == Some(Keyword::Procedure) && !self.reader.errors.is_full() {
            self.mend(SyntaxFault::MisplacedProcedure, self.next_span(), None);
            procedures.push(self.procedure());
            body.extend(self.statements(&mut head));
        }
        self.note_body(start);
        if self.meant() == Some(Keyword::End) {
            self.take_word(Keyword::End);
        } else if self.reader.left_open.is_some() {
            // The END may be inside that comment, and one added now would be too.
        } else if let Some(begin) = begin {
            let end = self.reader.source.trim_ascii_end().len();
            let fix = ["\n", &in_case_of(self.text(&begin), "END")].concat();
            self.unclosed += 1;
            self.mend(SyntaxFault::MissingEnd, end..end, Some(fix));
        } else if body.is_empty() && self.reader.errors.is_empty() {
            let end = self.reader.source.trim_ascii_end().len();
            match procedures.last() {
                None => self.mend(SyntaxFault::NoProgram, 0..0, None),
                Some(last) => {
                    let fix = format!("\n\nBEGIN\n  {}();\nEND", last.name.text);
                    self.mend(
                        SyntaxFault::NoMainPart,
                        end..end,
                        last.parameters.is_empty().then_some(fix),
                    );
                }
            }
        }
        body
    }

    fn note_body(&mut self, start: usize) {
        let end = self.layout.lead.min(self.reader.left_open.unwrap_or(usize::MAX));
        self.layout.bodies.push(start..end.max(start));
    }

    /// Takes the first word of a block.
    pub fn head(&mut self, keyword: Keyword) -> Head {
        let indent = self.layout.indent;
        let word = self.take_word(keyword);
        Head { keyword, span: word.clone(), word, indent, ended: None }
    }

    /// Ends the head, and reads the statements up to an `END` or an `ELSE`, which it leaves.
    pub fn body(&mut self, head: &mut Head) -> Block {
        self.recover();
        head.span = self.since(head.span.start);
        if matches!(self.keyword(), Some(Keyword::Times | Keyword::Then | Keyword::Do)) {
            self.take();
        } else if head.keyword == Keyword::If && self.keyword_ahead() == Some(Keyword::To) {
            // Bulgarian says `АКО … ТО`.
            self.take_word(Keyword::Then);
        }
        self.layout.pieces.push(self.since(head.span.start));
        if self.foreign_body(head) {
            (head.ended, self.skipped) = (Some(Ending::ByBracket), true);
            return Block::new();
        }
        self.nested(&head.word.clone(), |parser| parser.statements(head)).unwrap_or_default()
    }

    fn statements(&mut self, head: &mut Head) -> Block {
        let (mut block, mut is_indented) = (Block::new(), None);
        loop {
            self.pass_filler();
            if self.reader.next.is_none() || self.reader.errors.is_full() {
                return block;
            }
            let keyword = self.meant();
            let is_inside = !self.layout.at_line_start || self.layout.indent > head.indent;
            let is_outside = match keyword {
                Some(Keyword::End | Keyword::Else) => {
                    !is_inside && self.layout.indent < head.indent
                }
                _ => !is_inside && is_indented == Some(true),
            };
            if let Some(repairs @ 1..) = self.repairs
                && is_outside
                && head.keyword != Keyword::Begin
            {
                (self.repairs, head.ended) = (Some(repairs - 1), Some(Ending::ByIndentation));
                return block;
            }
            match keyword {
                Some(Keyword::End | Keyword::Procedure) => return block,
                Some(Keyword::Else) if self.open_ifs > 0 => return block,
                Some(Keyword::Else) => {
                    self.grown = true;
                    let word = self.take();
                    self.mend(SyntaxFault::MisplacedElse, word, None);
                }
                Some(Keyword::Begin) if is_indented.is_none() && head.keyword != Keyword::Begin => {
                    let word = self.take();
                    self.block_habit("begin", head, Some((word, String::new())));
                }
                // The main part starts here, so a procedure is still open.
                Some(Keyword::Begin) if head.keyword != Keyword::Begin => return block,
                Some(Keyword::Begin) => {
                    let word = self.take();
                    self.mend(SyntaxFault::MisplacedBegin, word, Some(String::new()));
                }
                _ => {
                    is_indented.get_or_insert(is_inside);
                    block.extend(self.statement(keyword));
                }
            }
        }
    }

    /// Takes an `ELSE` that belongs to `head`, if one comes, and says whether an `IF` goes with it.
    pub fn take_else(&mut self, head: &mut Head) -> Option<bool> {
        self.pass_filler();
        if head.ended == Some(Ending::ByIndentation) || self.reader.errors.is_full() {
            return None;
        }
        if head.ended.is_none() && self.sees_end_before_else() {
            let word = self.take();
            self.habit("end-else", word, Some(""));
        }
        self.meant().filter(|&keyword| keyword == Keyword::Else)?;
        (head.span, head.ended) = (self.next_span(), None);
        if self.next_name().is_some_and(|name| is_else_if(&capitals(&name.text))) {
            let word = self.take();
            self.habit("elif", word, Some("ELSE IF"));
            return Some(true);
        }
        if self.sees_split_else() {
            let span = self.take().start..self.take().end;
            let (text, suggestion) = (self.text(&span), Keyword::Else.text());
            let fault = SyntaxFault::OtherLanguage { word: excerpt(text), suggestion };
            self.mend(fault, span, Some(in_case_of(text, suggestion)));
            return Some(false);
        }
        self.take_word(Keyword::Else);
        Some(self.keyword_ahead() == Some(Keyword::If) && !self.take().is_empty())
    }

    /// Whether the line is just `ELSE` in two words, as Spanish `SI NO` is.
    fn sees_split_else(&self) -> bool {
        let lexicon = self.vocabulary.lexicon;
        if lexicon == Lexicon::ENGLISH || self.keyword() != Some(Keyword::If) {
            return false;
        }
        let rest = self.after_word().take(3).map(|token| self.reader.text(&token));
        let joined: String = [self.text(&self.next_span())].into_iter().chain(rest).collect();
        lexicon.own(&joined) == Some(Keyword::Else)
    }

    /// Pascal's `END ELSE`, where no `IF` further out could be meant.
    fn sees_end_before_else(&self) -> bool {
        let next = self.reader.after_next();
        let next = next.and_then(|it| self.vocabulary.lexicon.keyword(self.reader.text(&it)));
        self.open_ifs == 0 && self.keyword() == Some(Keyword::End) && next == Some(Keyword::Else)
    }

    /// Takes the block's `END`, or notes that it has none.
    pub fn close(&mut self, head: &Head) {
        match head.ended {
            Some(Ending::ByBracket) => {}
            None if self.meant() == Some(Keyword::End) => self.take_end(head),
            _ if self.reader.left_open.is_some() => {}
            _ => {
                self.unclosed += 1;
                let word = self.text(&head.word);
                let fix = format!("\n{}{};", " ".repeat(head.indent), in_case_of(word, "END"));
                let (fault, at) =
                    (SyntaxFault::UnclosedBlock { word: excerpt(word) }, self.line_end());
                self.reader.errors.add_with_edit(fault, head.word.clone(), at..at, Some(fix));
            }
        }
    }

    fn take_end(&mut self, head: &Head) {
        if self.next_name().is_some_and(|name| name.key == "until") {
            let word = self.take();
            self.habit("until", word, None);
            self.lost = true;
            return self.recover();
        }
        let end = self.take_word(Keyword::End);
        let stands_alone = self.after_word().next().is_none_or(|it| it.kind == Kind::Symbol(';'));
        if self.keyword_ahead() == Some(head.keyword) && stands_alone {
            let word = self.take();
            self.habit("end-what", end.start..word.end, Some(self.text(&end)));
        }
    }

    /// The end of the last statement, or of its line if only a comment follows it there.
    fn line_end(&self) -> usize {
        let rest = &self.reader.source[self.layout.settled..];
        let line = rest.split(|it| fold(it).is_some_and(ends_line)).next().unwrap_or_default();
        let is_comment = ["//", "#"].iter().any(|start| line.trim_start().starts_with(start));
        self.layout.settled + if is_comment { line.len() } else { 0 }
    }

    /// Passes the punctuation between statements, and line numbers and bullets.
    fn pass_filler(&mut self) {
        if self.layout.passed_to == Some(self.next_span().start) {
            return;
        }
        let (mut lead, mut at_line_start) = (None, false);
        self.layout.settled = self.reader.taken;
        while let Some(token) = self.reader.next.clone() {
            if token.starts_line {
                (lead, at_line_start) = (None, true);
            }
            let has_dot =
                || self.reader.after_next().is_some_and(|it| it.kind == Kind::Symbol('.'));
            match token.kind {
                Kind::Symbol(symbol) if is_separator(symbol) || "\"'`".contains(symbol) => {
                    self.layout.settled = self.take().end;
                    continue;
                }
                Kind::Number(_) | Kind::Symbol(_) if token.starts_line => {}
                Kind::Name if is_owner(self.reader.text(&token)) && has_dot() => {}
                _ => break,
            }
            self.reader.take();
            if self.reader.is_lead(&token) {
                lead.get_or_insert(token.span.start);
            } else {
                self.reader.unexpected(&token);
                self.lost = true;
                self.recover();
            }
        }
        let start = self.next_span().start;
        (self.layout.lead, self.layout.at_line_start) = (lead.unwrap_or(start), at_line_start);
        self.layout.passed_to = Some(start);
        if at_line_start {
            self.layout.indent = width_before(&self.reader.source[..start]);
        }
    }

    /// The keyword that starts the next statement, or the one that a block's word is a slip for.
    pub fn meant(&self) -> Option<Keyword> {
        if self.sees_split_else() {
            return Some(Keyword::Else);
        }
        let Some(name) = self.next_name() else {
            // `TO RIGTH 2` is a slip for a move.
            let has_count =
                || self.after_word().nth(1).is_some_and(|it| matches!(it.kind, Kind::Number(_)));
            let is_logos = |it: &_| *it == Keyword::To && self.layout.at_line_start && !has_count();
            let keyword = self.keyword().filter(|_| !self.sees_assignment());
            return keyword.filter(is_logos).map(|_| Keyword::Procedure).or(keyword);
        };
        if self.procedures.contains_key(&name.key) || self.sees_assignment() {
            return None;
        }
        match capitals(&name.text).as_str() {
            "UNTIL" => Some(Keyword::End),
            plain if is_else_if(plain) => Some(Keyword::Else),
            plain => self
                .vocabulary
                .meant(&name.text, Role::StartsStatement)
                .filter(|it| it.opens_block() || matches!(it, Keyword::End | Keyword::Else))
                .filter(|_| !plain.ends_with(|last: char| last.is_ascii_digit())),
        }
    }

    /// Takes the next word for `keyword`, and notes the slip if it is another.
    pub fn take_word(&mut self, keyword: Keyword) -> Span {
        let is_right = self.keyword() == Some(keyword);
        let span = self.take();
        if !is_right {
            let (text, suggestion) = (self.text(&span), keyword.text());
            let (word, plain) = (excerpt(text), capitals(text));
            let fault =
                if is_control_word(&plain) || Keyword::renamed(&plain).is_some() || plain == "TO" {
                    SyntaxFault::OtherLanguage { word, suggestion }
                } else {
                    SyntaxFault::UnknownWord { word, suggestion: Some(suggestion) }
                };
            self.mend(fault, span.clone(), Some(in_case_of(text, suggestion)));
        }
        span
    }
}

fn is_else_if(capitals: &str) -> bool {
    ["ELIF", "ELSIF", "ELSEIF"].contains(&capitals)
}

/// The width of the last line of `text`, with a tab as four.
fn width_before(text: &str) -> usize {
    let line = text.chars().rev().take(1000).filter_map(fold).take_while(|&it| !ends_line(it));
    line.map(|character| if character == '\t' { 4 } else { 1 }).sum()
}
