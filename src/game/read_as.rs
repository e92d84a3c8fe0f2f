//! How a pasted or printed answer was read.

use serde::Serialize;

use crate::board::read::{Counting, Style};
use crate::message::{Message, ToMessage, message};

/// The format in which an answer was read. In JSON it is `{code, countedFromOne, columnFirst}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReadAs {
    code: &'static str,
    counted_from_one: bool,
    column_first: bool,
    #[serde(skip)]
    sentence: Message,
}

impl ReadAs {
    pub(crate) fn new(code: &'static str, sentence: Message) -> Self {
        Self { code, counted_from_one: false, column_first: false, sentence }
    }

    pub(crate) fn list() -> Self {
        Self::new("list", message!("read-as-list"))
    }

    pub(crate) fn of_style(style: Style) -> Self {
        match style {
            Style::Csv => Self::new("csv", message!("read-as-csv")),
            Style::Records => Self::new("records", message!("read-as-records")),
            Style::TwoRows => Self::new("twoRows", message!("read-as-two-rows")),
            Style::Spelt | Style::Bare { .. } | Style::Numbered { .. } => Self::list(),
        }
    }

    pub(crate) fn counted(self, Counting { from_one, column_first }: Counting) -> Self {
        Self { counted_from_one: from_one, column_first, ..self }
    }
}

impl ToMessage for ReadAs {
    fn message(&self) -> Message {
        let format = self.sentence.clone();
        match (self.counted_from_one, self.column_first) {
            (false, false) => format,
            (true, false) => message!("read-as-from-one", format),
            (false, true) => message!("read-as-column-first", format),
            (true, true) => message!("read-as-column-first-from-one", format),
        }
    }
}
