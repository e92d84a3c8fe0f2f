//! Every square on a line of its own, in the board's order, with the turn on which it was reached.

use crate::board::read::{Token, lines, named, square_at, tokens};
use crate::board::{Board, Size, Square};
use crate::game::ReadAs;
use crate::knight::read::claim::{Claim, Reading, Text};
use crate::knight::read::numbered::{Numbered, UNVISITED};
use crate::message::message;

/// Fewer lines could be in order by chance.
const FEWEST: usize = 8;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<'a> {
    [2, 0].into_iter().find_map(|turn_at| reading(text, turn_at)).into()
}

/// The reading in which the turn stands at `turn_at` among a line's three numbers.
fn reading<'a>(text: &Text<'a, '_>, turn_at: usize) -> Option<Reading<'a>> {
    let mut entries = Vec::new();
    for (square, turn) in lines(text.all).filter_map(|line| entry(line, turn_at, text.size())) {
        // The next square in the board's order is never a jump away, as the next of a list is.
        let jumps =
            |&(last, _): &(Square, i32)| last.row != square.row && last.column != square.column;
        if entries.len() == 1 && entries.last().is_some_and(jumps) {
            entries.clear();
        }
        entries.push((square, turn));
    }
    let beside = |pair: &&[(Square, i32)]| {
        pair[0].0.row.abs_diff(pair[1].0.row) as usize
            + pair[0].0.column.abs_diff(pair[1].0.column) as usize
            == 1
    };
    if entries.len() < FEWEST || entries.windows(2).filter(beside).count() * 2 < entries.len() {
        return None;
    }
    let rows = || entries.iter().map(|(square, _)| square.row.cast_signed());
    let columns = || entries.iter().map(|(square, _)| square.column.cast_signed());
    let (top, left) = (rows().min()?, columns().min()?);
    let side = |last: i16, first: i16| usize::from(last.abs_diff(first)) + 1;
    let size = Size::new(side(rows().max()?, top), side(columns().max()?, left)).ok()?;
    if size.area() > entries.len() * 2 || text.given.is_some_and(|given| Board::size(given) != size)
    {
        return None;
    }
    let mut numbers = vec![None; size.area()];
    for (&(_, turn), (row, column)) in entries.iter().zip(rows().zip(columns())) {
        let cell = &mut numbers[size.index(Square::new(row.abs_diff(top), column.abs_diff(left)))];
        if cell.replace(turn).is_some() {
            return None;
        }
    }
    let numbers = numbers.into_iter().map(|turn| turn.unwrap_or(UNVISITED)).collect();
    let tour = Numbered { text: text.all, size, numbers }.answer(text.given).ok()?;
    Some(Reading::of(tour, ReadAs::new("turns", message!("read-as-turns"))))
}

/// The square and the turn of a line that has three numbers, or a name and one number.
fn entry(line: &str, turn_at: usize, size: Size) -> Option<(Square, i32)> {
    let (mut numbers, mut name) = (Vec::new(), None);
    for (token, part) in tokens(line) {
        match token {
            Token::Number(1)
                if line.trim_ascii_end().ends_with(" -1")
                    && numbers.len() + 2 * usize::from(name.is_some()) == 2 =>
            {
                numbers.push(UNVISITED);
            }
            Token::Number(number) if numbers.len() < 3 => numbers.push(number),
            Token::Name if name.is_none() => name = Some(named(part, size)),
            Token::Number(_) | Token::Name => return None,
            Token::Word | Token::Symbol(_) => {}
        }
    }
    match (name, &numbers[..], turn_at) {
        (Some(square), &[turn], _) => Some((square, turn)),
        (None, &[turn, row, column], 0) | (None, &[row, column, turn], _) => {
            Some((square_at(row, column), turn))
        }
        _ => None,
    }
}
