//! A board on which each square holds the number of the move that visits it.

use super::doubts::in_their_corner;
use crate::board::read::{Cell, Content, Misread, excerpt, read_table};
use crate::board::{Board, Grid, InputFault, Size, Square};
use crate::game::ReadAs;
use crate::knight::check::is_jump;
use crate::knight::{Answer, Flaw};
use crate::message::message;

/// A numbered board as it was written.
#[derive(Clone)]
pub struct Numbered<'a> {
    /// Where it starts.
    pub text: &'a str,
    pub size: Size,
    /// Each square's number, in reading order, or else one of the marks below.
    pub numbers: Vec<i32>,
}

pub const UNVISITED: i32 = -1;
pub const HOLE: i32 = -2;
/// An empty cell, which is unvisited unless a format makes it a hole.
pub const BLANK: i32 = -3;
/// A mark that people use for a hole as readily as for an unvisited square.
pub const UNSURE: i32 = -4;

/// What `cell`, written as `part`, means on a numbered board, if anything.
pub fn value(cell: Cell, part: &str) -> Option<i32> {
    match cell {
        Cell::Number(number @ UNVISITED..) => Some(number),
        Cell::Number(-9..) => Some(UNSURE),
        Cell::Symbol('-') if part.len() == 1 => Some(UNSURE),
        Cell::Blank => Some(BLANK),
        Cell::Symbol('.' | '_' | '·') => Some(UNVISITED),
        Cell::Symbol('-' | '#' | 'X' | '*' | '@' | '\u{2580}'..='\u{2bff}') => Some(HOLE),
        _ => None,
    }
}

impl<'a> Numbered<'a> {
    /// Reads the board in `text`. One written on a single line may take its shape from `listed`.
    pub fn read(text: &'a str, given: Option<&Board>, listed: &[Square]) -> Result<Self, Misread> {
        let table = read_table(text, Content::Numbers).map_err(|mut misread| {
            if let InputFault::StrayValue { found } = misread.fault {
                misread.fault = InputFault::NotAMoveNumber { found };
            }
            misread
        })?;
        let (mut numbers, mut start) = (Vec::with_capacity(table.size.area()), None);
        table.visit(&mut |_, cell, part| {
            start = start.or(Some(part));
            let stray = || InputFault::NotAMoveNumber { found: excerpt(part) }.at(part);
            numbers.push(value(cell, part).ok_or_else(stray)?);
            Ok(())
        })?;
        let mut size = table.size;
        // One number to a line shows no more of the shape than all on one line do.
        if size.rows() == 1 || size.columns() == 1 && listed.is_empty() && numbers.len() > 8 {
            let rows = listed.iter().map(|square| usize::from(square.row) + 1).max().unwrap_or(0);
            let side = numbers.len().isqrt();
            let shapes = [
                given.map(Board::size),
                Size::new(rows, numbers.len() / rows.max(1))
                    .ok()
                    .filter(|_| listed.len() == numbers.len()),
                Size::new(side, side).ok().filter(|_| side > 2 && rows != 1),
            ];
            size = shapes
                .into_iter()
                .flatten()
                .find(|shape| shape.area() == numbers.len())
                .unwrap_or(size);
        }
        let text = start.unwrap_or(text);
        let unshaped = size.rows() == 1 && given.is_none() && listed.is_empty();
        if unshaped && numbers.iter().any(|&number| number > 1) {
            return Err(InputFault::RowsNotShown.at(text));
        }
        Ok(Self { text, size, numbers })
    }

    /// Whether the numbers are a whole legal tour, with every other square taken as a hole.
    ///
    /// This shows that the rectangle is the right one, not that the tour is finished.
    pub fn is_whole(&self) -> bool {
        self.legal_length() * 2 > self.numbers.len()
    }

    /// How many squares the numbers visit, or 0 if they break a rule.
    pub fn legal_length(&self) -> usize {
        let (squares, flaw) = self.in_order();
        let is_legal = flaw.is_none() && squares.windows(2).all(|pair| is_jump(pair[0], pair[1]));
        if is_legal { squares.len() } else { 0 }
    }

    /// Whether the squares with `mark` look the same upside down, as a stuck knight's seldom do.
    pub fn has_pattern_of(&self, mark: i32) -> bool {
        let marked = self.numbers.iter().map(|&cell| cell == mark);
        marked.clone().eq(marked.rev()) && self.is_whole()
    }

    /// Whether several numbers are too large for the board, as when some of its rows are lost.
    pub fn overflows(&self) -> bool {
        let area = self.numbers.len();
        self.numbers.iter().filter(|&&number| number > 0 && number as usize > area).nth(1).is_some()
    }

    /// The same board, with `new` in place of each `old`.
    pub fn replacing(mut self, old: i32, new: i32) -> Self {
        self.numbers.iter_mut().filter(|cell| **cell == old).for_each(|cell| *cell = new);
        self
    }

    /// The board without its margins, if it then has `size`. Arrays are padded, or count from 1.
    fn cropped(self, size: Size) -> Result<Self, Misread> {
        let moves = self.size.squares().filter(|&at| self.numbers[self.size.index(at)] > 0);
        let moves: Vec<_> = moves.collect();
        let Some((_, moved)) = in_their_corner(&moves).filter(|(found, _)| *found == size) else {
            return Err(InputFault::SizeDiffers { stated: size, found: self.size }.at(self.text));
        };
        let corner = self.size.index(moves[0]) - self.size.index(moved[0]);
        let numbers = size.squares().map(|at| self.numbers[corner + self.size.index(at)]).collect();
        Ok(Self { size, numbers, ..self })
    }

    pub fn answer(mut self, given: Option<&Board>) -> Result<Answer, Misread> {
        if let Some(board) = given.filter(|board| board.size() != self.size) {
            self = self.cropped(board.size())?;
        }
        let size = self.size;
        // A number such as 99 may stand for every hole, where no move has it.
        for nines in [99, 999, 9999].into_iter().filter(|&nines| nines as usize > size.area()) {
            if self.holding(nines).nth(1).is_some() {
                self = self.replacing(nines, UNSURE);
            }
        }
        let has_unvisited = self.numbers.contains(&UNVISITED) || self.holding(0).nth(1).is_some();
        if self.numbers.contains(&UNSURE) && (has_unvisited || self.has_pattern_of(UNSURE)) {
            self = self.replacing(UNSURE, HOLE);
        }
        let shown =
            || Board::blocking(Grid::from_fn(size, |at| self.numbers[size.index(at)] == HOLE));
        let board = given.cloned().unwrap_or_else(shown);
        for hole in board.blocked().marked() {
            let number = &mut self.numbers[size.index(hole)];
            *number = if *number == 0 { HOLE } else { *number };
        }
        let (squares, flaw) = self.in_order();
        let after_repeat = match flaw {
            Some(Flaw::NumberRepeated { number, .. }) => {
                self.holding(number.cast_signed() + 1).next()
            }
            _ => None,
        };
        let has_unsure_marks = self.numbers.contains(&UNSURE);
        Ok(Answer { flaw, after_repeat, has_unsure_marks, ..Answer::new(board, squares) })
    }

    fn holding(&self, number: i32) -> impl Iterator<Item = Square> {
        let held = self.numbers.iter().enumerate().filter(move |&(_, &held)| held == number);
        held.map(|(index, _)| self.size.square(index))
    }

    /// Takes 0 as an unvisited square if the other numbers are all the `moves` that were made.
    pub fn unvisit_zero_beyond(self, moves: usize) -> Self {
        let numbered = self.numbers.iter().filter(|&&number| number > 0).count();
        if numbered == moves { self.replacing(0, UNVISITED) } else { self }
    }

    /// 0 if a single 0 is the first move, or 1 if every 0 is an unvisited square.
    fn first_number(&self) -> i32 {
        let mut zeros = self.holding(0);
        let (Some(zero), None) = (zeros.next(), zeros.next()) else { return 1 };
        let leads_on = self.holding(1).next().is_none_or(|one| is_jump(zero, one));
        i32::from(!leads_on && !self.numbers.iter().any(|cell| [UNVISITED, BLANK].contains(cell)))
    }

    /// The squares by their numbers, as far as each number stands exactly once.
    fn in_order(&self) -> (Vec<Square>, Option<Flaw>) {
        const NONE: Square = Square::new(u16::MAX, 0);
        const TWO: Square = Square::new(u16::MAX, 1);
        let first = self.first_number();
        let visited = || self.numbers.iter().enumerate().filter(|&(_, &number)| number >= first);
        let mut squares = vec![NONE; visited().count()];
        for (index, &number) in visited() {
            if let Some(square) = squares.get_mut((number - first) as usize) {
                *square = if *square == NONE { self.size.square(index) } else { TWO };
            }
        }
        let sound = squares.iter().take_while(|square| square.row < u16::MAX).count();
        squares.truncate(sound);
        let due = first + sound as i32;
        let later = visited().map(|(_, &number)| number).filter(|&number| number >= due).min();
        let flaw = later.and_then(|next| {
            let (mut holders, number) = (self.holding(next), due.cast_unsigned());
            let square = holders.next()?;
            Some(match holders.next().filter(|_| next == due) {
                Some(other) => Flaw::NumberRepeated { number, squares: [square, other] },
                None => Flaw::NumberSkipped { number, next: next.cast_unsigned(), square },
            })
        });
        (squares, flaw)
    }
}

pub fn read_as() -> ReadAs {
    ReadAs::new("numberedBoard", message!("read-as-numbered-board"))
}

pub fn read_as_with_blank_holes() -> ReadAs {
    ReadAs::new("blankHoles", message!("read-as-blank-holes"))
}

/// Whether few numbers stand twice. Rows and columns come up again and again in a list.
pub fn are_move_numbers(numbers: &[i32]) -> bool {
    let mut visited: Vec<_> = numbers.iter().filter(|&&number| number > 0).collect();
    let count = visited.len();
    visited.sort_unstable();
    visited.dedup();
    visited.len() * 4 >= count * 3
}
