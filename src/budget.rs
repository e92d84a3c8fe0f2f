//! How long, and in how much memory, a search may run.
//!
//! The core has no clock, because `Instant::now` panics in wasm. A search reports its progress
//! every few milliseconds, and the caller's watcher says whether to go on.

use serde::Serialize;

/// How far a search has got, in its own unit: placements, positions or squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work done so far.
    pub done: u64,
    /// The work in all, where the search knows it.
    pub total: Option<u64>,
}

/// Why a search ended with no answer either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum GaveUp {
    /// The watcher said to stop.
    OutOfTime,
    /// Going on would pass the memory budget.
    OutOfMemory {
        /// The budget.
        bytes: usize,
    },
}

/// The time and memory that a search may use.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(5);
/// let budget = boardwalk::Budget::watched(|_| Instant::now() < deadline).with_memory(64 << 20);
/// assert_eq!(budget.memory(), 64 << 20);
/// ```
pub struct Budget<'a> {
    watcher: Box<dyn FnMut(Progress) -> bool + 'a>,
    memory: usize,
}

impl<'a> Budget<'a> {
    /// The memory that counting and breadth-first search may use unless told otherwise.
    pub const DEFAULT_MEMORY: usize = 256 << 20;

    /// No limit on time, and the default memory.
    pub fn untimed() -> Self {
        Self::watched(|_| true)
    }

    /// A budget that lasts while `watcher` returns `true`.
    pub fn watched(watcher: impl FnMut(Progress) -> bool + 'a) -> Self {
        Self { watcher: Box::new(watcher), memory: Self::DEFAULT_MEMORY }
    }

    /// The same budget with another limit on memory, in bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The limit on memory, in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// Tells the watcher how far the search has got, and fails once time is up.
    pub(crate) fn report(&mut self, done: u64, total: Option<u64>) -> Result<(), GaveUp> {
        if (self.watcher)(Progress { done, total }) { Ok(()) } else { Err(GaveUp::OutOfTime) }
    }

    /// Fails if holding `bytes` at once would pass the limit.
    pub(crate) fn afford(&self, bytes: usize) -> Result<(), GaveUp> {
        if bytes <= self.memory { Ok(()) } else { Err(GaveUp::OutOfMemory { bytes: self.memory }) }
    }
}

/// How much a unit of work costs, as the number of units that take a few milliseconds.
///
/// Grading and `knight::disproof` limit work by counting reports, so these numbers decide results.
#[derive(Clone, Copy)]
pub enum Work {
    /// Looking at a square of a grid.
    Light = 1 << 18,
    /// Looking at a square of a graph.
    Heavy = 1 << 17,
}

/// Counts a search's work, and reports it to the budget every few milliseconds.
pub struct Meter<'m, 'b> {
    pub budget: &'m mut Budget<'b>,
    work: Work,
    done: u64,
    next_report: u64,
}

impl<'m, 'b> Meter<'m, 'b> {
    pub fn new(budget: &'m mut Budget<'b>, work: Work) -> Self {
        Self::resumed(budget, work, 0)
    }

    /// A meter that goes on from another's count.
    pub fn resumed(budget: &'m mut Budget<'b>, work: Work, done: u64) -> Self {
        Self { budget, work, done, next_report: (done + 1).next_multiple_of(work as u64) }
    }

    pub fn done(&self) -> u64 {
        self.done
    }

    /// Counts `units` more, and fails if a report is due and time is up.
    #[inline(always)]
    pub fn add(&mut self, units: usize) -> Result<(), GaveUp> {
        self.done += units as u64;
        if self.done < self.next_report { Ok(()) } else { self.report() }
    }

    #[cold]
    fn report(&mut self) -> Result<(), GaveUp> {
        self.next_report = self.done + self.work as u64;
        self.budget.report(self.done, None)
    }
}
