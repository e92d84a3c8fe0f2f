//! A game of no moves at all.

use crate::board::read::arbiter::Claim;
use crate::board::read::lists::counting::Listed;
use crate::board::read::lists::list::{List, Source, Style};
use crate::board::read::source::lines;
use crate::board::read::token::{among, chunks, number};

pub fn read<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    let is_mine = source.per_entry == 2 && says_no_moves(source.text);
    is_mine.then(|| List::new(Listed::of_pairs(Vec::new()), Style::Spelt, source.text)).into()
}

/// Whether a text that lists no move means just that: it is empty, or says `0` or `no moves`.
fn says_no_moves(text: &str) -> bool {
    let mut words = chunks(text).map(|word| word.trim_end_matches(['.', '!'])).peekable();
    // Among other numbers, a 0 is part of a move that could not be read.
    let says_zero = |line| chunks(line).filter_map(number).eq([0]);
    words.peek().is_none()
        || words.any(|word| among(word, &["no", "none", "nothing", "already"]))
        || lines(text).any(says_zero)
}
