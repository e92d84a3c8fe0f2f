//! A document as a file: JSON that a person can read and edit.

use serde::{Deserialize, Serialize};

use super::stored::Stored;
use super::{Document, LinkError, code};
use crate::board::Place;
use crate::list::NEWEST_VERSION;

const FORMAT: &str = "boardwalk";

/// What the files of every version begin with.
#[derive(Deserialize)]
struct Heading {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    document: Stored,
}

/// The text of the file for `document`: JSON, or for a hand-in its code, which suits a `.txt` file.
///
/// A hand-in too large for a code is JSON as well.
pub fn file(document: &Document) -> String {
    if let Document::HandIn(_) = document
        && let Ok(code) = code::pack(document)
    {
        return code + "\n";
    }
    let file = File {
        format: FORMAT.into(),
        version: document.version(),
        document: document.clone().into(),
    };
    let json = serde_json::to_string_pretty(&file).expect("every key here is a string");
    with_squares_on_one_line(&json)
}

/// Joins up the lists of numbers, to which the pretty printer gives a line for each number.
fn with_squares_on_one_line(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    let mut in_numbers = false;
    for line in json.lines() {
        let bare = line.trim_start();
        let is_number = bare.starts_with(|first: char| first.is_ascii_digit());
        if is_number || in_numbers {
            text.pop();
            text.push_str(if is_number && in_numbers { " " } else { "" });
            text.push_str(bare);
        } else {
            text.push_str(line);
        }
        text.push('\n');
        in_numbers = is_number;
    }
    text
}

/// Where the next of our files begins, at or after byte `from`. Other JSON may still hold links.
pub(super) fn next_file(text: &str, from: usize) -> Option<usize> {
    let start = from + text[from..].find('{')?;
    let mut strings = text[start..].split('"');
    strings.find(|&string| string == "format")?;
    strings.nth(1)?.eq_ignore_ascii_case(FORMAT).then_some(start)
}

/// The document in the JSON that begins at byte `start` of `text`, and the byte where it ends.
pub(super) fn read(text: &str, start: usize) -> (Result<Document, LinkError>, usize) {
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter::<Heading>();
    let version = match values.next() {
        Some(Ok(heading)) => heading.version,
        Some(Err(error)) => return (Err(placed(&error, text, start)), text.len()),
        None => return (Err(LinkError::FileCut), text.len()),
    };
    let end = start + values.byte_offset();
    if version > NEWEST_VERSION {
        return (Err(LinkError::NewerVersion), end);
    }
    let file = serde_json::from_str::<File>(&text[start..end]);
    (
        file.map_err(|error| placed(&error, text, start)).and_then(|file| file.document.try_into()),
        end,
    )
}

/// The JSON reader counts bytes from the start of the JSON; people count characters in the text.
fn placed(error: &serde_json::Error, text: &str, start: usize) -> LinkError {
    if error.is_eof() {
        return LinkError::FileCut;
    }
    let lines_before = text[start..].split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = start + lines_before.map(str::len).sum::<usize>() + error.column();
    let account = error.to_string();
    let detail = account.rsplit_once(" at line ").map_or(&*account, |(detail, _)| detail);
    LinkError::FileMalformed {
        detail: detail.chars().take(200).collect(),
        place: Place::of(text, offset.saturating_sub(1)),
    }
}
