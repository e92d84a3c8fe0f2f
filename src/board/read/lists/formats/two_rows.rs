//! All the rows on one line, and all the columns on the next: `x = [0, 1, 2]`, `y = [0, 2, 4]`.

use crate::board::read::arbiter::Claim;
use crate::board::read::lists::counting::Listed;
use crate::board::read::lists::entries::numbers;
use crate::board::read::lists::list::{List, Source, Style};
use crate::board::read::source::spanning;
use crate::board::read::token::square_at;

pub fn read<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    let long = source.lines().map(|line| line.longest).filter(|data| data.numbers > 4);
    let [one, other] = Vec::from_iter(long.take(3))[..] else { return Claim::NotMine };
    let pairs = numbers(one.text).zip(numbers(other.text));
    let squares: Vec<_> = pairs.map(|((row, _), (column, _))| square_at(row, column)).collect();
    let is_mine = one.numbers == other.numbers && source.moves_as_the_piece(&squares);
    let text = spanning(source.text, one.text, other.text);
    is_mine.then(|| List::new(Listed::of_pairs(squares), Style::TwoRows, text)).into()
}
