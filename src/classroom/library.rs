//! The lessons and examples that come with Boardwalk. Both are ordinary assignment files.

use crate::board::fold;
use crate::document::{self, Assignment, Document, LinkError};
use crate::list::{Kind, Puzzle};

/// The course "Learn to program", in order, with its teacher's answers.
const COURSE: &[(&str, &str)] = &[
    ("course1-sequences", include_str!("course/sequences.json")),
    ("course1-loops", include_str!("course/loops.json")),
    ("course1-procedures", include_str!("course/procedures.json")),
    ("course1-tests", include_str!("course/tests.json")),
    ("course1-rule", include_str!("course/rule.json")),
    ("course1-recursion", include_str!("course/recursion.json")),
];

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

/// The course's lessons, each with its short code.
pub fn course() -> Vec<(&'static str, Assignment)> {
    COURSE.iter().map(|&(code, file)| (code, built_in(file))).collect()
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
            let (title, id) = (&hand_in.assignment.title, hand_in.assignment.id());
            let files = lesson_files().chain(COURSE).filter(|(_, file)| file.contains(title));
            if let Some(lesson) = files.map(|(_, file)| built_in(file)).find(|it| it.id() == id) {
                hand_in.assignment.recall_words(lesson);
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
    let series = words.next().and_then(|word| {
        let series = ["lesson", "course"].into_iter().find(|series| word.starts_with(series))?;
        Some((series, word[series.len()..].parse::<u32>().ok()?))
    });
    let (Some((series, version @ 1..)), Some(name)) = (series, words.next()) else {
        return Err(LinkError::NoCode);
    };
    let wanted = format!("{series}1-{name}");
    match lesson_files().chain(COURSE).find(|(code, _)| code.starts_with(&wanted)) {
        None => Err(LinkError::NoCode),
        Some(_) if version > 1 => Err(LinkError::NewerVersion),
        Some(&(code, file)) if code == wanted => Ok(built_in(file).for_pupils()),
        Some(_) => Err(LinkError::CodeCut),
    }
}
