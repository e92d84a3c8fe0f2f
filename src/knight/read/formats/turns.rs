//! Every square on a line of its own, in the board's order, with the turn on which it was reached.

use crate::board::read::{Claim, Token, lines, named, square_at, tokens};
use crate::board::{Board, Size, Square};
use crate::game::ReadAs;
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::doubts::in_their_corner;
use crate::knight::read::numbered::{Numbered, UNVISITED};
use crate::message::message;

/// Fewer lines could be in order by chance.
const FEWEST: usize = 8;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    [2, 0].into_iter().find_map(|turn_at| reading(text, turn_at)).into()
}

/// The reading in which the turn stands at `turn_at` among a line's three numbers.
fn reading<'a>(text: &Text<'a, '_>, turn_at: usize) -> Option<Reading<'a>> {
    let written = lines(text.all).flat_map(entries_of);
    let mut entries: Vec<_> =
        written.filter_map(|line| entry(line, turn_at, text.size())).collect();
    // A title may have three numbers too, but its square does not lead on to the board's first.
    if entries.first_chunk().is_some_and(|[title, first]| {
        title.0.row != first.0.row && title.0.column != first.0.column || title.0 == first.0
    }) {
        entries.remove(0);
    }
    // The next square in the board's order is beside the last, as the next of a list never is.
    let beside = |pair: &&[(Square, i32)]| are_beside(pair[0].0, pair[1].0);
    if entries.len() < FEWEST || entries.windows(2).filter(beside).count() * 2 < entries.len() {
        return None;
    }
    let (size, squares) = in_their_corner(&Vec::from_iter(entries.iter().map(|it| it.0)))?;
    if size.area() > entries.len() * 2 || text.given.is_some_and(|given| Board::size(given) != size)
    {
        return None;
    }
    let mut numbers = vec![None; size.area()];
    for (&(_, turn), square) in entries.iter().zip(squares) {
        let cell = &mut numbers[size.index(square)];
        if cell.replace(turn).is_some() {
            return None;
        }
    }
    let numbers = numbers.into_iter().map(|turn| turn.unwrap_or(UNVISITED)).collect();
    let tour = Numbered { text: text.all, size, numbers }.answer(text.given).ok()?;
    Some(Reading::of(tour, ReadAs::new("turns", message!("read-as-turns"))))
}

/// The entries of a line that is a dictionary, as `{(0, 0): 1, (0, 1): 4}` is, or else the line.
fn entries_of(line: &str) -> impl Iterator<Item = &str> {
    let is_dictionary = line.trim_ascii_start().starts_with("{(");
    line.split(move |symbol| is_dictionary && symbol == '(')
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

fn are_beside(one: Square, other: Square) -> bool {
    matches!((one.row.abs_diff(other.row), one.column.abs_diff(other.column)), (0, 1) | (1, 0))
}
