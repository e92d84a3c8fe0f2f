//! One square on each line, after words that change as the piece goes: `up A2`, `right B2`.

use crate::board::read::arbiter::Claim;
use crate::board::read::line::{Item, Items};
use crate::board::read::lists::counting::Listed;
use crate::board::read::lists::list::{List, Source, Style};
use crate::board::read::source::spanning;
use crate::board::read::token::{named, square_at};

/// Such lines could as well be remarks, so every step must be the piece's.
pub fn read<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    let mut listed = Listed::of_pairs(Vec::new());
    let (mut text, mut captions) = (None, Vec::new());
    for line in source.lines().filter(|line| line.squares > 0) {
        let square = Items::new(line.text).find_map(|(item, part)| match item {
            Item::Name => Some((named(part, source.size), false)),
            Item::Pair(column, row) if line.column_first => Some((square_at(row, column), true)),
            Item::Pair(row, column) => Some((square_at(row, column), true)),
            _ => None,
        });
        let follows = |&(square, _): &(_, bool)| {
            listed.written.last().is_none_or(|&last| source.steps(&[last, square]) == 1)
        };
        let Some((square, in_numbers)) =
            square.filter(follows).filter(|_| line.squares == 1 && line.words > 0)
        else {
            return Claim::NotMine;
        };
        listed.in_numbers &= in_numbers;
        listed.written.push(square);
        text = Some(spanning(source.text, text.unwrap_or(line.text), line.text));
        captions.push(line.lead);
    }
    // The first line and the last have words of their own in many a list.
    let middle = captions.get(1..captions.len().saturating_sub(1)).unwrap_or_default();
    let text = text.filter(|_| middle.windows(2).any(|pair| pair[0] != pair[1]));
    text.map(|text| source.in_context(List::new(listed, Style::Spelt, text))).into()
}
