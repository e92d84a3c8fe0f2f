//! Words a message from the English catalogue, as `www/wording/` does for the page.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::ToMessage;
use super::spelled::{Spelled, SpelledArgument};
use crate::board::Spelling;

/// The page words its own messages, so its two halves leave out Fluent and the catalogue.
const IN_THE_PAGE: bool =
    cfg!(all(target_arch = "wasm32", any(feature = "page", feature = "solver")));

/// The core's English files, which `build.rs` joins.
const TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// Parsed when the first message is worded. `scripts/wording.js` reports any mistake in the files.
static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter("en".parse()));
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(&number.as_string())),
        _ => None,
    }));
    let resource = FluentResource::try_new(TEXT.into()).unwrap_or_else(|(parsed, _)| parsed);
    bundle.add_resource_overriding(resource);
    bundle
});

/// An error, reason or result that can be put into plain words.
///
/// Every error and reason of this crate can, and so can a [`Response`](crate::Response) and an
/// [`Action`](crate::king::Action).
pub trait Describe {
    /// A sentence or two that a 12-year-old can follow, naming squares as `spelling` does.
    fn describe(&self, spelling: Spelling) -> String;
}

impl<T: ToMessage> Describe for T {
    fn describe(&self, spelling: Spelling) -> String {
        self.message().spelled(spelling).in_english()
    }
}

impl Spelled {
    fn in_english(&self) -> String {
        if IN_THE_PAGE {
            return self.id.into();
        }
        let Some(pattern) = CATALOGUE.get_message(self.id).and_then(|entry| entry.value()) else {
            return self.id.into();
        };
        let arguments: FluentArgs =
            self.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let mut errors = Vec::new();
        let text = CATALOGUE.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.id);
        text.into_owned()
    }
}

fn value(argument: &SpelledArgument) -> FluentValue<'_> {
    match argument {
        SpelledArgument::Number(number) => number.into(),
        _ => text(argument).into(),
    }
}

/// A huge number goes in as a text, and so takes a selector's default: in English, the plural.
fn text(argument: &SpelledArgument) -> String {
    match argument {
        SpelledArgument::Number(number) => grouped(&number.to_string()),
        SpelledArgument::Huge { digits } => grouped(digits),
        SpelledArgument::Text(text) => text.clone(),
        SpelledArgument::Message(message) => message.in_english(),
        SpelledArgument::List(items) => joined(&items.iter().map(text).collect::<Vec<_>>()),
    }
}

/// A whole number with its thousands set off: `27,241,112`.
fn grouped(digits: &str) -> String {
    let mut text = String::new();
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A list as British English writes it: `A1, B2 and C3`.
fn joined(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
