//! The parts of the language that a task can hold back.

use serde::{Deserialize, Serialize};

// Links store a topic by its place here, so new ones go at the end.
/// A word, with those that only serve it: `IF` brings `ELSE`, and `PROCEDURE` its calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    Repeat,
    Procedure,
    If,
    While,
    For,
    Variable,
    Random,
    Reach,
    Back,
    Exits,
}

impl Topic {
    pub fn word(self) -> &'static str {
        let words =
            ["REPEAT", "PROCEDURE", "IF", "WHILE", "FOR", ":=", "RANDOM", "REACH", "BACK", "EXITS"];
        words[self as usize]
    }
}
