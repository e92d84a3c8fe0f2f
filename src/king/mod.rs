//! The king's programs: reading, running, optimizing and checking them.

mod check;
mod detour;
mod distances;
pub(crate) mod games;
pub(crate) mod generate;
mod greedy;
mod labels;
mod moves;
mod optimization;
mod optimize;
mod program;
mod puzzle;
mod report;
mod rewrite;
mod route;
mod run;
mod stop;
mod substitute;
mod syntax;
#[cfg(test)]
mod tests;
mod wording;

pub use check::{CheckError, Checked, Finding, check};
pub use greedy::Greedy;
pub(crate) use optimization::{Optimization, optimization};
pub use optimize::{Optimized, optimize};
pub use program::{Action, Command, Direction, Program};
pub use puzzle::Puzzle;
pub(crate) use puzzle::{LIBRARY, Stored};
pub(crate) use report::run_report;
pub use route::Route;
pub use run::{Run, Walk, run};
pub use stop::{Stop, StopFault, StopKind};
pub use syntax::{SyntaxError, SyntaxFault, parse};

pub(crate) use distances::distances;
pub(crate) use optimize::substitutable;
pub(crate) use substitute::{SubstituteError, ordered_pairs, substitute};
pub(crate) use syntax::{Insertion, TokenKind, WORDS, insertion, tokens};
