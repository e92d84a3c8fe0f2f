//! Taking the row and column labels off a table.
//!
//! Labels count up or down by one, which a grid of two symbols cannot do for long. A numbered
//! board can, so there they count as labels only if the number 1 stands somewhere else too.

use super::cells::{Cell, Cells, Content, cell, is_word, split};
use super::row::Row;
use crate::board::read::source::{after, before};
use crate::board::read::token::{chunks, is_letter};

/// The ordinal of the label `A`, far from that of any row's number.
const LETTER_A: i32 = 1 << 20;

/// A label's place in its sequence.
fn ordinal(cell: Cell) -> Option<i32> {
    match cell {
        Cell::Number(value @ 0..LETTER_A) => Some(value),
        Cell::Symbol(letter @ 'A'..='Z') => Some(LETTER_A + letter as i32 - 'A' as i32),
        _ => None,
    }
}

/// Whether the cells of `row` count up, as column labels do.
fn counts_up(row: &Row, content: Content) -> bool {
    let mut cells = Cells::new();
    split(row.text, content, &mut cells);
    // Past the ninth, packed labels no longer count up.
    let mut labels = cells.iter().filter(|(cell, _)| *cell != Cell::Blank).take(9);
    let first = labels.next().and_then(|&(cell, _)| ordinal(cell));
    let has_corner = cells.first().is_some_and(|(cell, _)| *cell == Cell::Blank);
    matches!(first, Some(0 | 1 | LETTER_A))
        && row.filled >= if first == Some(0) && !has_corner { 3 } else { 2 }
        && labels.zip(1..).all(|(&(cell, _), n)| ordinal(cell) == first.map(|first| first + n))
}

/// Removes the labels. Returns one of them if `0 1 2` might as well be cells with a stray 2.
pub fn strip_labels<'a>(rows: &mut Vec<Row<'a>>, content: Content) -> Option<&'a str> {
    let cells = rows.iter().filter(|row| row.word.is_none()).flat_map(|row| chunks(row.text));
    let ones = cells.filter(|&chunk| cell(chunk) == Some(Cell::Number(1)));
    let numbers_count = content == Content::Symbols || ones.take(2).count() != 1;
    let is_heading = |row: &Row| (numbers_count || row.has_any("A")) && counts_up(row, content);

    let first = rows.iter().position(|row| row.is_plain() || is_heading(row));
    let heading = first.filter(|&at| is_heading(&rows[at]) && at + 1 < rows.len());
    let heading = heading.and_then(|at| rows.drain(..=at).next_back());
    let last = rows.iter().rposition(Row::is_plain).filter(|&at| at > 0 && is_heading(&rows[at]));
    let footing = last.and_then(|at| rows.drain(at..).next());
    let columns = heading.or(footing);

    let run = longest_run(rows, numbers_count).or_else(|| {
        // One or two rows are too few to count, but are each one cell wider than the heading.
        let wider = |row: &Row| Some(row.filled) == columns.map(|columns| columns.filled + 1);
        let plain = || rows.iter().filter(|row| row.is_plain());
        let labelled = match plain().count() {
            0 => rows.iter().all(|row| wider(row) || has_worded_label(row.line)),
            count => count <= 2 && plain().all(wider),
        };
        labelled.then_some((0, rows.len(), 0))
    });
    let Some((start, end, highest)) = run else {
        let unsure = |row: &Row| row.filled <= 3 && row.has_any("2") && !row.has_any("3");
        return columns
            .filter(unsure)
            .filter(|_| heading.is_none() || footing.is_none())
            .map(|row| row.line);
    };

    let labelled = || rows[start..end].iter().filter_map(|row| Some((row.line, label(row.line)?)));
    let (line, (_, first_label)) = labelled().next()?;
    let set_apart = chunks(before(line, first_label)).next().is_some()
        || after(line, first_label).trim_ascii_start().starts_with([':', ')', '|'])
            && !line.starts_with('|');
    let repeats =
        |(line, (_, label)): (&str, (i32, &str))| chunks(after(line, label)).last() == Some(label);
    let both_ends = highest > 1 && labelled().all(repeats);
    let mut cells = Cells::new();
    for row in &mut rows[start..end] {
        let Some((_, label)) = label(row.line) else { continue };
        let rest = after(row.line, label).trim_start_matches([' ', ':', ')', '"']);
        let mut rest = rest.strip_prefix(['\t', ',', ';']).unwrap_or(rest);
        if let Some(last) = chunks(rest).last().filter(|_| both_ends) {
            rest = before(rest, last);
            rest = rest.strip_suffix(['\t', ',', ';']).unwrap_or(rest);
        }
        *row = Row { after_gap: row.after_gap, ..Row::new(rest, content, &mut cells) };
    }
    let unsure = content == Content::Symbols && highest == 2 && columns.is_none() && !set_apart;
    (unsure && !rows[start].packed).then_some(line)
}

/// The label that starts a line, perhaps after one word, with its ordinal.
fn label(line: &str) -> Option<(i32, &str)> {
    let mut chunks = chunks(line);
    let label = chunks.next().filter(|first| !is_word(first)).or_else(|| chunks.next())?;
    let is_short = label.len() == 1 || label.contains(|digit: char| digit.is_ascii_digit());
    let has_more = !after(line, label).trim_matches(' ').is_empty();
    Some((ordinal(cell(label)?).filter(|_| is_short && has_more)?, label))
}

/// Whether a line that may have a label starts as `Row 1` does, and not as `Grid: 1 0 1` does.
fn has_worded_label(line: &str) -> bool {
    label(line).is_none_or(|(_, label)| {
        before(line, label).trim_ascii_end().ends_with(is_letter)
            || after(line, label).starts_with([':', ')'])
    })
}

/// The longest range of rows whose labels count through 1 and 2, or A and B, and its highest label.
fn longest_run(rows: &[Row], numbers_count: bool) -> Option<(usize, usize, i32)> {
    let labels = rows.iter().enumerate().filter_map(|(at, row)| Some((at, label(row.line)?.0)));
    let labels: Vec<_> = labels.collect();
    let mut best: &[(usize, i32)] = &[];
    for step in [1, -1] {
        for run in labels.chunk_by(|a, b| b.1 - a.1 == step) {
            let (first, last) = (run[0].1, run[run.len() - 1].1);
            let counts = match (first.min(last), first.max(last)) {
                (0 | 1, 2..) => numbers_count,
                (LETTER_A, high) => high > LETTER_A,
                _ => false,
            };
            best = if counts && run.len() > best.len() { run } else { best };
        }
    }
    let (&(start, first), &(end, last)) = (best.first()?, best.last()?);
    // The labels must cover the table, or they are cells that count up by chance.
    let covered = rows.iter().filter(|row| row.is_plain()).count() <= best.len();
    covered.then_some((start, end + 1, first.max(last)))
}
