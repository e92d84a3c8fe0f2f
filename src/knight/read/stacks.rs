//! Finding the numbered boards of a text: stacks of equally wide rows, without their labels.

use super::claim::Reading;
use super::numbered::{BLANK, Numbered};
use super::rows::{Row, counts_along, rows};
use crate::board::read::Misread;
use crate::board::{Board, InputFault, Size};
use crate::game::ReadAs;
use crate::knight::Answer;

/// Whether an empty field, as in `4,,7`, is a square or only padding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blanks {
    Padding,
    Squares,
}

/// The boards of `text`, unless it has none or has rows left over that may belong to one.
pub fn boards(text: &str, blanks: Blanks) -> Option<Vec<Numbered<'_>>> {
    let mut all = Vec::<Row>::new();
    for mut row in rows(text) {
        if blanks == Blanks::Padding {
            row.cells.retain(|&cell| cell != BLANK);
        }
        // Prompts share a line with the first row when the input is piped.
        if let Some(above) = all.last_mut().filter(|above| above.words > 0 && row.words == 0)
            && row.cells.len() > 2
        {
            above.cells.drain(..above.cells.len().saturating_sub(row.cells.len()));
        }
        all.push(row);
    }
    let runs = all.chunk_by(|above, row| above.cells.len() == row.cells.len());
    let stacks: Vec<_> = runs.flat_map(parted).map(|stack| (stack, board(stack))).collect();
    for (at, (stack, found)) in stacks.iter().enumerate() {
        let Some(found) = found else { continue };
        let above = at.checked_sub(1).and_then(|at| stacks[at].0.last());
        let below = stacks.get(at + 1).map(|(next, _)| &next[0]);
        let touching = [
            above.filter(|_| stack[0].gap <= stack[1].gap),
            below.filter(|row| row.gap <= stack[1].gap),
        ];
        let is_cut = found.overflows()
            || touching.into_iter().flatten().any(|row| may_belong(row, found.size));
        let is_beside_another = stacks.get(at + 1).is_some_and(|(_, next)| next.is_some())
            || at > 0 && stacks[at - 1].1.is_some();
        if is_cut && !found.is_whole() && (!is_beside_another || found.overflows()) {
            return None;
        }
    }
    let mut left_over = stacks.split(|(_, found)| found.is_some());
    if left_over.any(|part| is_broken_board(part.iter().flat_map(|(stack, _)| *stack))) {
        return None;
    }
    Some(stacks.into_iter().filter_map(|(_, found)| found).collect::<Vec<_>>())
        .filter(|all| !all.is_empty())
}

/// The tours on `boards`.
pub fn reading<'a>(
    boards: Vec<Numbered<'a>>,
    given: Option<&Board>,
    read_as: ReadAs,
) -> Result<Reading<'a>, Misread> {
    let placed = |board: Numbered<'a>| {
        let place = board.text;
        board.answer(given).map(|answer| (answer, place))
    };
    let tours: Vec<(Answer, _)> = boards.into_iter().map(placed).collect::<Result<_, _>>()?;
    Reading::of_several(tours, read_as).ok_or(InputFault::NoGrid.into())
}

/// Cuts a run of equally wide rows at its wider gaps, or else into equal boards of which one is whole.
fn parted<'r, 'a>(run: &'r [Row<'a>]) -> Vec<&'r [Row<'a>]> {
    let usual = run.iter().skip(1).map(|row| row.gap).min().unwrap_or_default();
    let stacks = run.chunk_by(|_, row| row.gap == usual);
    let evenly = |stack: &'r [Row<'a>]| {
        let is_whole = |part| board(part).is_some_and(|board| board.is_whole());
        let starts = stack.iter().flat_map(|row| &row.cells).filter(|&&cell| cell == 1).count();
        let height = stack.len() / starts.max(1);
        let divides = starts > 1 && height > 2 && height * starts == stack.len();
        stack.chunks(if divides && stack.chunks(height).any(is_whole) {
            height
        } else {
            stack.len()
        })
    };
    stacks.flat_map(evenly).collect()
}

/// The board that a stack holds. A first or last row that is a remark is left out.
fn board<'a>(stack: &[Row<'a>]) -> Option<Numbered<'a>> {
    let [first, middle, .., last] = stack else { return None };
    let area = stack.len() * middle.cells.len();
    let is_remark = |row: &Row| {
        row.words > middle.words || row.cells.iter().all(|&cell| cell > 0 && cell as usize > area)
    };
    let all = unlabelled(stack);
    if all.as_ref().is_some_and(Numbered::is_whole) {
        return all;
    }
    let ends = [(1, 0), (0, 1), (1, 1)].into_iter().filter(|&(top, bottom)| {
        (top == 0 || is_remark(first)) && (bottom == 0 || is_remark(last))
    });
    let mut trimmed =
        ends.filter_map(|(top, bottom)| unlabelled(&stack[top..stack.len() - bottom]));
    trimmed.find(Numbered::is_whole).or(all)
}

/// The stack without row labels or empty columns at its sides, if it looks like a numbered board.
fn unlabelled<'a>(stack: &[Row<'a>]) -> Option<Numbered<'a>> {
    let width = stack.first()?.cells.len();
    let is_margin = |&column: &usize| {
        let cells = stack.iter().map(move |row| row.cells[column]);
        counts_along(cells.clone()) || cells.clone().all(|cell| cell == BLANK)
    };
    let left = (0..width).take(2).take_while(is_margin).count();
    let right = width - (left..width).rev().take(2).take_while(is_margin).count();
    let size = Size::new(stack.len(), right - left).ok()?;
    let numbers = stack.iter().flat_map(|row| &row.cells[left..right]).copied().collect();
    let board = Numbered { text: stack[0].line.trim_ascii_start(), size, numbers };
    (size.rows() > 2 && size.columns() > 2 && are_move_numbers(&board.numbers)).then_some(board)
}

/// Whether few numbers stand twice. Rows and columns come up again and again in a list.
fn are_move_numbers(numbers: &[i32]) -> bool {
    let mut visited: Vec<_> = numbers.iter().filter(|&&number| number > 0).collect();
    let count = visited.len();
    visited.sort_unstable();
    visited.dedup();
    visited.len() * 4 >= count * 3
}

/// Whether a row that touches a board of `size` may be one of its own, cut short or mistyped.
fn may_belong(row: &Row, size: Size) -> bool {
    let (rows, columns) = (i32::from(size.rows()), i32::from(size.columns()));
    let is_count = |&cell: &i32| cell > (rows + 1) * columns;
    let is_remark = row.words > 1
        || row.cells.iter().all(is_count)
        || row.cells.len() == 1 && row.words == 0 && row.cells[0] >= rows.min(columns)
        || row.cells == [rows, columns];
    !is_remark
}

/// Whether rows that make no board still hold the numbers of one.
fn is_broken_board<'r>(rows: impl Iterator<Item = &'r Row<'r>>) -> bool {
    let wide: Vec<_> = rows.filter(|row| row.words == 0 && row.cells.len() > 2).collect();
    let numbers: Vec<_> = wide.iter().flat_map(|row| &row.cells).copied().collect();
    wide.len() > 1 && numbers.iter().any(|&number| number > 0) && are_move_numbers(&numbers)
}
