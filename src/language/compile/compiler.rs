//! Writing one routine's instructions: its registers, and branches whose targets come later.

use crate::board::Span;
use crate::language::Value;
use crate::language::code::{Address, Code, Instruction, Op, Operand, Register};
use crate::language::names::Names;
use crate::language::tree::Routine;

/// The branches that are still to be given their target.
pub type Branches = Vec<usize>;

pub struct Compiler<'a> {
    pub code: &'a mut Code,
    pub procedures: &'a Names<'a>,
    pub variables: Names<'a>,
    /// The first register that is not in use, and the highest that this has been.
    pub top: Register,
    pub width: Register,
    /// Whether each variable has been set on every way to here, and those that have, in order.
    is_set: Vec<bool>,
    set_so_far: Vec<usize>,
    span: Span,
    begins_step: bool,
}

impl<'a> Compiler<'a> {
    pub fn new(code: &'a mut Code, procedures: &'a Names<'a>, routine: &'a Routine) -> Self {
        let variables = Names::variables(routine);
        let count = variables.in_order.len();
        let is_set = (0..count).map(|variable| variable < routine.parameters.len()).collect();
        let (top, set_so_far, span) = (count as Register, Vec::new(), routine.name.span.clone());
        Self {
            code,
            procedures,
            variables,
            top,
            width: top,
            is_set,
            set_so_far,
            span,
            begins_step: false,
        }
    }

    pub fn here(&self) -> Address {
        self.code.instructions.len() as Address
    }

    /// Makes the next instruction the first of a step, which stands at `span`.
    pub fn begin_step(&mut self, span: &Span) {
        (self.span, self.begins_step) = (span.clone(), true);
    }

    pub fn emit(&mut self, op: Op) -> usize {
        let is_step = std::mem::take(&mut self.begins_step);
        self.code.instructions.push(Instruction { op, is_step });
        self.code.spans.push(self.span.clone());
        self.code.instructions.len() - 1
    }

    /// Makes `branches` lead to the next instruction.
    pub fn land(&mut self, branches: Branches) {
        let here = self.here();
        for branch in branches {
            self.code.instructions[branch]
                .op
                .target()
                .into_iter()
                .for_each(|target| *target = here);
        }
    }

    pub fn constant(&mut self, value: Value) -> Operand {
        self.code.constants.push(value);
        !(self.code.constants.len() as Operand - 1)
    }

    pub fn temporary(&mut self) -> Register {
        self.top += 1;
        self.width = self.width.max(self.top);
        self.top - 1
    }

    /// The variable, about to be read.
    pub fn read(&mut self, variable: usize) -> Operand {
        if !self.is_set[variable] {
            self.emit(Op::Need(variable as Register));
        }
        variable as Operand
    }

    pub fn note_set(&mut self, variable: usize) {
        if !std::mem::replace(&mut self.is_set[variable], true) {
            self.set_so_far.push(variable);
        }
    }

    /// Compiles something that may not run, so what it sets cannot be counted on afterwards.
    pub fn perhaps(&mut self, compile: impl FnOnce(&mut Self)) {
        let before = self.set_so_far.len();
        compile(self);
        self.set_so_far.drain(before..).for_each(|variable| self.is_set[variable] = false);
    }
}
