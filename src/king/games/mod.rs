//! The king's three games: visit the stars, choose the pairs to replace, or paste an answer.

mod pairs;
mod pasted;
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
