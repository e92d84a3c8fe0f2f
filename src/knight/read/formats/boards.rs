//! One or more numbered boards, a row to a line, among any prompts, labels, frames and counts.

use crate::board::read::{Claim, List, Style};
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::numbered::{Numbered, read_as};
use crate::knight::read::stacks::{Blanks, boards, reading};

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    match boards(text.all, Blanks::Padding) {
        Some(boards) if is_a_table(&boards, text) => Claim::NotMine,
        Some(boards) => reading(boards, text.given, read_as()).into(),
        None => Claim::NotMine,
    }
}

/// Whether the one board is the lines of a short table of moves that has further columns.
fn is_a_table(boards: &[Numbered], text: &Text) -> bool {
    let is_table = |list: &List| {
        matches!(list.style, Style::Numbered { headed: true } | Style::Csv | Style::Records)
            && list.beside.is_none()
            && usize::from(boards[0].size.rows()) == list.squares().len()
    };
    boards.len() == 1 && !boards[0].is_whole() && text.list().reading().is_some_and(is_table)
}
