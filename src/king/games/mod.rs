//! The king's games: visit the stars, choose the pairs to replace, paste an answer, or write a
//! program for several boards.

mod pairs;
mod pasted;
mod programs;
mod rounds;
mod setting;
mod stars;
mod text;

pub use pairs::Pairs;
pub use pasted::PastedAnswer;
pub use rounds::{Rounds, StarSet};
pub use setting::optimized;
pub use stars::Stars;
pub use text::program_of;
