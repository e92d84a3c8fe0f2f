//! What an expression comes to.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The two sorts of value. One is never taken for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Type {
    /// A 64-bit whole number.
    Number,
    /// `TRUE` or `FALSE`.
    Truth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Value {
    Number(i64),
    Truth(bool),
    /// What a variable holds until it is set.
    Unset,
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Truth(true) => formatter.write_str("TRUE"),
            Self::Truth(false) => formatter.write_str("FALSE"),
            Self::Unset => Ok(()),
        }
    }
}
