//! Bare numbers with the step's number before each entry: `1 0 0`, `2 1 2`.

use crate::board::read::arbiter::Claim;
use crate::board::read::line::Stretch;
use crate::board::read::lists::entries::{Opening, numbers, openings};
use crate::board::read::lists::list::{List, Source, Style};

pub fn read<'a>(source: &Source<'a>) -> Claim<List<'a>> {
    let stride = source.per_entry * 2 + 1;
    let starts_the_count = |opening: &Opening| {
        let Opening { data, next, headed, .. } = opening;
        let Some(step @ (0 | 1)) = first_number(data) else { return false };
        let counts_on = next.as_ref().and_then(first_number) == Some(step + 1);
        data.numbers == stride && (counts_on || *headed) || counts_along(data, stride, *headed)
    };
    let Some(opening) = openings(source).find(starts_the_count) else { return Claim::NotMine };
    opening.read(source, Style::Numbered { headed: opening.headed })
}

fn first_number(data: &Stretch) -> Option<i32> {
    numbers(data.text).next().map(|(value, _)| value)
}

/// Whether a long line holds a whole numbered table: every `stride`th number counts up.
fn counts_along(data: &Stretch, stride: usize, headed: bool) -> bool {
    let mut steps = numbers(data.text).step_by(stride).map(|(value, _)| value).take(8);
    let first = steps.next().unwrap_or_default();
    let run = 1 + steps.zip(first + 1..).take_while(|(found, wanted)| found == wanted).count();
    data.numbers > stride && (headed || run == 8 || run > 1 && run * stride == data.numbers)
}
