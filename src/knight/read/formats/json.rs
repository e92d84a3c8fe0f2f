//! Boards or lists of squares anywhere in a JSON value, under keys of any name.

use serde_json::Value;

use crate::board::read::{Claim, Listed, cell, square_at};
use crate::board::{Board, Size};
use crate::game::ReadAs;
use crate::knight::Answer;
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::listed::reading;
use crate::knight::read::numbered::{BLANK, Numbered, value};
use crate::message::message;

/// A tree of values is many times the size of its text, so longer texts go to the other formats.
const LONGEST: usize = 1 << 20;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    let json = (text.all.len() <= LONGEST).then(|| serde_json::from_str(text.all).ok()).flatten();
    let mut tours = Vec::new();
    if json.and_then(|json| gather(&json, text.given, &mut tours)).is_none() {
        return Claim::NotMine;
    }
    // One tour alone in a list is the other formats' own.
    if tours.len() == 1 && text.all.trim_ascii_start().starts_with('[') && !text.all.contains('"') {
        return Claim::NotMine;
    }
    let tours = tours.into_iter().map(|tour| (tour, text.all)).collect();
    Reading::of_several(tours, read_as()).filter(Reading::is_proven).into()
}

fn read_as() -> ReadAs {
    ReadAs::new("json", message!("read-as-json"))
}

/// Adds the tours in `json`. It fails at a table that is no tour, which must not be passed over.
fn gather(json: &Value, given: Option<&Board>, tours: &mut Vec<Answer>) -> Option<()> {
    match json {
        Value::Array(rows) => match rows.iter().map(cells).collect::<Option<Vec<_>>>() {
            Some(rows) if rows.len() > 2 => tours.push(tour(&rows, given)?),
            _ => rows.iter().try_for_each(|item| gather(item, given, tours))?,
        },
        Value::Object(fields) => fields.values().try_for_each(|item| gather(item, given, tours))?,
        _ => {}
    }
    Some(())
}

fn cells(row: &Value) -> Option<Vec<i32>> {
    let read = |item: &Value| match item {
        Value::Null => Some(BLANK),
        Value::String(text) => value(cell(text.trim())?, text),
        other => value(cell(&other.as_number()?.to_string())?, ""),
    };
    row.as_array()?.iter().map(read).collect()
}

fn tour(rows: &[Vec<i32>], given: Option<&Board>) -> Option<Answer> {
    let width = Some(rows[0].len()).filter(|&width| rows.iter().all(|row| row.len() == width))?;
    if width == 2 {
        let listed =
            Listed::of_pairs(rows.iter().map(|pair| square_at(pair[0], pair[1])).collect());
        return reading(&listed, given, read_as(), "").ok()?.tours.pop();
    }
    let size = Size::new(rows.len(), width).ok()?;
    Numbered { text: "", size, numbers: rows.concat() }.answer(given).ok()
}
