//! What answers a keystroke: reading short texts, and running small programs.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{self, Notation, Size, Square};
use crate::budget::Budget;
use crate::document::LinkError;
use crate::game::{self, Offsets, Report, Scope};
use crate::language::syntax::{self, Completion, Insertion, TokenKind};
use crate::language::{Dialect, Topic};
use crate::list::Puzzle;
use crate::wasm::{Reply, give, programmed, refuse, spelling, take};

/// A stretch of a program to highlight.
#[derive(Serialize, Tsify)]
pub struct Token {
    from: u32,
    to: u32,
    kind: TokenKind,
}

#[wasm_bindgen]
pub fn tokens(source: &str, dialect: &Ts<Dialect>) -> Reply<Vec<Ts<Token>>> {
    let mut offsets = Offsets::new(source);
    let token = |(span, kind)| {
        let (from, to) = offsets.span(&span);
        give(&Token { from, to, kind })
    };
    syntax::tokens(source, take(dialect)?).into_iter().map(token).collect()
}

/// The stretch of a program that a new command replaces, and what to write on either side of it.
#[derive(Serialize, Tsify)]
pub struct Room {
    from: u32,
    to: u32,
    before: String,
    after: String,
}

/// The room for a command in a program, given as its two parts on either side of the cursor.
#[wasm_bindgen(js_name = roomForCommand)]
pub fn room_for_command(head: &str, tail: &str, dialect: &Ts<Dialect>) -> Reply<Ts<Room>> {
    let source = [head, tail].concat();
    // An editor that has not been touched has its cursor at the very start.
    let cursor = Some(head.len()).filter(|&cursor| cursor > 0);
    let Insertion { span, before, after } = syntax::insertion(&source, cursor, take(dialect)?);
    let (from, to) = Offsets::new(&source).span(&span);
    give(&Room { from, to, before, after: after.into() })
}

#[wasm_bindgen]
pub fn completions(
    head: &str,
    typed: &str,
    tail: &str,
    dialect: &Ts<Dialect>,
    held_back: Vec<Ts<Topic>>,
) -> Reply<Vec<Ts<Completion>>> {
    let held_back: Vec<_> = held_back.iter().map(take).collect::<Reply<_>>()?;
    syntax::completions([head, typed, tail], take(dialect)?, &held_back).iter().map(give).collect()
}

#[wasm_bindgen]
pub fn indentation(above: &str, line: &str, dialect: &Ts<Dialect>) -> Reply<String> {
    Ok(syntax::indentation(above, line, take(dialect)?))
}

#[wasm_bindgen(js_name = readSize)]
pub fn read_size(text: &str) -> Reply<Ts<Size>> {
    give(&board::read_size(text).map_err(refuse)?)
}

#[wasm_bindgen(js_name = readSquare)]
pub fn read_square(text: &str, size: &Ts<Size>) -> Reply<Ts<Square>> {
    give(&board::read_square(text, take(size)?).map_err(refuse)?)
}

#[wasm_bindgen(js_name = longestText)]
pub fn longest_text() -> usize {
    board::MAX_TEXT
}

/// Whether `text` is meant as a link or one of our files, even a damaged one.
#[wasm_bindgen(js_name = holdsDocument)]
pub fn holds_document(text: &str) -> bool {
    crate::classroom::open(text).err() != Some(LinkError::NoCode)
}

/// The first steps of a program's run, which for most programs are all of it.
#[wasm_bindgen(js_name = runAtOnce)]
pub fn run_at_once(
    puzzle: &Ts<Puzzle>,
    is_task: bool,
    notation: &Ts<Notation>,
) -> Reply<Ts<Report>> {
    let (puzzle, scope) = (take(puzzle)?, Scope { is_task, first_steps: Some(10_000) });
    let spelling = spelling(puzzle.size(), notation)?;
    give(&game::run_report(programmed(&puzzle)?, scope, spelling, &mut Budget::untimed()))
}
