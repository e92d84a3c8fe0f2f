//! A message as it leaves the core, with its squares named.

use serde::{Serialize, Serializer};

use super::{Argument, Message};
use crate::board::Spelling;

/// An `f64` holds every number of this many digits exactly.
const EXACT_DIGITS: usize = 15;

/// The id of a message in `www/locales/`, and its arguments.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Spelled {
    pub id: &'static str,
    #[serde(serialize_with = "as_map")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, SpelledArgument>"))]
    pub arguments: Vec<(&'static str, SpelledArgument)>,
}

/// What fills a gap in a message. A number that an `f64` might round comes as its `digits`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum SpelledArgument {
    Number(f64),
    Huge { digits: String },
    Text(String),
    Message(Spelled),
    List(Vec<SpelledArgument>),
}

fn as_map<S: Serializer>(pairs: &[(&str, SpelledArgument)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(pairs.iter().map(|(name, value)| (name, value)))
}

impl Message {
    pub fn spelled(&self, spelling: Spelling) -> Spelled {
        let arguments = self.arguments.iter().map(|(name, value)| (*name, value.spelled(spelling)));
        Spelled { id: self.id, arguments: arguments.collect() }
    }
}

impl Argument {
    fn spelled(&self, spelling: Spelling) -> SpelledArgument {
        match self {
            Self::Number(digits) => match digits.parse::<u64>() {
                Ok(number) if digits.len() <= EXACT_DIGITS => {
                    SpelledArgument::Number(number as f64)
                }
                _ => SpelledArgument::Huge { digits: digits.clone() },
            },
            Self::Text(text) => SpelledArgument::Text(text.clone()),
            Self::Square(square) => SpelledArgument::Text(spelling.square(*square).to_string()),
            &Self::SquareOn(square, size) => Self::Square(square).spelled(spelling.on(size)),
            Self::Message(message) => SpelledArgument::Message(message.spelled(spelling)),
            Self::List(items) => {
                SpelledArgument::List(items.iter().map(|item| item.spelled(spelling)).collect())
            }
        }
    }
}
