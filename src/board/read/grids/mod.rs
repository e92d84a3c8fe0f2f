//! Reading a Merge grid or a board with blocked squares, drawn in any pair of symbols.

mod symbols;
mod tidy;

use self::symbols::marked_squares;
use self::tidy::read_tidy;
use super::MAX_TEXT;
use super::json::Object;
use super::source::reading;
use super::tables::{Content, read_table};
use crate::board::{Board, Grid, InputError};

/// Reads a Merge grid, in which the marked squares are black.
///
/// ```
/// use boardwalk::board::read_grid;
///
/// assert_eq!(read_grid("[[0, 1, 0], [1, 0, 1]]")?, read_grid(".O.\nO.O\n")?);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn read_grid(text: &str) -> Result<Grid, InputError> {
    match [*b"01", *b".O", *b".#"].into_iter().find_map(|symbols| read_tidy(text, symbols)) {
        Some(grid) => Ok(grid),
        None => read_any(text, false),
    }
}

/// Reads a board in which `.` or 0 is a free square, and `#` or 1 a blocked one.
///
/// ```
/// assert_eq!(boardwalk::board::read_board("#..#\n....\n")?.free_count(), 6);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn read_board(text: &str) -> Result<Board, InputError> {
    match read_tidy(text, *b".#") {
        Some(grid) => Ok(Board::blocking(grid)),
        None => read_any(text, true).map(Board::blocking),
    }
}

fn read_any(text: &str, is_board: bool) -> Result<Grid, InputError> {
    // The JSON of a generated puzzle holds its drawing as one string.
    let json = text.find('{').filter(|_| text.len() <= MAX_TEXT).map_or("", |at| &text[at..]);
    let input =
        Object::of(json).get("input").and_then(|it| serde_json::from_str::<String>(it).ok());
    let grid = reading(input.as_deref().unwrap_or(text), |text| {
        let text = Object::of(text).list(&["grid", "board", "rows"]).unwrap_or(text);
        marked_squares(&read_table(text, Content::Symbols)?, is_board)
    });
    // A place in that string is no place in the text.
    grid.map_err(|error| InputError { place: error.place.filter(|_| input.is_none()), ..error })
}
