//! Trying a puzzle by hand, with hints and a score; new puzzles; lessons; and grading a class.

mod assess;
mod csv;
mod games;
mod generate;
mod grade;
mod hint;
mod judge;
mod library;
mod name;
mod play;
mod problems;
mod remark;
mod rounds;
mod strays;
mod wording;

pub use assess::{Assessment, assess, is_blank, solution, vet};
pub use csv::gradebook_csv;
pub use generate::{Difficulty, generate};
pub use grade::{Gradebook, Row, Source, grade};
pub use hint::{Hint, hint};
pub use judge::{Cell, Outcome};
pub use library::{examples, lessons, open};
pub use name::name_key;
pub use play::{Illegal, Step, begin, play, position};
pub use problems::{Problem, Snag};
pub use remark::{Pair, Remark, Unfit};

#[cfg(test)]
mod tests;
