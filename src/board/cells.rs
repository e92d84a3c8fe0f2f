//! A stored grid: rows of characters in a file, and packed bits in a link.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::Bytes;

use super::{Board, Bounded, Grid, Size, Square};

/// For `#[serde(with)]`: a grid, drawn in `0` and `1`.
pub struct StoredGrid;

impl StoredGrid {
    pub fn serialize<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
        write(grid, ['0', '1'], serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid, D::Error> {
        let grid = if deserializer.is_human_readable() {
            from_rows(&Bounded::<String, 4096>::deserialize(deserializer)?.0)
        } else {
            let (rows, columns, bits) = <(u16, u16, &[u8])>::deserialize(deserializer)?;
            let size = Size::new(rows.into(), columns.into()).ok();
            size.and_then(|size| Grid::from_bits(size, bits.to_vec()))
        };
        let expected = "1 to 4096 rows of one length, written in . and # or in 0 and 1";
        grid.ok_or_else(|| Error::invalid_value(Unexpected::Seq, &expected))
    }
}

/// For `#[serde(with)]`: a board, drawn in `.` and `#`.
pub struct StoredBoard;

impl StoredBoard {
    pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
        write(board.blocked(), ['.', '#'], serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        StoredGrid::deserialize(deserializer).map(Board::blocking)
    }
}

fn write<S: Serializer>(grid: &Grid, symbols: [char; 2], serializer: S) -> Result<S::Ok, S::Error> {
    let (rows, columns) = (grid.size().rows(), grid.size().columns());
    if !serializer.is_human_readable() {
        // A grid's own packing is the stored one; the frozen samples hold it to that.
        return (rows, columns, Bytes::new(grid.bits())).serialize(serializer);
    }
    let symbol = |row, column| symbols[usize::from(grid.get(Square::new(row, column)))];
    let drawn = |row| (0..columns).map(|column| symbol(row, column)).collect::<String>();
    serializer.collect_seq((0..rows).map(drawn))
}

fn from_rows(rows: &[String]) -> Option<Grid> {
    let columns = rows.first()?.len();
    let size = Size::new(rows.len(), columns).ok()?;
    let fits = |row: &String| row.len() == columns && row.bytes().all(|at| b".#01".contains(&at));
    let symbol = |at: Square| rows[usize::from(at.row)].as_bytes()[usize::from(at.column)];
    rows.iter().all(fits).then(|| Grid::from_fn(size, |at| matches!(symbol(at), b'#' | b'1')))
}
