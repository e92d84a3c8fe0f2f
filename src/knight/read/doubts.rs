//! Wrong tours that are right ones if read in another way. They get no verdict.

use super::claim::{Reading, Text};
use crate::board::read::among;
use crate::board::{Board, Grid, InputFault, Size, Square};
use crate::knight::Answer;

/// Words with which a program says that its tour is unfinished.
const STUCK: &[&str] = &["stuck", "trapped", "failed", "unfinished", "incomplete"];

/// The other way to take `reading`, if it has no whole tour.
pub fn doubt(reading: &Reading, text: &Text) -> Option<InputFault> {
    let tour = reading.tours.first().filter(|_| !reading.is_proven())?;
    let is_given = text.given.is_some();
    let owns_up = || text.all.split(|it: char| !it.is_alphabetic()).any(|word| among(word, STUCK));
    if !is_given && reading.tours.iter().all(may_have_holes) && !owns_up() {
        let count = tour.board.free_count() - tour.squares.len();
        Some(InputFault::UnclearHoles { count, size: tour.board.size() })
    } else if is_given && reading.tours.iter().all(tours_a_mirror_image) {
        Some(InputFault::UnclearOrientation)
    } else {
        reading.tours.iter().all(is_a_search).then_some(InputFault::UnclearRetreats)
    }
}

/// Whether the squares that a legal walk leaves out may be holes.
///
/// A stuck knight seldom leaves a symmetric pattern, or just the margins of a rectangle.
fn may_have_holes(tour: &Answer) -> bool {
    let Some((size, squares)) = in_their_corner(&tour.squares).filter(|_| tour.is_legal()) else {
        return false;
    };
    let mut visited = Grid::new(size);
    squares.iter().for_each(|&square| visited.set(square, true));
    let is_symmetric = |flips| squares.iter().all(|&at| visited.get(flipped(at, size, flips)));
    let is_a_pattern = (tour.board.blocked().count() == 0 || size != tour.board.size())
        && squares.len() > (size.area() / 2).max(7)
        && squares.len() + 1 < tour.board.free_count()
        && FLIPS[1..].iter().copied().any(is_symmetric);
    tour.has_unsure_marks || is_a_pattern
}

/// Whether the tour is a whole one of its board turned or mirrored, as when rank 1 is at the top.
fn tours_a_mirror_image(tour: &Answer) -> bool {
    let is_full = tour.flaw.is_none() && tour.squares.len() == tour.board.free_count();
    let turned = Vec::from_iter(tour.squares.iter().map(|at| Square::new(at.column, at.row)));
    let fits = |squares: &[Square], flips| {
        in_their_corner(squares).is_some_and(|(size, squares)| {
            is_whole(&tour.board, squares.iter().map(|&at| flipped(at, size, flips)).collect())
        })
    };
    // A tour that has only slid off the board is plainly wrong.
    is_full
        && !fits(&tour.squares, FLIPS[0])
        && FLIPS.iter().any(|&flips| fits(&tour.squares, flips) || fits(&turned, flips))
}

/// Whether the list may be every try of a search that ends in a tour.
///
/// A square on the final path is never tried again, so the last visits are that path.
fn is_a_search(tour: &Answer) -> bool {
    let (size, squares) = (tour.board.size(), &tour.squares);
    if squares.len() <= tour.board.free_count() + 1 || !squares.iter().all(|&at| size.contains(at))
    {
        return false;
    }
    let (mut seen, mut path) = (Grid::new(size), Vec::new());
    for &square in squares.iter().rev() {
        path.extend((!seen.get(square)).then_some(square));
        seen.set(square, true);
    }
    path.last() == squares.first() && is_whole(&tour.board, path)
}

fn is_whole(board: &Board, squares: Vec<Square>) -> bool {
    Answer::new(board.clone(), squares).is_whole()
}

/// Whether top and bottom change places, and whether left and right do.
const FLIPS: [(bool, bool); 4] = [(false, false), (true, false), (false, true), (true, true)];

fn flipped(square: Square, size: Size, (down, across): (bool, bool)) -> Square {
    let flip = |at: u16, side: u16, flips| if flips { side - 1 - at } else { at };
    Square::new(flip(square.row, size.rows(), down), flip(square.column, size.columns(), across))
}

/// The smallest rectangle round `squares`, and their places in it. A row may be negative.
pub fn in_their_corner(squares: &[Square]) -> Option<(Size, Vec<Square>)> {
    let rows = || squares.iter().map(|square| square.row.cast_signed());
    let columns = || squares.iter().map(|square| square.column.cast_signed());
    let (top, left) = (rows().min()?, columns().min()?);
    let side = |last: i16, first: i16| usize::from(last.abs_diff(first)) + 1;
    let size = Size::new(side(rows().max()?, top), side(columns().max()?, left)).ok()?;
    let moved = |(row, column): (i16, i16)| Square::new(row.abs_diff(top), column.abs_diff(left));
    Some((size, rows().zip(columns()).map(moved).collect()))
}
