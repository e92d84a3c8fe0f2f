//! What answers a keystroke: reading short texts, and running small programs.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{self, Notation, Size, Square};
use crate::budget::Budget;
use crate::game::{self, Offsets, Report, Scope};
use crate::language::syntax::{
    self, Builder, Change, Completion, Keyword, Lexicon, Tap, TokenKind,
};
use crate::language::{Dialect, Topic};
use crate::list::Puzzle;
use crate::wasm::{Reply, give, programmed, refuse, spelling, take};

/// A stretch of a program to highlight.
#[derive(Serialize, Tsify)]
pub struct Token {
    from: u32,
    to: u32,
    kind: TokenKind,
    /// A keyword's English.
    word: Option<&'static str>,
}

#[wasm_bindgen]
pub fn tokens(source: &str, dialect: &Ts<Dialect>) -> Reply<Vec<Ts<Token>>> {
    let mut offsets = Offsets::new(source);
    let token = |(span, kind, keyword): (_, _, Option<Keyword>)| {
        let (from, to) = offsets.span(&span);
        give(&Token { from, to, kind, word: keyword.map(Keyword::text) })
    };
    syntax::tokens(source, take(dialect)?).into_iter().map(token).collect()
}

/// The edit that a tap makes, and what is selected after it.
#[derive(Serialize, Tsify)]
pub struct Tapped {
    from: u32,
    to: u32,
    insert: String,
    anchor: u32,
    head: u32,
}

/// What a builder says of a program, which is given as its two parts on either side of the cursor.
fn building<T>(
    [head, tail]: [&str; 2],
    dialect: &Ts<Dialect>,
    ask: impl FnOnce(&Builder, &str) -> T,
) -> Reply<T> {
    let source = [head, tail].concat();
    // An editor that has not been touched has its cursor at the very start.
    let cursor = Some(head.len()).filter(|&cursor| cursor > 0);
    Ok(ask(&Builder::new(&source, cursor, take(dialect)?), &source))
}

#[wasm_bindgen]
pub fn tapped(
    head: &str,
    tail: &str,
    dialect: &Ts<Dialect>,
    tap: &Ts<Tap>,
) -> Reply<Option<Ts<Tapped>>> {
    let tap = take(tap)?;
    let tapped = building([head, tail], dialect, |builder, source| {
        let Change { span, text, selection } = builder.change(&tap)?;
        let (from, to) = Offsets::new(source).span(&span);
        let (anchor, head) =
            Offsets::new(&[&source[..span.start], &text].concat()).span(&selection);
        Some(Tapped { from, to, insert: text, anchor, head })
    })?;
    tapped.as_ref().map(give).transpose()
}

/// The number that − and + would change.
#[wasm_bindgen(js_name = countAt)]
pub fn count_at(head: &str, tail: &str, dialect: &Ts<Dialect>) -> Reply<Option<u32>> {
    building([head, tail], dialect, |builder, _| Some(builder.number()?.1))
}

/// The calls that a tap can add, the variables of the loops round the cursor, and the others.
#[derive(Serialize, Tsify)]
pub struct Names {
    procedures: Vec<String>,
    counters: Vec<String>,
    variables: Vec<String>,
}

#[wasm_bindgen(js_name = namesAt)]
pub fn names_at(head: &str, tail: &str, dialect: &Ts<Dialect>) -> Reply<Ts<Names>> {
    let owned = |names: Vec<&str>| names.into_iter().map(String::from).collect();
    let call = |(name, parameters): (&str, Vec<&str>)| {
        format!("{name}({});", vec!["1"; parameters.len()].join(", "))
    };
    give(&building([head, tail], dialect, |builder, _| Names {
        procedures: builder.procedures().into_iter().map(call).collect(),
        variables: owned(builder.variables()),
        counters: owned(builder.counters()),
    })?)
}

#[wasm_bindgen]
pub fn completions(
    head: &str,
    typed: &str,
    tail: &str,
    dialect: &Ts<Dialect>,
    held_back: Vec<Ts<Topic>>,
    language: &str,
) -> Reply<Vec<Ts<Completion>>> {
    let held_back: Vec<_> = held_back.iter().map(take).collect::<Reply<_>>()?;
    let (parts, reader) = ([head, typed, tail], Lexicon::named(language));
    syntax::completions(parts, take(dialect)?, &held_back, reader).iter().map(give).collect()
}

/// The code of the language whose words a program has or, if it has none yet, would get from a
/// reader of `language`.
#[wasm_bindgen(js_name = languageOf)]
pub fn language_of(source: &str, dialect: &Ts<Dialect>, language: &str) -> Reply<String> {
    let in_use = syntax::lexicon_in_use(source, take(dialect)?);
    Ok(in_use.unwrap_or(Lexicon::named(language)).code().into())
}

/// A keyword as `language` spells it. Any other text stays as it is.
#[wasm_bindgen(js_name = wordIn)]
pub fn word_in(english: &str, language: &str) -> String {
    let keyword = Keyword::spelt(english).map(Keyword::text).filter(|&word| word == english);
    keyword.map_or(english, |word| Lexicon::named(language).word(word)).into()
}

#[wasm_bindgen]
pub fn reworded(source: &str, dialect: &Ts<Dialect>, language: &str) -> Reply<String> {
    Ok(syntax::reworded(source, take(dialect)?, Lexicon::named(language)))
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
