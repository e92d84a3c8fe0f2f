//! Expressions, by precedence climbing. One ends with its line, unless a bracket is open.

use super::error::{SyntaxFault, excerpt};
use super::keywords::{Dialect, Keyword, Role};
use super::lexer::Kind;
use super::parser::Parser;
use crate::board::{Span, fold};
use crate::language::tree::{Call, Expression, ExpressionKind, Level, Name, Operator};

/// Each operator's symbols, the longer first, and the habit of those that are refused.
const SYMBOLS: [(&str, Operator, Option<&str>); 24] = [
    ("<>", Operator::Unequal, None),
    ("!=", Operator::Unequal, None),
    ("==", Operator::Equal, None),
    ("<=", Operator::AtMost, None),
    (">=", Operator::AtLeast, None),
    ("=<", Operator::AtMost, Some("order")),
    ("=>", Operator::AtLeast, Some("order")),
    ("&&", Operator::And, Some("logic")),
    ("||", Operator::Or, Some("logic")),
    ("**", Operator::Times, Some("power")),
    ("=", Operator::Equal, None),
    ("<", Operator::Less, None),
    (">", Operator::Greater, None),
    ("+", Operator::Plus, None),
    ("-", Operator::Minus, None),
    ("*", Operator::Times, None),
    ("%", Operator::Mod, None),
    ("≠", Operator::Unequal, None),
    ("≤", Operator::AtMost, None),
    ("≥", Operator::AtLeast, None),
    ("&", Operator::And, Some("logic")),
    ("|", Operator::Or, Some("logic")),
    ("/", Operator::Div, Some("slash")),
    ("^", Operator::Times, Some("power")),
];

/// An operator that has been seen but not taken.
#[derive(Clone, Copy)]
enum Written {
    Word,
    Symbols(&'static str, Option<&'static str>),
    /// Python's `//`, which starts a comment here.
    Comment,
}

impl Parser<'_> {
    pub fn expression(&mut self) -> Expression {
        self.above(None)
    }

    /// Whether an expression starts next, on this line.
    pub fn sees_value(&self) -> bool {
        self.ahead().is_some_and(|next| match (self.keyword(), next.kind) {
            (Some(keyword), _) => keyword.role() == Role::StartsValue,
            (_, Kind::Symbol(symbol)) => "(-!\"'".contains(symbol),
            _ => true,
        })
    }

    /// An expression whose operators all bind more tightly than `floor`.
    fn above(&mut self, floor: Option<Level>) -> Expression {
        let mut left = self.operand();
        while let Some(level) = self.operator(&left).map(|(operator, _)| operator.level())
            && Some(level) > floor
        {
            let mut rest: Vec<(Operator, Expression)> = Vec::new();
            while let Some((operator, written)) =
                self.operator(rest.last().map_or(&left, |it| &it.1))
                && operator.level() == level
            {
                self.take_operator(operator, written);
                rest.push((operator, self.above(Some(level))));
                self.grown |= !self.lost;
            }
            let span = self.since(left.span.start);
            left = Expression { kind: ExpressionKind::Chain(Box::new(left), rest), span };
        }
        left
    }

    /// The operator that follows `left`, if one does.
    fn operator(&self, left: &Expression) -> Option<(Operator, Written)> {
        if self.lost || self.reader.errors.is_full() {
            return None;
        } else if self.comment_divides(left) {
            return Some((Operator::Div, Written::Comment));
        }
        let operator = match self.keyword_ahead() {
            Some(Keyword::And) => Operator::And,
            Some(Keyword::Or) => Operator::Or,
            Some(Keyword::Div) => Operator::Div,
            Some(Keyword::Mod) => Operator::Mod,
            _ => {
                let &(symbols, operator, habit) = SYMBOLS.iter().find(|it| self.sees(it.0))?;
                return Some((operator, Written::Symbols(symbols, habit)));
            }
        };
        Some((operator, Written::Word))
    }

    fn take_operator(&mut self, operator: Operator, written: Written) {
        match written {
            Written::Word => _ = self.take(),
            Written::Symbols(symbols, habit) => {
                if let (Some(span), Some(habit)) = (self.take_symbols(symbols), habit) {
                    self.habit(habit, span, (habit != "power").then_some(operator.text()));
                }
            }
            Written::Comment => self.take_dividing_comment(),
        }
    }

    fn operand(&mut self) -> Expression {
        let start = self.ahead().map_or(self.reader.taken, |next| next.span.start);
        let kind = self.operand_kind().unwrap_or(ExpressionKind::Broken);
        Expression { kind, span: self.since(start) }
    }

    fn operand_kind(&mut self) -> Option<ExpressionKind> {
        let kind = self.ahead().filter(|_| !self.lost).map(|next| next.kind);
        let keyword = kind.and_then(|_| self.keyword());
        if let Some(keyword) = keyword.filter(|it| it.role() == Role::StartsValue) {
            self.grown = true;
            let word = self.take();
            return self.after_keyword(keyword, &word);
        }
        match kind {
            Some(Kind::Number(_)) => return self.number(false),
            Some(Kind::Symbol('(')) => return self.bracketed(Self::expression).map(|it| it.kind),
            Some(Kind::Symbol('-')) => return self.minus(),
            Some(Kind::Symbol('!')) => {
                let sign = self.take();
                self.habit("logic", sign.clone(), Some("NOT"));
                return self.nested(&sign, Self::operand_kind)?.map(|_| ExpressionKind::Broken);
            }
            Some(Kind::Symbol('"' | '\'')) if self.grown => {
                self.habit("text", self.next_span(), None);
                self.pass_text();
                return None;
            }
            Some(_) if let Some(name) = self.next_name() => {
                self.take();
                return Some(match self.sees("(") {
                    true => ExpressionKind::Call(Box::new(self.call(name))),
                    false => ExpressionKind::Name(Box::new(name)),
                });
            }
            _ => self.expect("value"),
        }
        None
    }

    fn after_keyword(&mut self, keyword: Keyword, word: &Span) -> Option<ExpressionKind> {
        Some(match keyword {
            Keyword::Truth(truth) => ExpressionKind::Truth(truth),
            Keyword::Fact(fact) => {
                self.empty_brackets();
                ExpressionKind::Fact(fact)
            }
            Keyword::Ask(question) => {
                ExpressionKind::Ask(question, self.bracketed(Self::way)?.into())
            }
            Keyword::Random => ExpressionKind::Random(self.bracketed(Self::expression)?.into()),
            _ => ExpressionKind::Not(self.nested(word, |it| it.above(Some(Level::Not)))?.into()),
        })
    }

    fn minus(&mut self) -> Option<ExpressionKind> {
        let sign = self.take();
        if matches!(self.ahead().map(|next| next.kind), Some(Kind::Number(_))) {
            return self.number(true);
        }
        let value = self.nested(&sign, Self::operand)?;
        self.grown |= !self.lost;
        Some(ExpressionKind::Minus(Box::new(value)))
    }

    /// The digits that come next. The lowest number fits only with its sign.
    fn number(&mut self, negative: bool) -> Option<ExpressionKind> {
        let span = self.take();
        let mut digits = self.text(&span).chars().filter_map(|it| fold(it)?.to_digit(10));
        let below_zero =
            digits.try_fold(0i64, |sum, digit| sum.checked_mul(10)?.checked_sub(digit.into()));
        // Inside brackets a comma parts two arguments.
        if self.reader.has_fraction(if self.brackets > 0 { "." } else { ".," }) {
            self.reader.not_whole(span.start);
            return None;
        }
        match below_zero.and_then(|it| if negative { Some(it) } else { it.checked_neg() }) {
            None => self.mend(SyntaxFault::NumberTooLarge, span, None),
            number => return number.map(ExpressionKind::Number),
        }
        None
    }

    fn way(&mut self) -> Expression {
        if self.vocabulary.dialect == Dialect::Jumper {
            return self.expression();
        }
        match self.keyword() {
            Some(Keyword::Walk(direction)) => {
                Expression { kind: ExpressionKind::Way(direction), span: self.take() }
            }
            _ => {
                self.not_a_way();
                Expression { kind: ExpressionKind::Broken, span: self.next_span() }
            }
        }
    }

    /// The arguments after `name`, whose brackets may be left out if there are none.
    pub fn call(&mut self, name: Name) -> Call {
        let arguments = self.sees("(").then(|| self.list(Self::expression)).flatten();
        if self.lost {
            // Their number is not known.
            self.skipped = true;
        }
        Call { name, arguments: arguments.unwrap_or_default() }
    }

    /// Items in brackets, with commas between them.
    pub fn list<T>(&mut self, item: fn(&mut Self) -> T) -> Option<Vec<T>> {
        self.bracketed(|parser| {
            let mut items = Vec::new();
            if !parser.sees(")") {
                items.push(item(parser));
                while !parser.lost && parser.take_symbols(",").is_some() {
                    items.push(item(parser));
                }
            }
            items
        })
    }

    pub fn empty_brackets(&mut self) {
        if self.sees("(") {
            self.bracketed(|_| ());
        }
    }

    fn bracketed<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let Some(opening) = self.take_symbols("(") else {
            self.expect("(");
            return None;
        };
        self.brackets += 1;
        let inside = self.nested(&opening, read);
        if !self.lost && self.take_symbols(")").is_none() {
            self.unclosed_bracket(opening);
        }
        self.brackets -= 1;
        inside
    }

    fn unclosed_bracket(&mut self, opening: Span) {
        let next = self.reader.next_in_line().filter(|&next| next != Kind::Symbol(';'));
        if next.is_some() && self.keyword().is_none() {
            let text = excerpt(self.text(&self.next_span()));
            return self.fail(SyntaxFault::Unexpected { text }, self.next_span(), None);
        }
        let (fault, end) = (SyntaxFault::Expected { expected: ")" }, self.reader.taken);
        self.reader.errors.add_with_edit(fault, opening, end..end, Some(")".into()));
        self.lost = true;
    }
}
