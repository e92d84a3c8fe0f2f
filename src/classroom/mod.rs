//! Scores and hints for any task; lessons; and grading a class.

mod assess;
mod csv;
mod grade;
mod gradebook;
mod hint;
mod judge;
mod library;
mod name;
mod problems;
pub mod report;
mod strays;
#[cfg(test)]
mod tests;

pub use assess::is_blank;
pub use grade::{Source, grade};
pub use gradebook::{Cell, Gradebook};
pub use library::{examples, lessons, open};
pub use name::name_key;
