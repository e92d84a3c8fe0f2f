//! Squares that are spelt out, by name or as clear pairs: `A1 B3`, `Move 1: (0, 0)`.
//!
//! The list's lines have no words, or share their first word. Other lines are remarks.

use crate::board::read::MAX_REMARKS;
use crate::board::read::arbiter::Claim;
use crate::board::read::line::{Item, Items, Line};
use crate::board::read::lists::counting::Listed;
use crate::board::read::lists::damage::is_damaged;
use crate::board::read::lists::entries::numbers;
use crate::board::read::lists::list::{List, Source, Style, not_a_square, require_step};
use crate::board::read::source::{Misread, after, before, spanning};
use crate::board::read::token::{among, named, square_at};
use crate::board::{InputFault, Size, Square};

/// The lines with squares that share a first word.
#[derive(Default)]
struct Group<'a> {
    lead: &'a str,
    lines: usize,
    squares: usize,
    /// Whether one of the lines is an entry or a list by itself.
    has_entry: bool,
    is_prose: bool,
}

pub fn read<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    from_fullest(source, |group| group.has_entry || group.lines > 2)
}

/// A square or two in a remark, as in `Start: A1`, which give way to a table.
pub fn read_remark<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    match from_fullest(source, |group| !group.is_prose && group.squares >= source.per_entry) {
        Claim::NotMine => from_fullest(source, |_| true),
        claim => claim,
    }
}

fn from_fullest<'a>(source: &Source<'a>, wanted: impl Fn(&Group) -> bool) -> Claim<List<'a>> {
    let fullest = groups(source).into_iter().filter(wanted).max_by_key(|group| group.squares);
    let Some(Group { lead, .. }) = fullest else { return Claim::NotMine };
    let mut found = Spelt::default();
    let beside = found.read(source, lead).err();
    let listed = Listed { in_numbers: !found.has_names, ..Listed::of_pairs(found.squares) };
    match beside {
        // The start of a walk shows that the text holds one, whatever else stands in it.
        Some(misread) if !source.moves_as_the_piece(&listed.written) => Claim::Damaged(misread),
        _ => Claim::Read(source.in_context(List {
            listed,
            style: Style::Spelt,
            text: found.text,
            beside,
        })),
    }
}

fn groups<'a>(source: &Source<'a>) -> Vec<Group<'a>> {
    let (mut groups, is_game) = (Vec::<Group>::new(), source.per_entry == 2);
    let lines = source.lines().filter(|line| line.squares > 0).take(MAX_REMARKS);
    for line in lines.filter(|line| !(is_game && starts_proof(line))) {
        let known = groups.iter().position(|group| group.lead.eq_ignore_ascii_case(line.lead));
        let at = known.unwrap_or(groups.len());
        if known.is_none() && at < 32 {
            groups.push(Group { lead: line.lead, is_prose: true, ..Group::default() });
        }
        if let Some(group) = groups.get_mut(at) {
            let is_move = is_game && line.squares > 1 && !line.is_sentence();
            group.lines += 1;
            group.squares += line.squares;
            group.has_entry |= line.words == 0 || line.longest.squares > 2 || is_move;
            group.is_prose &= line.is_sentence();
        }
    }
    groups
}

/// The list so far.
#[derive(Default)]
struct Spelt<'a> {
    squares: Vec<Square>,
    text: &'a str,
    has_names: bool,
    column_first: bool,
}

impl<'a> Spelt<'a> {
    fn read(&mut self, source: &Source<'a>, lead: &str) -> Result<(), Misread> {
        let Source { text, size, per_entry, .. } = *source;
        let (mut remark, mut intruder, mut last_step) = (None, None, None);
        let mut last_data = text;
        for line in source.lines() {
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
            self.text = spanning(text, if begun { self.text } else { data }, data);
            self.take(&line, data, size)?;
            require_steps_along(data, self.squares.len() - first)?;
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
                Item::Name => {
                    self.has_names = true;
                    named(part, size)
                }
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

/// Holds a long line that numbers each of its `squares` to its count, as `{(0, 0): 1, (1, 2): 2}`.
fn require_steps_along(data: &str, squares: usize) -> Result<(), Misread> {
    if squares < 8 || numbers(data).count() != squares {
        return Ok(());
    }
    let steps = || numbers(data).zip(numbers(data).skip(1));
    let due = |((last, _), (found, part)): ((i32, _), _)| {
        require_step(last.saturating_add(1), found, part)
    };
    let counts_up = steps().map(due).filter(Result::is_ok).count() * 4 > squares * 3;
    if counts_up { steps().try_for_each(due) } else { Ok(()) }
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
