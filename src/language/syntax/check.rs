//! The mistakes in a tree that can be found without running it, and the topics that it uses.
//!
//! A variable may hold a number now and a truth later, so a type is known here only from an
//! expression's own shape. The machine checks the rest.

use std::collections::BTreeSet;

use super::error::{Errors, SyntaxFault, excerpt};
use super::keywords::Role;
use super::vocabulary::Vocabulary;
use super::words::in_case_of;
use crate::board::Span;
use crate::language::names::Names;
use crate::language::tree::{
    Expression, ExpressionKind, Fact, Level, Name, Operator, Question, Statement, StatementKind,
    Tree,
};
use crate::language::{Topic, Type};

pub struct Checker<'a, 'e> {
    tree: &'a Tree,
    vocabulary: Vocabulary,
    held_back: &'a [Topic],
    /// Whether the tree has every statement of the text, so that a name can be missed.
    is_whole: bool,
    errors: &'a mut Errors<'e>,
    procedures: Names<'a>,
    /// The variables of the routine at hand, and of every routine.
    variables: Names<'a>,
    all_variables: Names<'a>,
    /// The variables of the `FOR`s that are open.
    counters: Vec<&'a str>,
    topics: BTreeSet<Topic>,
}

/// Adds the tree's mistakes to `errors`, among them any use of a topic that is `held_back`.
pub fn check<'a>(
    tree: &'a Tree,
    (vocabulary, held_back, is_whole): (Vocabulary, &'a [Topic], bool),
    errors: &'a mut Errors,
) -> Vec<Topic> {
    let (procedures, variables, all_variables, counters, topics) = Default::default();
    let mut checker = Checker {
        tree,
        vocabulary,
        held_back,
        is_whole,
        errors,
        procedures,
        variables,
        all_variables,
        counters,
        topics,
    };
    for procedure in &tree.procedures {
        checker.uses(Topic::Procedure, &procedure.name.span);
        let mut parameters = Names::default();
        let twice = procedure.parameters.iter().filter(|name| !parameters.add(name));
        let again = (!checker.procedures.add(&procedure.name)).then_some(&procedure.name);
        for name in twice.chain(again).filter(|name| !name.key.is_empty()) {
            checker.add(SyntaxFault::DefinedTwice { name: excerpt(&name.text) }, &name.span);
        }
    }
    // A second procedure of one name would shift the numbers of those after it.
    checker.is_whole &= checker.procedures.in_order.len() == tree.procedures.len();
    for name in tree.routines().flat_map(|routine| Names::variables(routine).in_order) {
        checker.all_variables.add(name);
    }
    for routine in tree.routines() {
        checker.variables = Names::variables(routine);
        checker.block(&routine.body);
    }
    checker.topics.into_iter().collect()
}

impl<'a> Checker<'a, '_> {
    fn add(&mut self, fault: SyntaxFault, span: &Span) {
        self.errors.add(fault, span.clone(), None);
    }

    fn uses(&mut self, topic: Topic, span: &Span) {
        self.topics.insert(topic);
        if self.held_back.contains(&topic) {
            self.add(SyntaxFault::NotOffered { word: topic.word() }, span);
        }
    }

    fn block(&mut self, block: &'a [Statement]) {
        block.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, Statement { kind, span }: &'a Statement) {
        use StatementKind::*;
        match kind {
            Walk(_, number) | Jump(number) => self.expect(Type::Number, number),
            Reach(_) => self.uses(Topic::Reach, span),
            Back => self.uses(Topic::Back, span),
            Set(name, value) => {
                self.uses(Topic::Variable, span);
                self.set(name);
                self.type_of(value);
            }
            Call(call) => self.call(&call.name, &call.arguments),
            Return(None) => {}
            Return(Some(value)) | Print(value) => _ = self.type_of(value),
            Repeat(count, body) => {
                self.uses(Topic::Repeat, span);
                self.expect(Type::Number, count);
                self.block(body);
            }
            While(test, body) => {
                self.uses(Topic::While, span);
                self.expect(Type::Truth, test);
                self.block(body);
            }
            For(name, ends, body) => {
                self.uses(Topic::For, span);
                self.set(name);
                ends.iter().for_each(|end| self.expect(Type::Number, end));
                self.counters.push(&name.key);
                self.block(body);
                self.counters.pop();
            }
            If(arms, otherwise) => {
                self.uses(Topic::If, span);
                for arm in arms {
                    self.expect(Type::Truth, &arm.test);
                    self.block(&arm.body);
                }
                self.block(otherwise);
            }
        }
    }

    fn set(&mut self, name: &Name) {
        if !name.key.is_empty() && self.counters.contains(&name.key.as_str()) {
            self.add(SyntaxFault::LoopVariableSet { name: excerpt(&name.text) }, &name.span);
        }
    }

    fn call(&mut self, name: &Name, arguments: &[Expression]) {
        arguments.iter().for_each(|argument| _ = self.type_of(argument));
        match self.procedures.number(name) {
            _ if !self.is_whole => {}
            None => self.unknown(name, true),
            Some(number) => {
                let (expected, found) =
                    (self.tree.procedures[number].parameters.len(), arguments.len());
                if expected != found {
                    let fault =
                        SyntaxFault::WrongArguments { name: excerpt(&name.text), expected, found };
                    self.add(fault, &name.span);
                }
            }
        }
    }

    /// Reports a name that means nothing here, whether it `is_called` or stands alone.
    fn unknown(&mut self, wrong: &Name, is_called: bool) {
        if self.errors.is_full() {
            return;
        }
        let name = excerpt(&wrong.text);
        let own =
            self.variables.nearest(wrong).filter(|_| !is_called).or(self.procedures.nearest(wrong));
        let keyword = self.vocabulary.meant(&wrong.text, Role::StartsValue);
        let keyword = keyword.map(|keyword| in_case_of(&wrong.text, keyword.text()));
        let suggestion = own.map(|name| name.text.clone()).or(keyword);
        let (fault, fix) = if !is_called && self.all_variables.number(wrong).is_some() {
            (SyntaxFault::SetElsewhere { name }, None)
        } else if self.vocabulary.lexicon.keyword(&wrong.text).is_some() {
            (SyntaxFault::OtherPiece { word: name }, None)
        } else if is_called {
            (SyntaxFault::UnknownName { word: name, suggestion: suggestion.clone() }, suggestion)
        } else {
            (SyntaxFault::NeverSet { name, suggestion: suggestion.clone() }, suggestion)
        };
        self.errors.add(fault, wrong.span.clone(), fix);
    }

    fn expect(&mut self, expected: Type, expression: &Expression) {
        let found = self.type_of(expression);
        self.agree(expected, found, &expression.span);
    }

    fn agree(&mut self, expected: Type, found: Option<Type>, span: &Span) {
        if found.is_some_and(|found| found != expected) {
            self.add(SyntaxFault::WrongType { expected }, span);
        }
    }

    /// Checks an expression, and gives its type if its shape shows that.
    fn type_of(&mut self, Expression { kind, span }: &Expression) -> Option<Type> {
        match kind {
            ExpressionKind::Number(_) | ExpressionKind::Way(_) => return Some(Type::Number),
            ExpressionKind::Truth(_) | ExpressionKind::Fact(Fact::Done) => {
                return Some(Type::Truth);
            }
            ExpressionKind::Fact(_) => return Some(Type::Number),
            ExpressionKind::Name(name)
                if self.variables.number(name).is_some() || !self.is_whole => {}
            ExpressionKind::Name(name) if self.procedures.number(name).is_some() => {
                self.call(name, &[])
            }
            ExpressionKind::Name(name) => self.unknown(name, false),
            ExpressionKind::Call(call) => self.call(&call.name, &call.arguments),
            ExpressionKind::Ask(Question::Exits, way) => {
                self.uses(Topic::Exits, span);
                return self.takes(Type::Number, way, Type::Number);
            }
            ExpressionKind::Ask(_, way) => return self.takes(Type::Number, way, Type::Truth),
            ExpressionKind::Random(bound) => {
                self.uses(Topic::Random, span);
                return self.takes(Type::Number, bound, Type::Number);
            }
            ExpressionKind::Not(test) => return self.takes(Type::Truth, test, Type::Truth),
            ExpressionKind::Minus(value) => return self.takes(Type::Number, value, Type::Number),
            ExpressionKind::Chain(first, rest) => return self.chain(first, rest),
            ExpressionKind::Broken => {}
        }
        None
    }

    fn takes(&mut self, expected: Type, operand: &Expression, result: Type) -> Option<Type> {
        self.expect(expected, operand);
        Some(result)
    }

    fn chain(&mut self, first: &Expression, rest: &[(Operator, Expression)]) -> Option<Type> {
        let (mut left, mut span) = (self.type_of(first), first.span.clone());
        for (operator, right) in rest {
            let (level, found) = (operator.level(), self.type_of(right));
            let expected = match (operator, level) {
                (Operator::Equal | Operator::Unequal, _) => left.or(found),
                (_, Level::Or | Level::And) => Some(Type::Truth),
                _ => Some(Type::Number),
            };
            if let Some(expected) = expected {
                self.agree(expected, left, &span);
                self.agree(expected, found, &right.span);
            }
            left = Some(if level > Level::Comparison { Type::Number } else { Type::Truth });
            span.end = right.span.end;
        }
        left
    }
}
