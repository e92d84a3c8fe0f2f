//! Reading someone's Merge moves.

use super::Move;
use super::check::check;
use crate::board::read::{Counting, Listed, Source, among, read_answer};
use crate::board::{Grid, InputError, Size, Verdict};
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
    let (listed, counting) = read(text, size, &|_| None)?;
    Ok(moves(&listed, counting))
}

/// Reads a game on `grid`, whose shortest game takes `minimum` moves, and says how it was read.
///
/// Where counting from 1, or taking `x` as the column, makes the game correct, that is the reading.
pub fn read_game(
    text: &str,
    grid: &Grid,
    minimum: usize,
) -> Result<(Vec<Move>, ReadAs), InputError> {
    // A move down the grid is a legal one with its axes swapped, so only a writer of x and y may swap.
    let has = |axis| text.split(|it: char| !it.is_alphabetic()).any(|word| among(word, &[axis]));
    let proving = |listed: &Listed| {
        let mut allowed = listed.countings().filter(|it| !it.column_first || has("x") && has("y"));
        allowed.find(|&counting| {
            check(grid, &moves(listed, counting), minimum).finding.verdict() == Verdict::Correct
        })
    };
    let (listed, counting) = read(text, grid.size(), &proving)?;
    let read_as = ReadAs::new("moves", message!("read-as-moves")).counted(counting);
    Ok((moves(&listed, counting), read_as))
}

fn read(
    text: &str,
    size: Size,
    proving: &dyn Fn(&Listed) -> Option<Counting>,
) -> Result<(Listed, Counting), InputError> {
    read_answer(&Source { text, size, per_entry: 2, is_step: None }, &["moves"], proving)
}

fn moves(listed: &Listed, counting: Counting) -> Vec<Move> {
    let pairs = listed.written.chunks_exact(2);
    pairs
        .map(|pair| Move { from: counting.square(pair[0]), to: counting.square(pair[1]) })
        .collect()
}
