//! The instructions for statements.

use super::compiler::{Branches, Compiler};
use crate::board::Span;
use crate::language::code::{Address, Op, Operand, Register};
use crate::language::tree::{Arm, Expression, ExpressionKind, Name, Statement, StatementKind};

impl Compiler<'_> {
    pub fn block(&mut self, block: &[Statement]) {
        for statement in block {
            let top = self.top;
            self.begin_step(&statement.span);
            self.statement(statement);
            self.top = top;
        }
    }

    fn statement(&mut self, Statement { kind, span }: &Statement) {
        use StatementKind::*;
        let op = match kind {
            &Walk(direction, ref count) => Op::Walk { direction, count: self.value(count) },
            &Reach(square) => Op::Reach(square),
            Jump(way) => Op::Jump(self.value(way)),
            Back => Op::Back,
            Print(value) => Op::Print(self.value(value)),
            Return(Some(value)) => Op::Return(self.value(value)),
            Return(None) => Op::Leave,
            Set(name, value) => {
                let variable = self.variable(name);
                self.compute(value, variable as Register);
                return self.note_set(variable);
            }
            Call(call) => return self.call(&call.name, &call.arguments, false),
            Repeat(count, body) => return self.repeat(span, count, body),
            While(test, body) => return self.repeat_while(span, test, body),
            For(name, ends, body) => return self.count(span, name, ends, body),
            If(arms, otherwise) => return self.choose(arms, otherwise),
        };
        self.emit(op);
    }

    fn variable(&self, name: &Name) -> usize {
        self.variables.number(name).expect("whatever is set is a variable")
    }

    fn repeat(&mut self, head: &Span, count: &Expression, body: &[Statement]) {
        let (counter, count) = (self.temporary(), self.value(count));
        let exit = self.emit(Op::Repeat { counter, count, target: 0 });
        let start = self.here();
        self.perhaps(|compiler| compiler.block(body));
        self.begin_step(head);
        self.emit(Op::RepeatAgain { counter, body: start });
        self.end_loop(start, head, vec![exit]);
    }

    fn repeat_while(&mut self, head: &Span, test: &Expression, body: &[Statement]) {
        let (start, mut exits) = (self.here(), Branches::new());
        self.branch(test, false, &mut exits);
        self.perhaps(|compiler| compiler.block(body));
        self.emit(Op::Goto { target: start });
        self.end_loop(start, head, exits);
    }

    fn count(
        &mut self,
        head: &Span,
        name: &Name,
        [first, last]: &[Expression; 2],
        body: &[Statement],
    ) {
        let (variable, first) = (self.variable(name), self.value(first));
        // The body may change a variable that the last value came from.
        let last = match last.kind {
            ExpressionKind::Number(_) => self.value(last),
            _ => {
                let copy = self.temporary();
                self.compute(last, copy);
                copy as Operand
            }
        };
        let exit = self.emit(Op::For {
            variable: variable as Register,
            first,
            last,
            scans: false,
            target: 0,
        });
        let start = self.here();
        self.perhaps(|compiler| {
            compiler.note_set(variable);
            compiler.block(body);
        });
        self.begin_step(head);
        let (variable, again) = (variable as Register, self.here());
        let opening = self.code.instructions.get(start as usize).map(|instruction| instruction.op);
        let scans = matches!(opening, Some(Op::IfFree { way, when: false, target })
            if (way, target) == (variable as Operand, again));
        self.code.instructions[exit].op = Op::For { variable, first, last, scans, target: 0 };
        self.emit(Op::ForAgain { variable, last, scans, body: start });
        self.end_loop(start, head, vec![exit]);
    }

    fn end_loop(&mut self, start: Address, head: &Span, exits: Branches) {
        let instructions = start as usize..self.here() as usize;
        self.code.loops.push((instructions, head.clone()));
        self.land(exits);
    }

    fn choose(&mut self, arms: &[Arm], otherwise: &[Statement]) {
        let mut exits = Branches::new();
        for (index, arm) in arms.iter().enumerate() {
            let mut failed = Branches::new();
            self.begin_step(&arm.span);
            self.branch(&arm.test, false, &mut failed);
            self.perhaps(|compiler| compiler.block(&arm.body));
            if index + 1 < arms.len() || !otherwise.is_empty() {
                exits.push(self.emit(Op::Goto { target: 0 }));
            }
            self.land(failed);
        }
        self.perhaps(|compiler| compiler.block(otherwise));
        self.land(exits);
    }
}
