//! The order in which squares are settled, and the slot that each holds while on the frontier.
//!
//! The sweep takes the board a line at a time, but its last three lines, the *hem*, crosswise. Most
//! ways to settle a square there leave some square at the far edge without its jumps. Crosswise that
//! shows within a few steps. Line by line it would show only after a whole line had been built on it.

use crate::board::{Board, Square};
use crate::budget::{Budget, GaveUp};
use crate::knight::jumps_from;

/// The lines of the hem. More would widen the frontier.
const HEM: usize = 3;

/// The settling of one square.
pub(super) struct Step {
    pub square: Square,
    /// The square's slot, unless no earlier square reaches it. A target may take it over.
    pub slot: Option<usize>,
    /// Whether the square is given as an end of the tour, its first or its last.
    pub is_end: bool,
    /// 1 for the corner's colour, 0 for the other.
    pub colour: usize,
    /// The slots of the later squares that it may jump to.
    pub targets: Vec<usize>,
    /// Those squares.
    pub later: Vec<Square>,
    /// The slots of the given ends that join the frontier in this step.
    pub new_ends: Vec<usize>,
    /// The squares that may be left with too few neighbours after this step.
    pub risks: Vec<Risk>,
    /// The whole frontier's slots after this step, if no square lies beyond it.
    pub last_slots: Option<Vec<usize>>,
}

/// A square on the frontier or next to it, with fewer than two neighbours beyond the frontier.
pub(super) struct Risk {
    /// A square beyond the frontier has no slot, and no jumps yet.
    pub slot: Option<usize>,
    pub colour: usize,
    /// The number of those neighbours, and the slots of the ones on the frontier. A given end that
    /// has no slot counts as a neighbour of its own, since it needs one jump less.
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
    /// How many lines come before the hem, and how many it has.
    body: usize,
    hem: usize,
    /// How many squares, free or not, the sweep has passed.
    passed: usize,
    /// The free squares that are not settled yet.
    left: usize,
    /// The square that holds each slot, and the slots that none does.
    holders: Vec<Option<Square>>,
    vacant: Vec<usize>,
    /// The slot of each square up to three jumps ahead, by its turn in the sweep, wrapping round.
    slots: Vec<Option<usize>>,
}

impl<'a> Plan<'a> {
    pub fn new(board: &'a Board, ends: &'a [Square]) -> Self {
        let line = usize::from(board.size().rows().min(board.size().columns()));
        let hem = HEM.min(line);
        let (body, left) = (board.size().area() / line - hem, board.free_count());
        let (holders, vacant, slots) = (Vec::new(), Vec::new(), vec![None; (6 + hem) * line + 4]);
        Self { board, ends, line, body, hem, passed: 0, left, holders, vacant, slots }
    }

    pub fn len(&self) -> usize {
        self.left
    }

    /// The most slots that are ever held at once, or on a large board a few more.
    pub fn width(&self, budget: &mut Budget) -> Result<usize, GaveUp> {
        let mut rehearsal = self.clone();
        while rehearsal.advance().is_some() {
            if (self.left - rehearsal.left).is_multiple_of(1 << 14) {
                budget.report(0, Some(self.left as u64))?;
                // The frontier is two lines and a square, and a little more at the hem.
                if rehearsal.holders.len() > (2 * self.line).max(16) {
                    return Ok(2 * self.line + 1 + 3 * self.hem);
                }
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
        let (line, along) = (usize::from(row), usize::from(column));
        match line.checked_sub(self.body) {
            None => line * self.line + along,
            Some(in_hem) => self.body * self.line + along * self.hem + in_hem,
        }
    }

    /// The square that has this `turn`.
    fn square(&self, turn: usize) -> Square {
        let (line, along) = match turn.checked_sub(self.body * self.line) {
            None => (turn / self.line, turn % self.line),
            Some(in_hem) => (self.body + in_hem % self.hem, in_hem / self.hem),
        };
        self.turned(Square::new(line as u16, along as u16))
    }

    fn window(&self, square: Square) -> usize {
        self.turn(square) % self.slots.len()
    }

    fn unsettled_neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        jumps_from(self.board, square).filter(|&next| self.turn(next) >= self.passed)
    }

    fn next_square(&mut self) -> Option<Square> {
        while self.left > 0 {
            let square = self.square(self.passed);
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
        let later: Vec<_> = self.unsettled_neighbours(square).collect();
        for &target in &later {
            let window = self.window(target);
            if self.slots[window].is_none() {
                self.slots[window] = Some(self.admit(target));
                new_ends.extend(self.slots[window].filter(|_| self.ends.contains(&target)));
            }
            targets.extend(self.slots[window]);
        }
        let (is_end, colour) = (self.ends.contains(&square), square.has_corner_colour().into());
        let (risks, last_slots) = (Vec::new(), None);
        Some(Step { square, slot, is_end, colour, targets, later, new_ends, risks, last_slots })
    }

    fn admit(&mut self, square: Square) -> usize {
        let slot = self.vacant.pop().unwrap_or(self.holders.len());
        self.holders.resize(self.holders.len().max(slot + 1), None);
        self.holders[slot] = Some(square);
        slot
    }

    fn slot(&self, square: Square) -> Option<usize> {
        self.slots[self.window(square)]
    }

    fn risks(&self) -> Vec<Risk> {
        let held = || self.holders.iter().flatten().copied();
        let around = held().flat_map(|square| self.unsettled_neighbours(square));
        let mut beyond: Vec<_> = around.filter(|&next| self.slot(next).is_none()).collect();
        beyond.sort_unstable_by_key(|&square| self.turn(square));
        beyond.dedup();
        held().chain(beyond).filter_map(|square| self.risk(square)).collect()
    }

    fn risk(&self, square: Square) -> Option<Risk> {
        let slot = self.slot(square);
        let slots = || self.unsettled_neighbours(square).map(|next| self.slot(next));
        let beyond = slots().filter(Option::is_none).take(2).count() as u64
            + u64::from(slot.is_none() && self.ends.contains(&square));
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
            risks: self.risks(),
            last_slots: (held().count() == self.left).then(|| held().map(|it| it.0).collect()),
            ..step
        })
    }
}
