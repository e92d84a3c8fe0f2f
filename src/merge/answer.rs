//! Reading someone's Merge moves.

use super::Move;
use super::check::check;
use crate::board::read::{Counting, List, Listed, among, chunks, lines, number};
use crate::board::{Grid, InputError, InputFault, Size, Verdict};
use crate::game::ReadAs;
use crate::message::message;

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
    let (listed, counting) = read(text, size)?;
    Ok(moves(&listed, counting?))
}

/// Reads a game on `grid`, whose shortest game takes `minimum` moves, and says how it was read.
///
/// Where counting from 1, or taking `x` as the column, makes the game correct, that is the reading.
pub fn read_game(
    text: &str,
    grid: &Grid,
    minimum: usize,
) -> Result<(Vec<Move>, ReadAs), InputError> {
    let (listed, likeliest) = read(text, grid.size())?;
    // A move down the grid is a legal one with its axes swapped, so only a writer of x and y may swap.
    let has = |axis| text.split(|it: char| !it.is_alphabetic()).any(|word| among(word, &[axis]));
    let mut allowed = listed.countings().filter(|it| !it.column_first || has("x") && has("y"));
    let is_right = |&counting: &Counting| {
        check(grid, &moves(&listed, counting), minimum).finding.verdict() == Verdict::Correct
    };
    let counting = allowed.find(is_right).map_or(likeliest, Ok)?;
    let read_as = ReadAs::new("moves", message!("read-as-moves")).counted(counting);
    Ok((moves(&listed, counting), read_as))
}

fn read(text: &str, size: Size) -> Result<(Listed, Result<Counting, InputError>), InputError> {
    List::read_whole(text, &["moves"], size, |text| {
        let list = List::read(text, size, 2);
        let (place, listed) = (list.text, list.finish(size, 2)?);
        if listed.written.is_empty() && !says_no_moves(text) {
            return Err(InputFault::NoMoves.into());
        }
        Ok((listed, place))
    })
}

fn moves(listed: &Listed, counting: Counting) -> Vec<Move> {
    let pairs = listed.written.chunks_exact(2);
    pairs
        .map(|pair| Move { from: counting.square(pair[0]), to: counting.square(pair[1]) })
        .collect()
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
