//! Finding the numbered boards of a text: stacks of equally wide rows, without their labels.

use super::claim::Reading;
use super::numbered::{BLANK, HOLE, Numbered, UNSURE, are_move_numbers};
use super::rows::{Row, counts_along, rows};
use crate::board::read::Misread;
use crate::board::{Board, InputFault, Size};
use crate::game::ReadAs;
use crate::knight::Answer;

/// A text with more rows than this is a list, and is not held in memory as rows.
const MOST_ROWS: usize = 200_000;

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
        } else if row.words == 1 && row.cells.contains(&BLANK) && !row.line.contains(':') {
            // The field is not empty, but mistyped.
            return None;
        }
        // Prompts share a line with the first row when the input is piped.
        if let Some(above) = all.last_mut().filter(|above| above.words > 0 && row.words == 0)
            && row.cells.len() > 2
        {
            above.cells.drain(..above.cells.len().saturating_sub(row.cells.len()));
        }
        all.push(row);
        if all.len() > MOST_ROWS {
            return None;
        }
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

/// Cuts a run of equally wide rows at its wider gaps, and then into boards that touch.
fn parted<'r, 'a>(run: &'r [Row<'a>]) -> Vec<&'r [Row<'a>]> {
    let usual = run.iter().skip(1).map(|row| row.gap).min().unwrap_or_default();
    let stacks = run.chunk_by(|_, row| row.gap == usual);
    stacks.flat_map(|stack| stack.chunks(height(stack))).collect()
}

/// The height of each of the boards in a stack that has no gaps.
fn height(stack: &[Row]) -> usize {
    let ones =
        |rows: &[Row]| rows.iter().flat_map(|row| &row.cells).filter(|&&cell| cell == 1).count();
    let is_whole = |part| board(part).is_some_and(|board| board.is_whole());
    let parts =
        |&height: &usize| (3..stack.len()).contains(&height) && stack.len().is_multiple_of(height);
    let by_starts = Some(stack.len() / ones(stack).max(1))
        .filter(parts)
        .filter(|&it| stack.chunks(it).any(is_whole));
    // An empty board has no 1 to count, so only a square one is known by its shape.
    let square = || {
        Some(stack[0].cells.len())
            .filter(parts)
            .filter(|&it| is_whole(&stack[stack.len() - it..]) && ones(&stack[..it]) == 0)
    };
    by_starts.or_else(square).unwrap_or(stack.len())
}

/// The board that a stack holds. Remarks in its first or last rows are left out.
fn board<'a>(stack: &[Row<'a>]) -> Option<Numbered<'a>> {
    let middle = stack.get(2..).and_then(|_| stack.iter().min_by_key(|row| row.words))?;
    let area = stack.len() * middle.cells.len();
    let is_remark = |row: &&Row| {
        row.words > middle.words || row.cells.iter().all(|&cell| cell > 0 && cell as usize > area)
    };
    let all = unlabelled(stack);
    if all.as_ref().is_some_and(Numbered::is_whole) {
        return all;
    }
    let ends =
        |rows: &mut dyn Iterator<Item = &Row>| 0..=rows.take(2).take_while(is_remark).count();
    let (tops, bottoms) = (ends(&mut stack.iter()), ends(&mut stack.iter().rev()));
    let ends = tops.flat_map(|top| bottoms.clone().map(move |bottom| top..stack.len() - bottom));
    let mut trimmed = ends.skip(1).filter_map(|rows| unlabelled(stack.get(rows)?));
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
    // A dash between every two cells parts them, since no tour could cross such columns of holes.
    let is_dashed = |row: &Row| {
        row.cells[left..right].iter().skip(1).step_by(2).all(|&cell| cell == HOLE || cell == UNSURE)
    };
    let stride = 1 + usize::from(right - left > 4 && stack.iter().all(is_dashed));
    let size = Size::new(stack.len(), (right - left).div_ceil(stride)).ok()?;
    let numbers = stack
        .iter()
        .flat_map(|row| row.cells[left..right].iter().step_by(stride))
        .copied()
        .collect();
    let board = Numbered { text: stack[0].line.trim_ascii_start(), size, numbers };
    (size.rows() > 2 && size.columns() > 2 && are_move_numbers(&board.numbers)).then_some(board)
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
