//! From a list of squares to a tour: how its numbers count, and on which board.

use super::claim::Reading;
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
    // Counts of tries may follow a whole tour. They lie further off than any jump leads.
    let beyond = board.size().rows().max(board.size().columns()).cast_signed() + 2;
    let is_count = |at: &&Square| at.row.cast_signed() > beyond || at.column.cast_signed() > beyond;
    let counts = list.written.iter().rev().take(3).take_while(is_count).count();
    let mut tries =
        list.countings().flat_map(|counting| (0..=counts).map(move |counts| (counting, counts)));
    let proven = tries.find_map(|(counting, counts)| {
        let written = &list.written[..list.written.len() - counts];
        let own = || own_board(counting.squares(written), list).filter(|_| given.is_none());
        let whole = Some(on_board(counting, written)).filter(Answer::is_whole);
        Some((counting, whole.or_else(|| own().filter(Answer::is_whole))?))
    });
    let (counting, answer) = match proven {
        Some(proven) => proven,
        None => {
            let counting = clearest(list, &board).map_err(|fault| fault.at(place))?;
            (counting, on_board(counting, &list.written))
        }
    };
    let is_open = list.countings().any(|counting| counting.column_first);
    let answer =
        Answer { counting: list.in_numbers.then_some(counting), may_turn: is_open, ..answer };
    Ok(Reading::of(answer, read_as.counted(counting)))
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

/// The squares on the rectangle that they fill, if it lies in the corner from which they count.
fn own_board(squares: Vec<Square>, list: &Listed) -> Option<Answer> {
    // A name's row counts up from the bottom of a chessboard, so it may be negative.
    let rows = || squares.iter().map(|square| square.row.cast_signed());
    let (top, bottom) = (rows().min()?, rows().max()?);
    let in_corner = if list.in_numbers {
        top == 0
    } else {
        bottom == Size::CHESS.bottom_left().row.cast_signed()
    };
    let width = usize::from(squares.iter().map(|square| square.column).max()?) + 1;
    let size = Size::new(usize::from(bottom.abs_diff(top)) + 1, width).ok()?;
    (in_corner && (SMALLEST_TOUR..=squares.len()).contains(&size.area())).then(|| {
        let moved = |at: &Square| Square::new(at.row.wrapping_sub(top.cast_unsigned()), at.column);
        let board = Board::open(size);
        let squares = without_return(squares.iter().map(moved).collect(), &board);
        Answer::new(board, squares)
    })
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
pub fn of_list<'a>(list: &List, given: Option<&Board>) -> Result<Reading<'a>, Misread> {
    let size = given.map_or(Size::CHESS, Board::size);
    let mut listed = list.clone().walk(size)?;
    // Move numbers that run past the last row are no rows.
    let rows = listed.written.iter().map(|square| i32::from(square.row));
    if listed.written.len() > usize::from(size.rows()) + 1
        && listed.in_numbers
        && counts_along(rows)
    {
        return Err(InputFault::MissingColumn.at(list.text));
    }
    let found = reading(&listed, given, ReadAs::list(), list.text);
    if found.as_ref().is_ok_and(Reading::is_proven) {
        return found;
    }
    // Counted from 1, a tour from the last corner starts with a line that looks like the size.
    let above = before(list.source, list.text).trim_ascii_end().rsplit(['\n', '\r']).next();
    if above.is_some_and(|line| read_size(line) == Ok(size)) {
        listed.written.insert(0, Square::new(size.rows(), size.columns()));
        let longer = reading(&listed, given, ReadAs::list(), list.text);
        return longer.ok().filter(Reading::is_proven).map_or(found, Ok);
    }
    found
}
