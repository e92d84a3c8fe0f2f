//! The cells that one line may add to a numbered board.

use super::numbered::{BLANK, value};
use crate::board::read::{Cell, Content, cell, chunks, lines, spanning, split};

/// What a line of words adds to the gap between two rows: more than a few empty lines do.
const REMARK: usize = 8;

/// The longest run of cells on a line.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: &'a str,
    /// Each cell's number or mark, with a [`BLANK`] for an empty field.
    pub cells: Vec<i32>,
    pub words: usize,
    /// How much parts it from the row before.
    pub gap: usize,
}

/// The lines of `text` that hold cells. The rest, column labels among them, make the gaps.
pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let (mut gap, mut borders, mut fields) = (0, 0usize, Vec::new());
    lines(text).flat_map(unnested).filter_map(move |line| {
        gap += usize::from(line.contains("[["));
        let (run, words) = longest_run(line);
        split(run, Content::Numbers, &mut fields);
        let cells: Vec<_> = fields.iter().filter_map(|&(cell, part)| value(cell, part)).collect();
        let filled = cells.iter().filter(|&&cell| cell != BLANK);
        if line.trim_ascii().is_empty() {
            gap += 1;
        } else if words > 0 && filled.clone().count() < 3 && !has_slip(line, words)
            || counts_along(filled.copied())
        {
            gap += REMARK;
        } else if is_border(line) {
            borders += 1;
        } else {
            // One rule may stand between any two rows, as under the first of a Markdown table.
            let gap = std::mem::take(&mut gap) + std::mem::take(&mut borders).saturating_sub(1);
            return Some(Row { line, cells, words, gap });
        }
        None
    })
}

/// The rows of a line that holds a nested list, or else the line itself.
fn unnested(line: &str) -> impl Iterator<Item = &str> {
    let is_nested = line.contains("[[");
    let rows = line.split_inclusive(move |symbol| is_nested && symbol == ']');
    let rows = rows.filter(move |row| !is_nested || row.contains('['));
    rows.map(move |row| if is_nested { row.trim_start_matches(',') } else { row })
        .chain(line.is_empty().then_some(line))
}

/// Whether the numbers go up or down by one from 0 or 1, as labels do. Neighbours on a tour cannot.
pub fn counts_along(numbers: impl Iterator<Item = i32> + Clone) -> bool {
    let steps = || numbers.clone().zip(numbers.clone().skip(1));
    let by = |step: i64| steps().all(|(one, next)| i64::from(next) - i64::from(one) == step);
    steps().nth(1).is_some() && (by(1) || by(-1)) && matches!(numbers.clone().min(), Some(0 | 1))
}

/// Whether a line's one word stands among cells, as a mistyped cell does.
fn has_slip(line: &str, words: usize) -> bool {
    words == 1 && chunks(line).next().is_some_and(is_cell) && chunks(line).nth(2).is_some()
}

fn is_cell(chunk: &str) -> bool {
    cell(chunk).is_some_and(|cell| cell != Cell::Blank && value(cell, chunk).is_some())
}

/// The longest part of `line` that has no word in it, and how many words the line has.
fn longest_run(line: &str) -> (&str, usize) {
    let (mut best, mut most, mut words) = (&line[..0], 0, 0);
    let (mut start, mut length) = (&line[..0], 0);
    for chunk in chunks(line).chain([&line[line.len()..]]) {
        if is_cell(chunk) {
            length += 1;
            continue;
        } else if length >= most {
            (best, most) = (spanning(line, start, &chunk[..0]), length);
        }
        words += usize::from(!chunk.is_empty());
        (start, length) = (&chunk[chunk.len()..], 0);
    }
    (best, words)
}

/// Whether a line only draws. A row of holes has a mark for each square, and none is a long stroke.
fn is_border(line: &str) -> bool {
    let is_stroke =
        |chunk: &str| chunk.len() > 2 && chunk.bytes().all(|byte| b"-+_~".contains(&byte));
    !line.contains(|symbol: char| symbol.is_ascii_digit())
        && (chunks(line).nth(2).is_none() || chunks(line).all(is_stroke))
}
