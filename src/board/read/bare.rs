//! Reading a list of squares or moves that is written in bare numbers, as a move table is.

use super::damage::is_damaged;
use super::line::{Item, Items, Line, Stretch};
use super::list::{List, Style, list_lines, not_a_square, require_step};
use super::row::chunks;
use super::single::sides;
use super::source::{Misread, spanning};
use super::token::{among, number, square_at};
use crate::board::{InputFault, Size};

/// The line on which a table starts, and what it shows of the table.
struct Opening<'a> {
    line: Line<'a>,
    style: Style,
    column_first: bool,
}

impl<'a> List<'a> {
    pub(super) fn read_bare(text: &'a str, size: Size, per_entry: usize) -> Self {
        if let Some(list) = Self::read_by_heading(text).filter(|_| per_entry == 1) {
            return list;
        }
        let per_entry = per_entry * 2;
        let Some(opening) = opening(text, size, per_entry) else {
            let mut list = Self::new(text, Style::Bare { width: 0 });
            let stray = list_lines(text).find(|line| line.words == 0 && line.numbers > 1);
            list.error = stray.map(|line| wrong_count(&line, line.numbers, per_entry));
            return list;
        };
        let mut list = Self::new(text, opening.style);
        list.column_first = opening.column_first || opening.line.column_first;
        let result = list.read_entries(text, &opening.line, size, per_entry);
        list.error = result.err().or(list.error.take());
        list
    }

    /// Reads a table whose heading puts the move's number elsewhere than first, or has more columns.
    fn read_by_heading(text: &'a str) -> Option<Self> {
        let mut lines = list_lines(text);
        let heading = lines.by_ref().take(20).find(|line| line.names_axes && line.numbers == 0)?;
        let titles = || chunks(heading.text).take(20);
        let find = |words: &[&str]| titles().position(|title| among(title, words));
        let (step, width) = (find(&["move", "step", "#"])?, titles().count());
        let (row, column) = (find(&["row"])?, find(&["col", "column"])?);
        if step == 0 && width == 3 {
            return None;
        }
        let mut list = Self::new(text, Style::Numbered { headed: true });
        let mut due = None;
        for line in lines.filter(|line| line.numbers > 0) {
            let field = |at| chunks(line.text).nth(at).and_then(number);
            let fields =
                (field(step), field(row), field(column), chunks(line.text).count() == width);
            let (Some(step), Some(row), Some(column), true) = fields else {
                if line.words == 0 {
                    list.error = Some(wrong_count(&line, line.numbers, width));
                    break;
                }
                continue;
            };
            list.error = require_step(due.unwrap_or(step), step, line.text).err();
            if list.error.is_some() {
                break;
            }
            list.text =
                spanning(text, if due.is_some() { list.text } else { line.text }, line.text);
            list.squares.push(square_at(row, column));
            due = Some(step.saturating_add(1));
        }
        due.map(|_| list)
    }

    fn read_entries(
        &mut self,
        text: &'a str,
        first: &Line<'a>,
        size: Size,
        per_entry: usize,
    ) -> Result<(), Misread> {
        let numbered = matches!(self.style, Style::Numbered { .. });
        let stride = per_entry + usize::from(numbered);
        let one_a_line = numbers_of(first).numbers == stride;
        let (mut entry, mut step, mut intruder) = (Vec::new(), None, None);
        let mut last = first.text;
        for line in list_lines(text).filter(|line| line.numbers > 0) {
            let mut data = numbers_of(&line);
            let fits = line.words == 0 || line.lead.eq_ignore_ascii_case(first.lead);
            if line.text.as_ptr() < first.text.as_ptr() {
                if fits && line.numbers > 1 && !is_size(&line, size) {
                    self.error.get_or_insert_with(|| not_a_square(line.text));
                } else if line.numbers == 2
                    && stride <= 3
                    && line.tells_start()
                    && !line.is_sentence()
                {
                    entry = numbers(line.text).map(|(value, _)| value).collect();
                }
                continue;
            } else if !fits && line.head.numbers == stride {
                data = line.head;
            } else if !fits || one_a_line && (line.numbers == 1 || are_counts(&data, step, size)) {
                // A count may follow the table, as any remark may.
                let is_data = fits
                    || line.numbers >= per_entry
                    || is_damaged(line.text, first.text, &|_| true);
                intruder = intruder.or(is_data.then_some(line.text));
                continue;
            }
            if let Some(intruder) = intruder {
                return Err(not_a_square(intruder));
            } else if one_a_line && data.numbers != stride {
                return Err(wrong_count(&line, data.numbers, stride));
            }
            let start = if step.is_none() && self.squares.is_empty() {
                entry.split_off(0)
            } else {
                Vec::new()
            };
            for (value, part) in numbers(data.text) {
                if numbered && entry.is_empty() {
                    require_step(step.unwrap_or(value), value, part)?;
                    step = Some(value.saturating_add(1));
                }
                entry.push(value);
                last = part;
                if entry.len() == stride {
                    let begun = !self.squares.is_empty();
                    self.text = spanning(text, if begun { self.text } else { data.text }, part);
                    self.push_numbers(&entry[stride - per_entry..]);
                    entry.clear();
                }
            }
            if !start.is_empty() {
                self.push_numbers(&start);
                self.squares.rotate_right(1);
                self.squares.dedup();
            }
        }
        if entry.is_empty() { Ok(()) } else { Err(not_a_square(last)) }
    }

    fn push_numbers(&mut self, numbers: &[i32]) {
        let row = usize::from(self.column_first);
        self.squares
            .extend(numbers.chunks_exact(2).map(|pair| square_at(pair[row], pair[1 - row])));
    }
}

/// Finds the first line of the table. A numbered table goes before any other.
fn opening(text: &str, size: Size, per_entry: usize) -> Option<Opening<'_>> {
    let (mut best, mut best_rank) = (None, 0);
    let (mut heading, mut column_first) = (false, false);
    let mut lines = list_lines(text).filter(|line| line.numbers > 1 || line.names_axes).peekable();
    while let Some(line) = lines.next() {
        let data = numbers_of(&line);
        let headed = std::mem::replace(&mut heading, line.names_axes && line.numbers == 0)
            || line.names_axes && data.numbers > per_entry;
        column_first |= heading && line.column_first;
        let next = lines.peek().filter(|next| next.lead.eq_ignore_ascii_case(line.lead));
        let next = next.map(numbers_of).filter(|next| next.numbers == data.numbers);
        let step = |stretch: &Stretch| numbers(stretch.text).next().map(|(value, _)| value);
        let counts_on =
            next.as_ref().and_then(step).map(|next| next.saturating_sub(1)) == step(&data);
        let numbered = Style::Numbered { headed };
        let (rank, style) = match step(&data) {
            Some(0 | 1) if data.numbers == per_entry + 1 && (counts_on || headed) => (4, numbered),
            Some(0 | 1) if counts_along(&data, per_entry + 1, headed) => (4, numbered),
            Some(0 | 1) if data.numbers == per_entry + 1 && line.words == 0 => (3, numbered),
            Some(_) if data.numbers.is_multiple_of(per_entry) && !is_size(&line, size) => {
                let plain = line.words == 0 || next.is_some() || data.numbers > 2 * per_entry;
                let rank = if plain { 3 } else { usize::from(!line.is_sentence()) };
                (rank, Style::Bare { width: data.numbers })
            }
            _ => continue,
        };
        if rank > best_rank {
            (best, best_rank) = (Some(Opening { line, style, column_first }), rank);
        }
        if rank == 4 {
            break;
        }
    }
    best
}

/// Whether a long line holds a whole numbered table: every `stride`th number counts up.
fn counts_along(data: &Stretch, stride: usize, headed: bool) -> bool {
    let mut steps = numbers(data.text).step_by(stride).map(|(value, _)| value).take(8);
    let first = steps.next().unwrap_or_default();
    let run = 1 + steps.zip(first + 1..).take_while(|(found, wanted)| found == wanted).count();
    data.numbers > stride && (headed || run == 8 || run > 1 && run * stride == data.numbers)
}

/// The part of a line that holds its numbers: on a long line, without the remarks at its ends.
fn numbers_of<'a>(line: &Line<'a>) -> Stretch<'a> {
    let whole = Stretch { text: line.text, squares: line.squares, numbers: line.numbers };
    if line.longest.numbers > 5 { line.longest } else { whole }
}

fn numbers(text: &str) -> impl Iterator<Item = (i32, &str)> {
    Items::new(text).filter_map(|(item, part)| match item {
        Item::Number(value) => Some((value, part)),
        _ => None,
    })
}

/// Whether a line's numbers are all too large for a row or column, and none is the `step` due.
fn are_counts(data: &Stretch, step: Option<i32>, size: Size) -> bool {
    let side = size.rows().max(size.columns()).into();
    step.is_some() && numbers(data.text).all(|(value, _)| value > side && Some(value) != step)
}

fn is_size(line: &Line, size: Size) -> bool {
    sides(line.text) == Some(size.into())
}

fn wrong_count(line: &Line, found: usize, expected: usize) -> Misread {
    InputFault::WrongCount { expected, found }.at(line.text.trim_ascii_start())
}
