//! What a format is given, and what it answers.

use std::cell::OnceCell;

use crate::board::read::{Claim, List, Source, read_list};
use crate::board::{Board, Size};
use crate::game::ReadAs;
use crate::knight::Answer;
use crate::knight::check::is_jump;

/// The folded text of an answer, and the board that the task gives.
pub struct Text<'a, 'b> {
    pub all: &'a str,
    pub given: Option<&'b Board>,
    list: OnceCell<Claim<List<'a>>>,
}

impl<'a, 'b> Text<'a, 'b> {
    pub fn new(all: &'a str, given: Option<&'b Board>) -> Self {
        Self { all, given, list: OnceCell::new() }
    }

    /// The size of the given board, or else of a chessboard.
    pub fn size(&self) -> Size {
        self.given.map_or(Size::CHESS, Board::size)
    }

    pub fn source(&self) -> Source<'a> {
        Source { text: self.all, size: self.size(), per_entry: 1, is_step: Some(is_jump) }
    }

    /// The list that the text holds. Several formats ask, so it is read once.
    pub fn list(&self) -> &Claim<List<'a>> {
        self.list.get_or_init(|| read_list(&self.source()))
    }
}

/// The tours that a format has found.
pub struct Reading<'a> {
    pub tours: Vec<Answer>,
    pub read_as: ReadAs,
    /// Where the second board or list starts, if there is one.
    pub second: Option<&'a str>,
}

impl<'a> Reading<'a> {
    pub fn of(tour: Answer, read_as: ReadAs) -> Self {
        Self { tours: vec![tour], read_as, second: None }
    }

    /// The `tours`, each with its place, without those that are earlier states of a later one.
    pub fn of_several(tours: Vec<(Answer, &'a str)>, read_as: ReadAs) -> Option<Self> {
        let second = tours.get(1).map(|&(_, place)| place);
        let is_begun = |tour: &Answer| !tour.squares.is_empty() || tour.flaw.is_some();
        let any_begun = tours.iter().any(|(tour, _)| is_begun(tour));
        let mut kept = Vec::<Answer>::new();
        for (tour, _) in tours.into_iter().filter(|(tour, _)| is_begun(tour) || !any_begun) {
            kept.pop_if(|earlier| leads_to(earlier, &tour));
            kept.push(tour);
        }
        (!kept.is_empty()).then_some(Self { tours: kept, read_as, second })
    }

    /// Whether there is a whole legal tour here, which no wrong reading gives by chance.
    pub fn is_proven(&self) -> bool {
        self.tours.iter().any(Answer::is_whole)
    }

    /// Whether so many steps are jumps that this must be what the writer meant.
    pub fn is_convincing(&self) -> bool {
        self.is_proven() || self.tours.iter().all(Answer::mostly_jumps)
    }
}

/// Whether a program that prints as it goes would print `later` next after `earlier`.
fn leads_to(earlier: &Answer, later: &Answer) -> bool {
    let (was, now) = (&earlier.squares[..], &later.squares[..]);
    // Where 0 is both the first move and the mark of an unvisited square, the start does not show.
    let goes_on = now.starts_with(was) || now.get(1..).is_some_and(|now| now.starts_with(was));
    let backs_up = was.first() == now.first()
        && !earlier.is_whole()
        && now.split_last().is_some_and(|(_, kept)| was.starts_with(kept));
    (was, &earlier.board, earlier.flaw) == (now, &later.board, later.flaw)
        || earlier.board.size() == later.board.size()
            && earlier.flaw.is_none()
            && (goes_on && was.len() < now.len() || backs_up && later.flaw.is_none())
}
