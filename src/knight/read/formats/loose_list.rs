//! A list of bare numbers, or of only a square or two. It takes what no other format has.

use crate::knight::read::claim::{Claim, Text};
use crate::knight::read::listed::of_list;

pub fn read<'a>(text: &Text<'a, '_>) -> Claim<'a> {
    of_list(text.list(), text.given).into()
}
