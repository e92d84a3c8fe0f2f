//! Choosing among the formats.
//!
//! A whole legal tour proves its own reading, so the first format that finds one is taken. Failing
//! that, the text goes to the first format that knows it as its own, whether sound or damaged.

use super::claim::{Claim, Reading, Text};
use super::formats::{FORMATS, TWICE_TOLD};
use crate::board::InputFault;
use crate::board::read::Misread;

pub fn choose<'a>(text: &Text<'a, '_>) -> Result<Reading<'a>, Misread> {
    // One half of a text proves nothing if the other half is wrong.
    match TWICE_TOLD(text) {
        Claim::NotMine => {}
        Claim::Read(reading) => return Ok(reading),
        Claim::Damaged(misread) => return Err(misread),
    }
    let mut first = None;
    for format in FORMATS {
        let claimed = match format(text) {
            Claim::NotMine => continue,
            Claim::Read(reading) if reading.is_proven() => return Ok(reading),
            Claim::Read(reading) => Ok(reading),
            Claim::Damaged(misread) => Err(misread),
        };
        first.get_or_insert(claimed);
    }
    first.unwrap_or_else(|| Err(InputFault::NoSquares.into()))
}
