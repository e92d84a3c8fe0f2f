//! What a format of lists is given, and what it finds.

use super::counting::Listed;
use super::damage::damaged_end;
use crate::board::read::line::Line;
use crate::board::read::source::{Misread, before, excerpt, lines};
use crate::board::read::token::among;
use crate::board::{InputFault, Size, Square};

/// A folded text, and what kind of list is looked for in it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    pub size: Size,
    /// How many squares an entry has: one in a walk, two in a Merge game.
    pub per_entry: usize,
    /// Whether the piece that walks can go from one square to the other.
    pub is_step: Option<fn(Square, Square) -> bool>,
}

/// How a list is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// With names or clear pairs.
    Spelt,
    /// Bare numbers, `width` of them on the first line.
    Bare {
        width: usize,
    },
    /// Bare numbers with a step number before each entry, perhaps under a heading.
    Numbered {
        headed: bool,
    },
    Csv,
    Records,
    TwoRows,
}

/// A list that a format has found.
#[derive(Clone)]
pub struct List<'a> {
    pub listed: Listed,
    pub style: Style,
    /// The part of the text that the squares came from.
    pub text: &'a str,
    /// What looks like data next to the list: a fault, unless the caller has another use for it.
    pub beside: Option<Misread>,
}

impl<'a> List<'a> {
    pub fn new(listed: Listed, style: Style, text: &'a str) -> Self {
        Self { listed, style, text, beside: None }
    }

    /// The squares, if the text has no other data.
    pub fn alone(self) -> Result<Listed, Misread> {
        self.beside.map_or(Ok(self.listed), Err)
    }

    pub fn squares(&self) -> &[Square] {
        &self.listed.written
    }
}

impl<'a> Source<'a> {
    /// The lines that hold anything. A nested list is one line, however it is laid out.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let text = self.text;
        let inside = text.trim_ascii().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let nested = inside.is_some_and(|inside| inside.trim_ascii_start().starts_with(['[', '{']));
        let (whole, parted) = if nested { (Some(text), &text[..0]) } else { (None, text) };
        let all = whole.into_iter().chain(lines(parted));
        all.filter(|line| !line.trim_ascii().is_empty()).map(Line::new)
    }

    /// How many times the piece can go from one of `squares` to the next.
    pub fn steps(&self, squares: &[Square]) -> usize {
        let is_step = |pair: &&[Square]| self.is_step.is_some_and(|can| can(pair[0], pair[1]));
        squares.windows(2).filter(is_step).count()
    }

    /// Whether two steps in three are the piece's, as hardly one in three is in a wrong reading.
    pub fn moves_as_the_piece(&self, squares: &[Square]) -> bool {
        squares.len() > 3 && self.steps(squares) * 3 >= (squares.len() - 1) * 2
    }

    /// Adds to `list` what the text round it tells: which number is the row, and any damaged entry.
    pub(super) fn in_context(&self, mut list: List<'a>) -> List<'a> {
        // A number alone is half a square, unless it counts the list or is too large for that.
        let length = list.squares().len();
        let side = self.size.rows().min(self.size.columns()).into();
        let is_count = |number: i32| {
            let counts = [length, length.saturating_sub(1), length / 2];
            self.per_entry > 1 || number >= side || counts.contains(&(number as usize))
        };
        let scrap = || damaged_end(self.text, list.text, &is_count).map(not_a_square);
        list.beside = list.beside.or_else(scrap);
        list.listed.names_axes |= self.names_axes(list.text);
        if self.per_entry == 1 {
            join_steps(&mut list.listed.written);
        }
        list
    }

    /// Whether a heading above `list`, or a label on its entries, says which number is the row.
    fn names_axes(&self, list: &str) -> bool {
        let mut above = before(self.text, list).rsplit(['\n', '\r']);
        let heading = above.find(|line| line.contains(char::is_alphanumeric));
        // A prompt for the start names a row too, but only once, and with a colon.
        let start = &list[..list.floor_char_boundary(200)];
        let labels =
            start.split(|it: char| !it.is_alphabetic()).filter(|word| among(word, &["row", "r"]));
        labels.count() > 1
            || heading.is_some_and(|line| !line.contains(':') && Line::new(line).names_axes)
    }
}

/// Keeps each square once if the steps are written `A1-B3, B3-C5`.
fn join_steps(squares: &mut Vec<Square>) {
    let joints = squares.get(1..).unwrap_or_default().chunks_exact(2);
    let repeats = joints.clone().filter(|joint| joint[0] == joint[1]).count();
    if squares.len().is_multiple_of(2) && repeats * 2 > joints.len() {
        let (mut at, mut previous) = (0, None);
        squares.retain(|&square| {
            at += 1;
            previous.replace(square) != Some(square) || at % 2 == 0
        });
    }
}

pub(super) fn require_step(expected: i32, found: i32, part: &str) -> Result<(), Misread> {
    if found == expected {
        return Ok(());
    }
    Err(InputFault::StepOutOfOrder { expected, found }.at(part.trim_ascii_start()))
}

pub(super) fn not_a_square(part: &str) -> Misread {
    InputFault::NotASquare { found: excerpt(part) }.at(part.trim_ascii_start())
}

pub(super) fn wrong_count(line: &str, found: usize, expected: usize) -> Misread {
    InputFault::WrongCount { expected, found }.at(line.trim_ascii_start())
}
