//! A list that shows itself as one: squares by name or in pairs, or a numbered table of moves.

use crate::board::read::{Style, lines};
use crate::knight::read::claim::{Claim, Text};
use crate::knight::read::listed::of_list;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<'a> {
    if is_plainly_a_list(text) { of_list(text.list(), text.given).into() } else { Claim::NotMine }
}

pub fn is_plainly_a_list(text: &Text) -> bool {
    let list = text.list();
    match list.style {
        Style::Spelt if list.error.is_some() && lines(text.all.trim_ascii()).nth(1).is_none() => {
            true
        }
        // No knight keeps to one column, but a board with decimal commas seems to: `1,0;4,0;7,0`.
        Style::Spelt if list.squares.iter().all(|at| at.column == 0) && text.all.contains(",0") => {
            false
        }
        // Cells that are padded and joined by commas fall into pairs, with others left between them.
        Style::Spelt if list.has_loose_numbers() => false,
        Style::Spelt => list.squares.len() > 2,
        Style::Numbered { headed } => headed || list.squares.len() > 3,
        Style::Bare { .. } => false,
    }
}
