//! Squares as two numbers joined by a sign, as Prolog's `1/1, 2/3` or `1-1` are.

use std::borrow::Cow;

use crate::board::read::{Claim, Listed, square_at};
use crate::game::ReadAs;
use crate::knight::read::claim::{Reading, Text};
use crate::knight::read::listed::reading;
use crate::message::message;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<Reading<'a>> {
    let tight = if text.all.contains(" / ") {
        Cow::from(text.all.replace(" / ", "/"))
    } else {
        text.all.into()
    };
    let joined_by = |sign: char| {
        let words = tight.split(|it: char| !it.is_ascii_digit() && it != sign);
        let pairs = words.filter_map(|word| {
            let (first, second) = word.trim_matches(sign).split_once(sign)?;
            Some(square_at(first.parse().ok()?, second.parse().ok()?))
        });
        let listed = Listed::of_pairs(pairs.collect());
        let read_as = ReadAs::new("joinedPairs", message!("read-as-joined-pairs"));
        let found = (listed.written.len() > 3)
            .then(|| reading(&listed, text.given, read_as, text.all).ok())?;
        // A list with commas is the common reader's, which knows a damaged entry when it sees one.
        found.filter(if sign == ',' { Reading::is_proven } else { Reading::is_convincing })
    };
    let mut signs = "/-:|;.x_,".chars().filter(|&sign| text.all.contains(sign));
    signs.find_map(joined_by).into()
}
