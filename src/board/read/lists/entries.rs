//! The entries of a table of bare numbers, from its first line on.

use super::counting::Listed;
use super::damage::is_damaged;
use super::list::{List, Source, Style, not_a_square, require_step, wrong_count};
use crate::board::read::arbiter::Claim;
use crate::board::read::line::{Item, Items, Line, Stretch};
use crate::board::read::single::sides;
use crate::board::read::source::{Misread, spanning};
use crate::board::read::token::square_at;
use crate::board::{Size, Square};

/// A line on which a table may start.
pub struct Opening<'a> {
    pub line: Line<'a>,
    pub data: Stretch<'a>,
    /// The numbers of the next line, if it is like this one.
    pub next: Option<Stretch<'a>>,
    /// Whether a heading names the row and the column.
    pub headed: bool,
    column_first: bool,
}

/// The lines that have two bare numbers or more.
pub fn openings<'a>(source: &Source<'a>) -> impl Iterator<Item = Opening<'a>> + use<'a> {
    let (mut heading, mut column_first, per_entry) = (false, false, source.per_entry * 2);
    let mut lines = source.lines().filter(|line| line.numbers > 1 || line.names_axes).peekable();
    std::iter::from_fn(move || {
        let line = lines.next()?;
        let data = numbers_of(&line);
        let headed = std::mem::replace(&mut heading, line.names_axes && line.numbers == 0)
            || line.names_axes && data.numbers > per_entry;
        column_first |= heading && line.column_first;
        let next = lines.peek().filter(|next| next.lead.eq_ignore_ascii_case(line.lead));
        let next = next.map(numbers_of).filter(|next| next.numbers == data.numbers);
        Some(Opening { line, data, next, headed, column_first: column_first || line.column_first })
    })
}

impl<'a> Opening<'a> {
    /// The table that starts here. It ends where the numbers stop making entries.
    pub fn read(&self, source: &Source<'a>, style: Style) -> Claim<List<'a>> {
        let mut list = List::new(Listed::of_pairs(Vec::new()), style, &self.data.text[..0]);
        let mut start = None;
        for line in source.lines().take_while(|line| line.text.as_ptr() < self.line.text.as_ptr()) {
            if self.is_like(&line) && line.numbers > 1 && !is_size(&line, source) {
                list.beside.get_or_insert_with(|| not_a_square(line.text));
            } else if line.numbers == 2 && line.tells_start() && !line.is_sentence() {
                start = Some(self.square(&Vec::from_iter(numbers(line.text).map(|it| it.0))));
            }
        }
        list.beside = self.read_entries(source, &mut list).err().or(list.beside);
        let Some(&first) = list.squares().first() else {
            return list.beside.map_or(Claim::NotMine, Claim::Damaged);
        };
        if let Some(start) = start.filter(|&start| start != first && source.per_entry == 1) {
            list.listed.written.insert(0, start);
        }
        Claim::Read(source.in_context(list))
    }

    fn read_entries(&self, source: &Source<'a>, list: &mut List<'a>) -> Result<(), Misread> {
        let (first, per_entry) = (self.line.text, source.per_entry * 2);
        let numbered = matches!(list.style, Style::Numbered { .. });
        let stride = per_entry + usize::from(numbered);
        let one_a_line = self.data.numbers == stride;
        let (mut entry, mut step, mut intruder, mut last) = (Vec::new(), None, None, first);
        let lines = source.lines().skip_while(|line| line.text.as_ptr() < first.as_ptr());
        for line in lines.filter(|line| line.numbers > 0) {
            let (mut data, fits) = (numbers_of(&line), self.is_like(&line));
            if !fits && line.head.numbers == stride {
                data = line.head;
            } else if !fits
                || one_a_line && (line.numbers == 1 || are_counts(&data, step, source.size))
            {
                // A count may follow the table, as any remark may.
                let is_data =
                    fits || line.numbers >= per_entry || is_damaged(line.text, first, &|_| true);
                intruder = intruder.or(is_data.then_some(line.text));
                continue;
            }
            if let Some(intruder) = intruder {
                return Err(not_a_square(intruder));
            } else if one_a_line && data.numbers != stride {
                return Err(wrong_count(line.text, data.numbers, stride));
            }
            for (value, part) in numbers(data.text) {
                if numbered && entry.is_empty() {
                    require_step(step.unwrap_or(value), value, part)?;
                    step = Some(value.saturating_add(1));
                }
                entry.push(value);
                last = part;
                if entry.len() == stride {
                    list.text = spanning(source.text, list.text, part);
                    let pairs = entry[stride - per_entry..].chunks_exact(2);
                    list.listed.written.extend(pairs.map(|pair| self.square(pair)));
                    entry.clear();
                }
            }
        }
        if entry.is_empty() { Ok(()) } else { Err(not_a_square(last)) }
    }

    fn is_like(&self, line: &Line) -> bool {
        line.words == 0 || line.lead.eq_ignore_ascii_case(self.line.lead)
    }

    fn square(&self, pair: &[i32]) -> Square {
        let row = usize::from(self.column_first);
        square_at(pair[row], pair[1 - row])
    }
}

/// The part of a line that holds its numbers: on a long line, without the remarks at its ends.
fn numbers_of<'a>(line: &Line<'a>) -> Stretch<'a> {
    let whole = Stretch { text: line.text, squares: line.squares, numbers: line.numbers };
    if line.longest.numbers > 5 { line.longest } else { whole }
}

/// The numbers of `text` that are no part of a spelt square.
pub fn numbers(text: &str) -> impl Iterator<Item = (i32, &str)> {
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

pub fn is_size(line: &Line, source: &Source) -> bool {
    sides(line.text) == Some(source.size.into())
}
