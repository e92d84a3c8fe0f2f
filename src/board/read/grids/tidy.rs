//! The fast way to read a grid as programs write it: equal lines of two symbols, and nothing else.
//!
//! It takes eight bytes at a time. Whatever it declines goes to the general reader, which gives
//! the same grid for whatever it accepts.

use crate::board::read::MAX_TEXT;
use crate::board::read::single::sides;
use crate::board::{Grid, Size};

/// The grid, if `text` is a tidy drawing in the `[unmarked, marked]` symbols, perhaps after its size.
pub fn read_tidy(text: &str, symbols: [u8; 2]) -> Option<Grid> {
    if text.len() > MAX_TEXT {
        return None;
    }
    read_rows(text, symbols).or_else(|| {
        let (first, rest) = text.split_once('\n').filter(|(first, _)| first.len() < 12)?;
        let stated = sides(first).filter(|_| !first.starts_with('0'))?;
        read_rows(rest, symbols).filter(|grid| stated == grid.size().into())
    })
}

fn read_rows(text: &str, symbols: [u8; 2]) -> Option<Grid> {
    let first = &text[..=text.find('\n')?];
    let length = first.trim_end_matches([' ', '\r', '\n']).len();
    let (first, ending) = first.as_bytes().split_at(length);
    let separator = first.get(1).copied().filter(|byte| b" \t,;".contains(byte));
    let columns = if separator.is_some() { length.div_ceil(2) } else { length };
    // A narrower first line might be a size, and a lone CR ends a line too.
    let odd_ending = ending[..ending.len().saturating_sub(2)].contains(&b'\r');
    if columns < 3 || odd_ending || separator.is_some() && length.is_multiple_of(2) {
        return None;
    }
    let lines = text.trim_end_matches([' ', '\r', '\n']).as_bytes().chunks(length + ending.len());
    let size = Size::new(lines.len(), columns).ok()?;
    let mut bits = vec![0; lines.len() * columns.div_ceil(8)];
    for (line, row) in lines.zip(bits.chunks_mut(columns.div_ceil(8))) {
        let (cells, end) = line.split_at_checked(length)?;
        let clean = match separator {
            None => pack::<1>(cells, symbols, 0, row),
            Some(separator) => pack::<2>(cells, symbols, separator, row),
        };
        if !clean || end != ending && !end.is_empty() {
            return None;
        }
    }
    Grid::from_bits(size, bits)
}

/// Packs a line whose cells are `STRIDE` bytes apart, and tells whether all its bytes were right.
fn pack<const STRIDE: usize>(line: &[u8], symbols: [u8; 2], separator: u8, row: &mut [u8]) -> bool {
    let [light, dark] = symbols;
    let empty: [u8; 8] = std::array::from_fn(|at| if at % STRIDE == 0 { light } else { separator });
    // Multiplying by `gather` lines up the low bits of the cells in the top byte.
    let (low_bits, gather) = match STRIDE {
        1 => (0x0101_0101_0101_0101, 0x0102_0408_1020_4080),
        _ => (0x0001_0001_0001_0001, 0x0100_0200_0400_0800),
    };
    let (words, tail) = line.as_chunks::<8>();
    let mut last = empty;
    last[..tail.len()].copy_from_slice(tail);
    let mut wrong = 0;
    for (at, word) in words.iter().chain((!tail.is_empty()).then_some(&last)).enumerate() {
        let difference = u64::from_le_bytes(*word) ^ u64::from_le_bytes(empty);
        let marked = difference >> (light ^ dark).trailing_zeros() & low_bits;
        wrong |= difference ^ (marked * u64::from(light ^ dark));
        row[at / STRIDE] |= ((marked.wrapping_mul(gather) >> 56) as u8) << (at % STRIDE * 4);
    }
    wrong == 0
}
