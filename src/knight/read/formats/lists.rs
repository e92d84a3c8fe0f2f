//! Several lists, each in a paragraph or on a line of its own.

use crate::board::read::{List, lines, spanning};
use crate::knight::read::claim::{Claim, Reading, Text};
use crate::knight::read::listed::of_list;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<'a> {
    // One list alone has no room for a whole tour and another.
    let list = text.list();
    let room = text.given.map_or(12, |board| board.free_count()) + 1;
    if list.error.is_none() && list.squares.len() <= room || list.squares.is_empty() {
        return Claim::NotMine;
    }
    let is_empty = |line: &str| line.trim_ascii().is_empty();
    let is_title =
        |line: &str| is_empty(line) || List::read(line, text.size(), 1).squares.is_empty();
    several(text, parts(text.all, is_empty))
        .or_else(|| several(text, lines(text.all)))
        .or_else(|| several(text, parts(text.all, is_title)))
        .into()
}

/// The stretches of `text` between the lines that part them.
fn parts(text: &str, parts_them: impl Fn(&str) -> bool) -> impl Iterator<Item = &str> {
    let mut lines = lines(text);
    std::iter::from_fn(move || {
        let first = lines.find(|line| !parts_them(line))?;
        let last = lines.by_ref().take_while(|line| !parts_them(line)).last();
        Some(spanning(text, first, last.unwrap_or(first)))
    })
}

/// A tour from each part that has squares, if one of them is whole.
fn several<'a>(text: &Text<'a, '_>, parts: impl Iterator<Item = &'a str>) -> Option<Reading<'a>> {
    let (mut tours, mut read_as) = (Vec::new(), None);
    for part in parts {
        let list = List::read(part, text.size(), 1);
        let is_remark = list.squares.len() < 3
            && part.split(|it: char| !it.is_alphabetic()).any(|word| word.len() > 2);
        if list.squares.is_empty() || is_remark {
            continue;
        } else if list.squares.len() < 3 && tours.len() > 2 {
            return None;
        }
        let reading = of_list(&list, text.given).ok()?;
        read_as = read_as.or(reading.is_proven().then_some(reading.read_as));
        tours.extend(reading.tours.into_iter().map(|tour| (tour, part)));
    }
    Reading::of_several(tours, read_as?).filter(|reading| reading.second.is_some())
}
