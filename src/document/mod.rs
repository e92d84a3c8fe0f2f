//! Documents: a puzzle, a challenge, an assignment or a hand-in, with its link and its file.
//!
//! `docs/formats.md` describes what is stored.

mod annotated;
mod assignment;
mod challenge;
mod code;
mod contents;
mod error;
mod file;
mod find;
mod load;
mod stored;
mod stored_puzzle;
mod wording;

pub use assignment::{Aside, Assignment, HandIn, Task};
pub use challenge::Challenge;
pub use code::{code, open_saved, pack_work, saved_code, unpack_work};
pub use contents::Document;
pub use error::LinkError;
pub use file::file;
pub use find::{Found, find_all, open};
