//! Reading a list of squares or moves from among the remarks that a program prints round it.

mod counting;
mod damage;
mod entries;
mod formats;
mod list;
mod sections;

pub use counting::{Counting, Listed};
pub use list::{List, Source, Style};

use self::formats::FORMATS;
use self::sections::refuse_a_right_section;
use super::arbiter::{Claim, Proof, choose};
use super::json::Object;
use super::line::{Item, Items, Line};
use super::source::{lines, reading};
use super::{MAX_PREAMBLE, TOO_MANY_REMARKS};
use crate::board::{InputError, InputFault, Size, Square};

/// The keys under which JSON holds a list of squares.
pub const SQUARE_KEYS: &[&str] = &["squares", "path", "tour", "moves"];

/// Reads a walk on a board of `size`: a list of squares in either spelling, or a move table.
///
/// A square may be off the board, which is for a checker to say.
///
/// ```
/// use boardwalk::board::{Size, read_squares};
///
/// let table = read_squares("Move Row Column\n1 7 0\n2 6 0\n", Size::CHESS)?;
/// assert_eq!(table, read_squares("The path: A1 -> A2", Size::CHESS)?);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn read_squares(text: &str, size: Size) -> Result<Vec<Square>, InputError> {
    let source = Source { text, size, per_entry: 1, is_step: None };
    let (listed, counting) = read_answer(&source, SQUARE_KEYS, &|_| None)?;
    Ok(counting.squares(&listed.written))
}

/// Reads a typed text, or its JSON list under one of `keys`, and works out how its numbers count.
///
/// `proving` gives the counting that makes a list a right answer, if there is one.
pub fn read_answer(
    typed: &Source,
    keys: &[&str],
    proving: &dyn Fn(&Listed) -> Option<Counting>,
) -> Result<(Listed, Counting), InputError> {
    reading(typed.text, |text| {
        let source = Source { text: Object::of(text).list(keys).unwrap_or(text), ..*typed };
        let none = if source.per_entry == 1 { InputFault::NoSquares } else { InputFault::NoMoves };
        let list = read_list(&source).or_refuse(none)?;
        let (place, style, listed) = (list.text, list.style, list.alone()?);
        if let Some(counting) = proving(&listed) {
            return Ok((listed, counting));
        }
        refuse_a_right_section(&source, read_list, &|listed| proving(listed).is_some())?;
        // Wide rows of numbers in which the piece does not move are a board, not a wrong walk.
        let is_wide = matches!(style, Style::Bare { width: 5.. }) && lines(place).nth(2).is_some();
        if is_wide && source.is_step.is_some() && !source.moves_as_the_piece(&listed.written) {
            return Err(InputFault::UnclearNumbers.at(place));
        }
        let counting = listed.counting_on(source.size).map_err(|fault| fault.at(place))?;
        Ok((listed, counting))
    })
}

/// The list in `source`. One that moves as the piece does proves its format.
pub fn read_list<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    let text = source.text;
    if text.len() > MAX_PREAMBLE
        && !may_hold_a_list(&text[..text.floor_char_boundary(MAX_PREAMBLE)])
    {
        return Claim::Damaged(TOO_MANY_REMARKS.into());
    }
    let moves_so = |list: &List| source.moves_as_the_piece(&list.listed.written);
    let proof: Proof<List> = source.is_step.and(Some(&moves_so));
    choose(FORMATS.iter().map(|format| format(source)), proof)
}

/// Whether `text` has a square in it, or two numbers on one line.
fn may_hold_a_list(text: &str) -> bool {
    Items::new(text).any(|(item, _)| matches!(item, Item::Name | Item::Pair(..)))
        || lines(text).any(|line| Line::new(line).numbers > 1)
}
