//! The exercise's two ways to print a tour. The answer reader takes both back.

use std::io::{self, Write};

use crate::board::{Board, Square};

/// Writes a table of move, row and column, with the moves numbered from 1.
pub fn write_table(squares: &[Square], out: &mut impl Write) -> io::Result<()> {
    let width = digits(squares.len()).max(4);
    let mut line = format!("{:>width$}  Row Column\n", "Move").into_bytes();
    out.write_all(&line)?;
    for (at, square) in squares.iter().enumerate() {
        line.clear();
        push_number(&mut line, at + 1, width);
        push_number(&mut line, square.row.into(), 5);
        push_number(&mut line, square.column.into(), 7);
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

/// Writes the board numbered from 1, with dashes for a hole and 0 for an unvisited square.
///
/// ```
/// use boardwalk::board::{Board, Size, Square};
/// use boardwalk::knight;
///
/// let mut text = Vec::new();
/// let squares = [Square::new(0, 0), Square::new(1, 2)];
/// knight::write_numbered(&squares, &Board::open(Size::new(2, 3)?), &mut text)?;
/// assert_eq!(text, b" 1  0  0\n 0  0  2\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_numbered(squares: &[Square], board: &Board, out: &mut impl Write) -> io::Result<()> {
    let size = board.size();
    let mut numbers = vec![0u32; size.area()];
    for (number, &square) in (1..).zip(squares).filter(|&(_, &square)| size.contains(square)) {
        numbers[size.index(square)] = number;
    }
    let (width, mut line) = (digits(squares.len()).max(2), Vec::new());
    for (square, number) in size.squares().zip(numbers) {
        if board.is_free(square) {
            push_number(&mut line, number as usize, width);
        } else {
            line.resize(line.len() + width, b'-');
        }
        if square.column + 1 < size.columns() {
            line.push(b' ');
        } else {
            line.push(b'\n');
            out.write_all(&line)?;
            line.clear();
        }
    }
    Ok(())
}

/// A path as a numbered board.
pub(super) fn numbered(path: &[Square], board: &Board) -> String {
    let mut text = Vec::new();
    write_numbered(path, board, &mut text).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&text).into_owned()
}

/// The same, unless there is no path or the board is too large for anyone to read.
pub(super) fn readably_numbered(path: &[Square], board: &Board) -> Option<String> {
    (!path.is_empty() && board.size().area() <= 2500).then(|| numbered(path, board))
}

fn digits(number: usize) -> usize {
    number.checked_ilog10().map_or(1, |power| power as usize + 1)
}

/// Right-aligns `number` in `width` characters, several times faster than `write!`.
fn push_number(line: &mut Vec<u8>, mut number: usize, width: usize) {
    let length = digits(number);
    line.resize(line.len() + width.max(length), b' ');
    for digit in line.iter_mut().rev().take(length) {
        *digit = b'0' + (number % 10) as u8;
        number /= 10;
    }
}
