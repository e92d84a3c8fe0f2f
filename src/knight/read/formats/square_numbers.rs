//! Each square as one number: row × width + column, or its row and column as two digits.

use crate::board::read::{Claim, Listed, Token, lines, square_at, tokens};
use crate::game::ReadAs;
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::listed::reading;
use crate::message::message;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    let (mut numbers, after_prompt) = numbers(text.all);
    // A count of the board's squares may come first.
    let area = text.given.map_or(numbers.len().isqrt().pow(2), |board| board.free_count());
    if numbers.len() == area + 1 && usize::try_from(numbers[0]) == Ok(area) {
        numbers.remove(0);
    }
    let longer = after_prompt.map(|first| [&[first], &numbers[..]].concat());
    let found = longer.iter().chain([&numbers]).flat_map(|numbers| readings(text, numbers));
    // Counting from the wrong number keeps most jumps, so the reading that keeps the most is meant.
    found.min_by_key(|reading| (!reading.is_proven(), reading.tours[0].bad_steps())).into()
}

/// The convincing readings of `numbers`, for each width of a row and each first number.
fn readings<'a>(text: &Text<'a, '_>, numbers: &[i32]) -> Vec<Reading<'a>> {
    let (width, side) = (text.size().columns().into(), numbers.len().isqrt() as i32);
    let own_width = (text.given.is_none() && side > 4).then_some(side);
    let widths = [width].into_iter().chain(own_width).flat_map(|width| [(width, 0), (width, 1)]);
    let read = |(width, first): (i32, i32)| {
        let square = |&number: &i32| {
            square_at((number - first).div_euclid(width), (number - first).rem_euclid(width))
        };
        let listed =
            Listed { names_axes: true, ..Listed::of_pairs(numbers.iter().map(square).collect()) };
        let read_as = ReadAs::new("squareNumbers", message!("read-as-square-numbers"));
        reading(&listed, text.given, read_as, text.all).ok()
    };
    let all = widths.chain([(10, 0)]).filter(|_| numbers.len() > 5).filter_map(read);
    all.filter(Reading::is_convincing).collect()
}

/// The longest of: one line's numbers, those of the lines without words, or one after each step.
///
/// A number that ends the last prompt comes with them, since it may be their first.
fn numbers(text: &str) -> (Vec<i32>, Option<i32>) {
    let mut after_prompt = None;
    let (mut longest, mut bare, mut stepped) = (Vec::new(), Vec::new(), Vec::new());
    for line in lines(text) {
        let (mut run, mut all, mut has_words) = (Vec::new(), Vec::new(), false);
        for (token, _) in tokens(line).chain([(Token::Name, "")]) {
            match token {
                Token::Number(number) => run.push(number),
                Token::Symbol(_) => {}
                Token::Word | Token::Name => {
                    has_words |= token == Token::Word;
                    all.extend_from_slice(&run);
                    if run.len() > longest.len() {
                        std::mem::swap(&mut run, &mut longest);
                    }
                    run.clear();
                }
            }
        }
        if let [step, number] = all[..] {
            stepped.push((step, number));
        }
        if !has_words {
            bare.append(&mut all);
        } else if bare.is_empty() {
            after_prompt = all.last().copied();
        }
    }
    let runs = stepped.chunk_by(|one, next| one.0.checked_add(1) == Some(next.0));
    let steps = runs.max_by_key(|run| run.len()).unwrap_or_default();
    if steps.len() > longest.len() && steps.len() * 2 > stepped.len() {
        return (steps.iter().map(|&(_, number)| number).collect(), None);
    }
    if bare.len() > longest.len() { (bare, after_prompt) } else { (longest, None) }
}
