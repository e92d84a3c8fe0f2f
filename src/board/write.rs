//! Writing a grid as text that the readers take back.

use std::io::{self, Write};

use super::{Grid, Square};

/// Writes `grid` one row a line, in the two given symbols with nothing between them.
///
/// ```
/// use boardwalk::board::{read_grid, write_grid};
///
/// let mut text = Vec::new();
/// write_grid(&read_grid("0 1 0\n1 0 1\n")?, '#', '.', &mut text)?;
/// assert_eq!(text, b".#.\n#.#\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_grid(
    grid: &Grid,
    marked: char,
    unmarked: char,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut line = String::new();
    for row in 0..grid.size().rows() {
        let symbol = |column| if grid.get(Square::new(row, column)) { marked } else { unmarked };
        line.clear();
        line.extend((0..grid.size().columns()).map(symbol));
        line.push('\n');
        out.write_all(line.as_bytes())?;
    }
    Ok(())
}
