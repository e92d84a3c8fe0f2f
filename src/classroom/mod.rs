//! Scores and hints for any task; lessons; and grading a class.

mod assess;
mod csv;
mod grade;
mod gradebook;
mod hint;
mod judge;
mod library;
mod mistakes;
mod name;
mod problems;
pub mod report;
mod stamp;
mod strays;
#[cfg(test)]
mod tests;

pub use assess::is_blank;
pub use csv::text_table;
pub use grade::{Source, grade};
pub use gradebook::{Cell, Gradebook};
pub use library::{course, examples, lessons, open};
pub use mistakes::{Mistake, commonest_mistake};
pub use name::name_key;
