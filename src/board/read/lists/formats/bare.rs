//! Bare numbers, two to a square: `0 0`, `1 2`.

use crate::board::read::arbiter::Claim;
use crate::board::read::lists::entries::{Opening, is_size, numbers, openings};
use crate::board::read::lists::list::{List, Source, Style, wrong_count};

/// The list that starts on a line without words, on a long line, or on one like the next.
pub fn read<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    from_first(source, |Opening { line, data, next, .. }| {
        line.words == 0 || next.is_some() || data.numbers > 4 * source.per_entry
    })
}

/// A square or two after a label, as in `Path: 0 0 1 2`.
pub fn read_remark<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    from_first(source, |opening| !opening.line.is_sentence())
}

/// Numbers that make no whole entry.
pub fn refuse_odd_numbers<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    match source.lines().find(|line| line.words == 0 && line.numbers > 1) {
        Some(line) => Claim::Damaged(wrong_count(line.text, line.numbers, source.per_entry * 2)),
        None => Claim::NotMine,
    }
}

fn from_first<'a>(source: &Source<'a>, opens: impl Fn(&Opening) -> bool) -> Claim<List<'a>> {
    let per_entry = source.per_entry * 2;
    for opening in openings(source).filter(opens) {
        let width = opening.data.numbers;
        // One numbered entry alone has no next step to show that it counts.
        let is_first_step = width == per_entry + 1
            && opening.line.words == 0
            && matches!(numbers(opening.data.text).next(), Some((0 | 1, _)));
        if is_first_step {
            return opening.read(source, Style::Numbered { headed: opening.headed });
        } else if width > 0 && width.is_multiple_of(per_entry) && !is_size(&opening.line, source) {
            return opening.read(source, Style::Bare { width });
        }
    }
    Claim::NotMine
}
