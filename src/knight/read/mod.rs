//! Reading someone's tour: a numbered board, a list of squares, a move table, or a list and a board.

mod numbered;

use self::numbered::Numbered;
use super::Answer;
use super::check::is_jump;
use crate::board::read::{
    List, Misread, SQUARE_KEYS, Style, after, before, chunks, json_list, lines, number, reading,
};
use crate::board::{Board, InputError, InputFault, Size, Square, read_size};

/// Reads a tour of `board`. Without a board, a numbered board shows its own size and holes.
///
/// ```
/// let answer = boardwalk::knight::read_answer("1  4  7\n6 --  2\n3  8  5\n", None)?;
/// assert_eq!((answer.squares.len(), answer.board.free_count()), (8, 8));
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn read_answer(text: &str, board: Option<&Board>) -> Result<Answer, InputError> {
    reading(text, |text| {
        if let Some(squares) = json_list(text, SQUARE_KEYS) {
            let stated = json_list(text, &["size"]).and_then(|size| read_size(size).ok());
            read(squares, board.cloned().or(stated.map(Board::open)).as_ref())
        } else if text.contains("\"outcome\":") {
            Err(InputFault::NoSquares.into())
        } else {
            read(json_list(text, &["board", "grid"]).unwrap_or(text), board)
        }
    })
}

fn read(text: &str, given: Option<&Board>) -> Result<Answer, Misread> {
    let size = given.map_or(Size::CHESS, Board::size);
    let list = List::read(text, size, 1);
    let is_damaged_list = list.style == Style::Spelt && list.error.is_some();
    let surely_a_list = match list.style {
        _ if is_damaged_list && lines(text.trim_ascii()).nth(1).is_none() => true,
        // No knight keeps to one column, but a board with decimal commas seems to: `1,0;4,0;7,0`.
        Style::Spelt if list.squares.iter().all(|at| at.column == 0) && text.contains(",0") => {
            false
        }
        Style::Spelt => list.squares.len() > 2,
        Style::Numbered { headed } => headed || list.squares.len() > 3,
        Style::Bare { .. } => false,
    };
    if surely_a_list {
        let mut beside = [after(text, list.text), before(text, list.text)].into_iter();
        let numbered = beside.find_map(|part| {
            let numbered = Numbered::read(part, given, &list.squares).ok()?;
            // A count or a size may stand beside a list too.
            (numbered.numbers.len() >= list.squares.len() && numbered.numbers.contains(&1))
                .then_some(numbered)
        });
        return match numbered {
            Some(mut numbered) => {
                // A whole table tells whether the board's one 0 is a move.
                if list.style == (Style::Numbered { headed: true }) {
                    numbered.unvisit_zero_beyond(list.squares.len());
                }
                agreeing(text, list, numbered.answer(given)?)
            }
            None => listed(list, given),
        };
    }

    let in_pairs = matches!(list.style, Style::Spelt | Style::Bare { width: 2 });
    let reads_as_list = list.error.is_none()
        && !list.squares.is_empty()
        && (in_pairs || list.squares.iter().all(|&square| size.contains(square)));
    match Numbered::read(text, given, &[]) {
        Ok(numbered) if !reads_as_list && !is_damaged_list || numbered.beats(list.style, given) => {
            numbered.answer(given)
        }
        Err(Misread { fault: InputFault::NoGrid, .. }) | Ok(_) => listed(list, given),
        Err(_) if list.style == Style::Spelt && numbers_are_few(text) => listed(list, given),
        Err(_) if list.style != Style::Spelt && (reads_as_list || in_pairs) => listed(list, given),
        Err(misread) => Err(misread),
    }
}

/// Whether `text` has too few numbers for a board with a square or two in its title.
fn numbers_are_few(text: &str) -> bool {
    chunks(text).filter_map(number).nth(8).is_none()
}

fn listed(list: List, given: Option<&Board>) -> Result<Answer, Misread> {
    let board = given.cloned().unwrap_or_else(|| Board::open(Size::CHESS));
    let squares = without_return(list.walk(board.size())?, &board);
    Ok(Answer { board, squares, flaw: None, after_repeat: None })
}

/// The numbered board's answer, if the list beside it tells the same tour.
fn agreeing<'a>(text: &'a str, mut list: List<'a>, numbered: Answer) -> Result<Answer, Misread> {
    let size = numbered.board.size();
    if list.style == Style::Spelt {
        list = List::read(text, size, 1);
    } else {
        // The board's own lines are what stopped the table.
        list.error = None;
    }
    // The board shows whether an entry is missing.
    list.source = list.text;
    let place = list.text.trim_ascii_start();
    let squares = without_return(list.walk(size)?, &numbered.board);
    // A list of jumps may leave out the start.
    let skipped = usize::from(numbered.squares.get(1..) == Some(&squares));
    let shown = &numbered.squares[skipped..];
    if numbered.flaw.is_some() || squares == shown {
        return Ok(numbered);
    }
    let step = 1 + squares.iter().zip(shown).take_while(|(a, b)| a == b).count();
    Err(InputFault::ListAndBoardDiffer { step }.at(place))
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
