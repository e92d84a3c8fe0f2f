//! Which of a drawing's two symbols marks a square.

use crate::board::read::source::{Misread, excerpt};
use crate::board::read::tables::{Cell, Table};
use crate::board::{Grid, InputFault};

const LIGHT: &str = "0.-_~WFN·∙□◻◽▫▢☐⬜░○◯⚪🤍";
const DARK: &str = "1#X*@BTY■◼◾▪⬛█▓●⬤⚫♟🖤🧱";
/// Symbols that people use for a free square as readily as for a blocked one.
const TWO_FACED: &str = "XOTY";

/// How surely a symbol means a marked square. Of two symbols, the one later here is the marked one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shade {
    Blank,
    Light,
    /// Marked beside a dot, but not beside an X: the letter O, and anything unknown.
    Between,
    Dark,
}

/// A symbol that a drawing uses, with where it first stands.
#[derive(Clone, Copy)]
struct Use<'a> {
    symbol: char,
    first: &'a str,
    count: usize,
}

impl Use<'_> {
    fn shade(&self) -> Shade {
        match self.symbol {
            ' ' => Shade::Blank,
            symbol if LIGHT.contains(symbol) => Shade::Light,
            symbol if DARK.contains(symbol) => Shade::Dark,
            _ => Shade::Between,
        }
    }
}

pub fn marked_squares(table: &Table, is_board: bool) -> Result<Grid, Misread> {
    // Where each of the first two symbols stands. A third is counted only to blame the rarest.
    let mut places = [Grid::new(table.size), Grid::new(table.size)];
    let mut uses = Vec::<Use>::new();
    table.visit(&mut |square, cell, part| {
        let symbol = match cell {
            Cell::Blank => return Ok(()),
            Cell::Number(digit @ 0..=1) => char::from(b'0' + digit as u8),
            Cell::Symbol(symbol) if symbol > ' ' && symbol != '\u{fffd}' => symbol,
            _ => return Err(stray(part)),
        };
        let at = uses.iter().position(|known| known.symbol == symbol).unwrap_or(uses.len());
        if let Some(known) = uses.get_mut(at) {
            known.count += 1;
        } else if at < 3 {
            uses.push(Use { symbol, first: part, count: 1 });
        }
        if let Some(grid) = places.get_mut(at) {
            grid.set(square, true);
        }
        Ok(())
    })?;
    if uses.len() > 2 {
        let rarest =
            uses.iter().rev().min_by_key(|used| (used.shade() != Shade::Between, used.count));
        return Err(stray(rarest.map_or("", |used| used.first)));
    }
    let [first, second] = places;
    Ok(match marked(&uses, is_board)? {
        Some(0) => first,
        Some(_) => second,
        None => Grid::new(table.size),
    })
}

/// Which of at most two symbols is the marked one.
fn marked(uses: &[Use], is_board: bool) -> Result<Option<usize>, Misread> {
    let blank = Use { symbol: ' ', first: "", count: 0 };
    let pair = [0, 1].map(|at| uses.get(at).copied().unwrap_or(blank));
    // Beside a `#`, anything on a board is free.
    let darkness = |used: &Use| (is_board && used.symbol == '#', used.shade());
    let at = usize::from(darkness(&pair[1]) > darkness(&pair[0]));
    let (dark, light) = (pair[at], pair[1 - at]);
    let clear = match (dark.shade(), light.shade()) {
        (Shade::Blank | Shade::Light, Shade::Blank) => return Ok(None),
        _ if is_board && dark.symbol == '#' => light.shade() != Shade::Dark || light.symbol == 'X',
        _ if is_board && TWO_FACED.contains(dark.symbol) => false,
        (Shade::Dark, Shade::Between) => light.symbol == 'O',
        (Shade::Between, Shade::Blank) => dark.symbol == 'O' && !is_board,
        (Shade::Between, Shade::Light) => !is_board,
        (darker, lighter) => darker > lighter,
    };
    if clear {
        return Ok(Some(at));
    }
    let symbols = uses.iter().map(|used| excerpt(used.first)).collect();
    let fault = if is_board {
        InputFault::UnclearBoard { symbols }
    } else {
        InputFault::UnclearGrid { symbols }
    };
    let odd_one = if light.shade() == Shade::Between { light } else { dark };
    Err(fault.at(odd_one.first))
}

fn stray(part: &str) -> Misread {
    InputFault::StrayValue { found: excerpt(part) }.at(part)
}
