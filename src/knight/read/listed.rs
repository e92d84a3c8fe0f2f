//! From a list of squares to a tour: how its numbers count, and on which board.

use super::claim::{Reading, Text};
use super::doubts::in_their_corner;
use super::rows::counts_along;
use crate::board::read::{Counting, List, Listed, Misread, before};
use crate::board::{Board, InputFault, Size, Square, read_size};
use crate::game::ReadAs;
use crate::knight::Answer;
use crate::knight::check::is_jump;

/// The squares of the smallest rectangle that has a tour, a single square apart.
const SMALLEST_TOUR: usize = 12;

/// The tour that `list` means. It stands at `place` in the text.
pub fn reading<'a>(
    list: &Listed,
    given: Option<&Board>,
    read_as: ReadAs,
    place: &str,
) -> Result<Reading<'a>, Misread> {
    let board = given.cloned().unwrap_or_else(|| Board::open(Size::CHESS));
    let on_board = |counting: Counting, written: &[Square]| {
        let squares = without_return(counting.squares(written), &board);
        Answer::new(board.clone(), squares)
    };
    let is_count = |at: &&Square| is_a_count(**at, board.size());
    let counts = list.written.iter().rev().take(3).take_while(is_count).count();
    let mut tries =
        list.countings().flat_map(|counting| (0..=counts).map(move |counts| (counting, counts)));
    let proven = tries.find_map(|(counting, counts)| {
        let written = &list.written[..list.written.len() - counts];
        let own = || own_board(counting.squares(written), list).filter(|_| given.is_none());
        let whole = Some(on_board(counting, written)).filter(Answer::is_whole);
        Some((counting, whole.or_else(|| own().filter(Answer::is_whole))?))
    });
    let fills_its_own = || {
        let own = |counting: Counting| {
            Some((counting, own_board(counting.squares(&list.written), list)?))
        };
        list.countings().filter(|_| given.is_none()).find_map(own).filter(|it| it.1.mostly_jumps())
    };
    let (counting, answer) = match proven.or_else(fills_its_own) {
        Some(found) => found,
        None => {
            let counting = clearest(list, &board).map_err(|fault| fault.at(place))?;
            (counting, on_board(counting, &list.written))
        }
    };
    if is_something_else(&answer) {
        return Err(InputFault::UnclearNumbers.at(place));
    }
    let is_open = list.countings().any(|counting| counting.column_first);
    let answer =
        Answer { counting: list.in_numbers.then_some(counting), may_turn: is_open, ..answer };
    Ok(Reading::of(answer, read_as.counted(counting)))
}

/// Whether two numbers are counts of tries, which lie further off the board than any jump leads.
pub fn is_a_count(at: Square, size: Size) -> bool {
    let beyond = size.rows().max(size.columns()).cast_signed() + 2;
    at.row.cast_signed() > beyond || at.column.cast_signed() > beyond
}

/// The counting of a list that is no whole tour however it counts.
fn clearest(list: &Listed, board: &Board) -> Result<Counting, InputFault> {
    let size = board.size();
    let misfits = |counting: Counting| {
        list.written.iter().filter(|&&square| !board.is_free(counting.square(square))).count()
    };
    let is_long = list.written.len() * 2 > board.free_count();
    let best = list.countings().min_by_key(|&counting| misfits(counting)).unwrap_or_default();
    let plain = misfits(Counting::PLAIN);
    if is_long && plain > misfits(best) + 1 {
        return Ok(best);
    }
    let counting = list.counting_on(size)?;
    if counting == Counting::PLAIN
        && best.column_first
        && misfits(best) == 0
        && (is_long || plain > 1)
    {
        return Err(InputFault::UnclearAxes { size });
    }
    Ok(counting)
}

/// Whether a long list is too unlike a tour to be called a wrong one.
fn is_something_else(answer: &Answer) -> bool {
    let Answer { board, squares, .. } = answer;
    let outside = squares.iter().filter(|&&square| !board.size().contains(square)).count();
    let jumps = squares.windows(2).filter(|pair| is_jump(pair[0], pair[1])).count();
    squares.len() >= SMALLEST_TOUR
        && jumps * 2 < squares.len()
        && (squares.len() > board.size().area() + 1 || outside * 3 > squares.len())
}

/// The squares on the rectangle that they cover, if it lies in the corner from which they count.
fn own_board(squares: Vec<Square>, list: &Listed) -> Option<Answer> {
    let (size, moved) = in_their_corner(&squares).filter(|it| it.0.area() >= SMALLEST_TOUR)?;
    // A name's row counts up from the bottom of a chessboard, so it may be negative.
    let top = if list.in_numbers { 0 } else { Size::CHESS.rows().wrapping_sub(size.rows()) };
    let in_corner = squares[0] == Square::new(moved[0].row.wrapping_add(top), moved[0].column);
    // A row or column with few squares in it is a step off the board, or shows a larger board.
    let is_covered = |line: fn(&Square) -> u16, lines: u16, length: u16| {
        let mut counts = vec![0; lines.into()];
        moved.iter().for_each(|square| counts[usize::from(line(square))] += 1);
        counts.iter().all(|&count| count * 3 > usize::from(length))
    };
    let is_own = in_corner
        && moved.len() * 3 > size.area() * 2
        && is_covered(|square| square.row, size.rows(), size.columns())
        && is_covered(|square| square.column, size.columns(), size.rows());
    let board = is_own.then(|| Board::open(size))?;
    let squares = without_return(moved, &board);
    Some(Answer::new(board, squares))
}

/// Drops the jump back to the start with which a closed tour may be written.
fn without_return(mut squares: Vec<Square>, board: &Board) -> Vec<Square> {
    if let [first, .., last, again] = squares[..]
        && first == again
        && is_jump(last, first)
        && squares.len() == board.free_count() + 1
    {
        squares.pop();
    }
    squares
}

/// The tour in a list that the common reader has found.
pub fn of_list<'a>(list: &List, text: &Text) -> Result<Reading<'a>, Misread> {
    let (size, given, read_as) = (text.size(), text.given, ReadAs::of_style(list.style));
    let mut listed = list.clone().alone()?;
    // Move numbers that run past the last row are no rows.
    let rows = listed.written.iter().map(|square| i32::from(square.row));
    if listed.written.len() > usize::from(size.rows()) + 1
        && listed.in_numbers
        && counts_along(rows)
    {
        return Err(InputFault::MissingColumn.at(list.text));
    }
    let found = reading(&listed, given, read_as.clone(), list.text);
    if found.as_ref().is_ok_and(Reading::is_proven) {
        return found;
    }
    // Counted from 1, a tour from the last corner starts with a line that looks like the size.
    let above = before(text.all, list.text).trim_ascii_end().rsplit(['\n', '\r']).next();
    if above.is_some_and(|line| read_size(line) == Ok(size)) {
        listed.written.insert(0, Square::new(size.rows(), size.columns()));
        let longer = reading(&listed, given, read_as, list.text);
        return longer.ok().filter(Reading::is_proven).map_or(found, Ok);
    }
    found
}
