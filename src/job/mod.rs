//! A request in, a response out: the one door for the page's worker and the command line.

mod marks;
pub mod report;
mod request;
mod response;
mod summary;
mod wording;

pub use marks::{Marks, MarksProblem, MarksRow};
pub use request::{Request, answer};
pub use response::{Failure, Response, Status};
