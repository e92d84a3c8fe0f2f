//! What a puzzle and its games fill in, so that all else is written once.
//!
//! | Trait | Filled in by | Used by |
//! |---|---|---|
//! | [`Setup`] | a puzzle | the page: its board, its pieces and its scene |
//! | [`Playground`] | a puzzle | the worker: solving it |
//! | [`Rules`] | a game | the page: playing by hand |
//! | [`Solver`], [`Coach`] | a game | the worker: the best answer, the score and hints |
//!
//! A trait object brings all of its methods with it, so this split keeps the solvers out of the
//! page's wasm. A game is a small struct that borrows its puzzle.

mod assessment;
mod attempt;
mod coach;
mod defect;
mod edit;
mod generate;
mod offsets;
mod pasted;
mod refusal;
mod report;
mod rules;
mod setup;
mod solver;
mod status;

pub use assessment::Assessment;
pub use attempt::{Attempt, StoredAttempt};
pub use coach::{Coach, Hint, Outlook, Replay, advise};
pub use defect::Defect;
pub use edit::Edit;
pub use generate::{DRAWS, Difficulty, Draw, Order, Ranked, rank};
pub use offsets::Offsets;
pub use pasted::{Pasted, Written};
pub use refusal::Refusal;
pub use report::{Commands, Fault, Playground, Report, Summary, Tone};
pub use rules::{Listed, Position, Rules, Step};
pub use setup::{Library, Setup};
pub use solver::{Solver, worth_setting};
pub use status::{Conclusion, Status};
