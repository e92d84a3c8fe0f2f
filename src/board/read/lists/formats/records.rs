//! One record for each step, all with the same words and signs round their numbers.
//!
//! A log, a dump of objects or a table with further columns is such a text. The square is the
//! field that moves as the piece does, so nothing need be known of the other fields.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use crate::board::Square;
use crate::board::read::arbiter::Claim;
use crate::board::read::line::{Items, Line};
use crate::board::read::lists::counting::Listed;
use crate::board::read::lists::list::{List, Source, Style};
use crate::board::read::source::{after, before, spanning};
use crate::board::read::token::{Token, named, square_at};

/// Fewer records could move as the piece does by chance.
const FEWEST: usize = 8;
/// The most values in a record.
const WIDEST: usize = 12;
/// The longest text that is searched.
const LONGEST: usize = 1 << 20;

/// A number or a square's name.
struct Value<'a> {
    number: Option<i32>,
    text: &'a str,
    /// A hash of its kind, and of the words and signs before it, or of a line end that alone parts two numbers.
    lead_in: u64,
}

/// The `values` in a range that repeats its lead-ins after every `width`.
struct Records<'v, 'a> {
    values: &'v [Value<'a>],
    range: Range<usize>,
    width: usize,
}

pub fn read<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    if source.is_step.is_none() || source.text.len() > LONGEST {
        return Claim::NotMine;
    }
    let values = values(source.text);
    (1..=WIDEST).find_map(|width| Records::longest(&values, width)?.list(source)).into()
}

fn values(text: &str) -> Vec<Value<'_>> {
    let (mut items, mut values, mut rest) = (Items::new(text), Vec::new(), text);
    while let Some((token, part)) = items.token() {
        let number = match token {
            Token::Number(number) => Some(number),
            Token::Name => None,
            Token::Word | Token::Symbol(_) => continue,
        };
        let (gap, mut hasher) = (before(rest, part), DefaultHasher::new());
        gap.split_ascii_whitespace().for_each(|word| hasher.write(word.as_bytes()));
        let follows_a_number = values.last().is_some_and(|last: &Value| last.number.is_some());
        (follows_a_number && gap.trim_ascii().is_empty() && gap.contains(['\n', '\r']))
            .hash(&mut hasher);
        number.is_some().hash(&mut hasher);
        values.push(Value { number, text: part, lead_in: hasher.finish() });
        rest = after(rest, part);
    }
    values
}

impl<'v, 'a> Records<'v, 'a> {
    fn longest(values: &'v [Value<'a>], width: usize) -> Option<Self> {
        let (mut start, mut range) = (0, 0..0);
        for at in width..values.len() {
            // The first record's opening is its own, so a run starts with the value that differs.
            if values[at].lead_in != values[at - width].lead_in {
                start = at - width;
            } else if at + 1 - start > range.len() {
                range = start..at + 1;
            }
        }
        range.start += range.len() % width;
        // Every second record of a table is no walk, though it may look like one.
        let run = &values[range.clone()];
        let repeats = |part: usize| {
            run.iter().skip(1).zip(&run[part + 1..]).all(|(a, b)| a.lead_in == b.lead_in)
        };
        (range.len() >= FEWEST * width && !(1..width).any(repeats)).then_some(Self {
            values,
            range,
            width,
        })
    }

    /// Where the values of one field stand.
    fn field(&self, field: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        (self.range.start + field..self.range.end).step_by(self.width)
    }

    fn square(&self, at: usize, source: &Source) -> Option<Square> {
        match self.values.get(at..self.range.end)? {
            [Value { number: None, text, .. }, ..] => Some(named(text, source.size)),
            [row, column, ..] => Some(square_at(row.number?, column.number?)),
            _ => None,
        }
    }

    /// The records in the order of the field that counts the steps, or as they stand if none does.
    fn order(&self) -> Option<(Vec<usize>, Option<usize>)> {
        let count = self.range.len() / self.width;
        for field in 0..self.width {
            let steps = self.field(field).take(count).map(|at| self.values[at].number);
            let Some(steps) = steps.collect::<Option<Vec<_>>>() else { continue };
            let mut order: Vec<_> = (0..count).filter(|&record| steps[record] >= 0).collect();
            order.sort_by_key(|&record| steps[record]);
            let rises = |one: i32, next: i32| one.checked_add(1) == Some(next);
            if order.len() * 2 > count && order.is_sorted_by(|&a, &b| rises(steps[a], steps[b])) {
                return Some((order, Some(field)));
            } else if steps.windows(2).filter(|it| rises(it[0], it[1])).count() * 4 > count * 3
                && steps.iter().any(|&step| step as usize * 2 > count)
            {
                // Steps that go back or are skipped are a search's trace, or a list with a gap.
                return None;
            }
        }
        Some(((0..count).collect(), None))
    }

    fn list(&self, source: &Source<'a>) -> Option<List<'a>> {
        let (order, counter) = self.order()?;
        let walk = |field: usize| {
            let first = self.range.start + field;
            let is_name = self.values[first].number.is_none();
            let last = field + usize::from(!is_name);
            if last == self.width || counter.is_some_and(|at| (field..=last).contains(&at)) {
                return None;
            }
            let squares =
                order.iter().map(|record| self.square(first + record * self.width, source));
            Some((first, is_name, squares.collect::<Option<Vec<_>>>()?))
        };
        let mut walks: Vec<_> = (0..self.width).filter_map(walk).collect();
        walks.retain(|(_, _, squares)| source.moves_as_the_piece(squares) && are_varied(squares));
        walks.sort_by_cached_key(|(_, _, squares)| source.steps(squares));
        let (first, is_name, mut written) = walks.pop()?;
        let has_rival =
            walks.last().is_some_and(|it| source.steps(&it.2) == source.steps(&written));
        if has_rival || !self.are_alone() {
            return None;
        }
        // The start may have a line of its own, before the records of the steps.
        let start = self.range.start.checked_sub(2 - usize::from(is_name));
        let start = start.and_then(|at| self.square(at, source));
        if let Some(start) = start
            .filter(|&start| source.steps(&[start, written[0]]) == 1 && !written.contains(&start))
        {
            written.insert(0, start);
        }
        let text = |range: Range<usize>| {
            spanning(source.text, self.values[range.start].text, self.values[range.end - 1].text)
        };
        // From the square's second number on, the first label met is that number's own.
        let labels = Line::new(text(first..first + self.width + 1));
        if labels.names_axes && !labels.column_first && !is_name {
            written.iter_mut().for_each(|at| *at = Square::new(at.column, at.row));
        }
        let listed = Listed { written, in_numbers: !is_name, names_axes: labels.names_axes };
        Some(List::new(listed, Style::Records, text(self.range.clone())))
    }

    /// Whether the rest of the text is remarks: no part of a record, and no second list.
    fn are_alone(&self) -> bool {
        let Range { start, end } = self.range;
        let shape = &self.values[start + 1..start + self.width.max(2)];
        let is_record =
            |other: &&[Value]| other.iter().zip(shape).all(|(a, b)| a.lead_in == b.lead_in);
        let outside = [&self.values[..start], &self.values[end..]];
        let strays = outside.map(|part| part.windows(shape.len()).filter(is_record).count());
        // Records of one square alone look like a start or a size in a prompt.
        let allowed = if self.width > 2 { 0 } else { 2 };
        strays[0] <= allowed
            && strays[1] == 0
            && self.values.len() - self.range.len() < self.range.len() / 2
    }
}

/// Whether half the squares differ, as those of a drawing in 0 and 1 do not.
fn are_varied(squares: &[Square]) -> bool {
    let mut different: Vec<_> = squares.iter().map(|at| (at.row, at.column)).collect();
    different.sort_unstable();
    different.dedup();
    different.len() * 2 > squares.len()
}
