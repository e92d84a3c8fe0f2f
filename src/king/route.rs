//! The two ways in which a `REACH` can walk.
//!
//! Both cost only their own length unless a wall is in the way. Then the shortest route is a
//! [`Detour`].

use serde::{Deserialize, Serialize};

use super::StopFault;
use super::detour::Detour;
use super::moves::open_distance;
use crate::board::{Board, Square};
use crate::budget::{Budget, Meter, Work};

/// How the king walks to the square that a `REACH` names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Route {
    /// The fewest moves, diagonal ones first, round any walls.
    #[default]
    Shortest,
    /// Along the row, then along the column. A wall stops it.
    Straight,
}

/// The most squares that one run may examine in finding routes round walls.
pub const MAX_EXAMINED: u64 = 200_000_000;

/// A router's memory and its count of work, between two of a run's routes.
pub struct Routing(Detour, u64);

impl Default for Routing {
    fn default() -> Self {
        Self(Detour::new(MAX_EXAMINED), 0)
    }
}

/// Finds the routes of one run, and keeps count of the work.
pub struct Router<'a, 'b> {
    board: &'a Board,
    meter: Meter<'a, 'b>,
    detour: Detour,
}

impl<'a, 'b> Router<'a, 'b> {
    pub fn new(board: &'a Board, budget: &'a mut Budget<'b>) -> Self {
        Self::resumed(board, budget, Routing::default())
    }

    pub fn resumed(
        board: &'a Board,
        budget: &'a mut Budget<'b>,
        Routing(detour, done): Routing,
    ) -> Self {
        Self { board, meter: Meter::resumed(budget, Work::Light, done), detour }
    }

    pub fn pause(self) -> Routing {
        Routing(self.detour, self.meter.done())
    }

    /// Counts `moves` that needed no search, so that the budget hears of them too.
    pub fn count_moves(&mut self, moves: u32) -> Result<(), StopFault> {
        self.meter.add(moves as usize).map_err(|_| StopFault::OutOfTime)
    }

    /// The fewest moves between two squares.
    pub fn distance(&mut self, from: Square, to: Square) -> Result<u32, StopFault> {
        self.count_moves(open_distance(from, to))?;
        if direct(from, to).all(|square| self.board.is_free(square)) {
            Ok(open_distance(from, to))
        } else {
            self.detour.length(self.board, from, to, &mut self.meter)
        }
    }

    /// The squares that follow `from` on the way to `to`, added to `path` only if he arrives.
    pub fn walk(
        &mut self,
        (from, to): (Square, Square),
        route: Route,
        path: &mut Vec<Square>,
    ) -> Result<(), StopFault> {
        let corner = if route == Route::Straight { Square::new(from.row, to.column) } else { to };
        let plain = direct(from, corner).chain(direct(corner, to));
        match plain.clone().find(|&square| !self.board.is_free(square)) {
            None => path.extend(plain),
            Some(wall) if route == Route::Straight => return Err(StopFault::Wall { wall }),
            Some(_) if !self.board.is_free(to) => return Err(StopFault::Wall { wall: to }),
            Some(_) => path.extend(self.detour.route(self.board, from, to, &mut self.meter)?),
        }
        Ok(())
    }
}

/// The squares after `from` for a king who heads straight at `to`: diagonally, then along a line.
fn direct(from: Square, to: Square) -> impl Iterator<Item = Square> + Clone {
    let toward = |start: u16, end: u16, moves: u16| {
        if start < end { end.min(start + moves) } else { end.max(start.saturating_sub(moves)) }
    };
    (1..open_distance(from, to) as u16 + 1).map(move |moves| {
        Square::new(toward(from.row, to.row, moves), toward(from.column, to.column, moves))
    })
}
