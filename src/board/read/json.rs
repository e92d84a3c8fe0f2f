//! The fields of a JSON object or a Python dictionary, as parts of the text that holds them.

use std::collections::BTreeMap;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::source::before;

/// Python's spellings, each with JSON of the same length, so that places in the text stay true.
const PYTHON: [(&str, &str); 6] =
    [("'", "\""), ("(", "["), (")", "]"), ("True", "true"), ("False", "false"), ("None", "null")];

/// The values of an object, under its keys in lower case.
#[derive(Default)]
pub struct Object<'a>(BTreeMap<String, &'a str>);

impl<'a> Object<'a> {
    /// The object that starts `text`, or else an empty one.
    pub fn of(text: &'a str) -> Self {
        let inside = text.trim_ascii_start().strip_prefix('{').unwrap_or_default();
        if !inside.trim_ascii_start().starts_with(['"', '\'']) {
            return Self::default();
        }
        let translated =
            || PYTHON.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
        Self::parse(text, text).or_else(|| Self::parse(&translated(), text)).unwrap_or_default()
    }

    fn parse(json: &str, text: &'a str) -> Option<Self> {
        let fields: BTreeMap<String, &RawValue> =
            Deserializer::from_str(json).into_iter().next()?.ok()?;
        let in_text = |value: &str| &text[before(json, value).len()..][..value.len()];
        let fields = fields.iter().map(|(key, value)| (key.to_lowercase(), in_text(value.get())));
        Some(Self(fields.collect()))
    }

    /// The first list under one of `keys`.
    pub fn list(&self, keys: &[&str]) -> Option<&'a str> {
        keys.iter().filter_map(|&key| self.get(key)).find(|value| value.starts_with(['[', '(']))
    }

    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.0.get(key).copied()
    }
}
