//! Cutting a text into the rows of a table, and a row into cells.

use super::single::sides;
use super::source::{Misread, after, before, spanning};
use super::token::{among, chunks, is_letter, number, starts};
use super::{MAX_REMARKS, TOO_MANY_REMARKS};
use crate::board::{InputFault, Size};

/// The most rows, or cells in a row, worth a look: a board's, with room for borders and gaps.
const MOST: usize = 3 * Size::MAX_SIDE as usize;

/// One square of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Blank,
    Number(i32),
    /// Any other character. A letter is in upper case.
    Symbol(char),
}

/// Cells with their characters.
pub type Cells<'a> = Vec<(Cell, &'a str)>;

/// What the cells of a table are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Two symbols, which need nothing between them: `010` is three cells.
    Symbols,
    /// Numbers: `010` is one cell.
    Numbers,
}

/// A line that may be a row of the table.
#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    pub line: &'a str,
    /// The longest part of the line that holds only cells.
    pub text: &'a str,
    /// The line's first word, if it has one.
    pub word: Option<&'a str>,
    /// The line's words and cells, with packed cells as one.
    pub chunks: usize,
    /// The cells that are not blank.
    pub filled: usize,
    /// All the cells.
    pub fields: usize,
    /// A fingerprint of where the blank cells are.
    pub blanks: usize,
    /// One bit for each symbol in the row.
    pub symbols: u128,
    /// How many cells hold 1.
    pub ones: usize,
    pub packed: bool,
    /// Whether the cells count up, as column labels do.
    pub counts_up: bool,
    /// Whether a word parts the cells from as many more.
    pub doubled: bool,
    /// Whether an empty line comes before it.
    pub after_gap: bool,
}

impl<'a> Row<'a> {
    pub fn new(line: &'a str, content: Content, cells: &mut Cells<'a>) -> Self {
        let mut row = Self { line, text: line, ..Self::default() };
        let (mut start, mut run, mut longest) = (&line[..0], 0, 0);
        let told = telling_part(line).len();
        for chunk in chunks(line).take(2 * MOST).chain([&line[line.len()..]]) {
            let is_name =
                before(line, chunk).len() < told || row.chunks == 0 && is_variable(line, chunk);
            let is_word = is_name || is_word(chunk);
            row.chunks += usize::from(!chunk.is_empty());
            if is_word || chunk.is_empty() {
                row.doubled = run == longest && run > 2 || row.doubled && run < longest;
                if run > longest || longest == 0 {
                    let text = spanning(line, start, &chunk[..0]);
                    (row.text, longest) = (if is_word { without_lead_in(text) } else { text }, run);
                }
                (start, run) = (&chunk[chunk.len()..], 0);
                row.word = row.word.or(is_word.then_some(chunk));
            } else {
                run += if content == Content::Symbols { chunk.len() } else { 1 };
            }
        }
        // The size in a title such as `3 x 3 board` is not three cells.
        if row.word.is_some() && row.text.contains(['x', 'X', '*']) && sides(row.text).is_some() {
            row.text = &row.text[..0];
        }
        row.packed = split(row.text, content, cells);
        row.summarise(cells, content);
        row
    }

    fn summarise(&mut self, cells: &Cells, content: Content) {
        self.fields = cells.len();
        for (at, &(cell, _)) in cells.iter().enumerate() {
            self.filled += usize::from(cell != Cell::Blank);
            self.ones += usize::from(cell == Cell::Number(1));
            match cell {
                Cell::Blank => self.blanks = self.blanks.wrapping_mul(31).wrapping_add(at + 1),
                Cell::Number(digit @ 0..=9) if content == Content::Symbols => {
                    self.symbols |= bit(char::from(b'0' + digit as u8));
                }
                Cell::Number(_) => self.symbols |= bit('9'),
                Cell::Symbol(symbol) => self.symbols |= bit(symbol),
            }
        }
        if self.fields >= MOST {
            self.filled = self.fields;
        }
        // Past the ninth, packed labels no longer count up.
        let mut labels = cells.iter().filter(|(cell, _)| *cell != Cell::Blank).take(9);
        let first = labels.next().and_then(|&(cell, _)| ordinal(cell));
        let has_corner = cells.first().is_some_and(|(cell, _)| *cell == Cell::Blank);
        self.counts_up = matches!(first, Some(0 | 1 | LETTER_A))
            && self.filled >= if first == Some(0) && !has_corner { 3 } else { 2 }
            && labels.zip(1..).all(|(&(cell, _), n)| ordinal(cell) == first.map(|first| first + n));
    }
}

/// The start of `line` that only tells of the table: a declaration such as `int a[3][4] = {`, or
/// the whole of a key such as `1 = black, 0 = white`.
fn telling_part(line: &str) -> &str {
    let Some((name, value)) = line.split_once('=') else { return "" };
    let signs =
        line.split('=').skip(1).filter(|part| chunks(part).next().is_some()).take(9).count();
    if value.trim_ascii_start().starts_with(['{', '[', '(']) {
        if name.trim_ascii_start().starts_with(is_letter) { name } else { "" }
    } else if signs > 1 && chunks(line).nth(2 * signs + 1).is_none() && chunks(line).any(is_spelt) {
        line
    } else {
        ""
    }
}

/// Whether `chunk` is the name in an assignment such as `A = [0 1]`.
fn is_variable(line: &str, chunk: &str) -> bool {
    chunk.starts_with(is_letter) && after(line, chunk).trim_ascii_start().starts_with('=')
}

/// The cells before a remark, without the `#` or `<-` that leads into it.
fn without_lead_in(text: &str) -> &str {
    let Some(last) = chunks(text).last().filter(|last| ["#", "-", "--", "←"].contains(last))
    else {
        return text;
    };
    let cells = before(text, last);
    let numbers = cells.trim_ascii_end().ends_with(|digit: char| digit.is_ascii_digit());
    if numbers || cells.ends_with('<') || cells.ends_with("  ") { cells } else { text }
}

/// The ordinal of the label `A`, far from that of any row's number.
pub const LETTER_A: i32 = 1 << 20;

/// A label's place in its sequence.
pub fn ordinal(cell: Cell) -> Option<i32> {
    match cell {
        Cell::Number(value @ 0..LETTER_A) => Some(value),
        Cell::Symbol(letter @ 'A'..='Z') => Some(LETTER_A + letter as i32 - 'A' as i32),
        _ => None,
    }
}

/// The symbol's bit in [`Row::symbols`]. Those beyond ASCII share the bits of the control codes.
pub fn bit(symbol: char) -> u128 {
    1 << if symbol.is_ascii() { u32::from(symbol) } else { u32::from(symbol) % 31 }
}

/// The one cell that `chunk` is, if it is one: `12`, `**12**`, `true`, `#` or `--`.
pub fn cell(chunk: &str) -> Option<Cell> {
    if let &[digit @ b'0'..=b'9'] = chunk.as_bytes() {
        return Some(Cell::Number((digit - b'0').into()));
    }
    let first = chunk.chars().next()?;
    Some(if let Some(value) = number(chunk.trim_matches('*')) {
        Cell::Number(value)
    } else if chunk.chars().all(|other| other == first) {
        Cell::Symbol(first.to_ascii_uppercase())
    } else if among(chunk, &["true", "yes"]) {
        Cell::Symbol('T')
    } else if among(chunk, &["false", "no"]) {
        Cell::Symbol('F')
    } else if among(chunk, &["none", "null", "nan"]) {
        Cell::Symbol('_')
    } else if starts(chunk, "black") || starts(chunk, "white") {
        Cell::Symbol(first.to_ascii_uppercase())
    } else {
        return None;
    })
}

/// Whether `chunk` is a word, and not cells that happen to be letters, as `.O.` and `BWWB` are.
pub fn is_word(chunk: &str) -> bool {
    let mut letters = chunk.chars().filter(|&c| is_letter(c)).map(|c| c.to_ascii_uppercase());
    let Some(first) = letters.next() else { return false };
    let partners = "XOXBWBTFTYNY";
    let partner = partners.find(first).and_then(|at| partners[at + 1..].chars().next());
    let numbered = chunk.bytes().any(|byte| matches!(byte, b'2'..=b'9'));
    (numbered || letters.any(|letter| letter != first && Some(letter) != partner))
        && cell(chunk).is_none()
}

/// Puts the cells of `text` in `cells`, and tells whether they were packed.
pub fn split<'a>(text: &'a str, content: Content, cells: &mut Cells<'a>) -> bool {
    cells.clear();
    if has_decimal_commas(text) {
        let fields = text.split([';', '\t']).take(MOST).map(|field| (chunks(field).next(), field));
        cells.extend(
            fields.map(|(whole, field)| (whole.and_then(cell).unwrap_or(Cell::Blank), field)),
        );
        return false;
    }
    let alone = chunks(text).nth(1).is_none();
    let packed = content == Content::Symbols
        && chunks(text).take(MOST).any(|chunk| match cell(chunk) {
            None => alone || !chunk.contains(|digit| matches!(digit, '2'..='9')),
            Some(_) => alone && chunk.chars().nth(1).is_some() && !is_spelt(chunk),
        });
    let (mut rest, mut last) = (text, b',');
    let has_delimiter = |gap: &str| gap.bytes().any(|byte| b"\t,;&|])}".contains(&byte));
    for chunk in chunks(text).chain([&text[text.len()..]]) {
        let gap = before(rest, chunk);
        if gap != " " && has_delimiter(gap) {
            push_blanks(gap, &mut last, cells);
            if chunk.is_empty() && b"\t,;&".contains(&last) {
                cells.push((Cell::Blank, chunk));
            }
        }
        if packed {
            let each = chunk.split_inclusive(|_| true).take(MOST);
            cells.extend(each.filter_map(|part| Some((cell(part)?, part))));
        } else if !chunk.is_empty() {
            // What is no cell at all stands in as a symbol that every reader refuses.
            cells.push((cell(chunk).unwrap_or(Cell::Symbol('\0')), chunk));
        }
        (rest, last) = (after(text, chunk), 0);
        if cells.len() >= MOST {
            break;
        }
    }
    packed
}

/// Whether `text` is a row of whole numbers from a European spreadsheet: `1,00;0,00`.
fn has_decimal_commas(text: &str) -> bool {
    let is_whole = |field: &str| {
        let (whole, fraction) = field.trim_ascii().split_once(',').unwrap_or_default();
        number(whole).is_some() && number(fraction) == Some(0)
    };
    let mut fields = text.split([';', '\t']).filter(|field| !field.is_empty());
    text.contains(',')
        && text.contains([';', '\t'])
        && fields.clone().nth(1).is_some()
        && fields.all(is_whole)
}

/// Whether `chunk` is one cell written as a word, such as `true`.
fn is_spelt(chunk: &str) -> bool {
    matches!(chunk.as_bytes(), [first, second, ..] if first.is_ascii_alphabetic() && first != second)
}

/// Adds a blank for each empty field of `gap`. `last` is the delimiter that opened the field.
fn push_blanks<'a>(gap: &'a str, last: &mut u8, cells: &mut Cells<'a>) {
    let mut spaced = false;
    for (at, byte) in gap.bytes().enumerate().take(4 * MOST) {
        let blank = match (*last, byte) {
            (b'\t' | b',' | b';' | b'&' | b'[', b'\t' | b',' | b';' | b'&') => true,
            (b',', b']' | b')' | b'}') => !cells.is_empty(),
            (b'|', b'|') | (b'[', b']') => spaced,
            _ => false,
        };
        if blank {
            cells.push((Cell::Blank, &gap[at..=at]));
        }
        match byte {
            b' ' | b'"' | b'\'' | b'\r' | b'\n' => spaced = true,
            _ => (*last, spaced) = (byte, false),
        }
    }
}

/// Cuts `text` into rows: at line ends, or at the brackets of a nested list however it is laid out.
pub fn rows<'a>(text: &'a str, content: Content) -> Result<Vec<Row<'a>>, Misread> {
    let (mut rows, mut cells) = (Vec::<Row>::new(), Vec::new());
    let (mut rest, mut depth, mut after_gap) = (text, 0, false);
    let mut seen = 0;
    while !rest.is_empty() {
        let (line, whole_line) = cut(&mut rest, &mut depth);
        seen += 1;
        if seen > rows.len() + MAX_REMARKS {
            return Err(TOO_MANY_REMARKS.at(line));
        }
        if line.bytes().all(|byte| byte == b' ') {
            after_gap |= whole_line && depth == 0;
            continue;
        }
        let row = Row { after_gap, ..Row::new(line, content, &mut cells) };
        let is_prose = |row: &Row| row.word.is_some() && row.filled < 2;
        // Of a long remark, only the lines that touch the table matter.
        if rows.last_chunk().is_some_and(|[a, b]| [a, b, &row].into_iter().all(is_prose)) {
            rows.pop();
        }
        if row.chunks + row.fields > 0 {
            after_gap = false;
            rows.push(row);
        }
        if rows.len() > MOST || row.fields >= MOST {
            return Err(InputFault::BoardTooLarge { limit: Size::MAX_SIDE }.at(line));
        }
    }
    Ok(rows)
}

/// Takes one row off `text`, without its comment, and tells whether it is a whole line.
fn cut<'a>(text: &mut &'a str, depth: &mut usize) -> (&'a str, bool) {
    let (all, bytes) = (*text, text.as_bytes());
    let opens = |rest: &str| rest.trim_ascii_start().starts_with(['[', '{', '(']);
    let (mut opened, mut end) = (0, bytes.len());
    for (at, &byte) in bytes.iter().enumerate() {
        let row_ends = match byte {
            b'[' | b'{' | b'(' => {
                (opened, *depth) = (at + 1, *depth + 1);
                opens(&all[at + 1..])
            }
            b']' | b'}' | b')' => {
                *depth = depth.saturating_sub(1);
                let group = &all[std::mem::replace(&mut opened, at)..at];
                *depth > 0
                    || chunks(group).nth(1).is_some()
                        && before(all, group).ends_with(['[', '{', '('])
            }
            b'\n' | b'\r' if *depth > 1 && opened > 0 => false,
            b'/' if bytes.get(at + 1) != Some(&b'/') => false,
            b'\n' | b'\r' | b'/' => {
                end = at;
                break;
            }
            _ => false,
        };
        if row_ends {
            *text = all[at + 1..].trim_start_matches([',', ';', ' ', '\t']);
            return (all[..=at].trim_ascii_start(), false);
        }
    }
    let comment = super::source::lines(&all[end..]).next().unwrap_or(&all[end..]);
    let rest = after(all, comment);
    *text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
    (&all[..end], comment.is_empty())
}
