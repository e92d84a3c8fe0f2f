//! Reading someone's Merge moves.

use super::Move;
use crate::board::read::{List, among, chunks, json_list, lines, number, reading};
use crate::board::{InputError, InputFault, Size};

/// Reads the moves of a game on a grid of `size`, each as two squares in either spelling.
///
/// A square may be off the grid, which is for the checker to say.
///
/// ```
/// use boardwalk::board::Size;
/// use boardwalk::merge;
///
/// let size = Size::new(3, 3)?;
/// let numbered = merge::read_moves("Move 1: [1,0] to [0,1]", size)?;
/// assert_eq!(numbered, merge::read_moves("a2-b3", size)?);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn read_moves(text: &str, size: Size) -> Result<Vec<Move>, InputError> {
    reading(text, |text| {
        let text = json_list(text, &["moves"]).unwrap_or(text);
        let squares = List::read(text, size, 2).finish(size, 2)?;
        if squares.is_empty() && !says_no_moves(text) {
            return Err(InputFault::NoMoves.into());
        }
        Ok(squares.chunks_exact(2).map(|pair| Move { from: pair[0], to: pair[1] }).collect())
    })
}

/// Whether a text that lists no move means just that: it is empty, or says `0` or `no moves`.
fn says_no_moves(text: &str) -> bool {
    let mut words = chunks(text).map(|word| word.trim_end_matches(['.', '!'])).peekable();
    // Among other numbers, a 0 is part of a move that could not be read.
    let says_zero = |line| chunks(line).filter_map(number).eq([0]);
    words.peek().is_none()
        || words.any(|word| among(word, &["no", "none", "nothing", "already"]))
        || lines(text).any(says_zero)
}
