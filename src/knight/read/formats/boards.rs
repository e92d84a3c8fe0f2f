//! One or more numbered boards, a row to a line, among any prompts, labels, frames and counts.

use crate::board::read::{List, Style};
use crate::knight::read::claim::{Claim, Text};
use crate::knight::read::numbered::{Numbered, read_as};
use crate::knight::read::stacks::{Blanks, boards, reading};

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<'a> {
    match boards(text.all, Blanks::Padding) {
        Some(boards) if is_a_table(&boards, text.list()) => Claim::NotMine,
        Some(boards) => reading(boards, text.given, read_as()).into(),
        None => Claim::NotMine,
    }
}

/// Whether the one board is the lines of a short table of moves that has further columns.
fn is_a_table(boards: &[Numbered], list: &List) -> bool {
    list.style == Style::Numbered { headed: true }
        && list.error.is_none()
        && matches!(boards, [board] if !board.is_whole() && usize::from(board.size.rows()) == list.squares.len())
}
