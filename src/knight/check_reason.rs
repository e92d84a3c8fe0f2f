//! The checker of reasons. It redoes each argument from the rules, and shares no code with the
//! refuters. Only "every possibility was tried" has nothing to check.

use super::check::is_jump;
use super::{Case, DeadEndLimit, Finish, Obstacle, Quest, Reason, Supposed};
use crate::board::{Board, Grid, Square};

/// Whether `reason` proves that `quest` has no tour.
pub(super) fn holds(quest: Quest, reason: &Reason) -> bool {
    let (rules, squares) = (Rules::new(quest), &reason.squares[..]);
    let (board, total) = (quest.board, rules.total);
    let set = grid_of(board, squares);
    if set.count() != squares.len() || !squares.iter().all(|&square| board.is_free(square)) {
        return false;
    }
    match reason.obstacle {
        Obstacle::TooFewSquares { total: claimed } => rules.closed && total == claimed && total < 4,
        Obstacle::EndVisited { square } => {
            quest.finish == Finish::At(square) && square == quest.start && total > 1
        }
        Obstacle::Colours { same, other, .. } => {
            let counted = board.free_squares().filter(|&at| is_alike(at, quest.start)).count();
            let can_alternate = same == other || (same == other + 1 && !rules.closed);
            (same, other) == (counted, total - counted) && !can_alternate
        }
        Obstacle::EndColour { end, .. } => {
            quest.finish == Finish::At(end) && !rules.has_last_colour(end)
        }
        Obstacle::Unreachable { count, .. } => {
            let is_sealed = |&square| neighbours(board, square).all(|next| set.get(next));
            count > 0
                && count == squares.len()
                && !set.get(quest.start)
                && squares.iter().all(is_sealed)
        }
        Obstacle::DeadEnds { count, limit, .. } => {
            let is_dead = |&at: &Square| neighbours(board, at).count() < 2 && rules.room(at) == 2;
            let may_end = squares.iter().any(|&square| rules.may_end(square));
            let allowed = usize::from(may_end || limit == DeadEndLimit::OneEnd);
            count == squares.len() && count > allowed && squares.iter().all(is_dead)
        }
        Obstacle::Pieces { pieces, most, .. } => {
            let ends = squares.iter().filter(|&&square| rules.room(square) == 1).count();
            let stretches = squares.len() + usize::from(!rules.closed) - ends;
            !squares.is_empty()
                && most == stretches
                && pieces > most
                && pieces == count_pieces(board, set)
        }
        Obstacle::Crowded { needed, offered, .. } => {
            let may_end = squares.iter().any(|&square| rules.may_end(square));
            let room: usize = squares.iter().map(|&square| rules.room(square)).sum();
            let offer =
                |at| neighbours(board, at).filter(|&to| set.get(to)).count().min(rules.room(at));
            let offers: usize = board.free_squares().map(offer).sum();
            needed > offered && (needed, offered) == (room - usize::from(may_end), offers)
        }
        Obstacle::EarlyLoop { .. } | Obstacle::EarlyEnd { .. } | Obstacle::Stranded { .. } => {
            is_forced(quest, &[], reason)
        }
        Obstacle::Cases { ref cases } => {
            leave_nothing_out(cases, 0)
                && cases.iter().all(|case| is_forced(quest, &case.supposed, &case.reason))
        }
        Obstacle::BrokenPath { .. } => false,
        Obstacle::Exhausted => true,
    }
}

/// Whether every tour would fit one of `cases`, if it fits the first `agreed` things that they all
/// suppose. The cases that make the next jump come before those that do not.
fn leave_nothing_out(cases: &[Case], agreed: usize) -> bool {
    let Some(first) = cases.first() else { return false };
    let Some(&Supposed { jump, .. }) = first.supposed.get(agreed) else { return cases.len() == 1 };
    let says = |case: &Case, made| case.supposed.get(agreed) == Some(&Supposed { jump, made });
    let (with, without) = cases.split_at(cases.iter().take_while(|case| says(case, true)).count());
    without.iter().all(|case| says(case, false))
        && leave_nothing_out(with, agreed + 1)
        && leave_nothing_out(without, agreed + 1)
}

/// Whether the jumps of `reason` are forced by what is `supposed`, and lead to its trouble.
fn is_forced(quest: Quest, supposed: &[Supposed], reason: &Reason) -> bool {
    let (board, squares) = (quest.board, &reason.squares[..]);
    let is_real = |&Supposed { jump: (one, other), .. }: &Supposed| {
        board.is_free(one) && board.is_free(other) && is_jump(one, other)
    };
    supposed.iter().all(is_real)
        && squares.iter().all(|&square| board.is_free(square))
        && grid_of(board, squares).count() == squares.len()
        && Replay::of(Rules::new(quest), supposed, reason)
            .is_some_and(|replay| replay.shows(&reason.obstacle, squares))
}

/// What the rules ask of each square.
struct Rules<'a> {
    quest: Quest<'a>,
    total: usize,
    closed: bool,
}

impl<'a> Rules<'a> {
    fn new(quest: Quest<'a>) -> Self {
        Self { quest, total: quest.board.free_count(), closed: quest.finish == Finish::Closed }
    }

    /// The most jumps that a tour makes into and out of `square`.
    fn room(&self, square: Square) -> usize {
        let is_end = square == self.quest.start || self.quest.finish == Finish::At(square);
        if is_end && !self.closed { 1 } else { 2 }
    }

    fn has_last_colour(&self, square: Square) -> bool {
        is_alike(square, self.quest.start) == (self.total % 2 == 1)
    }

    /// Whether the tour is free to stop on `square`, and so use one jump less than it has room for.
    fn may_end(&self, square: Square) -> bool {
        self.quest.finish == Finish::Anywhere
            && self.room(square) == 2
            && self.has_last_colour(square)
    }
}

/// The forced jumps of a reason, made one by one.
struct Replay<'a> {
    rules: Rules<'a>,
    /// The square that the reason says must be the last.
    last: Option<Square>,
    /// For each square, a bit for each neighbour that it is joined to.
    joined: Vec<u8>,
    supposed: &'a [Supposed],
}

impl<'a> Replay<'a> {
    /// The position after the jumps, if each of them is really forced.
    fn of(rules: Rules<'a>, supposed: &'a [Supposed], reason: &Reason) -> Option<Self> {
        let board = rules.quest.board;
        let last = reason.last.filter(|&last| board.is_free(last) && rules.room(last) == 2);
        let mut replay = Self { rules, last, joined: vec![0; board.size().area()], supposed };
        supposed.iter().filter(|it| it.made).for_each(|it| replay.join(it.jump));
        for &(from, to) in &reason.jumps {
            let usable = replay.usable(from);
            if !board.is_free(from) || !usable.contains(&to) || usable.len() > replay.need(from) {
                return None;
            }
            replay.join((from, to));
        }
        Some(replay)
    }

    fn join(&mut self, (from, to): (Square, Square)) {
        for (one, other) in [(from, to), (to, from)] {
            self.joined[self.rules.quest.board.size().index(one)] |= self.bit(one, other);
        }
    }

    fn is_ruled_out(&self, one: Square, other: Square) -> bool {
        self.supposed.iter().any(|it| !it.made && [(one, other), (other, one)].contains(&it.jump))
    }

    fn shows(&self, obstacle: &Obstacle, squares: &[Square]) -> bool {
        let (Some(&first), Some(&end)) = (squares.first(), squares.last()) else { return false };
        let is_short_strand = |length| {
            let is_strand = squares.windows(2).all(|pair| self.is_joined(pair[0], pair[1]));
            is_strand && length == squares.len() && length > 1 && length < self.rules.total
        };
        match *obstacle {
            Obstacle::Stranded { square } => {
                square == first && self.usable(square).len() < self.need(square)
            }
            Obstacle::EarlyLoop { length, .. } => {
                is_short_strand(length) && length > 2 && self.is_joined(end, first)
            }
            Obstacle::EarlyEnd { length, .. } => {
                let is_end = |square| self.rules.room(square) == 1 || self.usable(square).len() < 2;
                is_short_strand(length) && is_end(first) && is_end(end)
            }
            _ => false,
        }
    }

    fn bit(&self, from: Square, to: Square) -> u8 {
        neighbours(self.rules.quest.board, from).position(|next| next == to).map_or(0, |at| 1 << at)
    }

    fn bits(&self, square: Square) -> u8 {
        self.joined[self.rules.quest.board.size().index(square)]
    }

    fn is_joined(&self, from: Square, to: Square) -> bool {
        self.bits(from) & self.bit(from, to) != 0
    }

    /// The neighbours that are joined to `square` or still have room to be.
    fn usable(&self, square: Square) -> Vec<Square> {
        let has_room = |next| (self.bits(next).count_ones() as usize) < self.rules.room(next);
        let around = neighbours(self.rules.quest.board, square);
        let around = around.filter(|&next| !self.is_ruled_out(square, next));
        around.filter(|&next| has_room(next) || self.is_joined(next, square)).collect()
    }

    /// The fewest jumps that `square` can do with.
    fn need(&self, square: Square) -> usize {
        let ends_elsewhere =
            self.last.is_some_and(|last| last != square && self.usable(last).len() < 2);
        self.rules.room(square) - usize::from(self.rules.may_end(square) && !ends_elsewhere)
    }
}

fn is_alike(one: Square, other: Square) -> bool {
    one.has_corner_colour() == other.has_corner_colour()
}

pub(super) fn neighbours(board: &Board, square: Square) -> impl Iterator<Item = Square> {
    let near = |middle: u16| middle.saturating_sub(2)..middle.saturating_add(3);
    near(square.row)
        .flat_map(move |row| near(square.column).map(move |column| Square::new(row, column)))
        .filter(move |&next| is_jump(square, next) && board.is_free(next))
}

fn grid_of(board: &Board, squares: &[Square]) -> Grid {
    let mut grid = Grid::new(board.size());
    squares.iter().for_each(|&square| grid.set(square, true));
    grid
}

/// The pieces that the board falls into without the squares that are `gone`.
fn count_pieces(board: &Board, mut gone: Grid) -> usize {
    let mut pieces = 0;
    for first in board.free_squares() {
        pieces += usize::from(!gone.get(first));
        let mut stack = Vec::from_iter(Some(first).filter(|&first| !gone.get(first)));
        gone.set(first, true);
        while let Some(square) = stack.pop() {
            for next in neighbours(board, square) {
                if !gone.get(next) {
                    gone.set(next, true);
                    stack.push(next);
                }
            }
        }
    }
    pieces
}

#[cfg(test)]
mod tests;
