//! A table of moves under a heading that names its columns, as CSV or in columns of spaces.
//!
//! The columns may stand in any order, and so may the lines of CSV.

use csv::{ReaderBuilder, Trim};

use crate::board::InputFault;
use crate::board::read::arbiter::Claim;
use crate::board::read::lists::counting::Listed;
use crate::board::read::lists::list::{
    List, Source, Style, not_a_square, require_step, wrong_count,
};
use crate::board::read::source::{after, lines, spanning};
use crate::board::read::token::{among, chunks, number, square_at};

const STEP: &[&str] = &["move", "step", "turn", "order", "number", "no", "n", "#"];
const ROW: &[&str] = &["row", "r", "x", "i"];
const COLUMN: &[&str] = &["column", "col", "c", "y", "j"];

/// A heading stands among this many lines at the top, and has at most as many titles.
const TITLES: usize = 20;

/// A line of the table, and its fields.
type Record<'a> = (&'a str, Vec<Option<i32>>);

pub fn read<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    let has = |line: &str, titles| chunks(line).take(TITLES).any(|title| among(title, titles));
    let is_heading =
        |line: &&str| has(line, STEP) && (has(line, ROW) || has(line, COLUMN)) && !has_digit(line);
    let heading = lines(source.text).take(TITLES).find(is_heading);
    let Some(heading) = heading.filter(|_| source.per_entry == 1) else { return Claim::NotMine };
    let body = after(source.text, heading);
    let in_twos = |line: &str| chunks(line).count() == 2;
    if in_twos(heading) && lines(body).find(|line| has_digit(line)).is_some_and(in_twos) {
        return Claim::Damaged(InputFault::MissingColumn.at(heading));
    }
    let list = match b",;\t".iter().find(|&&byte| heading.contains(char::from(byte))) {
        Some(&delimiter) => as_csv(source, heading, delimiter),
        None => None,
    };
    let in_spaces = || {
        let records = lines(body).map(|line| (line, chunks(line).map(number).collect()));
        let titles: Vec<_> = chunks(heading).take(TITLES).collect();
        table(source, &titles, records, Style::Numbered { headed: true })
    };
    list.or_else(in_spaces).into()
}

fn as_csv<'a>(source: &Source<'a>, heading: &'a str, delimiter: u8) -> Option<List<'a>> {
    let text = after(source.text, &heading[..0]);
    let mut reader = ReaderBuilder::new();
    reader.delimiter(delimiter).trim(Trim::Headers).flexible(true);
    let mut reader = reader.from_reader(text.as_bytes());
    let titles = reader.headers().ok()?.clone();
    let records = reader.records().map_while(|record| {
        let record = record.ok()?;
        let rest = text.get(usize::try_from(record.position()?.byte()).ok()?..)?;
        let fields = record.iter().map(|field| number(field.trim_ascii())).collect();
        Some((lines(rest.trim_ascii_start()).next()?, fields))
    });
    table(source, &Vec::from_iter(&titles), records, Style::Csv)
}

/// The squares of the `records` in the order of their moves, as far as the table goes.
fn table<'a>(
    source: &Source<'a>,
    titles: &[&str],
    records: impl Iterator<Item = Record<'a>>,
    style: Style,
) -> Option<List<'a>> {
    let find = |words| titles.iter().position(|title| among(title, words));
    let columns = [find(STEP)?, find(ROW)?, find(COLUMN)?];
    let (mut moves, mut beside) = (Vec::new(), None);
    for (line, fields) in records.filter(|(line, _)| has_digit(line)) {
        let wanted = columns.map(|at| fields.get(at).copied().flatten());
        match (wanted, fields.len() == titles.len()) {
            ([Some(step), Some(row), Some(column)], true) => {
                moves.push((step, square_at(row, column), line));
                continue;
            }
            // A line with two of its three numbers is a move, and no remark.
            (_, true) if wanted.iter().flatten().count() == 2 => beside = Some(not_a_square(line)),
            _ if fields.len() < 2 || line.contains(char::is_alphabetic) => continue,
            _ => beside = Some(wrong_count(line, chunks(line).count(), titles.len())),
        }
        break;
    }
    let (first, mut sorted) = (moves.first()?.2, moves.clone());
    if style == Style::Csv {
        sorted.sort_by_key(|&(step, ..)| step);
    }
    if sorted.windows(2).any(|pair| pair[0].0.checked_add(1) != Some(pair[1].0)) {
        let due =
            |at: usize| require_step(moves[at - 1].0.saturating_add(1), moves[at].0, moves[at].2);
        let (end, misread) = (1..moves.len()).find_map(|at| Some((at, due(at).err()?)))?;
        moves.truncate(end);
        (sorted, beside) = (moves.clone(), Some(misread));
    }
    let listed = Listed {
        names_axes: among(titles[columns[1]], &["row", "r"]),
        ..Listed::of_pairs(sorted.iter().map(|&(_, square, _)| square).collect())
    };
    let text = spanning(source.text, first, moves.last()?.2);
    Some(source.in_context(List { listed, style, text, beside }))
}

fn has_digit(line: &str) -> bool {
    line.contains(|it: char| it.is_ascii_digit())
}
