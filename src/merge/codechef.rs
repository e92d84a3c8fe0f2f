//! The input and output formats of CodeChef's "Ada Pawns" (ADAPWN).
//!
//! The input is T, then for each case N and N rows of `.` and `O`. The output for each case is M,
//! then M lines `r c d`: the moving pawn's row and column from 1, and `L` or `R`.

use std::io::{self, Write};

use super::Move;
use crate::board::read::{
    Misread, after, among, chunks, excerpt, lines, number, reading, square_at,
};
use crate::board::{ContestPart, Grid, InputError, InputFault, Size, Square};
use crate::game::ReadAs;
use crate::message::message;

/// The most cases that one input may hold.
const MAX_CASES: usize = 100_000;

/// Reads the contest's input as one grid for each case.
///
/// ```
/// let cases = boardwalk::merge::codechef::read_cases("1\n3\n.O.\nO.O\n...\n")?;
/// assert_eq!(cases, [boardwalk::board::read_grid("010 / 101 / 000")?]);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn read_cases(text: &str) -> Result<Vec<Grid>, InputError> {
    reading(text, |text| {
        let mut input = Words::new(text);
        let (count, part) = input.count(ContestPart::CaseCount)?;
        if count > MAX_CASES {
            return Err(InputFault::TooManyCases { limit: MAX_CASES }.at(part));
        }
        let cases = (0..count).map(|_| input.grid()).collect::<Result<_, _>>()?;
        input.end().map(|()| cases)
    })
}

/// Reads the contest's output as the moves for each of `cases`.
pub fn read_answers(text: &str, cases: &[Grid]) -> Result<Vec<Vec<Move>>, InputError> {
    reading(text, |text| {
        let mut output = Words::new(text);
        let answer = |_| {
            let (count, _) = output.count(ContestPart::MoveCount)?;
            (0..count).map(|_| output.step()).collect()
        };
        let answers = cases.iter().map(answer).collect::<Result<_, _>>()?;
        output.end().map(|()| answers)
    })
}

/// Says that an answer was read as the contest's output.
pub fn read_as() -> ReadAs {
    ReadAs::new("codechef", message!("read-as-codechef"))
}

/// Writes the moves of one case as the contest wants them.
pub fn write_answer(moves: &[Move], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", moves.len())?;
    moves.iter().try_for_each(|Move { from, to }| {
        let direction = if to.column < from.column { 'L' } else { 'R' };
        writeln!(out, "{} {} {direction}", u32::from(from.row) + 1, u32::from(from.column) + 1)
    })
}

/// What is left of a text, read word by word as a judge reads it.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// Starts after any title, which is a line that starts with a letter or a comment sign.
    fn new(text: &'a str) -> Self {
        let is_data = |line: &&str| chunks(line).next().and_then(number).is_some();
        Self(lines(text).find(is_data).map_or(text, |line| after(text, &line[..0])))
    }

    /// The next word, which is empty at the end of the text.
    fn next(&mut self) -> &'a str {
        let word = chunks(self.0).next().unwrap_or(&self.0[self.0.len()..]);
        self.0 = after(self.0, word);
        word
    }

    fn count(&mut self, expected: ContestPart) -> Result<(usize, &'a str), Misread> {
        let word = self.next();
        let count = number(word).and_then(|count| usize::try_from(count).ok());
        Ok((count.ok_or_else(|| unexpected(expected, word))?, word))
    }

    fn grid(&mut self) -> Result<Grid, Misread> {
        let (side, part) = self.count(ContestPart::Side)?;
        let size = Size::new(side, side).map_err(|error| error.fault.at(part))?;
        let mut grid = Grid::new(size);
        let (mut zero, mut has_dots) = (None, false);
        for row in 0..size.rows() {
            let (first, mut found) = (self.next(), 0);
            let mut word = first;
            loop {
                for (at, symbol) in word.bytes().enumerate() {
                    // Beside a dot, a 0 is more likely the letter O mistyped than an empty square.
                    zero = zero.or((symbol == b'0').then(|| &word[at..=at]));
                    has_dots |= symbol == b'.';
                    if let Some(zero) = zero.filter(|_| has_dots) {
                        return Err(unexpected(ContestPart::Row, zero));
                    } else if !b".0Oo1".contains(&symbol) {
                        return Err(unexpected(ContestPart::Row, &word[at..]));
                    } else if found < side {
                        grid.set(Square::new(row, found as u16), symbol > b'0');
                    }
                    found += 1;
                }
                // The squares of a row may have spaces between them.
                let more = self.0.trim_start_matches([' ', '\t']);
                if found >= side || more.is_empty() || more.starts_with(['\r', '\n']) {
                    break;
                }
                word = self.next();
            }
            if first.is_empty() {
                return Err(unexpected(ContestPart::Row, first));
            } else if found != side {
                let row = usize::from(row) + 1;
                return Err(InputFault::RaggedRow { row, found, expected: side }.at(first));
            }
        }
        Ok(grid)
    }

    fn step(&mut self) -> Result<Move, Misread> {
        let row = self.count(ContestPart::Move)?.0 as i32 - 1;
        let column = self.count(ContestPart::Move)?.0 as i32 - 1;
        let sideways = match self.next() {
            word if among(word, &["L", "left"]) => -1,
            word if among(word, &["R", "right"]) => 1,
            word => return Err(unexpected(ContestPart::Direction, word)),
        };
        Ok(Move { from: square_at(row, column), to: square_at(row - 1, column + sideways) })
    }

    fn end(&mut self) -> Result<(), Misread> {
        match self.next() {
            "" => Ok(()),
            word => Err(unexpected(ContestPart::End, word)),
        }
    }
}

fn unexpected(expected: ContestPart, word: &str) -> Misread {
    InputFault::NotContestFormat { expected, found: excerpt(word) }.at(word)
}
