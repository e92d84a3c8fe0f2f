//! All that changes as a program runs, but for its piece; and what can watch a run.

use serde::{Deserialize, Serialize};

use super::code::Code;
use super::tree::Question;
use super::{Action, Cause, Value};
use crate::board::Square;
use crate::random::Random;

/// Where a call goes back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub address: u32,
    pub base: u32,
}

pub struct State {
    /// The next instruction, or the one that has failed.
    pub address: usize,
    /// Where the current frame starts in `values`.
    pub base: usize,
    pub frames: Vec<Frame>,
    /// The constants, the frames, and room for any one more call.
    pub values: Vec<Value>,
    pub random: Random,
    /// The steps begun, and the lines printed.
    pub steps: u64,
    pub lines: u32,
    pub printed: Vec<Value>,
    /// Each command given to a walker and its instruction, if they are being kept.
    pub commands: Option<Vec<(Action, usize)>>,
}

impl State {
    pub fn new(code: &Code, seed: u32) -> Self {
        Self {
            address: code.routines.last().map_or(0, |main| main.entry),
            base: code.constants.len(),
            frames: Vec::new(),
            values: code.constants.clone(),
            random: Random::new(seed.into()),
            steps: 0,
            lines: 0,
            printed: Vec::new(),
            commands: None,
        }
    }

    /// The registers of every frame.
    pub fn stack(&self, code: &Code) -> &[Value] {
        let end = self.base + code.routine_at(self.address).width;
        &self.values[code.constants.len()..end.min(self.values.len())]
    }
}

/// Why the machine has paused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pause {
    /// It has taken its steps, and is about to begin another.
    Limit,
    /// The watch has stopped it before a step, or after a move.
    Step,
    Move,
    Finished,
    Halted(Cause),
}

/// A question that a program has put to its piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asked {
    pub question: Question,
    /// The square that it is about, unless that is off the board.
    pub square: Option<Square>,
    pub answer: Value,
}

/// Sees each step of a run, at a price in speed. Where it answers `true`, the machine pauses.
pub trait Watch {
    fn is_watching(&self) -> bool {
        true
    }

    /// The step after the first `steps` is about to begin, with `depth` calls in progress.
    fn step(&mut self, _address: usize, _depth: usize, _steps: u64) -> bool {
        false
    }

    fn moved(&mut self, _moves: u64) -> bool {
        false
    }

    fn asked(&mut self, _asked: Asked) {}
}

/// No watch at all, which compiles to nothing.
pub struct Unwatched;

impl Watch for Unwatched {
    #[inline(always)]
    fn is_watching(&self) -> bool {
        false
    }
}
