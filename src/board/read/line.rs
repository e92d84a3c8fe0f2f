//! What one line of an answer holds: squares, loose numbers and words.

use super::source::{after, before, spanning};
use super::token::{Token, among, number, starts, token};

/// Words that join or label squares, and so do not make a line a remark.
const LINKS: &[&str] = &[
    "move", "step", "jump", "from", "to", "then", "and", "onto", "into", "row", "column", "col",
    "r", "c", "x", "y", "i", "j", "np", "int32", "int64",
];

/// A part of a line that means something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A square in chess spelling: `E4`, `E 4` or `('e', 4)`.
    Name,
    /// Two numbers that clearly belong together: `1,2`, `(1, 2)`, `[1 2]`, `[1][2]`, `r1c2`.
    Pair(i32, i32),
    Number(i32),
    /// One of the [`LINKS`].
    Link,
    Word,
    Colon,
}

/// The items of a text, each with its characters.
#[derive(Clone)]
pub struct Items<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    /// The next token, with a minus sign joined to its number unless it is a dash as in `1,2-3,4`.
    pub fn token(&mut self) -> Option<(Token, &'a str)> {
        let (found, part) = token(&mut self.rest)?;
        if found == Token::Symbol('-')
            && self.rest.starts_with(|next: char| next.is_ascii_digit())
            && self.byte_before(part).is_none_or(|byte| b" \t\r\n,;:=([{".contains(&byte))
            && let mut rest = self.rest
            && let Some((Token::Number(value), digits)) = token(&mut rest)
        {
            self.rest = rest;
            return Some((Token::Number(-value), spanning(self.text, part, digits)));
        }
        Some((found, part))
    }

    fn byte_before(&self, part: &str) -> Option<u8> {
        before(self.text, part).bytes().next_back()
    }

    /// After an opening bracket: the two numbers that it holds, or holds with the next bracket.
    fn bracketed(&mut self, opening: &str) -> Option<Item> {
        // A longer chain, `[1][2][3]`, is a row of a numbered board.
        let in_chain = self.byte_before(opening) == Some(b']');
        let (mut numbers, mut count, mut depth, mut previous) = ([0; 2], 0, 1, Token::Symbol('('));
        let mut chained = false;
        loop {
            let (found, _) = self.token()?;
            match (previous, found) {
                (_, Token::Number(value)) => {
                    *numbers.get_mut(count)? = value;
                    count += 1;
                }
                // A second bracket opens only as in `int64(1)`.
                (Token::Word, Token::Symbol('(')) if depth == 1 => depth += 1,
                (_, Token::Symbol(')' | ']' | '}')) if depth > 1 => depth -= 1,
                (_, Token::Symbol(']')) if count == 1 => {
                    self.rest = self.rest.strip_prefix('[').filter(|_| !in_chain && !chained)?;
                    chained = true;
                }
                (_, Token::Symbol(')' | ']' | '}')) => {
                    let goes_on = chained && self.rest.starts_with('[');
                    return (count == 2 && !goes_on).then_some(Item::Pair(numbers[0], numbers[1]));
                }
                (_, Token::Name | Token::Symbol('(' | '[' | '{'))
                | (Token::Number(_), Token::Word) => return None,
                (_, Token::Word | Token::Symbol(',' | ';' | ':' | '=' | '.' | '"' | '\'')) => {}
                (_, Token::Symbol(_)) => return None,
            }
            previous = found;
        }
    }

    /// After the number `first`: the pair, if one more follows a comma and the chain ends there.
    fn joined(&mut self, first: i32, part: &str) -> Option<Item> {
        self.rest = self.rest.strip_prefix(',').filter(|rest| !rest.starts_with([' ', '\t']))?;
        let (Token::Number(second), _) = self.token()? else { return None };
        let chain = matches!(self.rest.as_bytes(), [b',', next, ..] if !next.is_ascii_whitespace());
        (!chain && self.byte_before(part) != Some(b',')).then_some(Item::Pair(first, second))
    }

    /// After `name`: the pair, if it is the first half of `r1c2`. No piece moves from column R to C.
    fn row_then_column(&mut self, name: &str) -> Option<Item> {
        let row = number(name.strip_prefix(['r', 'R'])?)?;
        self.rest = self.rest.strip_prefix(['c', 'C'])?;
        let (Token::Number(column), _) = self.token()? else { return None };
        Some(Item::Pair(row, column))
    }

    /// After `letter`: the name, if one number follows it and then only the next such name.
    fn spaced_name(&mut self, letter: &str) -> Option<Item> {
        let is_file = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h' | b'A'..=b'H']);
        let rest = is_file(letter).then_some(self.rest)?;
        self.rest = rest.trim_start_matches([' ', '\t', ',', ';', '\'', '"']);
        let (Token::Number(1..), _) = self.token()? else { return None };
        let mut ahead = self.clone();
        let next =
            std::iter::from_fn(|| ahead.token()).find(|it| !matches!(it.0, Token::Symbol(_)));
        // The `c` of `r 1 c 2` is a label.
        let earlier = before(self.text, letter).trim_end_matches(|it: char| it < 'A' && it != '\n');
        let after_row = matches!(earlier.as_bytes(), [b'r' | b'R'] | [.., ..b'A', b'r' | b'R']);
        (next.is_none_or(|(_, word)| is_file(word)) && !after_row).then_some(Item::Name)
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = (Item, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (found, part) = self.token()?;
            let mut ahead = self.clone();
            let (square, alone) = match found {
                Token::Number(value) => (ahead.joined(value, part), Some(Item::Number(value))),
                Token::Symbol('(' | '[' | '{') => (ahead.bracketed(part), None),
                Token::Symbol(':') => (None, Some(Item::Colon)),
                Token::Symbol(_) => (None, None),
                Token::Name => (ahead.row_then_column(part), Some(Item::Name)),
                Token::Word if among(part, LINKS) => (ahead.spaced_name(part), Some(Item::Link)),
                Token::Word => (ahead.spaced_name(part), Some(Item::Word)),
            };
            if let Some(square) = square {
                *self = ahead;
                return Some((square, spanning(self.text, part, &self.rest[..0])));
            } else if let Some(item) = alone {
                return Some((item, part));
            }
        }
    }
}

/// A stretch of a line that no word interrupts.
#[derive(Clone, Copy, Default)]
pub struct Stretch<'a> {
    pub text: &'a str,
    pub squares: usize,
    pub numbers: usize,
}

/// A summary of one line.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub text: &'a str,
    pub squares: usize,
    /// The numbers that are no part of a square.
    pub numbers: usize,
    /// The words other than links.
    pub words: usize,
    /// The first such word: the lines of a list share it.
    pub lead: &'a str,
    /// The first number, if no square comes before it.
    pub step: Option<i32>,
    /// The stretch before the first word.
    pub head: Stretch<'a>,
    /// The fullest stretch.
    pub longest: Stretch<'a>,
    /// Whether the line speaks of a row and a column.
    pub names_axes: bool,
    /// Whether it speaks of the column first.
    pub column_first: bool,
    /// Whether it says `to` before it says `from`.
    pub target_first: bool,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut line = Self { text, ..Self::default() };
        let (mut stretch, mut start, mut previous) = (Stretch::default(), &text[..0], Item::Link);
        for (item, part) in Items::new(text) {
            let after_square = matches!(previous, Item::Name | Item::Pair(..));
            match item {
                Item::Name | Item::Pair(..) => {
                    line.squares += 1;
                    stretch.squares += 1;
                }
                Item::Number(value) => {
                    line.step = line.step.or((line.squares == 0).then_some(value));
                    line.numbers += 1;
                    stretch.numbers += 1;
                }
                Item::Word | Item::Colon if item == Item::Word || after_square => {
                    line.close(stretch, spanning(text, start, &part[..0]));
                    (stretch, start) = (Stretch::default(), &after(text, part)[..0]);
                    line.words += usize::from(item == Item::Word);
                    if line.lead.is_empty() && item == Item::Word {
                        line.lead = part;
                    }
                }
                _ => {}
            }
            previous = item;
        }
        line.close(stretch, after(text, start));
        line.note_order();
        line
    }

    fn close(&mut self, stretch: Stretch<'a>, text: &'a str) {
        let stretch = Stretch { text, ..stretch };
        if self.words == 0 {
            self.head = stretch;
        }
        if (stretch.squares, stretch.numbers) >= (self.longest.squares, self.longest.numbers) {
            self.longest = stretch;
        }
    }

    /// Looks at the line's first few words for the order of row and column, and of from and to.
    fn note_order(&mut self) {
        let words = self.text.as_bytes().split(|byte| !byte.is_ascii_alphabetic());
        let words = words.take(400).filter(|word| word.len() > 1);
        let [mut row, mut column, mut from, mut to] = [None; 4];
        for (at, word) in words.filter_map(|word| str::from_utf8(word).ok()).enumerate() {
            let slot = match word {
                _ if among(word, &["row"]) => &mut row,
                _ if among(word, &["col", "column"]) => &mut column,
                _ if among(word, &["from"]) => &mut from,
                _ if among(word, &["to"]) => &mut to,
                _ => continue,
            };
            slot.get_or_insert(at);
        }
        self.names_axes = row.is_some() && column.is_some();
        self.column_first = self.names_axes && column < row;
        self.target_first = to.is_some() && to < from;
    }

    /// Whether the line reads as prose, whatever squares it mentions.
    pub fn is_sentence(&self) -> bool {
        self.words >= 2 && self.text.trim_ascii_end().ends_with(['.', '!', ':'])
    }

    /// Whether the line says where a piece starts.
    pub fn tells_start(&self) -> bool {
        Items::new(self.text).any(|(_, part)| starts(part, "start"))
    }
}
