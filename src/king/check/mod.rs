//! Checking someone else's answer: a list of squares, or an optimized program.
//!
//! A list is replayed against the commands without the interpreter. A program is judged without
//! the optimizer, from the rules alone: how programs are read, and where a `REACH` walks.

mod finding;
mod list;
mod program;

use serde::{Deserialize, Serialize};

pub use finding::{Checked, Finding};
pub(super) use program::confirms;

use super::run::whole_run;
use super::{Program, Stop, SyntaxError, Walk, parse};
use crate::board::read::{Counting, Listed, SQUARE_KEYS, Source, read_answer};
use crate::board::{InputError, InputFault, MAX_TEXT, Square};
use crate::budget::Budget;
use crate::language::syntax::{
    Dialect, Kind, Lexer, Lexicon, Word, holds_command, looks_translated,
};

/// Why an answer could not be judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum CheckError {
    /// The answer is not a list of squares.
    Unreadable(InputError),
    /// The answer is a program with a mistake in its text: this is the first.
    Syntax(SyntaxError),
    /// The original program does not run to its end.
    Stopped(Stop),
}

/// Checks an answer to `program`. In a list of squares, any legal walk serves a `REACH`. An
/// optimized program must follow from the original by allowed substitutions.
///
/// ```
/// use boardwalk::board::{Board, Size, Verdict};
/// use boardwalk::{Budget, king};
///
/// let program = king::parse("BEGIN FORWARD 2; TORIGHT 1; END", Size::CHESS).unwrap();
/// let board = Board::open(Size::CHESS);
/// let walk = king::Walk::new(&board, Size::CHESS.bottom_left())?;
/// let verdict = |answer| {
///     let checked = king::check(&program, walk, answer, &mut Budget::untimed());
///     checked.unwrap().finding.verdict()
/// };
/// assert_eq!(verdict("A1 A2 A3 B3"), Verdict::Correct);
/// assert_eq!(verdict("A1 A2 B3"), Verdict::Illegal);
/// assert_eq!(verdict("BEGIN REACH B3; END"), Verdict::Correct);
/// assert_eq!(verdict(program.source()), Verdict::NotMinimal);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
#[allow(clippy::result_large_err, reason = "the error's type is public, so it cannot be boxed")]
pub fn check(
    program: &Program,
    walk: Walk,
    answer: &str,
    budget: &mut Budget,
) -> Result<Checked, CheckError> {
    let size = walk.board.size();
    let unwrapped = program_in_json(answer);
    if unwrapped.is_some()
        || is_program_not_list(answer)
        || looks_translated(answer, Dialect::Walker)
    {
        let answer = parse(unwrapped.as_deref().unwrap_or(answer), size)
            .map_err(|mut errors| CheckError::Syntax(errors.swap_remove(0)))?;
        return program::check(program, walk, &answer, budget).map_err(CheckError::Stopped);
    }
    let is_step = |from: Square, to: Square| {
        from.row.abs_diff(to.row).max(from.column.abs_diff(to.column)) == 1
    };
    let is_right =
        |squares| matches!(list::check(program, walk, squares).finding, Finding::RightPath { .. });
    // The right path proves how its rows and columns count.
    let proving =
        |listed: &Listed| listed.countings().find(|it| is_right(it.squares(&listed.written)));
    let source = Source { text: answer, size, per_entry: 1, is_step: Some(is_step) };
    let (listed, counting) =
        read_answer(&source, SQUARE_KEYS, &proving).map_err(CheckError::Unreadable)?;
    let checked = list::check(program, walk, counting.squares(&listed.written));
    let checked = Checked { read_as: checked.read_as.counted(counting), ..checked };
    if !matches!(checked.finding, Finding::RightPath { .. }) {
        let from_bottom =
            |at: Square| Square::new((size.rows() - 1).wrapping_sub(at.row), at.column);
        let mirrored =
            |it: Counting| it.squares(&listed.written).into_iter().map(from_bottom).collect();
        if listed.in_numbers && listed.countings().map(mirrored).any(is_right) {
            return Err(CheckError::Unreadable(InputFault::UnclearOrientation.into()));
        }
        // No list is right if the program itself stops, and that is not the answer's fault.
        whole_run(program, walk, budget).map_err(CheckError::Stopped)?;
    }
    Ok(checked)
}

/// The program in the optimizer's JSON.
fn program_in_json(answer: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Printed {
        program: String,
    }
    let answer = answer.trim_start_matches('\u{feff}').trim_ascii_start();
    let is_object = answer.starts_with('{') && answer.len() <= MAX_TEXT;
    Some(serde_json::from_str::<Printed>(is_object.then_some(answer)?).ok()?.program)
}

/// Whether the text starts with `BEGIN` or has a command in it. A list has neither.
fn is_program_not_list(answer: &str) -> bool {
    let mut at_start = true;
    Lexer::new(answer).any(|token| {
        let found = match token.kind {
            Kind::Word(Word::Begin) => at_start,
            Kind::Word(word) => word != Word::End,
            Kind::Comment("}") => at_start && holds_command(&answer[token.span], Lexicon::ENGLISH),
            _ => false,
        };
        at_start &= token.kind.is_comment();
        found
    })
}
