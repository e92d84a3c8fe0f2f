//! One or more numbered boards, a row to a line, among any prompts, labels, frames and counts.

use crate::knight::read::claim::{Claim, Text};
use crate::knight::read::numbered::read_as;
use crate::knight::read::stacks::{Blanks, boards, reading};

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<'a> {
    match boards(text.all, Blanks::Padding) {
        Some(boards) => reading(boards, text.given, read_as()).into(),
        None => Claim::NotMine,
    }
}
