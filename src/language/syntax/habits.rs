//! Habits from Python, C, Pascal and Logo. Each gets its own message and, where it is safe, a fix.

use super::block::Head;
use super::error::{SyntaxFault, excerpt};
use super::keywords::{Keyword, Role};
use super::lexer::Kind;
use super::parser::Parser;
use super::reader::inside;
use super::vocabulary::{holds_statement, plain_word_meant};
use super::words::{capitals, in_case_of};
use crate::board::{Span, fold};
use crate::language::tree::{Expression, ExpressionKind, Name, StatementKind};

impl Parser<'_> {
    /// Notes a habit at `span`, where `fix` would do. A word is kept apart from its neighbours.
    pub fn habit(&mut self, habit: &'static str, span: Span, fix: Option<&str>) {
        let source = self.reader.source;
        let gap = |beside: Option<char>, word: &str| {
            let touches = beside.is_some_and(|it| it.is_alphanumeric() || "()".contains(it));
            if touches && word.starts_with(char::is_alphabetic) { " " } else { "" }
        };
        let (before, after) =
            (source[..span.start].chars().next_back(), source[span.end..].chars().next());
        let before = before.filter(|&it| it != '(');
        let fix = fix.map(|word| [gap(before, word), word, gap(after, word)].concat());
        self.grown = true;
        self.mend(SyntaxFault::Habit { text: excerpt(self.text(&span)), habit }, span, fix);
    }

    /// Notes a habit of the block that `head` starts, and the edit that mends it.
    pub fn block_habit(&mut self, habit: &'static str, head: &Head, edit: Option<(Span, String)>) {
        let fault = SyntaxFault::BlockHabit { word: excerpt(self.text(&head.word)), habit };
        let (at, fix) = edit.unzip();
        self.reader.errors.add_with_edit(
            fault,
            head.word.clone(),
            at.unwrap_or(head.word.clone()),
            fix,
        );
    }

    /// Passes a body in Logo's `[ ]` or C's `{ }`, and says whether there was one.
    pub fn foreign_body(&mut self, head: &Head) -> bool {
        let comment = self.reader.passed.clone();
        let braces =
            comment.filter(|it| matches!(it.kind, Kind::Comment("}") | Kind::OpenComment("}")));
        let (start, habit, pair) = match braces {
            Some(braces) if self.braces_hold_the_body(&braces.span, braces.starts_line) => {
                (braces.span.start, "braces", ['{', '}'])
            }
            _ if self.reader.next.as_ref().is_some_and(|next| next.kind == Kind::Symbol('[')) => {
                (self.next_span().start, "brackets", ['[', ']'])
            }
            _ => return false,
        };
        let end = closing(&self.reader.source[start..], pair).map(|length| start + length);
        self.reader.resume_at(end.unwrap_or(self.reader.source.len()));
        let edit = end.map(|end| {
            let body = inside(self.text(&(start..end)));
            let goes_on = head.keyword == Keyword::If && self.keyword() == Some(Keyword::Else);
            let gap = if body.ends_with(char::is_whitespace) { "" } else { " " };
            let word =
                if goes_on { String::new() } else { in_case_of(self.text(&head.word), "END") };
            (start..end, [" ", body, gap, &word].concat())
        });
        self.block_habit(habit, head, edit);
        true
    }

    /// Braces make a comment. They are taken for a body only where the block would have no other,
    /// or where the program does not add up without.
    fn braces_hold_the_body(&self, braces: &Span, on_next_line: bool) -> bool {
        let text = inside(self.text(braces));
        let is_code = holds_statement(text, self.vocabulary.lexicon)
            || self.starts_with_a_move(text)
            || self.vocabulary.tokens(text).next().is_some_and(|(first, keyword)| match keyword {
                Some(keyword) => keyword.role() == Role::StartsStatement && self.repairs.is_some(),
                None => self.procedures.contains_key(&Name::new(&text[first.span], 0..0).key),
            });
        let is_alone = self.reader.next.is_none()
            || matches!(self.keyword(), Some(Keyword::End | Keyword::Else));
        is_code && (self.repairs.is_some() || is_alone && !on_next_line)
    }

    /// Whether a comment's `text` begins with a move to a square, or by a value that the program has.
    fn starts_with_a_move(&self, text: &str) -> bool {
        let mut tokens = self.vocabulary.tokens(text);
        let (Some((_, word)), Some((next, keyword))) = (tokens.next(), tokens.next()) else {
            return false;
        };
        match word {
            Some(Keyword::Reach) => text[next.span].ends_with(|last: char| last.is_ascii_digit()),
            Some(Keyword::Walk(_) | Keyword::Jump | Keyword::Print) => {
                matches!(keyword, Some(Keyword::Fact(_) | Keyword::Random))
                    || self.names.contains(&Name::new(&text[next.span], 0..0).key)
            }
            _ => false,
        }
    }

    /// Passes the head of `for (i = 0; i < 4; i++)`.
    pub fn c_loop(&mut self, head: &Head) {
        self.block_habit("for", head, None);
        let start = self.next_span().start;
        match closing(&self.reader.source[start..], ['(', ')']) {
            Some(length) => self.reader.resume_at(start + length),
            None => self.lost = true,
        }
        self.skipped = true;
    }

    /// Passes the rest of `for i in range(4):`.
    pub fn python_loop(&mut self, head: &Head, name: &Name) {
        self.take();
        let is_range = self.capitals_ahead().as_deref() == Some("RANGE") && !self.take().is_empty();
        let ends = is_range.then(|| self.list(Self::expression)).flatten().filter(|_| !self.lost);
        self.take_symbols(":");
        let ends = match ends.as_deref() {
            Some([end]) => Some(("0", end)),
            Some([first, end]) => Some((self.text(&first.span), end)),
            _ => None,
        };
        let edit = ends.map(|(first, end)| {
            let last = match end.kind {
                ExpressionKind::Number(end @ 1..) => (end - 1).to_string(),
                _ => format!("{} - 1", self.text(&end.span)),
            };
            let [word, to, then] =
                ["FOR", "TO", "DO"].map(|it| in_case_of(self.text(&head.word), it));
            (
                self.since(head.word.start),
                format!("{word} {} := {first} {to} {last} {then}", name.text),
            )
        });
        self.lost = edit.is_none();
        self.block_habit("for", head, edit);
    }

    /// Reads on from a `name` that starts a statement of another language, if it does.
    pub fn foreign_statement(&mut self, name: &Name) -> Option<Option<StatementKind>> {
        let plain = capitals(&name.text);
        let shortcuts =
            [("++", "+"), ("--", "-"), ("+=", "+"), ("-=", "-"), ("*=", "*"), ("/=", "DIV")];
        if let Some((symbols, operator)) = shortcuts.into_iter().find(|it| self.sees(it.0)) {
            let span = self.take_symbols(symbols)?;
            let value = symbols.ends_with('=').then(|| self.expression());
            let amount = value.as_ref().map_or("1".into(), |value| match value.kind {
                ExpressionKind::Chain(..) => format!("({})", self.text(&value.span)),
                _ => self.text(&value.span).into(),
            });
            let fix = format!("{0} := {0} {operator} {amount}", name.text);
            self.habit("shortcut", self.since(name.span.start), Some(&fix));
            let broken = Expression { kind: ExpressionKind::Broken, span };
            return Some(Some(StatementKind::Set(name.clone(), broken)));
        } else if is_declaration(&plain) && self.capitals_ahead().is_some() {
            let sets = self.sees_assignment();
            let end = if sets { self.next_span().start } else { name.span.end };
            self.habit("declaration", name.span.start..end, sets.then_some(""));
            self.lost = !sets;
        } else if ["BREAK", "CONTINUE", "EXIT"].contains(&plain.as_str()) && self.grown {
            self.habit("break", name.span.clone(), None);
        } else {
            return None;
        }
        Some(None)
    }

    /// A parameter, without the type that C puts before it, or Pascal and Python after.
    pub fn parameter(&mut self) -> Name {
        let mut name = self.new_name();
        if is_declaration(&capitals(&name.text)) && self.capitals_ahead().is_some() {
            self.habit("declaration", name.span.start..self.next_span().start, Some(""));
            name = self.new_name();
        }
        if let Some(colon) = self.take_symbols(":") {
            let end = self.capitals_ahead().map_or(colon.end, |_| self.take().end);
            self.habit("declaration", colon.start..end, Some(""));
        }
        name
    }

    /// Whether the comment after `left` is Python's `// 2`: nothing but the rest of an expression.
    pub fn comment_divides(&self, left: &Expression) -> bool {
        let comment = self
            .reader
            .passed
            .as_ref()
            .filter(|it| it.kind == Kind::LineComment && !it.starts_line);
        let Some(text) = comment.and_then(|it| self.reader.text(it).strip_prefix("//")) else {
            return false;
        };
        // `FORWARD 4 // 2` is a comment in the olympiad's grammar.
        if self.counting && self.brackets == 0 && matches!(left.kind, ExpressionKind::Number(_)) {
            return self.ends_a_repeat(left, text);
        }
        let (mut has_operand, mut open, mut before) = (false, self.brackets, None);
        for (token, keyword) in self.vocabulary.tokens(text) {
            let rest = &text[token.span.start..];
            has_operand = match (has_operand, keyword, token.kind) {
                (_, Some(Keyword::Times | Keyword::Then | Keyword::Do), _) => break,
                (_, _, kind) if kind.is_comment() || matches!(kind, Kind::Symbol(';' | ':')) => {
                    break;
                }
                (true, _, Kind::Symbol(',' | '.')) if rest.trim_end().len() == 1 => break,
                (true, Some(Keyword::End | Keyword::Else), _) => break,
                (true, Some(_), _) if self.starts_with_a_move(rest) => break,
                (true, Some(word), _)
                    if word.role() == Role::StartsStatement
                        && holds_statement(rest, self.vocabulary.lexicon) =>
                {
                    break;
                }
                (false, _, Kind::Number(_)) | (false, Some(Keyword::Fact(_)), _) => true,
                (false, Some(Keyword::Random | Keyword::Ask(_)), _) => false,
                (false, None, Kind::Name)
                    if self.names.contains(&Name::new(&text[token.span], 0..0).key) =>
                {
                    true
                }
                (_, _, Kind::Symbol(')')) if has_operand || before == Some(Kind::Symbol('(')) => {
                    open = open.saturating_sub(1);
                    true
                }
                (true, _, Kind::Symbol(',')) if open > 0 => false,
                (true, Some(keyword), _) if keyword.role() == Role::FollowsValue => false,
                (_, _, Kind::Symbol(symbol)) if "(+-*/%=<>!".contains(symbol) => {
                    open += usize::from(symbol == '(');
                    false
                }
                _ => return false,
            };
            before = Some(token.kind);
        }
        // Such as `move := 0 // 0 to 7`.
        let is_range = matches!(left.kind, ExpressionKind::Number(_))
            && self.vocabulary.tokens(text).any(|(_, keyword)| keyword == Some(Keyword::To));
        has_operand && !is_range
    }

    /// Whether this is `REPEAT 8 // 2 TIMES`. In `REPEAT 4 // 4 times`, the comment is one.
    fn ends_a_repeat(&self, count: &Expression, comment: &str) -> bool {
        let before = self.reader.source[..count.span.start].split_whitespace().next_back();
        let mut words = comment.split_whitespace();
        let keyword = |word| self.vocabulary.lexicon.keyword(word);
        before.and_then(keyword) == Some(Keyword::Repeat)
            && words
                .next()
                .is_some_and(|it| it.parse::<u32>().is_ok() && it != self.text(&count.span))
            && words.next().and_then(keyword) == Some(Keyword::Times)
    }

    pub fn take_dividing_comment(&mut self) {
        let start = self.reader.passed.as_ref().map_or(self.reader.taken, |it| it.span.start);
        self.reader.resume_at(start + 2);
        self.habit("floor", start..start + 2, Some("DIV"));
    }

    /// Passes a text in quotation marks, as far as its line goes.
    pub fn pass_text(&mut self) {
        let quote = self.reader.take().map(|token| token.kind);
        while self.reader.next_in_line().is_some() && self.reader.take().map(|it| it.kind) != quote
        {
        }
    }

    /// Notes that no way stands in a walker's question, and offers the one that may be meant.
    pub fn not_a_way(&mut self) {
        let wrong = self.ahead().and_then(|_| self.next_name());
        let meant = wrong.and_then(|it| plain_word_meant(&it.text, self.vocabulary.lexicon));
        let way = meant.filter(|keyword| matches!(keyword, Keyword::Walk(_)));
        let fix = way.map(|way| in_case_of(self.text(&self.next_span()), way.text()));
        self.fail(SyntaxFault::Expected { expected: "way" }, self.next_span(), fix);
    }
}

fn is_declaration(capitals: &str) -> bool {
    ["VAR", "LET", "CONST", "INT", "INTEGER", "LONG", "BOOL", "BOOLEAN", "SET"].contains(&capitals)
}

/// The length of `text` up to the symbol that closes its first.
fn closing(text: &str, [open, close]: [char; 2]) -> Option<usize> {
    let mut depth = 0;
    text.char_indices().find_map(|(at, character)| {
        let seen = fold(character)?;
        depth += i32::from(seen == open) - i32::from(seen == close);
        (depth == 0).then_some(at + character.len_utf8())
    })
}
