//! An error or reason in English, as the library and the command line give it.

use std::fmt;

use serde::Serialize;
use serde_json::{Map, Value};

use super::Describe;
use crate::board::Spelling;

/// An error or reason with its wording. In JSON it is `{code, message, ...fields}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Notice {
    message: String,
    #[serde(flatten)]
    fields: Map<String, Value>,
}

impl Notice {
    /// Words `subject`, which serializes as an object with a `code`.
    pub fn of(subject: &(impl Describe + Serialize), spelling: Spelling) -> Self {
        let fields = match serde_json::to_value(subject) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        debug_assert!(fields.contains_key("code"), "every error and reason has a code");
        Self { message: subject.describe(spelling), fields }
    }

    /// The stable name of the error or reason.
    pub fn code(&self) -> &str {
        self.fields.get("code").and_then(Value::as_str).unwrap_or_default()
    }

    /// The wording, which may change from one release to the next.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Notice {}
