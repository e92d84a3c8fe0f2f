//! A list that shows itself as one: squares by name or in pairs, or a numbered table of moves.

use crate::board::read::{Claim, List, Style};
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::listed::of_list;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    match text.list() {
        Claim::Read(list) if is_plainly_a_list(list) => of_list(list, text).into(),
        _ => Claim::NotMine,
    }
}

/// A list of bare numbers, or of only a square or two. It takes what no other format has.
pub fn read_loose<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    text.list().clone().and_then(|list| of_list(&list, text).into())
}

pub fn is_plainly_a_list(list: &List) -> bool {
    match list.style {
        // No knight keeps to one column, but a board with decimal commas seems to: `1,0;4,0;7,0`.
        Style::Spelt => list.squares().len() > 2 && list.squares().iter().any(|at| at.column != 0),
        Style::Numbered { headed } => headed || list.squares().len() > 3,
        Style::Bare { .. } => false,
        Style::Csv | Style::Records | Style::TwoRows => true,
    }
}
