//! One numbered board in any layout that a grid may have: nested, on one line, or very small.

use crate::board::read::{Claim, List, Misread, Style, chunks, number};
use crate::board::{Board, InputFault};
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::numbered::{Numbered, are_move_numbers, read_as};

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    let list = text.list().reading();
    let style = list.map(|list| list.style);
    let is_damaged = |list: &List| list.beside.is_some();
    let is_spelt = style == Some(Style::Spelt)
        || matches!(text.list(), Claim::Damaged(it) if !matches!(it.fault, InputFault::WrongCount { .. }));
    let in_pairs = is_spelt || style == Some(Style::Bare { width: 2 });
    let reads_as_list = list.is_some_and(|list| {
        !is_damaged(list) && (in_pairs || list.squares().iter().all(|&at| text.size().contains(at)))
    });
    match Numbered::read(text.all, text.given, &[]) {
        Ok(board) => {
            let is_only_reading = !(reads_as_list || is_spelt);
            // A lone 1 is a whole tour, which must not outweigh a list beside it.
            let is_scrap = board.numbers.len() < list.map_or(0, |list| list.squares().len());
            if is_scrap || !is_only_reading && !is_no_list(&board, style, text.given) {
                Claim::NotMine
            } else if is_doubtful(&board, text.given) {
                Claim::Damaged(InputFault::UnclearNumbers.at(board.text))
            } else {
                board.answer(text.given).map(|tour| Reading::of(tour, read_as())).into()
            }
        }
        Err(Misread { fault: InputFault::NoGrid, .. }) => Claim::NotMine,
        Err(_) if is_spelt && (list.is_none() || numbers_are_few(text.all)) => Claim::NotMine,
        Err(_) if !is_spelt && (reads_as_list || in_pairs) => Claim::NotMine,
        Err(misread) => Claim::Damaged(misread),
    }
}

/// Whether `board` has the numbers and the shape of a board, though it reads as a list too.
fn is_no_list(board: &Numbered, style: Option<Style>, given: Option<&Board>) -> bool {
    // Rows and columns come up again and again in a list, but move numbers do not.
    let visited = board.numbers.iter().filter(|&&number| number > 0).count();
    let highest = board.numbers.iter().max().map_or(0, |&highest| highest.max(0) as usize);
    let has_shape = board.size.rows() > 1 && board.size.columns() > 2;
    highest * 2 > visited
        && (given.map(Board::size) == Some(board.size)
            || has_shape && !matches!(style, Some(Style::Numbered { .. })))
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
