//! Telling what is left of a damaged entry from a remark, which a list passes over.
//!
//! A remark has words or punctuation of its own. A damaged entry has only those of a sound entry,
//! with a number missing or a letter in its place: `A`, `3A`, `(1,)`, `Move 7: (l,0)`.

use crate::board::read::line::{Item, Items};
use crate::board::read::source::{after, before, lines, spanning};
use crate::board::read::token::{Token, tokens};

/// No entry takes more bytes than this.
const LONGEST: usize = 120;

/// Whether `scrap` is an entry like `sound` gone wrong. A number alone is one unless it `is_count`.
pub fn is_damaged(scrap: &str, sound: &str, is_count: &dyn Fn(i32) -> bool) -> bool {
    let sound = tokens(&sound[..sound.floor_char_boundary(LONGEST)]);
    if scrap.len() > LONGEST || tokens(scrap).count() > sound.clone().count() + 1 {
        return false;
    }
    let (mut numbers, mut slips, mut number) = (0, 0, 0);
    for (found, part) in tokens(scrap) {
        match found {
            Token::Number(value) => (numbers, number) = (numbers + 1, value),
            Token::Name => return false,
            Token::Symbol('[' | ']' | '\'' | '"' | '?') => {}
            _ if sound.clone().any(|(_, known)| known == part) => {}
            Token::Word if is_slip(part) => slips += 1,
            _ => return false,
        }
    }
    let bracketed = scrap.contains(['(', '[']) && scrap.contains(',');
    match (numbers, slips) {
        // A letter alone is a column, unless it is the X or O of a drawing.
        (0, _) => {
            slips == 1 && scrap.contains(|it| matches!(it, 'A'..='H' | 'a'..='h' | '0'..='9'))
        }
        (1, 0) => bracketed || !is_count(number),
        (2, 0) => bracketed,
        _ => slips > 0,
    }
}

/// A damaged entry just before or after `list`, which is part of `source`.
pub fn damaged_end<'a>(
    source: &'a str,
    list: &'a str,
    is_count: &dyn Fn(i32) -> bool,
) -> Option<&'a str> {
    let first_line = lines(list).next()?;
    let filled = |line: &&str| !line.trim_ascii().is_empty();
    let above = before(source, list).rsplit(['\n', '\r']).skip(1).find(filled);
    let below = lines(after(source, list)).skip(1).find(filled);
    let mut neighbours = [above, below].into_iter().flatten();
    neighbours.find(|line| is_damaged(line, first_line, is_count)).or_else(|| {
        // Where squares share a line with nothing to label them, so may a damaged one.
        let mut entries = entries(first_line);
        let mut square = || entries.next().filter(is_square).map(|(_, part)| part);
        let (first, _, third) = (square()?, square()?, square()?);
        let tail = &list[list.floor_char_boundary(list.len().saturating_sub(LONGEST))..];
        let (_, last) = Items::new(tail).filter(is_square).last()?;
        let ends = [
            before(source, first).rsplit(['\n', '\r', ':']).next(),
            lines(after(source, last)).next(),
        ];
        let sound = spanning(source, first, third);
        ends.into_iter().flatten().find(|end| is_damaged(end, sound, is_count))
    })
}

/// The items of a line from its first square on, without the links.
fn entries(line: &str) -> impl Iterator<Item = (Item, &str)> {
    Items::new(line).skip_while(|item| !is_square(item)).filter(|&(item, _)| item != Item::Link)
}

fn is_square((item, _): &(Item, &str)) -> bool {
    matches!(item, Item::Name | Item::Pair(..))
}

/// Whether `word` is a square or number mistyped: `A`, `O`, `3A`, `1.2` or `Bl`.
fn is_slip(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [_] | [b'0'..=b'9', _]
            | [b'0'..=b'9', b'.' | b'0'..=b'9', _]
            | [b'A'..=b'H' | b'a'..=b'h', b'l' | b'I' | b'O' | b'S' | b'Z' | b'z']
    )
}
