//! A chess game in PGN, whose first square is only in its FEN tag.

use crate::board::read::{Claim, List, Source, after, lines, read_list};
use crate::board::{InputFault, Size, Square};
use crate::game::ReadAs;
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::listed::reading;
use crate::message::message;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    let Some((_, fen)) = text.all.split_once("[FEN \"") else { return Claim::NotMine };
    let Some(start) = knight(fen, text.size()) else { return Claim::NotMine };
    let is_tag = |line: &&str| line.trim_ascii_start().starts_with('[');
    let last_tag = lines(text.all).filter(is_tag).last();
    let moves = last_tag.map_or(fen, |tag| after(text.all, tag));
    let list = read_list(&Source { text: moves, ..text.source() }).or_refuse(InputFault::NoSquares);
    let tour = list.and_then(List::alone).and_then(|mut listed| {
        if listed.written.first() != Some(&start) {
            listed.written.insert(0, start);
        }
        reading(&listed, text.given, ReadAs::new("pgn", message!("read-as-pgn")), moves)
    });
    tour.into()
}

/// The square of the first knight in a position. Its ranks count from the bottom, as names do.
fn knight(fen: &str, size: Size) -> Option<Square> {
    let ranks = fen.split([' ', '"']).next()?.rsplit('/');
    ranks.zip(1..=Size::MAX_SIDE).find_map(|(rank, number)| {
        let (left, _) = rank.split_once(['N', 'n'])?;
        let empty = left.split(char::is_alphabetic).filter_map(|count| count.parse::<u16>().ok());
        let pieces = u16::try_from(left.matches(char::is_alphabetic).count()).ok()?;
        Some(Square::new(size.rows().wrapping_sub(number), empty.fold(pieces, u16::saturating_add)))
    })
}
