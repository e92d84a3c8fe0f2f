//! A compiled program and its piece, which can be run for a while, saved, and looked into.

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::compile::compile;
use super::interpret::{Runner, interpret};
use super::state::{Frame, Pause, State, Watch};
use super::tree::Tree;
use super::{Call, Cause, Command, Halt, Value, limits};
use crate::board::{Place, Span};
use crate::budget::Budget;
use crate::random::Random;

pub struct Machine {
    pub(super) code: Code,
    pub(super) state: State,
    pub piece: Box<dyn Runner>,
    /// The program's text, and the byte at which each of its lines starts.
    pub source: String,
    line_starts: Vec<usize>,
    pub commands: usize,
}

/// A machine at one moment, but for what it has printed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    pub steps: u64,
    pub moves: u64,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// A routine that is running, or waiting for a call to come back.
pub struct Activation<'a> {
    /// Empty for the main part.
    pub name: &'a str,
    /// The statement that it has got to.
    pub span: Span,
    pub variables: &'a [String],
    pub values: &'a [Value],
}

type Saved = (usize, usize, u32, Random, Vec<Frame>, Vec<Value>, Vec<u8>);

impl Machine {
    /// A machine at the start of `tree`, which was read from `source` and has no mistakes.
    pub fn new(source: &str, tree: &Tree, piece: Box<dyn Runner>, seed: u32) -> Self {
        let code = compile(tree);
        let bytes = source.as_bytes();
        let starts_line = |&at: &usize| match bytes[..at] {
            [] | [.., b'\n'] => true,
            [.., b'\r'] => bytes.get(at) != Some(&b'\n'),
            _ => false,
        };
        let line_starts = (0..=bytes.len()).filter(starts_line).collect();
        let (state, commands) = (State::new(&code, seed), tree.commands());
        let mut machine = Self { code, state, piece, source: source.into(), line_starts, commands };
        machine.make_room();
        machine
    }

    /// Makes the stack long enough for the current frame and one more.
    fn make_room(&mut self) {
        let needed = self.state.base + 2 * self.code.widest;
        if self.state.values.len() < needed {
            self.state.values.resize(needed, Value::Unset);
        }
    }

    /// Runs until `until` steps have been taken in all, unless something stops it first.
    pub(super) fn run(
        &mut self,
        until: u64,
        mut watch: Option<&mut dyn Watch>,
        budget: &mut Budget,
    ) -> Pause {
        loop {
            let Self { code, state, piece, .. } = self;
            let pause = match &mut watch {
                None => piece.sprint(code, state, until, budget),
                Some(watch) => interpret(code, state, &mut **piece, until, &mut **watch, budget),
            };
            match pause {
                Some(pause) => return pause,
                None if state.base - code.constants.len() > limits::VALUES => {
                    return Pause::Halted(Cause::TooManyValues { limit: limits::VALUES });
                }
                None => self.make_room(),
            }
        }
    }

    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// The calls in progress.
    pub fn depth(&self) -> usize {
        self.state.frames.len()
    }

    pub fn lines_printed(&self) -> u32 {
        self.state.lines
    }

    /// Makes the machine keep each command that it gives to a walker.
    pub fn keep_commands(&mut self) {
        self.state.commands = Some(Vec::new());
    }

    /// Those commands, each with the place of the statement that gave it.
    pub fn kept_commands(&self) -> Vec<Command> {
        let command = |(action, address): (_, usize)| {
            let span = self.code.spans[address].clone();
            Command { action, line: self.line_of(span.start), lead: span.start, span }
        };
        self.state.commands.iter().flatten().copied().map(command).collect()
    }

    /// The line of a byte, from 1.
    pub fn line_of(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    /// The routines that have begun and not ended, the latest first.
    pub fn activations(&self) -> impl Iterator<Item = Activation<'_>> {
        let State { address, base, frames, values, .. } = &self.state;
        let callers =
            frames.iter().rev().map(|frame| (frame.address as usize, frame.base as usize));
        [(*address, *base)].into_iter().chain(callers).map(|(address, base)| {
            let routine = self.code.routine_at(address);
            let (name, variables) = (routine.name.as_str(), &routine.variables[..]);
            let span = self.code.spans[address].clone();
            Activation { name, span, variables, values: &values[base..base + variables.len()] }
        })
    }

    /// The halt for `cause`, at `span` or else at the current statement.
    pub(super) fn halt(&self, cause: Cause, span: Option<Span>) -> Halt {
        let span = span.unwrap_or_else(|| self.code.spans[self.state.address].clone());
        let call = |(callee, caller): (Activation, Activation)| Call {
            procedure: callee.name.into(),
            line: self.line_of(caller.span.start),
        };
        let calls = self.activations().zip(self.activations().skip(1)).take(Halt::MOST_CALLS);
        let (place, last) = (Place::of(&self.source, span.start), self.piece.here());
        Halt { cause, place, span, last, calls: calls.map(call).collect(), depth: self.depth() }
    }

    pub(super) fn save(&self) -> Checkpoint {
        let State { address, base, lines, random, frames, steps, .. } = &self.state;
        let saved = (
            address,
            base,
            lines,
            random,
            &frames[..],
            self.state.stack(&self.code),
            self.piece.save(),
        );
        let bytes = postcard::to_allocvec(&saved).expect("every list here knows its length");
        Checkpoint { steps: *steps, moves: self.piece.moves(), bytes }
    }

    /// Goes to a checkpoint of the same program on the same board.
    pub(super) fn load(&mut self, checkpoint: &Checkpoint) {
        let saved: Saved = postcard::from_bytes(&checkpoint.bytes).expect("`save` wrote it");
        let state = &mut self.state;
        let (stack, piece);
        (state.address, state.base, state.lines, state.random, state.frames, stack, piece) = saved;
        state.steps = checkpoint.steps;
        state.values.truncate(self.code.constants.len());
        state.values.extend(stack);
        self.make_room();
        self.piece.load(&piece, checkpoint.moves);
    }
}
