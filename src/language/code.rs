//! The machine's instructions.
//!
//! Each call has a frame of registers on one stack: its variables, and then the temporaries of its
//! expressions. A call's arguments are the caller's last temporaries and the callee's first
//! variables, and its result comes back in the first of them. The constants lie under all frames.

use std::ops::Range;

use super::tree::Fact;
use super::{Direction, Value};
use crate::board::{Span, Square};

/// A register of the current frame.
pub type Register = u32;
/// An instruction's index.
pub type Address = u32;

/// A register or, if negative, the complement of a constant's index.
pub type Operand = i32;

/// A branch goes to `target` if its test comes out as `when`.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    Copy {
        to: Register,
        from: Operand,
    },
    /// Stops the run unless the variable has been set. No other instruction meets one that has not.
    Need(Register),
    Add {
        to: Register,
        left: Operand,
        right: Operand,
    },
    Subtract {
        to: Register,
        left: Operand,
        right: Operand,
    },
    Multiply {
        to: Register,
        left: Operand,
        right: Operand,
    },
    Divide {
        to: Register,
        left: Operand,
        right: Operand,
    },
    Remainder {
        to: Register,
        left: Operand,
        right: Operand,
    },
    Fact {
        to: Register,
        fact: Fact,
    },
    Exits {
        to: Register,
        way: Operand,
    },
    Random {
        to: Register,
        bound: Operand,
    },
    Goto {
        target: Address,
    },
    IfTrue {
        test: Operand,
        when: bool,
        target: Address,
    },
    IfLess {
        left: Operand,
        right: Operand,
        when: bool,
        target: Address,
    },
    IfEqual {
        left: Operand,
        right: Operand,
        when: bool,
        target: Address,
    },
    IfFree {
        way: Operand,
        when: bool,
        target: Address,
    },
    IfSeen {
        way: Operand,
        when: bool,
        target: Address,
    },
    IfDone {
        when: bool,
        target: Address,
    },
    /// Starts a loop, or goes to `target` if it has no round.
    Repeat {
        counter: Register,
        count: Operand,
        target: Address,
    },
    RepeatAgain {
        counter: Register,
        body: Address,
    },
    /// A loop `scans` if its body starts with an `IfFree` about its variable, which fails to the
    /// `ForAgain`. Nearly every jumper's search has one, so those rounds are run through at once.
    For {
        variable: Register,
        first: Operand,
        last: Operand,
        scans: bool,
        target: Address,
    },
    ForAgain {
        variable: Register,
        last: Operand,
        scans: bool,
        body: Address,
    },
    Call {
        routine: u32,
        base: Register,
        wants_result: bool,
    },
    Return(Operand),
    /// Returns with no result, or ends the main part.
    Leave,
    Walk {
        direction: Direction,
        count: Operand,
    },
    Reach(Square),
    Jump(Operand),
    Back,
    Print(Operand),
}

#[derive(Clone, Copy, Debug)]
pub struct Instruction {
    pub op: Op,
    /// Whether a step begins here: a statement, or a loop's return to its head.
    pub is_step: bool,
}

/// A procedure, or the main part.
#[derive(Clone, Debug)]
pub struct Routine {
    pub name: String,
    pub entry: usize,
    pub parameters: usize,
    pub variables: Vec<String>,
    /// The registers of its frame.
    pub width: usize,
}

/// A compiled program.
#[derive(Clone, Debug, Default)]
pub struct Code {
    pub instructions: Vec<Instruction>,
    /// For each instruction, the statement or the head that it serves.
    pub spans: Vec<Span>,
    pub constants: Vec<Value>,
    /// In the order of their instructions, so the main part is last.
    pub routines: Vec<Routine>,
    /// Each loop's instructions, and its head. An inner loop comes before the one round it.
    pub loops: Vec<(Range<usize>, Span)>,
    /// The widest frame.
    pub widest: usize,
    /// The most instructions and registers that one step can have to deal with.
    pub heaviest: usize,
}

impl Code {
    pub fn routine_at(&self, address: usize) -> &Routine {
        &self.routines[self.routines.partition_point(|routine| routine.entry <= address) - 1]
    }
}

impl Op {
    /// Where a branch goes that is written before the place is known.
    pub fn target(&mut self) -> Option<&mut Address> {
        match self {
            Self::Goto { target }
            | Self::IfTrue { target, .. }
            | Self::IfLess { target, .. }
            | Self::IfEqual { target, .. }
            | Self::IfFree { target, .. }
            | Self::IfSeen { target, .. }
            | Self::IfDone { target, .. }
            | Self::Repeat { target, .. }
            | Self::For { target, .. } => Some(target),
            _ => None,
        }
    }
}
