//! Numbers, words and the names of squares.

use crate::board::{Size, Square};

/// What a run of characters is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(i32),
    /// A square in chess spelling, such as `E4`.
    Name,
    Word,
    Symbol(char),
}

/// Takes the first token off `text`, with its characters. Spaces only part the tokens.
pub fn token<'a>(text: &mut &'a str) -> Option<(Token, &'a str)> {
    let rest = text.trim_ascii_start();
    let first = rest.chars().next()?;
    let (token, length) = if let Some((value, length)) = leading_number(rest) {
        (Token::Number(value), length)
    } else if let digits @ 1.. = count(rest, u8::is_ascii_digit)
        && rest.get(digits..digits + 2).is_some_and(|end| among(end, &["st", "nd", "rd", "th"]))
    {
        (Token::Number(append(0, &rest.as_bytes()[..digits])), digits + 2)
    } else if first.is_ascii_digit() || is_letter(first) {
        let letters = count(rest, u8::is_ascii_alphabetic);
        let digits = count(&rest[letters..], u8::is_ascii_digit);
        if digits > 0 && column(&rest[..letters]).is_some() {
            (Token::Name, letters + digits)
        } else {
            let decimal = if first.is_ascii_digit() { '.' } else { '_' };
            let ends = |next: char| !(is_letter(next) || next.is_ascii_digit() || next == decimal);
            let (word, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
            (Token::Word, without_step(word, after))
        }
    } else {
        (Token::Symbol(first), first.len_utf8())
    };
    *text = &rest[length..];
    Some((token, &rest[..length]))
}

/// The tokens of `text`, each with its characters.
pub fn tokens(mut text: &str) -> impl Iterator<Item = (Token, &str)> + Clone {
    std::iter::from_fn(move || token(&mut text))
}

/// The length of `word` without a step's number that follows it with no space, as in `Step1:`.
fn without_step(word: &str, rest: &str) -> usize {
    let label = word.trim_end_matches(|digit: char| digit.is_ascii_digit());
    let is_label = label.starts_with(is_letter)
        && (rest.starts_with([':', '.', ')', '=']) || among(label, &["step", "move", "jump"]));
    if is_label { label.len() } else { word.len() }
}

/// Whether `character` belongs to a word in some script. Signs and emoji lie outside these ranges.
pub fn is_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}

/// `text` as a whole number, which may be negative or printed as `7.`, `7.0` or `7.0e+00`.
pub fn number(text: &str) -> Option<i32> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let (value, _) = leading_number(digits).filter(|&(_, length)| length == digits.len())?;
    Some(if digits.len() < text.len() { -value } else { value })
}

/// The whole number that starts `text`, and its length. A huge one stops at `i32::MAX`.
fn leading_number(text: &str) -> Option<(i32, usize)> {
    let bytes = text.as_bytes();
    let whole = count(text, u8::is_ascii_digit);
    let value = append(0, &bytes[..whole]);
    match bytes.get(whole) {
        _ if whole == 0 => None,
        Some(&next)
            if next == b'.'
                || matches!(bytes[whole..], [b'e' | b'E', b'+', b'0', b'0'..=b'9', ..]) =>
        {
            let start = whole + usize::from(next == b'.');
            let mut end = start + count(&text[start..], u8::is_ascii_digit);
            let fraction = &bytes[start..end];
            let mut shift = 0;
            if let [b'e' | b'E', b'+', b'0', power @ b'0'..=b'9', ..] = bytes[end..] {
                (shift, end) = (usize::from(power - b'0'), end + 4);
            }
            let (moved, left) = fraction.split_at(shift.min(fraction.len()));
            let value = append(append(value, moved), &b"000000000"[moved.len()..shift]);
            left.iter().all(|&digit| digit == b'0').then_some((value, end))
        }
        Some(next) if next.is_ascii_alphabetic() => None,
        _ => Some((value, whole)),
    }
}

fn append(value: i32, digits: &[u8]) -> i32 {
    let append =
        |value: i32, digit: &u8| value.saturating_mul(10).saturating_add((digit - b'0').into());
    digits.iter().fold(value, append)
}

#[inline(always)]
fn count(text: &str, wanted: impl Fn(&u8) -> bool) -> usize {
    text.bytes().take_while(wanted).count()
}

/// The column that `letters` name, if the widest board has it.
fn column(letters: &str) -> Option<i32> {
    let mut values = letters.bytes().map(|letter| i32::from(letter & 31));
    let from_one = values.try_fold(0, |column, letter| {
        Some(column * 26 + letter).filter(|&column| column <= Size::MAX_SIDE.into())
    })?;
    (from_one > 0).then(|| from_one - 1)
}

/// The square that a [`Token::Name`] stands for. A chess player's `Nb3`, `Kb3` or `xb3` is B3,
/// and so are other languages' `Sb3`, `Cb3`, `Pb3`, `Hb3` and `Rb3`.
pub fn named(name: &str, size: Size) -> Square {
    let (letters, rank) = name.split_at(count(name, u8::is_ascii_alphabetic));
    let mut found = column(letters).unwrap_or_default();
    if let [b'N' | b'K' | b'S' | b'C' | b'P' | b'H' | b'R' | b'x', file @ b'a'..=b'z'] =
        *letters.as_bytes()
        && found >= size.columns().into()
    {
        found = (file - b'a').into();
    }
    let rank = &rank[count(rank, |byte| !byte.is_ascii_digit())..];
    let rank = append(0, &rank.as_bytes()[..count(rank, u8::is_ascii_digit)]);
    square_at(i32::from(size.rows()) - rank, found)
}

/// The square at `row` and `column`. A negative one wraps, and so stays off every board.
pub fn square_at(row: i32, column: i32) -> Square {
    let narrow =
        |value: i32| (value.clamp(i16::MIN.into(), i16::MAX.into()) as i16).cast_unsigned();
    Square::new(narrow(row), narrow(column))
}

/// Whether `word` is one of the words of `list`, in either case.
pub fn among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Whether `word` starts with `prefix`, in either case.
pub fn starts(word: &str, prefix: &str) -> bool {
    word.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

#[inline(always)]
fn is_separator(byte: u8) -> bool {
    matches!(byte, 0..=b' ' | b'"' | b'&'..=b')' | b',' | b':'..=b'>' | b'['..=b']' | b'`' | b'{'..=b'}')
}

/// The runs of characters between separators.
pub fn chunks(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        text = &text[text.bytes().position(|byte| !is_separator(byte))?..];
        let (chunk, rest) =
            text.split_at(text.bytes().position(is_separator).unwrap_or(text.len()));
        text = rest;
        Some(chunk)
    })
}
