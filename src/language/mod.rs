//! The language that moves a piece: what a run comes to, and why it can stop.
//!
//! [`Request::ExecuteKing`](crate::Request::ExecuteKing) and its sister for the knight run a program,
//! and `docs/language.md` describes the language.
//!
//! A text is read into a tree, compiled to instructions, and run by a machine with a stack of its
//! own. The machine can pause before any step, so a run can be budgeted, saved and replayed.

mod code;
mod command;
mod compile;
mod endless;
mod execute;
mod halt;
mod interpret;
pub(crate) mod limits;
mod machine;
mod names;
mod piece;
mod print;
mod recording;
mod state;
pub(crate) mod syntax;
#[cfg(test)]
mod tests;
mod timeline;
mod topic;
pub(crate) mod tree;
mod value;
mod wording;

pub use command::{Action, Command, Direction};
pub use execute::Execution;
pub use halt::{Call, Cause, Halt, StopFault, StopKind};
pub use syntax::{SyntaxError, SyntaxFault};
pub use value::Type;

pub(crate) use execute::{Terms, execute};
pub(crate) use interpret::Runner;
pub(crate) use machine::Machine;
pub(crate) use piece::Piece;
pub(crate) use print::print;
pub(crate) use recording::Recording;
pub(crate) use state::Asked;
pub(crate) use syntax::{Dialect, Read, read, read_flat, reword_like};
pub(crate) use timeline::{Moment, Timeline, Wish};
pub(crate) use topic::Topic;
pub(crate) use value::Value;

/// The steps that a run may take unless its caller says otherwise.
pub const DEFAULT_STEPS: u64 = limits::STEPS;
