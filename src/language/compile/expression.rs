//! The instructions for expressions. A test becomes branches, and is a value only where it has to be.

use super::compiler::{Branches, Compiler};
use crate::language::Value;
use crate::language::code::{Op, Operand, Register};
use crate::language::tree::{Expression, ExpressionKind, Fact, Level, Name, Operator, Question};

impl Compiler<'_> {
    /// Where the expression's value will be. That may be a new temporary.
    pub fn value(&mut self, expression: &Expression) -> Operand {
        self.at_hand(expression).unwrap_or_else(|| {
            let to = self.temporary();
            self.compute(expression, to);
            to as Operand
        })
    }

    /// The operand of a constant or a variable.
    fn at_hand(&mut self, expression: &Expression) -> Option<Operand> {
        Some(match expression.kind {
            ExpressionKind::Number(number) => self.constant(Value::Number(number)),
            ExpressionKind::Truth(truth) => self.constant(Value::Truth(truth)),
            ExpressionKind::Way(direction) => self.constant(Value::Number(direction as i64)),
            ExpressionKind::Name(ref name) => self.read(self.variables.number(name)?),
            _ => return None,
        })
    }

    /// Puts the expression's value into `to`, which is written only when all else has been read.
    pub fn compute(&mut self, expression: &Expression, to: Register) {
        let top = self.top;
        match (self.at_hand(expression), &expression.kind) {
            (Some(from), _) => _ = self.emit(Op::Copy { to, from }),
            (_, ExpressionKind::Name(name)) => self.result(name, &[], to),
            (_, ExpressionKind::Call(call)) => self.result(&call.name, &call.arguments, to),
            (_, &ExpressionKind::Fact(fact)) => _ = self.emit(Op::Fact { to, fact }),
            (_, ExpressionKind::Ask(Question::Exits, way)) => {
                let way = self.value(way);
                self.emit(Op::Exits { to, way });
            }
            (_, ExpressionKind::Random(bound)) => {
                let bound = self.value(bound);
                self.emit(Op::Random { to, bound });
            }
            (_, ExpressionKind::Minus(value)) => {
                let (left, right) = (self.constant(Value::Number(0)), self.value(value));
                self.emit(Op::Subtract { to, left, right });
            }
            (_, ExpressionKind::Chain(first, rest)) if rest[0].0.level() > Level::Comparison => {
                self.arithmetic(first, rest, to);
            }
            _ => {
                let mut failed = Branches::new();
                self.branch(expression, false, &mut failed);
                self.truth(failed, to);
            }
        }
        self.top = top;
    }

    fn arithmetic(
        &mut self,
        first: &Expression,
        rest: &[(Operator, Expression)],
        result: Register,
    ) {
        let so_far = if rest.len() > 1 { self.temporary() } else { result };
        let mut left = self.value(first);
        for (index, (operator, right)) in rest.iter().enumerate() {
            let (top, right) = (self.top, self.value(right));
            let to = if index + 1 == rest.len() { result } else { so_far };
            self.emit(match operator {
                Operator::Plus => Op::Add { to, left, right },
                Operator::Minus => Op::Subtract { to, left, right },
                Operator::Times => Op::Multiply { to, left, right },
                Operator::Div => Op::Divide { to, left, right },
                _ => Op::Remainder { to, left, right },
            });
            (left, self.top) = (to as Operand, top);
        }
    }

    /// Sets `to` to `TRUE`, or to `FALSE` for the branches that have `failed`.
    fn truth(&mut self, failed: Branches, to: Register) {
        let from = self.constant(Value::Truth(true));
        self.emit(Op::Copy { to, from });
        let done = self.emit(Op::Goto { target: 0 });
        self.land(failed);
        let from = self.constant(Value::Truth(false));
        self.emit(Op::Copy { to, from });
        self.land(vec![done]);
    }

    fn result(&mut self, name: &Name, arguments: &[Expression], to: Register) {
        // The newest temporary can be the start of the callee's frame.
        if to + 1 == self.top && to as usize >= self.variables.in_order.len() {
            self.top = to;
        }
        let base = self.top;
        self.call(name, arguments, true);
        if base != to {
            self.emit(Op::Copy { to, from: base as Operand });
        }
    }

    pub fn call(&mut self, name: &Name, arguments: &[Expression], wants_result: bool) {
        let base = self.top;
        for argument in arguments {
            let to = self.temporary();
            self.compute(argument, to);
        }
        self.width = self.width.max(base + 1);
        let routine = self.procedures.number(name).expect("the tree has been checked") as u32;
        self.emit(Op::Call { routine, base, wants_result });
    }

    /// Adds to `branches` those that are taken if the test comes out as `when`.
    pub fn branch(&mut self, test: &Expression, when: bool, branches: &mut Branches) {
        let (top, target) = (self.top, 0);
        let op = match &test.kind {
            ExpressionKind::Not(inner) => return self.branch(inner, !when, branches),
            ExpressionKind::Chain(first, rest) if rest[0].0.level() <= Level::And => {
                return self.logic(first, rest, when, branches);
            }
            ExpressionKind::Chain(first, rest) if rest[0].0.level() == Level::Comparison => {
                self.comparisons(first, rest, when)
            }
            ExpressionKind::Fact(Fact::Done) => Op::IfDone { when, target },
            ExpressionKind::Ask(Question::Free, way) => {
                Op::IfFree { way: self.value(way), when, target }
            }
            ExpressionKind::Ask(Question::Seen, way) => {
                Op::IfSeen { way: self.value(way), when, target }
            }
            _ => Op::IfTrue { test: self.value(test), when, target },
        };
        branches.push(self.emit(op));
        self.top = top;
    }

    /// `AND` and `OR` stop at the first part that settles them.
    fn logic(
        &mut self,
        first: &Expression,
        rest: &[(Operator, Expression)],
        when: bool,
        branches: &mut Branches,
    ) {
        let (settling, mut settled, mut part) = (rest[0].0 == Operator::Or, Branches::new(), first);
        for (_, next) in rest {
            self.branch(part, settling, if settling == when { branches } else { &mut settled });
            part = next;
        }
        self.branch(part, when, branches);
        self.land(settled);
    }

    /// Gives the branch for the last comparison. Any before it is that one's left side.
    fn comparisons(
        &mut self,
        first: &Expression,
        rest: &[(Operator, Expression)],
        when: bool,
    ) -> Op {
        let mut left = self.value(first);
        let (to, last) = ((rest.len() > 1).then(|| self.temporary()), rest.len() - 1);
        for (operator, right) in &rest[..last] {
            let (top, right) = (self.top, self.value(right));
            let failed = self.emit(comparison(*operator, left, right, false));
            self.truth(vec![failed], to.unwrap_or_default());
            (left, self.top) = (to.unwrap_or_default() as Operand, top);
        }
        let right = self.value(&rest[last].1);
        comparison(rest[last].0, left, right, when)
    }
}

fn comparison(operator: Operator, left: Operand, right: Operand, when: bool) -> Op {
    let target = 0;
    match operator {
        Operator::Equal => Op::IfEqual { left, right, when, target },
        Operator::Unequal => Op::IfEqual { left, right, when: !when, target },
        Operator::Less => Op::IfLess { left, right, when, target },
        Operator::AtLeast => Op::IfLess { left, right, when: !when, target },
        Operator::Greater => Op::IfLess { left: right, right: left, when, target },
        _ => Op::IfLess { left: right, right: left, when: !when, target },
    }
}
