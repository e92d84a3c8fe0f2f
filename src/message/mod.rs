//! What the core has to say, as data: the id of a message in `www/locales/`, and its arguments.
//!
//! A [`Message`] names no square yet. Where it leaves the core it is [`Spelled`], and then worded:
//! by the page in the reader's language, or by [`Describe`] in English.

mod argument;
mod english;
mod notice;
mod spelled;
#[cfg(test)]
mod tests;
mod wording;

pub use argument::{MOST_LISTED, in_chess, listed, ungrouped};
pub use english::Describe;
pub use notice::Notice;
pub use spelled::Spelled;

use crate::board::{Size, Square};

/// One or more whole sentences, or a name such as a command's. [`message!`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

/// What fills a gap in a message. [`message!`] converts each value to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The digits of a whole number of any size. It is grouped, and can choose a plural.
    Number(String),
    /// Shown as it is, and can choose a variant by name.
    Text(String),
    /// Named in the reader's notation, once that is known.
    Square(Square),
    /// The same, on another board than the one at hand. Chess counts rows from its bottom.
    SquareOn(Square, Size),
    /// A whole sentence, or a name.
    Message(Message),
    /// Joined as the language joins a list.
    List(Vec<Argument>),
}

/// Makes a [`Message`]: `message!("walk-hits-wall", action, last = stop.last, wall)`.
///
/// The id is a literal, so that `scripts/wording.js` can hold every call to the catalogue.
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message {
            id: $id,
            arguments: vec![$((stringify!($name), message!(@value $name $($value)?).into())),*],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

/// An error, reason or result that has a message.
pub trait ToMessage {
    fn message(&self) -> Message;
}

impl ToMessage for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}
