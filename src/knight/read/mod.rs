//! Reading someone's tours, as their own program prints them.
//!
//! Each of the named [`formats`] says what it makes of a text, and the arbiter chooses.

mod claim;
mod doubts;
mod formats;
mod listed;
mod numbered;
mod rows;
mod stacks;

use self::claim::{Reading, Text};
use self::doubts::doubt;
use self::formats::{FORMATS, TWICE_TOLD};
use super::Answer;
use crate::board::read::{Claim, Misread, Object, SQUARE_KEYS, choose, reading};
use crate::board::{Board, InputError, InputFault, read_size};
use crate::game::ReadAs;

/// The tours of a text, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answers {
    /// There is at least one.
    pub(super) tours: Vec<Answer>,
    pub(super) read_as: ReadAs,
    pub(super) is_board_given: bool,
}

impl Answers {
    /// The tours in the order of the text: at least one.
    pub fn tours(&self) -> &[Answer] {
        &self.tours
    }
}

/// Reads one tour of `board`. Without a board, the answer shows its own size and holes.
///
/// ```
/// let answer = boardwalk::knight::read_answer("1  4  7\n6 --  2\n3  8  5\n", None)?;
/// assert_eq!((answer.squares.len(), answer.board.free_count()), (8, 8));
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn read_answer(text: &str, board: Option<&Board>) -> Result<Answer, InputError> {
    reading(text, |text| {
        let (mut answers, several) = read(text, board)?;
        match (answers.tours.pop(), several) {
            (Some(answer), None) => Ok(answer),
            (_, second) => Err(InputFault::SeveralGrids.at(second.unwrap_or(text))),
        }
    })
}

/// Reads a text that may hold several tours. Earlier states of a later board are passed over.
///
/// ```
/// let text = "1 0 0 0\n0 0 2 0\n0 0 0 0\n\n1 4 7 10\n12 9 2 5\n3 6 11 8\n";
/// assert_eq!(boardwalk::knight::read_answers(text, None)?.tours().len(), 1);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn read_answers(text: &str, board: Option<&Board>) -> Result<Answers, InputError> {
    reading(text, |text| Ok(read(text, board)?.0))
}

/// The tours, and where a second board starts if the text has more than states of one whole tour.
fn read<'a>(text: &'a str, board: Option<&Board>) -> Result<(Answers, Option<&'a str>), Misread> {
    let (object, mut board) = (Object::of(text), board.cloned());
    let text = if let Some(squares) = object.list(SQUARE_KEYS) {
        let stated = object.list(&["size"]).and_then(|size| read_size(size).ok());
        board = board.or(stated.map(Board::open));
        squares
    } else if text.contains("\"outcome\":") {
        return Err(InputFault::NoSquares.into());
    } else {
        object.list(&["board", "grid"]).unwrap_or(text)
    };
    let (text, is_board_given) = (Text::new(text, board.as_ref()), board.is_some());
    let claim = match TWICE_TOLD(&text) {
        Claim::NotMine => choose(FORMATS.iter().map(|read| read(&text)), Some(&Reading::is_proven)),
        claim => claim,
    };
    let reading = claim.or_refuse(InputFault::NoSquares)?;
    if let Some(doubt) = doubt(&reading, &text) {
        return Err(doubt.into());
    }
    let second = reading.second.filter(|_| reading.tours.len() > 1 || !reading.is_proven());
    Ok((Answers { tours: reading.tours, read_as: reading.read_as, is_board_given }, second))
}
