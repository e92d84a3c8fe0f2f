//! Numbered boards in columns of spaces, with nothing at all printed for a hole or an unvisited square.

use std::ops::Range;

use crate::board::Size;
use crate::board::read::{Claim, before, lines, number};
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::numbered::{BLANK, Numbered, UNSURE, read_as_with_blank_holes};
use crate::knight::read::stacks::reading;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    let (mut boards, mut block) = (Vec::new(), Vec::new());
    for line in lines(text.all).chain([""]) {
        if !line.trim_ascii().is_empty() && numbers(line).all(|(_, number)| number.is_some()) {
            block.push(line);
            continue;
        } else if block.len() > 2 {
            let Some(board) = board(&block) else { return Claim::NotMine };
            boards.push(board);
        }
        block.clear();
    }
    let has_blanks = |board: &Numbered| board.numbers.contains(&BLANK);
    let is_legal = |board: &Numbered| board.is_whole() || board.legal_length() > 5;
    let fits = |board: &Numbered| match text.given {
        // A row that is only short must not pass for one with a hole.
        Some(given) if given.size() == board.size => {
            is_legal(board)
                || board
                    .size
                    .squares()
                    .zip(&board.numbers)
                    .all(|(at, &cell)| (cell == BLANK) != given.is_free(at))
        }
        _ => is_legal(board),
    };
    if !boards.iter().any(|board| has_blanks(board) && fits(board)) {
        return Claim::NotMine;
    }
    let boards = boards.into_iter().map(|board| board.replacing(BLANK, UNSURE)).collect();
    reading(boards, text.given, read_as_with_blank_holes()).into()
}

/// Where each word of a line stands, and its number if it is one.
fn numbers(line: &str) -> impl Iterator<Item = (Range<usize>, Option<i32>)> {
    line.split(' ').filter(|word| !word.is_empty()).map(move |word| {
        let start = before(line, word).len();
        (start..start + word.len(), number(word).filter(|&number| number >= -1))
    })
}

/// The board whose columns are the stretches in which some line has a digit.
fn board<'a>(block: &[&'a str]) -> Option<Numbered<'a>> {
    Size::new(block.len(), 1).ok()?;
    let mut inked = vec![false; block.iter().map(|line| line.len()).max()? + 1];
    for (place, _) in block.iter().flat_map(|line| numbers(line)) {
        inked[place].fill(true);
    }
    let ends: Vec<_> = (1..inked.len()).filter(|&at| inked[at - 1] && !inked[at]).collect();
    let size = Size::new(block.len(), ends.len()).ok()?;
    let mut cells = vec![BLANK; size.area()];
    for (row, line) in cells.chunks_mut(ends.len()).zip(block) {
        for (place, number) in numbers(line) {
            let cell = &mut row[ends.partition_point(|&end| end < place.end)];
            *cell = number.filter(|_| *cell == BLANK)?;
        }
    }
    Some(Numbered { text: block[0], size, numbers: cells })
}
