//! Documents: a puzzle, a challenge, an assignment or a hand-in, with its link and its file.
//!
//! `docs/formats.md` describes what is stored.

mod assignment;
mod challenge;
mod code;
mod contents;
mod error;
mod file;
mod find;
mod load;
mod stored;
mod wording;

pub use assignment::{Assignment, HandIn, Task};
pub use challenge::Challenge;
pub use code::{code, open_saved, saved_code};
pub use contents::Document;
pub use error::LinkError;
pub use file::file;
pub use find::{Found, find_all, open};
