//! Reading a list of squares or moves from among the remarks that a program prints round it.
//!
//! A list either spells its squares out (`A1`, `(0, 0)`), or is a table of bare numbers.

use super::counting::{Counting, Listed};
use super::damage::{damaged_end, is_damaged};
use super::line::{Item, Items, Line};
use super::source::{Misread, after, before, excerpt, json_list, lines, reading, spanning};
use super::token::{among, named, square_at};
use super::{MAX_PREAMBLE, MAX_REMARKS, TOO_MANY_REMARKS};
use crate::board::{InputError, InputFault, Size, Square};

/// The keys under which JSON holds a list of squares.
pub const SQUARE_KEYS: &[&str] = &["squares", "path", "tour", "moves"];

/// Reads a walk on a board of `size`: a list of squares in either spelling, or a move table.
///
/// A square may be off the board, which is for a checker to say.
///
/// ```
/// use boardwalk::board::{Size, read_squares};
///
/// let table = read_squares("Move Row Column\n1 7 0\n2 6 0\n", Size::CHESS)?;
/// assert_eq!(table, read_squares("The path: A1 -> A2", Size::CHESS)?);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn read_squares(text: &str, size: Size) -> Result<Vec<Square>, InputError> {
    let (listed, counting) = read_walk(text, size)?;
    Ok(counting?.squares(&listed.written))
}

/// A walk as it is written, and the counting that the board alone suggests for it.
pub fn read_walk(
    text: &str,
    size: Size,
) -> Result<(Listed, Result<Counting, InputError>), InputError> {
    List::read_whole(text, SQUARE_KEYS, size, |text| {
        let list = List::read(text, size, 1);
        let place = list.text;
        Ok((list.walk(size)?, place))
    })
}

/// How a list is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// With names or clear pairs.
    Spelt,
    /// Bare numbers, `width` of them on the first line.
    Bare { width: usize },
    /// Bare numbers with a step number before each entry, perhaps under a heading.
    Numbered { headed: bool },
}

/// As much of a list as could be read.
#[derive(Clone)]
pub struct List<'a> {
    pub squares: Vec<Square>,
    pub style: Style,
    /// The part of the text that the squares came from.
    pub text: &'a str,
    /// The text round it, in which a damaged entry may stand.
    pub source: &'a str,
    /// What is wrong, unless the caller has another use for the text outside the list.
    pub error: Option<Misread>,
    pub(super) column_first: bool,
}

impl<'a> List<'a> {
    /// Reads the list in `text`, each entry of which is `per_entry` squares.
    pub fn read(text: &'a str, size: Size, per_entry: usize) -> Self {
        let mut list = Self::new(text, Style::Spelt);
        if text.len() > MAX_PREAMBLE
            && !may_hold_a_list(&text[..text.floor_char_boundary(MAX_PREAMBLE)])
        {
            return Self { error: Some(TOO_MANY_REMARKS.into()), ..list };
        }
        let (lead, weight) = survey(text, per_entry);
        // One or two squares in a remark, as in `Start: A1`, give way to a table.
        if weight < CONVINCING {
            let table = Self::read_bare(text, size, per_entry);
            if weight == 0 || !table.squares.is_empty() {
                return table;
            }
        }
        list.error = list.read_spelt(text, lead, size, per_entry).err();
        list
    }

    pub(super) fn new(text: &'a str, style: Style) -> Self {
        let (source, text) = (text, &text[..0]);
        Self { squares: Vec::new(), style, text, source, error: None, column_first: false }
    }

    /// Runs `reader` on `text`, or on its JSON list under one of `keys`, and works out the counting.
    pub fn read_whole(
        text: &str,
        keys: &[&str],
        size: Size,
        reader: impl Fn(&str) -> Result<(Listed, &str), Misread>,
    ) -> Result<(Listed, Result<Counting, InputError>), InputError> {
        let listed = reading(text, |text| Ok(reader(json_list(text, keys).unwrap_or(text))?.0))?;
        let counting = listed.counting_on(size).or_else(|fault| {
            // Only a refusal needs the list's place, so only then is the text read again.
            reading(text, |text| Err(fault.at(reader(json_list(text, keys).unwrap_or(text))?.1)))
        });
        Ok((listed, counting))
    }

    /// Whether the list is in pairs, and has more numbers outside them than its steps account for.
    pub fn has_loose_numbers(&self) -> bool {
        let (mut loose, mut pairs) = (0, 0);
        for (item, part) in Items::new(self.source).take(MAX_REMARKS) {
            match item {
                Item::Pair(..) if part.starts_with(|it: char| it.is_ascii_digit()) => pairs += 1,
                Item::Pair(..) | Item::Name
                    if before(self.source, part).len() >= before(self.source, self.text).len() =>
                {
                    return false;
                }
                Item::Number(_) => loose += 1,
                _ => {}
            }
        }
        let has_chain = |line: &str| {
            line.split(' ').any(|word| word.split(',').filter(|it| !it.is_empty()).nth(2).is_some())
        };
        loose > pairs && lines(self.text).any(has_chain)
    }

    /// The squares of a list each entry of which is `per_entry` squares.
    pub fn finish(self, size: Size, per_entry: usize) -> Result<Listed, Misread> {
        let Self { squares, error, text, source, .. } = self;
        error.map_or(Ok(()), Err)?;
        // A number alone is half a square, unless it counts the list or is too large for that.
        let (length, side) = (squares.len(), size.rows().min(size.columns()).into());
        let is_count = |number: i32| {
            let counts = [length, length.saturating_sub(1), length / 2];
            per_entry > 1 || number >= side || counts.contains(&(number as usize))
        };
        if let Some(scrap) = damaged_end(source, text, &is_count) {
            return Err(not_a_square(scrap));
        }
        let in_numbers = !Items::new(text).any(|(item, _)| item == Item::Name);
        Ok(Listed { written: squares, in_numbers, names_axes: names_axes(source, text) })
    }

    /// The squares of a walk, each once even if the steps are written `A1-B3, B3-C5`.
    pub fn walk(self, size: Size) -> Result<Listed, Misread> {
        let mut listed = self.finish(size, 1)?;
        let squares = &mut listed.written;
        let joints = squares.get(1..).ok_or(InputFault::NoSquares)?.chunks_exact(2);
        let repeats = joints.clone().filter(|joint| joint[0] == joint[1]).count();
        if squares.len().is_multiple_of(2) && repeats * 2 > joints.len() {
            let (mut at, mut previous) = (0, None);
            squares.retain(|&square| {
                at += 1;
                previous.replace(square) != Some(square) || at % 2 == 0
            });
        }
        Ok(listed)
    }

    fn read_spelt(
        &mut self,
        text: &'a str,
        lead: &str,
        size: Size,
        per_entry: usize,
    ) -> Result<(), Misread> {
        let (mut remark, mut intruder, mut last_step) = (None, None, None);
        let mut last_data = text;
        for line in list_lines(text) {
            let begun = !self.squares.is_empty();
            if per_entry == 2 && begun && starts_proof(&line) {
                break;
            }
            let Some(data) = spelt_part(&line, lead) else {
                self.column_first |= !begun && line.column_first && line.squares == 0;
                if !begun && line.squares > 0 {
                    remark = Some(line);
                } else if begun && (line.squares > 0 || is_broken_square(&line, last_data)) {
                    intruder = intruder.or(Some(line.text));
                }
                continue;
            };
            if let Some(intruder) = intruder {
                return Err(not_a_square(intruder));
            }
            let step = line.step.filter(|_| line.squares <= 2);
            if let (Some(last), Some(found)) = (std::mem::replace(&mut last_step, step), step) {
                require_step(last.saturating_add(1), found, line.text)?;
            }
            let first = self.squares.len();
            self.take(&line, data, size)?;
            self.text = spanning(text, if begun { self.text } else { data }, data);
            let added = &mut self.squares[first..];
            if per_entry == 2 && (line.target_first || points_back(data)) {
                added.chunks_exact_mut(2).for_each(<[Square]>::reverse);
            }
            // A move may take a line for each square, but no other line may split one.
            if added.len() > 1 && !first.is_multiple_of(per_entry) {
                return Err(InputFault::HalfAMove.at(last_data));
            }
            last_data = data.trim_ascii_start();
        }
        if !self.squares.len().is_multiple_of(per_entry) {
            return Err(InputFault::HalfAMove.at(last_data));
        }
        if let Some(start) = remark.filter(|line| line.squares == 1 && per_entry == 1) {
            self.put_first(&start, size)?;
        }
        Ok(())
    }

    /// Adds the squares of `data`, which is part of `line`.
    fn take(&mut self, line: &Line, data: &str, size: Size) -> Result<(), Misread> {
        // A line may give each square in both spellings.
        let names = Items::new(data).filter(|&(item, _)| item == Item::Name).count();
        let (first, mut stray) = (self.squares.len(), None);
        let mut taken = &data[..0];
        for (item, part) in Items::new(data) {
            let square = match item {
                Item::Name => named(part, size),
                Item::Pair(..) if names * 2 == line.squares && is_echo(data, part, size) => {
                    continue;
                }
                Item::Pair(a, b) if self.column_first || line.column_first => square_at(b, a),
                Item::Pair(a, b) => square_at(a, b),
                Item::Number(_) | Item::Word if self.squares.len() > first => {
                    stray = stray.or(Some(part));
                    continue;
                }
                _ => continue,
            };
            // Words or numbers may label every entry of a long line, but not just a few.
            if let Some(stray) = stray.take()
                && line.squares > 2
                && let gap = after(before(data, part), taken)
                && ((line.numbers + line.words) * 3 <= line.squares
                    || is_damaged(gap, taken, &|_| line.numbers > 1))
            {
                return Err(not_a_square(stray));
            }
            taken = spanning(data, data, part);
            self.squares.push(square);
        }
        Ok(())
    }

    /// Begins the list with the square of a line such as `Start: A1`, unless it does already.
    fn put_first(&mut self, start: &Line, size: Size) -> Result<(), Misread> {
        if start.tells_start() && !start.is_sentence() {
            self.take(start, start.text, size)?;
            if let Some(square) = self.squares.pop().filter(|at| self.squares.first() != Some(at)) {
                self.squares.insert(0, square);
            }
        }
        Ok(())
    }
}

/// The lines that hold anything. A nested list is one line, however it is laid out.
pub(super) fn list_lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let inside = text.trim_ascii().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let nested = inside.is_some_and(|inside| inside.trim_ascii_start().starts_with(['[', '{']));
    let (whole, parted) = if nested { (Some(text), &text[..0]) } else { (None, text) };
    let all = whole.into_iter().chain(lines(parted));
    all.filter(|line| !line.trim_ascii().is_empty()).map(Line::new)
}

/// Whether a heading above `list`, or a label on its entries, says which number is the row.
fn names_axes(source: &str, list: &str) -> bool {
    let mut above = before(source, list).rsplit(['\n', '\r']);
    let heading = above.find(|line| line.contains(char::is_alphanumeric));
    // A prompt for the start names a row too, but only once, and with a colon.
    let start = &list[..list.floor_char_boundary(200)];
    let labels =
        start.split(|it: char| !it.is_alphabetic()).filter(|word| among(word, &["row", "r"]));
    labels.count() > 1
        || heading.is_some_and(|line| !line.contains(':') && Line::new(line).names_axes)
}

/// Whether `text` has a square in it, or two numbers on one line.
fn may_hold_a_list(text: &str) -> bool {
    Items::new(text).any(|(item, _)| matches!(item, Item::Name | Item::Pair(..)))
        || lines(text).any(|line| Line::new(line).numbers > 1)
}

/// The weight at which spelt squares are surely the list.
const CONVINCING: usize = 6;

/// The first word of the lines that spell out the most squares, and their weight.
fn survey(text: &str, per_entry: usize) -> (&str, usize) {
    let mut leads = vec![("", 0)];
    for line in list_lines(text).filter(|line| line.squares > 0).take(MAX_REMARKS) {
        if per_entry == 2 && starts_proof(&line) {
            continue;
        }
        let weight = match line.longest.squares {
            _ if line.words == 0 => line.squares.saturating_mul(CONVINCING),
            many @ 3.. => many * 2,
            _ if line.is_sentence() => 1,
            _ => 2 + (per_entry - 1) * 4 * usize::from(line.squares > 1),
        };
        match leads.iter().position(|(lead, _)| lead.eq_ignore_ascii_case(line.lead)) {
            Some(known) => leads[known].1 = weight.saturating_add(leads[known].1),
            None if leads.len() < 32 => leads.push((line.lead, weight)),
            None => {}
        }
    }
    leads.into_iter().max_by_key(|&(_, weight)| weight).unwrap_or_default()
}

/// The part of `line` that belongs to a list whose lines have the first word `lead`.
fn spelt_part<'a>(line: &Line<'a>, lead: &str) -> Option<&'a str> {
    let (longest, fits) = (line.longest, line.lead.eq_ignore_ascii_case(lead));
    let outside = line.squares - longest.squares;
    if longest.squares >= 3 && (fits || !line.is_sentence()) {
        // A label or a closing remark may mention a square or two.
        let label =
            line.words > 1 || before(line.text, longest.text).trim_ascii_end().ends_with(':');
        // One word alone does not end a list that goes on after it.
        let rest = Line::new(after(line.text, longest.text));
        let goes_on = rest.squares > 0 && rest.words == 1 && !rest.text.contains([':', '=', ')']);
        Some(if outside == 0 || outside <= 2 && label && !goes_on {
            longest.text
        } else {
            line.text
        })
    } else if line.squares > 0 && (fits || line.words == 0) {
        Some(line.text)
    } else {
        (line.head.squares > 0 && !line.is_sentence()).then_some(line.head.text)
    }
}

/// Whether `line` starts the proof that follows a list of moves.
fn starts_proof(line: &Line) -> bool {
    line.head.squares == 0 && among(line.lead, &["proof", "why", "forced", "pair", "pairs"])
}

/// Whether a move is written with its target first, as in `B3 <- A2`.
fn points_back(data: &str) -> bool {
    let arrow =
        data.split_once('←').or_else(|| data.split_once('<').filter(|it| it.1.starts_with('-')));
    arrow.is_some_and(|(target, _)| Line::new(target).squares == 1 && !data.contains('>'))
}

/// Whether a line without squares is what is left of one like `sound`, and no remark or drawing.
fn is_broken_square(line: &Line, sound: &str) -> bool {
    let drawing = line.text.bytes().all(|byte| b"01 \t".contains(&byte));
    let heading = Items::new(line.text).any(|(item, _)| item == Item::Link);
    line.words == 0 && (1..3).contains(&line.numbers) && !drawing && !heading
        || is_damaged(line.text, sound, &|_| true)
}

/// Whether the `pair` in `data` only repeats a name beside it, as in `A8 (0, 0)`.
fn is_echo(data: &str, pair: &str, size: Size) -> bool {
    let Some((Item::Pair(row, column), _)) = Items::new(pair).next() else { return false };
    let earlier = before(data, pair);
    let near = earlier.len().saturating_sub(12);
    let names = [earlier.get(near..).and_then(|near| Items::new(near).last())];
    let names = names.into_iter().chain([Items::new(after(data, pair)).next()]).flatten();
    names
        .into_iter()
        .any(|(item, name)| item == Item::Name && named(name, size) == square_at(row, column))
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
