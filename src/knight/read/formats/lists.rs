//! Several lists, each in a paragraph or on a line of its own.
//!
//! They are tours if one is whole, or if they go over the same squares, as the pieces of one list
//! do not. A short list under a label of its own, such as the holes or the eight jumps, is a remark.

use std::collections::HashSet;

use crate::board::read::{Claim, List, Listed, Source, lines, read_list, spanning};
use crate::knight::Answer;
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::listed::{is_a_count, of_list, reading};

/// A list this long that fits its board is not searched for others.
const LONG: usize = 1 << 16;
/// More lines than this of a square or two each are one list.
const FEW: usize = 4;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    let is_one = |list: &List| {
        let (squares, room) = (list.squares(), text.given.map_or(0, |it| it.free_count()));
        list.beside.is_none()
            && (LONG < squares.len() && squares.len() <= room + 1
                || text.source().steps(squares) + 1 == squares.len()
                    && HashSet::<_>::from_iter(squares).len() + 1 >= squares.len())
    };
    if matches!(text.list(), Claim::NotMine) || text.list().reading().is_some_and(is_one) {
        return Claim::NotMine;
    }
    let is_empty = |line: &str| line.trim_ascii().is_empty();
    let is_title = |line: &str| {
        is_empty(line)
            || matches!(read_list(&Source { text: line, ..text.source() }), Claim::NotMine)
    };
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

fn several<'a>(text: &Text<'a, '_>, parts: impl Iterator<Item = &'a str>) -> Option<Reading<'a>> {
    let (mut lists, mut scraps) = (Vec::new(), 0);
    for part in parts {
        match read_list(&Source { text: part, ..text.source() }) {
            Claim::Read(list) if list.squares().iter().all(|&at| is_a_count(at, text.size())) => {}
            Claim::Read(list) => {
                // One square a line is one list, and need not be read to its end to show that.
                scraps =
                    if list.squares().len() < 3 && label(part).is_none() { scraps + 1 } else { 0 };
                lists.push((part, list));
            }
            Claim::Damaged(_) if label(part).is_none() || part.len() > 80 => return None,
            _ => {}
        }
        if scraps > FEW {
            return None;
        }
    }
    let (longest, main) = lists.iter().max_by_key(|(_, list)| list.squares().len())?.clone();
    let is_remark = |(part, list): &(&str, List)| {
        let length = list.squares().len();
        let is_aside = (length <= 8 || length * 2 < main.squares().len())
            && text.source().steps(list.squares()) * 2 < length;
        label(part).is_some() && (length < 3 || is_aside && label(part) != label(longest))
    };
    let remarks = lists.extract_if(.., |list| is_remark(list)).count();
    // Remarks are few, and excuse no damaged entry.
    let has_remarks = (1..=FEW).contains(&remarks)
        && main.squares().len() > 3
        && text.list().reading().is_some_and(|list| list.beside.is_none());
    let model = of_list(&main, &Text::new(longest, text.given)).ok()?;
    let tours = lists.iter().map(|(part, list)| Some((like(&model, part, list, text)?, *part)));
    let tours: Vec<_> = tours.collect::<Option<_>>()?;
    let are_tries = tours.iter().all(|(tour, _)| tour.mostly_jumps())
        && tours.windows(2).all(|pair| overlap(&pair[0].0, &pair[1].0));
    let is_several = tours.len() > 1 && main.squares().len() > 2;
    let found = Reading::of_several(tours, model.read_as)?;
    (is_several && (found.is_proven() || are_tries) || has_remarks && are_tries).then_some(found)
}

/// The word that starts `part`.
fn label(part: &str) -> Option<&str> {
    part.trim_ascii_start().split(|it: char| !it.is_alphabetic()).next().filter(|it| it.len() > 2)
}

/// The tour in `list`. Unless it is whole, it counts as the `model` does, and is on its board.
fn like(model: &Reading, part: &str, list: &List, text: &Text) -> Option<Answer> {
    let own = of_list(list, &Text::new(part, text.given)).ok().filter(Reading::is_proven);
    let Answer { board, counting, .. } = &model.tours[0];
    let on_its_board = || {
        let mut listed = Text::new(part, Some(board)).list().reading()?.clone().alone().ok()?;
        if let Some(counting) = counting.filter(|_| listed.in_numbers) {
            listed =
                Listed { written: counting.squares(&listed.written), in_numbers: false, ..listed };
        }
        reading(&listed, Some(board), model.read_as.clone(), part).ok()
    };
    own.or_else(on_its_board)?.tours.pop()
}

/// Whether two tours start alike, or half the shorter one's squares are in the other too.
fn overlap(one: &Answer, other: &Answer) -> bool {
    let known = HashSet::<_>::from_iter(&one.squares);
    let shared = other.squares.iter().filter(|square| known.contains(square)).count();
    one.squares.first() == other.squares.first()
        || shared > 2 && shared * 2 >= one.squares.len().min(other.squares.len())
}
