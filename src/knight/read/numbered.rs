//! A board on which each square holds the number of the move that visits it.

use crate::board::read::{Cell, Content, Misread, Table, excerpt};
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
    /// Each square's number, in reading order, or else `UNVISITED`, `HOLE` or `BLANK`.
    pub numbers: Vec<i32>,
}

pub const UNVISITED: i32 = -1;
pub const HOLE: i32 = -2;
/// An empty cell, which is unvisited unless a format makes it a hole.
pub const BLANK: i32 = -3;

/// What `cell` means on a numbered board, if anything.
pub fn value(cell: Cell) -> Option<i32> {
    match cell {
        Cell::Number(number @ UNVISITED..) => Some(number),
        Cell::Blank => Some(BLANK),
        Cell::Symbol('.' | '_' | '·') => Some(UNVISITED),
        Cell::Symbol('-' | '#' | 'X' | '*' | '@' | '\u{2580}'..='\u{2bff}') => Some(HOLE),
        _ => None,
    }
}

impl<'a> Numbered<'a> {
    /// Reads the board in `text`. One written on a single line may take its shape from `listed`.
    pub fn read(text: &'a str, given: Option<&Board>, listed: &[Square]) -> Result<Self, Misread> {
        let table = Table::read(text, Content::Numbers).map_err(|mut misread| {
            if let InputFault::StrayValue { found } = misread.fault {
                misread.fault = InputFault::NotAMoveNumber { found };
            }
            misread
        })?;
        let (mut numbers, mut start) = (Vec::with_capacity(table.size().area()), None);
        table.visit(&mut |_, cell, part| {
            start = start.or(Some(part));
            let stray = || InputFault::NotAMoveNumber { found: excerpt(part) }.at(part);
            numbers.push(value(cell).ok_or_else(stray)?);
            Ok(())
        })?;
        let mut size = table.size();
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
        let (squares, flaw) = self.in_order();
        flaw.is_none()
            && squares.len() * 2 > self.numbers.len()
            && squares.windows(2).all(|pair| is_jump(pair[0], pair[1]))
    }

    /// Whether several numbers are too large for the board, as when some of its rows are lost.
    pub fn overflows(&self) -> bool {
        let area = self.numbers.len();
        self.numbers.iter().filter(|&&number| number > 0 && number as usize > area).nth(1).is_some()
    }

    /// The same board, with a hole for each empty cell.
    pub fn with_blanks_as_holes(mut self) -> Self {
        self.numbers.iter_mut().filter(|cell| **cell == BLANK).for_each(|cell| *cell = HOLE);
        self
    }

    pub fn answer(mut self, given: Option<&Board>) -> Result<Answer, Misread> {
        let size = self.size;
        let board = match given {
            Some(board) if board.size() == size => board.clone(),
            Some(board) => {
                let fault = InputFault::SizeDiffers { stated: board.size(), found: size };
                return Err(fault.at(self.text));
            }

            None => Board::blocking(Grid::from_fn(size, |at| self.numbers[size.index(at)] == HOLE)),
        };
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
        Ok(Answer { flaw, after_repeat, ..Answer::new(board, squares) })
    }

    fn holding(&self, number: i32) -> impl Iterator<Item = Square> {
        let held = self.numbers.iter().enumerate().filter(move |&(_, &held)| held == number);
        held.map(|(index, _)| self.size.square(index))
    }

    /// Takes 0 as an unvisited square if the other numbers are all the `moves` that were made.
    pub fn unvisit_zero_beyond(&mut self, moves: usize) {
        if self.numbers.iter().filter(|&&number| number > 0).count() == moves {
            self.numbers
                .iter_mut()
                .filter(|number| **number == 0)
                .for_each(|zero| *zero = UNVISITED);
        }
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
