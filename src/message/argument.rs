//! What can fill a gap in a message.

use std::fmt::Display;

use super::{Argument, Message, ToMessage, message};
use crate::board::{Place, Size, Spelling, Square};

/// A longer list of squares is cut short.
pub const MOST_LISTED: usize = 4;

/// A number that labels something, or has to be typed: a line, a seed, a command's count.
pub fn ungrouped(number: impl Display) -> Argument {
    Argument::Text(number.to_string())
}

/// A square that has its chess name whatever the reader's notation.
pub fn in_chess(square: Square, size: Size) -> Argument {
    Argument::Text(Spelling::chess(size).square(square).to_string())
}

/// A few squares by name: `A1, B2 and C3`, or `A1, B2, C3, D4 and 9 more`.
pub fn listed(squares: &[Square]) -> Argument {
    let (named, rest) = squares.split_at(squares.len().min(MOST_LISTED));
    let more = (!rest.is_empty()).then(|| message!("list-more", count = rest.len()).into());
    Argument::List(named.iter().map(|&square| square.into()).chain(more).collect())
}

impl Message {
    /// This message with its squares on a board of `size`, whatever board it is later spelled for.
    pub fn on_board(mut self, size: Size) -> Self {
        self.arguments.iter_mut().for_each(|(_, argument)| argument.put_on(size));
        self
    }

    /// This sentence, led by its place in a text.
    pub fn at(self, Place { line, column }: Place) -> Self {
        message!("placed", line = ungrouped(line), column = ungrouped(column), sentence = self)
    }
}

impl Argument {
    fn put_on(&mut self, size: Size) {
        match self {
            Self::Square(square) => *self = Self::SquareOn(*square, size),
            Self::Message(message) => message.arguments.iter_mut().for_each(|it| it.1.put_on(size)),
            Self::List(items) => items.iter_mut().for_each(|item| item.put_on(size)),
            Self::Number(_) | Self::Text(_) | Self::SquareOn(..) => {}
        }
    }
}

macro_rules! from_numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(number.to_string())
            }
        }
    )*};
}
from_numbers!(u16, u32, u64, usize);

impl From<bool> for Argument {
    fn from(fact: bool) -> Self {
        if fact { "yes" } else { "no" }.into()
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        Self::Text(size.to_string())
    }
}

impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        Self::Square(square)
    }
}

impl<T: ToMessage> From<T> for Argument {
    fn from(subject: T) -> Self {
        Self::Message(subject.message())
    }
}
