//! Answers that count rows and columns from 1, but fit the board when read from 0 too.
//!
//! They are judged as written. If counting from 1 would have fared better, the reason says so.

use boardwalk::board::{Notation, Size, Spelling, Square};
use boardwalk::{Describe, Notice};
use serde::Serialize;

/// The `square` that was meant if it counts from 1. One spelt as in chess cannot.
pub fn from_one(square: Square, spelling: Spelling, size: Size) -> Option<Square> {
    let meant = Square::new(square.row.checked_sub(1)?, square.column.checked_sub(1)?);
    (spelling == Spelling::new(size, Notation::RowColumn)).then_some(meant)
}

/// The reason for a verdict, with a word on counting if the answer is `better_from_one`.
pub fn reason(
    finding: &(impl Describe + Serialize),
    better_from_one: bool,
    spelling: Spelling,
) -> Notice {
    if better_from_one {
        Notice::of(&Miscounted { finding, counted_from_one: true }, spelling)
    } else {
        Notice::of(finding, spelling)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Miscounted<'a, T> {
    #[serde(flatten)]
    finding: &'a T,
    counted_from_one: bool,
}

impl<T: Describe> Describe for Miscounted<'_, T> {
    fn describe(&self, spelling: Spelling) -> String {
        self.finding.describe(spelling)
            + " The answer seems to count rows and columns from 1. Count them from 0."
    }
}
