//! Numbered boards with empty cells between their commas, tabs or bars.
//!
//! An empty cell is an unvisited square, since that is what a stuck knight leaves. But he seldom
//! leaves a pattern that looks the same upside down, so such a pattern is one of holes.

use crate::board::read::Claim;
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::numbered::{BLANK, HOLE, Numbered, read_as, read_as_with_blank_holes};
use crate::knight::read::stacks::{Blanks, boards, reading};

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    let found = boards(text.all, Blanks::Squares);
    let Some(boards) = found.filter(|boards| boards.iter().any(has_empty_squares)) else {
        return Claim::NotMine;
    };
    if text.given.is_none() && boards.last().is_some_and(has_a_pattern) {
        let boards = boards.into_iter().map(|board| board.replacing(BLANK, HOLE)).collect();
        return reading(boards, None, read_as_with_blank_holes()).into();
    }
    reading(boards, text.given, read_as()).into()
}

/// Whether some column is empty only in part. Padding is the same in every row.
fn has_empty_squares(board: &Numbered) -> bool {
    let below = board.numbers.iter().skip(board.size.columns().into());
    board.numbers.iter().zip(below).any(|(&one, &other)| (one == BLANK) != (other == BLANK))
}

fn has_a_pattern(board: &Numbered) -> bool {
    board.has_pattern_of(BLANK) && board.numbers.iter().filter(|&&cell| cell == BLANK).count() > 1
}
