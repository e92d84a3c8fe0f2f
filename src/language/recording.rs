//! The checkpoints of a run, from which any moment of it can be replayed.
//!
//! The length of a run is not known in advance. So whenever the checkpoints grow too many or too
//! large, every other one is dropped, and from then on they are taken half as often.

use serde::{Deserialize, Serialize};

use super::Halt;
use super::machine::{Checkpoint, Machine};
use crate::board::Span;

const MOST_CHECKPOINTS: usize = 8192;
const MOST_BYTES: usize = 8 << 20;
/// Saving a byte costs about as much as a step, and should take little of a run's time.
const STEPS_A_BYTE: u64 = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recording {
    /// In order, from the start. Each is about to begin a step.
    pub(super) checkpoints: Vec<Checkpoint>,
    pub(super) end: Option<Checkpoint>,
    /// The statement at which the run stopped, if it did.
    pub(super) blamed: Option<Span>,
    #[serde(skip)]
    interval: u64,
    #[serde(skip)]
    bytes: usize,
}

impl Recording {
    /// Takes a checkpoint, if one is due.
    pub(super) fn pass(&mut self, machine: &Machine) {
        let is_early = |last: &Checkpoint| {
            machine.steps() < last.steps + self.interval.max(STEPS_A_BYTE * last.bytes.len() as u64)
        };
        if self.checkpoints.last().is_some_and(is_early) {
            return;
        }
        let checkpoint = machine.save();
        self.bytes += checkpoint.bytes.len();
        self.checkpoints.push(checkpoint);
        if self.checkpoints.len() > MOST_CHECKPOINTS || self.bytes > MOST_BYTES {
            self.checkpoints =
                std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
            self.bytes = self.checkpoints.iter().map(|checkpoint| checkpoint.bytes.len()).sum();
            self.interval = machine.steps() / self.checkpoints.len() as u64;
        }
    }

    pub(super) fn end(&mut self, machine: &Machine, halt: Option<&Halt>) {
        (self.end, self.blamed) = (Some(machine.save()), halt.map(|halt| halt.span.clone()));
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("every list here knows its length")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
