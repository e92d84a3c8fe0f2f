//! Reading one size or one square.

use super::line::{Item, Items, Line};
use super::source::{excerpt, reading};
use super::token::{among, named, number, square_at};
use crate::board::{InputError, InputFault, Size, Square};

/// Reads a size as rows and columns: `6x8`, `6 × 8`, `6 by 8`, `6,8`, or `8` for 8×8.
///
/// ```
/// assert_eq!(boardwalk::board::read_size("6 × 8"), boardwalk::board::Size::new(6, 8));
/// ```
pub fn read_size(text: &str) -> Result<Size, InputError> {
    let sides = reading(text, |folded| {
        Ok(sides(folded).ok_or_else(|| InputFault::NotASize { found: excerpt(text) })?)
    })?;
    Size::new(sides.0, sides.1)
}

/// The rows and columns, if `text` is a size and nothing else.
pub(super) fn sides(text: &str) -> Option<(usize, usize)> {
    let parts = text.split(|symbol| " \t\r\n,;xX*()[]\"'".contains(symbol));
    let mut parts = parts.filter(|part| !part.is_empty() && !among(part, &["by"]));
    let side = |part| usize::try_from(number(part)?).ok();
    let rows = side(parts.next()?)?;
    let columns = match parts.next() {
        Some(part) => side(part)?,
        None if text.contains(|symbol| "xX*y".contains(symbol)) => return None,
        None => rows,
    };
    parts.next().is_none().then_some((rows, columns))
}

/// Reads a square of a board of `size`, as `E4` or as row and column from 0.
///
/// ```
/// use boardwalk::board::{Size, Square, read_square};
///
/// assert_eq!(read_square("a8", Size::CHESS), Ok(Square::new(0, 0)));
/// assert_eq!(read_square("(7, 1)", Size::CHESS), Ok(Square::new(7, 1)));
/// ```
pub fn read_square(text: &str, size: Size) -> Result<Square, InputError> {
    let square = reading(text, |folded| {
        Ok(only_square(folded, size)
            .ok_or_else(|| InputFault::NotASquare { found: excerpt(text) })?)
    })?;
    if size.contains(square) {
        Ok(square)
    } else {
        Err(InputFault::SquareOffBoard { square, size }.into())
    }
}

fn only_square(text: &str, size: Size) -> Option<Square> {
    let line = Line::new(text);
    let mut items = Items::new(text).filter(|(item, _)| !matches!(item, Item::Link | Item::Colon));
    let (first, second) = match (items.next()?, items.next(), items.next()) {
        ((Item::Name, name), None, _) => return Some(named(name, size)),
        ((Item::Pair(first, second), _), None, _)
        | ((Item::Number(first), _), Some((Item::Number(second), _)), None)
            if line.words == 0 =>
        {
            (first, second)
        }
        // A name with something inside it, such as `E 4` or `E-4`.
        _ => {
            let name: String = text.chars().filter(char::is_ascii_alphanumeric).take(16).collect();
            let is_name = Items::new(&name).next() == Some((Item::Name, &name));
            let one_number = line.numbers == 1 && line.squares == 0 && text.is_ascii();
            return (is_name && one_number).then(|| named(&name, size));
        }
    };
    Some(if line.column_first { square_at(second, first) } else { square_at(first, second) })
}
