//! The order in which squares are settled, and the slot that each holds while on the frontier.

use crate::board::{Board, Square};
use crate::budget::{Budget, GaveUp};
use crate::knight::jumps_from;

/// The settling of one square.
pub(super) struct Step {
    /// The square's slot, unless no earlier square reaches it. A target may take it over.
    pub slot: Option<usize>,
    /// Whether the square is given as an end of the tour, its first or its last.
    pub is_end: bool,
    /// 1 for the corner's colour, 0 for the other.
    pub colour: usize,
    /// The slots of the later squares that it may jump to.
    pub targets: Vec<usize>,
    /// The slots of the given ends that join the frontier in this step.
    pub new_ends: Vec<usize>,
    /// The frontier squares that may be left with too few neighbours after this step.
    pub risks: Vec<Risk>,
    /// The whole frontier's slots after this step, if no square lies beyond it.
    pub last_slots: Option<Vec<usize>>,
}

/// A frontier square with fewer than two neighbours beyond the frontier.
pub(super) struct Risk {
    pub slot: usize,
    pub colour: usize,
    /// The number of those neighbours, and the slots of the ones on the frontier.
    pub beyond: u64,
    pub neighbours: Vec<usize>,
}

/// The steps of a sweep, made as they are needed.
#[derive(Clone)]
pub(super) struct Plan<'a> {
    board: &'a Board,
    ends: &'a [Square],
    /// The length of the shorter side. The sweep takes the board in lines this long.
    line: usize,
    /// How many squares, free or not, the sweep has passed.
    passed: usize,
    /// The free squares that are not settled yet.
    left: usize,
    /// The square that holds each slot, and the slots that none does.
    holders: Vec<Option<Square>>,
    vacant: Vec<usize>,
    /// The slot of each square up to two jumps ahead, by its turn in the sweep, wrapping round.
    slots: Vec<Option<usize>>,
}

impl<'a> Plan<'a> {
    pub fn new(board: &'a Board, ends: &'a [Square]) -> Self {
        let line = usize::from(board.size().rows().min(board.size().columns()));
        let (holders, vacant, slots) = (Vec::new(), Vec::new(), vec![None; 4 * line + 3]);
        Self { board, ends, line, passed: 0, left: board.free_count(), holders, vacant, slots }
    }

    pub fn len(&self) -> usize {
        self.left
    }

    /// The most slots that are ever held at once.
    pub fn width(&self, budget: &mut Budget) -> Result<usize, GaveUp> {
        // A square waits on the frontier for at most two lines of the sweep and one square.
        let mut rehearsal = self.clone();
        while rehearsal.holders.len() <= 2 * self.line && rehearsal.advance().is_some() {
            if (self.left - rehearsal.left).is_multiple_of(1 << 14) {
                budget.report(0, Some(self.left as u64))?;
            }
        }
        Ok(rehearsal.holders.len())
    }

    /// Swaps row and column on a wide board, which turns sweep order into reading order and back.
    fn turned(&self, square: Square) -> Square {
        let wide = self.board.size().columns() > self.board.size().rows();
        if wide { Square::new(square.column, square.row) } else { square }
    }

    /// How many squares the sweep passes before `square`.
    fn turn(&self, square: Square) -> usize {
        let Square { row, column } = self.turned(square);
        usize::from(row) * self.line + usize::from(column)
    }

    fn window(&self, square: Square) -> usize {
        self.turn(square) % self.slots.len()
    }

    fn unsettled_neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        jumps_from(self.board, square).filter(|&next| self.turn(next) >= self.passed)
    }

    fn next_square(&mut self) -> Option<Square> {
        while self.left > 0 {
            let (line, along) = (self.passed / self.line, self.passed % self.line);
            let square = self.turned(Square::new(line as u16, along as u16));
            self.passed += 1;
            if self.board.is_free(square) {
                self.left -= 1;
                return Some(square);
            }
        }
        None
    }

    /// Moves the frontier on by one square, and gives the step without its view of the frontier.
    fn advance(&mut self) -> Option<Step> {
        let square = self.next_square()?;
        let window = self.window(square);
        let slot = self.slots[window].take();
        if let Some(slot) = slot {
            self.holders[slot] = None;
            self.vacant.push(slot);
        }
        let (mut targets, mut new_ends) = (Vec::new(), Vec::new());
        for target in self.unsettled_neighbours(square).collect::<Vec<_>>() {
            let window = self.window(target);
            if self.slots[window].is_none() {
                self.slots[window] = Some(self.admit(target));
                new_ends.extend(self.slots[window].filter(|_| self.ends.contains(&target)));
            }
            targets.extend(self.slots[window]);
        }
        let (is_end, colour) = (self.ends.contains(&square), square.has_corner_colour().into());
        Some(Step { slot, is_end, colour, targets, new_ends, risks: Vec::new(), last_slots: None })
    }

    fn admit(&mut self, square: Square) -> usize {
        let slot = self.vacant.pop().unwrap_or(self.holders.len());
        self.holders.resize(self.holders.len().max(slot + 1), None);
        self.holders[slot] = Some(square);
        slot
    }

    fn risk(&self, slot: usize, square: Square) -> Option<Risk> {
        let slots = || self.unsettled_neighbours(square).map(|next| self.slots[self.window(next)]);
        let beyond = slots().filter(Option::is_none).count() as u64;
        let colour = square.has_corner_colour().into();
        (beyond < 2).then(|| Risk { slot, colour, beyond, neighbours: slots().flatten().collect() })
    }
}

impl Iterator for Plan<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = self.advance()?;
        let held = || (0..).zip(&self.holders).filter_map(|(slot, &holder)| Some((slot, holder?)));
        Some(Step {
            risks: held().filter_map(|(slot, square)| self.risk(slot, square)).collect(),
            last_slots: (held().count() == self.left).then(|| held().map(|it| it.0).collect()),
            ..step
        })
    }
}
