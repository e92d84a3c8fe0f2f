//! What a puzzle and its games fill in, so that all else is written once.
//!
//! | Trait | Filled in by | Used by |
//! |---|---|---|
//! | [`Setup`] | a puzzle | the page: its board, its pieces and its scene |
//! | [`Playground`] | a puzzle | the worker: solving it |
//! | [`Programmed`] | a puzzle with a program | both: running it, and debugging it |
//! | [`Examined`] | the same | the worker: a task to write that program |
//! | [`Rules`] | a game | the page: playing by hand |
//! | [`Solver`], [`Coach`] | a game | the worker: the best answer, the score and hints |
//!
//! A trait object brings all of its methods with it, so this split keeps the solvers out of the
//! page's wasm. A game is a small struct that borrows its puzzle.

mod assessment;
mod attempt;
mod brief;
mod coach;
mod debugger;
mod defect;
mod edit;
mod generate;
mod offsets;
mod pasted;
mod programmed;
mod programming;
mod question;
mod read_as;
mod refusal;
mod report;
mod rules;
mod setup;
mod solver;
mod status;

pub use assessment::Assessment;
pub use attempt::{Attempt, StoredAttempt};
pub use brief::{Aim, Brief, MOST_BOARDS, StoredBrief};
pub use coach::{Coach, Hint, Outlook, Replay, advise};
pub use debugger::{Debugger, Look};
pub use defect::Defect;
pub use edit::Edit;
pub use generate::{DRAWS, Difficulty, Draw, LEVELS, Order, Ranked, Recipe, rank};
pub use offsets::Offsets;
pub use pasted::{Pasted, Written};
pub use programmed::{
    EMPTY_PROGRAM, FIRST_SEED, Programmed, Scope, Unready, first_seed, machine_for, prepare,
    run_report,
};
pub use programming::{Examined, Programming, halted};
pub use question::Question;
pub use read_as::ReadAs;
pub use refusal::Refusal;
pub use report::{Fault, Fix, Playground, Ran, Report, Score, Summary, Tone};
pub use rules::{Listed, Position, Rules, Step};
pub use setup::{Library, Setup};
pub use solver::{Solver, worth_setting};
pub use status::{Conclusion, Status};
