//! The lessons and examples that come with Boardwalk. Both are ordinary assignment files.

use crate::board::fold;
use crate::document::{self, Assignment, Document, LinkError};
use crate::list::{Kind, Puzzle};

/// Each lesson's short code and its file.
fn lesson_files() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    Kind::ALL.iter().flat_map(|kind| kind.library().lessons)
}

fn built_in(file: &str) -> Assignment {
    match document::open(file) {
        Ok(Document::Assignment(assignment)) => assignment,
        _ => unreachable!("the tests open every built-in file"),
    }
}

/// The lessons, each with its short code.
pub fn lessons() -> Vec<(&'static str, Assignment)> {
    lesson_files().map(|&(code, file)| (code, built_in(file))).collect()
}

/// Boards worth a look, each with its title. The first is the example of the puzzle's source.
pub fn examples(kind: Kind) -> Vec<(String, Puzzle)> {
    built_in(kind.library().examples)
        .tasks
        .into_iter()
        .map(|task| (task.instructions, task.puzzle))
        .collect()
}

/// Opens any link, code or file, a lesson's short one too.
///
/// A hand-in for a lesson gets back the instructions that it left out to keep its link short.
pub fn open(text: &str) -> Result<Document, LinkError> {
    match document::open(text) {
        Err(LinkError::NoCode) => open_lesson(text).map(Document::Assignment),
        Ok(Document::HandIn(mut hand_in)) => {
            let id = hand_in.assignment.id();
            if let Some((_, lesson)) = lessons().into_iter().find(|(_, lesson)| lesson.id() == id) {
                let tasks = hand_in.assignment.tasks.iter_mut().zip(lesson.tasks);
                for (task, original) in tasks.filter(|(task, _)| task.instructions.is_empty()) {
                    task.instructions = original.instructions;
                }
            }
            Ok(Document::HandIn(hand_in))
        }
        opened => opened,
    }
}

/// A short code has no checksum to vouch for it, so it must follow the `#` or stand alone.
fn open_lesson(text: &str) -> Result<Assignment, LinkError> {
    let fragment = text.rsplit('#').next().unwrap_or_default();
    let fragment = if fragment.len() == text.len() { text.trim() } else { fragment };
    let folded: String = fragment.chars().filter_map(fold).take(40).collect();
    // A link that is wrapped breaks after its `#` or its dash.
    let folded = folded.to_ascii_lowercase().replace('\r', "").replace("-\n", "-");
    let mut words = folded.trim_start_matches('\n').split(|at: char| !at.is_ascii_alphanumeric());
    let version = words.next().and_then(|word| word.strip_prefix("lesson")?.parse::<u32>().ok());
    let (Some(version @ 1..), Some(name)) = (version, words.next()) else {
        return Err(LinkError::NoCode);
    };
    let wanted = format!("lesson1-{name}");
    match lesson_files().find(|(code, _)| code.starts_with(&wanted)) {
        None => Err(LinkError::NoCode),
        Some(_) if version > 1 => Err(LinkError::NewerVersion),
        Some(&(code, file)) if code == wanted => Ok(built_in(file)),
        Some(_) => Err(LinkError::CodeCut),
    }
}
