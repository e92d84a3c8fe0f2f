//! A wrong answer of which one section is a right one, such as moves below a list of black squares.

use super::counting::Listed;
use super::list::{List, Source};
use crate::board::InputFault;
use crate::board::read::arbiter::Claim;
use crate::board::read::source::Misread;

/// The most sections, and the longest text, that are searched.
const MOST: usize = 32;
const LONGEST: usize = 1 << 20;

/// Refuses `source` if the lines that share a first word, or a run of lines with none, are right.
pub fn refuse_a_right_section(
    source: &Source,
    read: for<'a> fn(&Source<'a>) -> Claim<List<'a>>,
    is_right: &dyn Fn(&Listed) -> bool,
) -> Result<(), Misread> {
    if source.text.len() > LONGEST {
        return Ok(());
    }
    let (mut sections, mut titles) = (Vec::<(_, Vec<&str>)>::new(), 0);
    for line in source.lines() {
        titles += usize::from(line.words > 0);
        let key = (line.lead, line.squares > 0, if line.words == 0 { titles } else { 0 });
        let is_full = sections.len() == MOST;
        match sections.iter_mut().find(|(known, _)| *known == key) {
            Some((_, lines)) => lines.push(line.text),
            None if is_full => {}
            None => sections.push((key, vec![line.text])),
        }
    }
    let right = sections.iter().filter(|_| sections.len() > 1).find(|(_, lines)| {
        let text = &lines.join("\n");
        read(&Source { text, ..*source })
            .reading()
            .is_some_and(|list| !list.squares().is_empty() && is_right(&list.listed))
    });
    right.map_or(Ok(()), |(_, lines)| Err(InputFault::SeveralLists.at(lines[0])))
}
