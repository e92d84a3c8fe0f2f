//! The knight's tour: visit every free square exactly once.

mod answer;
mod bitboard;
mod check;
mod check_reason;
mod construct;
mod count;
mod dead_ends;
mod exact;
mod explore;
mod field;
mod graph;
mod pulse;
mod reason;
mod refute;
mod rules;
mod search;
mod solve;
mod wording;
mod write;

pub use answer::{Answer, Flaw, read_answer};
pub use check::{Checked, Finding, check, check_answer};
pub use count::{Count, count, count_to};
pub use explore::{Trial, Walks, random_walks, trial};
pub use reason::{Limit, Obstacle, Picture, Reason};
pub use rules::{Finish, JUMPS, Method, Quest, jumps_from};
pub use search::{Search, Status};
pub use solve::{Effort, Outcome, Solution, Tour, Unknown, complete, disproof, solve};
pub use write::{write_numbered, write_table};
