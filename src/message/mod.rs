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

pub use argument::{Argument, MOST_LISTED, in_chess, listed, ungrouped};
pub use notice::Notice;
pub use spelled::Spelled;

use crate::board::{Place, Spelling};

/// One or more whole sentences, or a name such as a command's. [`message!`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

/// Makes a [`Message`]: `message!("king-hits-wall", action, last = stop.last, wall)`.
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

impl Message {
    /// This sentence, led by its place in a text.
    pub fn at(self, Place { line, column }: Place) -> Self {
        message!("placed", line = ungrouped(line), column = ungrouped(column), sentence = self)
    }
}

/// An error, reason or result that has a message.
pub trait ToMessage {
    fn message(&self) -> Message;
}

impl ToMessage for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

/// An error, reason or result that can be put into plain words.
///
/// Every error and reason of this crate can, and so can a [`Response`](crate::Response) and an
/// [`Action`](crate::Action).
pub trait Describe {
    /// A sentence or two that a 12-year-old can follow, naming squares as `spelling` does.
    fn describe(&self, spelling: Spelling) -> String;
}

impl<T: ToMessage> Describe for T {
    fn describe(&self, spelling: Spelling) -> String {
        self.message().spelled(spelling).in_english()
    }
}
