//! A table of moves under a heading, as CSV with its columns and its lines in any order.

use csv::{ReaderBuilder, Trim};

use crate::board::InputFault;
use crate::board::read::{
    Listed, Misread, after, among, chunks, excerpt, lines, number, square_at,
};
use crate::game::ReadAs;
use crate::knight::read::claim::{Claim, Reading, Text};
use crate::knight::read::listed::reading;
use crate::message::message;

const STEP: &[&str] = &["move", "step", "turn", "order", "number", "no", "n", "#"];
const ROW: &[&str] = &["row", "r", "x", "i"];
const COLUMN: &[&str] = &["column", "col", "c", "y", "j"];

/// A heading stands among this many lines at the top.
const TITLES: usize = 20;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<'a> {
    let has = |line: &str, titles| chunks(line).take(TITLES).any(|title| among(title, titles));
    let is_heading = |line: &&str| {
        has(line, STEP)
            && (has(line, ROW) || has(line, COLUMN))
            && !line.contains(|it: char| it.is_ascii_digit())
    };
    let Some(heading) = lines(text.all).take(TITLES).find(is_heading) else {
        return Claim::NotMine;
    };
    let in_twos = |line: &str| chunks(line).count() == 2;
    let mut below = lines(after(text.all, heading))
        .filter(|line| line.contains(|it: char| it.is_ascii_digit()));
    if in_twos(heading) && below.next().is_some_and(in_twos) {
        return Claim::Damaged(InputFault::MissingColumn.at(heading));
    }
    match squares(heading, after(text.all, &heading[..0])) {
        Some(Ok(listed)) => {
            let read_as = ReadAs::new("csv", message!("read-as-csv"));
            reading(&listed, text.given, read_as, heading).ok().filter(Reading::is_proven).into()
        }
        Some(Err(misread)) => Claim::Damaged(misread),
        None => Claim::NotMine,
    }
}

/// The squares of `table` in the order of their moves, if those count up by one.
fn squares(heading: &str, table: &str) -> Option<Result<Listed, Misread>> {
    let delimiter = b",;\t".iter().find(|&&byte| heading.contains(char::from(byte)))?;
    let mut reader =
        ReaderBuilder::new().delimiter(*delimiter).trim(Trim::All).from_reader(table.as_bytes());
    let titles = reader.headers().ok()?.clone();
    let find = |words| titles.iter().position(|title| among(title, words));
    let (step, row, column) = (find(STEP)?, find(ROW)?, find(COLUMN)?);
    let mut moves = Vec::new();
    for record in reader.records() {
        let record = record.ok()?;
        match [step, row, column].map(|at| record.get(at).and_then(number)) {
            [Some(step), Some(row), Some(column)] => {
                moves.push((i64::from(step), square_at(row, column)))
            }
            // A line with two of its three numbers is a move, and no remark.
            fields if fields.iter().flatten().count() == 2 => {
                let rest = table.get(usize::try_from(record.position()?.byte()).ok()?..)?;
                let line = lines(rest.trim_ascii_start()).next()?;
                return Some(Err(InputFault::NotASquare { found: excerpt(line) }.at(line)));
            }
            _ => return None,
        }
    }
    moves.sort_by_key(|&(step, _)| step);
    let written = moves.iter().map(|&(_, square)| square).collect();
    let listed =
        Listed { names_axes: among(&titles[row], &["row", "r"]), ..Listed::of_pairs(written) };
    moves.windows(2).all(|pair| pair[1].0 == pair[0].0 + 1).then_some(Ok(listed))
}
