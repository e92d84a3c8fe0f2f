//! A request in, a response out: a thin front over the puzzles' own functions, promised since release 1.

mod failure;
mod marks;
mod request;
mod response;
mod verdicts;

pub use failure::Failure;
pub use marks::{Marks, MarksProblem, MarksRow};
pub use request::{Request, answer};
pub use response::Response;
pub use verdicts::verdicts_csv;
