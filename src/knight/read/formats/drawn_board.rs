//! One numbered board in any layout that a grid may have: nested, on one line, or very small.

use crate::board::read::{List, Misread, Style, chunks, number};
use crate::board::{Board, InputFault};
use crate::knight::read::claim::{Claim, Reading, Text};
use crate::knight::read::numbered::{Numbered, are_move_numbers, read_as};

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<'a> {
    let list = text.list();
    let is_spelt = list.style == Style::Spelt;
    let in_pairs = is_spelt || list.style == Style::Bare { width: 2 };
    let reads_as_list = list.error.is_none()
        && !list.squares.is_empty()
        && (in_pairs || list.squares.iter().all(|&square| text.size().contains(square)));
    match Numbered::read(text.all, text.given, &[]) {
        Ok(board) => {
            let is_only_reading = !(reads_as_list || is_spelt && list.error.is_some());
            // A lone 1 is a whole tour, which must not outweigh a list beside it.
            let is_scrap = board.numbers.len() < list.squares.len();
            if is_scrap || !is_only_reading && !is_no_list(&board, list, text.given) {
                Claim::NotMine
            } else if is_doubtful(&board, text.given) {
                Claim::Damaged(InputFault::UnclearNumbers.at(board.text))
            } else {
                board.answer(text.given).map(|tour| Reading::of(tour, read_as())).into()
            }
        }
        Err(Misread { fault: InputFault::NoGrid, .. }) => Claim::NotMine,
        Err(_) if is_spelt && numbers_are_few(text.all) => Claim::NotMine,
        Err(_) if !is_spelt && (reads_as_list || in_pairs) => Claim::NotMine,
        Err(misread) => Claim::Damaged(misread),
    }
}

/// Whether `board` has the numbers and the shape of a board, though it reads as a `list` too.
fn is_no_list(board: &Numbered, list: &List, given: Option<&Board>) -> bool {
    // Rows and columns come up again and again in a list, but move numbers do not.
    let visited = board.numbers.iter().filter(|&&number| number > 0).count();
    let highest = board.numbers.iter().max().map_or(0, |&highest| highest.max(0) as usize);
    let has_shape = board.size.rows() > 1 && board.size.columns() > 2;
    highest * 2 > visited
        && (given.map(Board::size) == Some(board.size)
            || has_shape && !matches!(list.style, Style::Numbered { .. }))
}

/// Whether the numbers are so unlike one tour's that they may be something else, misread.
fn is_doubtful(board: &Numbered, given: Option<&Board>) -> bool {
    let area = board.numbers.len();
    let too_large = board.numbers.iter().filter(|&&number| number > 0 && number as usize > area);
    given.is_none()
        && area > 2
        && (too_large.count() * 2 > area || area > 8 && !are_move_numbers(&board.numbers))
}

/// Whether `text` has too few numbers for a board with a square or two in its title.
fn numbers_are_few(text: &str) -> bool {
    chunks(text).filter_map(number).nth(8).is_none()
}
