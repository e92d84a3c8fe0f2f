//! Trying a puzzle by hand, with hints and a score; new puzzles; lessons; and grading a class.

mod assess;
mod games;
mod generate;
mod grade;
mod hint;
mod library;
mod name;
mod play;
mod remark;
mod rounds;
mod strays;

pub use assess::{Assessment, assess, is_blank, solution, vet};
pub use generate::{Difficulty, generate};
pub use grade::{Cell, Gradebook, Problem, Row, Snag, Source, grade};
pub use hint::{Hint, hint};
pub use library::{examples, lessons, open};
pub use name::name_key;
pub use play::{Illegal, Step, begin, play, position};
pub use remark::{Remark, Unfit};

#[cfg(test)]
mod tests;
