//! Opening any link or file, and what comes with Boardwalk.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::classroom;
use crate::document::{self, Assignment, Document, LinkError};
use crate::list::Kind;
use crate::wasm::{Reply, give, refuse};

#[wasm_bindgen]
pub fn open(text: &str) -> Reply<Ts<Document>> {
    give(&classroom::open(text).map_err(refuse)?)
}

/// Whether `text` is meant as a link or one of our files, even a damaged one.
#[wasm_bindgen(js_name = holdsDocument)]
pub fn holds_document(text: &str) -> bool {
    classroom::open(text).err() != Some(LinkError::NoCode)
}

#[derive(Serialize, Tsify)]
pub struct Lesson {
    code: String,
    kind: Kind,
    assignment: Assignment,
}

/// The course's lessons, and then each puzzle's.
#[wasm_bindgen]
pub fn lessons() -> Reply<Vec<Ts<Lesson>>> {
    let lesson = |(code, assignment): (&str, Assignment)| {
        let kind = assignment.tasks.first()?.puzzle.kind();
        Some(give(&Lesson { code: code.into(), kind, assignment }))
    };
    classroom::course().into_iter().chain(classroom::lessons()).filter_map(lesson).collect()
}

/// An example with its title, or a puzzle's lesson with its short code.
#[derive(Serialize, Tsify)]
pub struct BuiltIn {
    kind: Kind,
    name: String,
    code: String,
}

/// What the build puts in the page, which has it without a worker.
#[wasm_bindgen]
pub fn library() -> Reply<Vec<Ts<BuiltIn>>> {
    let examples = Kind::ALL.iter().copied().flat_map(classroom::examples);
    let examples = examples.map(|(title, puzzle)| (puzzle.kind(), title, Document::Puzzle(puzzle)));
    let lessons = classroom::lessons().into_iter().filter_map(|(code, lesson)| {
        Some((lesson.tasks.first()?.puzzle.kind(), code.into(), Document::Assignment(lesson)))
    });
    let packed = |(kind, name, document)| {
        give(&BuiltIn { kind, name, code: document::saved_code(&document).map_err(refuse)? })
    };
    examples.chain(lessons).map(packed).collect()
}
