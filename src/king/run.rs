//! Running a program: the squares that the king visits.

use super::route::Router;
use super::{Action, Direction, Program, Route, Stop, StopFault};
use crate::board::{Board, InputError, Square};
use crate::budget::Budget;

/// A board, and the free square on which the king starts.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Walk<'a> {
    /// The board, whose blocked squares are walls.
    pub board: &'a Board,
    /// The first square.
    pub start: Square,
}

impl<'a> Walk<'a> {
    /// A walk from `start`, if that is a free square of the board.
    pub fn new(board: &'a Board, start: Square) -> Result<Self, InputError> {
        Ok(Self { board, start: board.require_free(start)? })
    }
}

/// Where a program took the king.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// Every square visited, from the start.
    pub squares: Vec<Square>,
    /// For each command begun, the moves made by the time that it ended or stopped.
    pub ends: Vec<u32>,
    /// Why the run ended early, if it did.
    pub stop: Option<Stop>,
}

impl Run {
    /// The number of moves made.
    pub fn moves(&self) -> u32 {
        self.ends.last().copied().unwrap_or(0)
    }

    /// The run, if it went to the end of its program.
    pub(super) fn finished(mut self) -> Result<Self, Stop> {
        self.stop.take().map_or(Ok(self), Err)
    }

    /// The moves made by the first `commands` commands.
    pub(super) fn moves_after(&self, commands: usize) -> u32 {
        commands.checked_sub(1).map_or(0, |last| self.ends[last])
    }

    /// The king's square after the first `commands` commands.
    pub(super) fn square_after(&self, commands: usize) -> Square {
        self.squares[self.moves_after(commands) as usize]
    }
}

/// Runs a program. If it stops early, the path so far is kept.
///
/// ```
/// use boardwalk::board::{Board, Size};
/// use boardwalk::{Budget, king};
///
/// let program = king::parse("BEGIN FORWARD 2; TORIGHT 3; REACH E4; END", Size::CHESS).unwrap();
/// let board = Board::open(Size::CHESS);
/// let walk = king::Walk::new(&board, Size::CHESS.bottom_left())?;
/// assert_eq!(king::run(&program, walk, king::Route::Shortest, &mut Budget::untimed()).moves(), 6);
/// assert_eq!(king::run(&program, walk, king::Route::Straight, &mut Budget::untimed()).moves(), 7);
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn run(program: &Program, walk: Walk, route: Route, budget: &mut Budget) -> Run {
    let mut router = Router::new(walk.board, budget);
    let mut squares = vec![walk.start];
    let mut ends = Vec::with_capacity(program.commands().len());
    for (index, command) in program.commands().iter().enumerate() {
        let before = squares.len();
        let here = squares[before - 1];
        let mut outcome = match command.action {
            Action::Walk { direction, count } => {
                march(walk.board, here, direction, count, &mut squares)
            }
            Action::Reach(target) => router.walk((here, target), route, &mut squares),
        };
        if squares.len() - 1 > Program::MAX_MOVES as usize {
            squares.truncate(before);
            outcome = Err(StopFault::TooManyMoves { limit: Program::MAX_MOVES });
        }
        let moves = squares.len() - 1;
        ends.push(moves as u32);
        if let Err(fault) = outcome.and_then(|()| router.count_moves((moves + 1 - before) as u32)) {
            let stop = Some(Stop::new(program, index, squares[moves], fault));
            return Run { squares, ends, stop };
        }
    }
    Run { squares, ends, stop: None }
}

/// The whole run by the shortest route, which is the one that the optimizer counts by.
pub(super) fn whole_run(program: &Program, walk: Walk, budget: &mut Budget) -> Result<Run, Stop> {
    run(program, walk, Route::Shortest, budget).finished()
}

/// Walks in a straight line, adding each square to `path`.
pub(super) fn march(
    board: &Board,
    mut here: Square,
    direction: Direction,
    count: u32,
    path: &mut Vec<Square>,
) -> Result<(), StopFault> {
    for _ in 0..count {
        here = board.size().step(here, direction.step()).ok_or(StopFault::OffBoard)?;
        if !board.is_free(here) {
            return Err(StopFault::Wall { wall: here });
        }
        path.push(here);
    }
    Ok(())
}
