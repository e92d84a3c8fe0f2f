//! The king's programs: reading, running, optimizing and checking them.

mod check;
mod detour;
mod distances;
pub(crate) mod games;
pub(crate) mod generate;
mod greedy;
mod labels;
pub(crate) mod levels;
mod looping;
mod loops;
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
#[cfg(test)]
mod tests;
mod walker;
mod wording;
mod written_out;

pub use check::{CheckError, Checked, Finding, check};
pub use greedy::Greedy;
pub(crate) use looping::{Looping, looping};
pub use loops::Looped;
pub(crate) use loops::find_loops;
pub(crate) use optimization::{Optimization, optimization};
pub use optimize::{Optimized, optimize};
pub use program::{Program, parse};
pub use puzzle::Puzzle;
pub(crate) use puzzle::{LIBRARY, Stored, Stored2};
pub(crate) use report::ran;
pub use route::Route;
pub use run::{Run, Walk, run};
pub use stop::Stop;
pub use written_out::MOST_LOOPED_MOVES;

pub use crate::language::{
    Action, Command, Direction, StopFault, StopKind, SyntaxError, SyntaxFault,
};

pub(crate) use distances::distances;
pub(crate) use optimize::substitutable;
pub(crate) use substitute::{SubstituteError, ordered_pairs, substitute};
pub(crate) use written_out::{Plain, TooLong, WriteOutError, plain};
