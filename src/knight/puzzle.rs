//! The knight's puzzle, as a person sets it up and as it is stored.

use serde::{Deserialize, Serialize};

use super::{Finish, Method as KnightMethod, Quest};
use crate::board::{Board, Grid, InputError, Square, StoredBoard};
use crate::game::{Library, Setup};
use crate::view::{Ground, Mark, Piece, Scene};

pub const LIBRARY: Library = Library {
    examples: include_str!("examples.json"),
    lessons: &[("lesson1-knight", include_str!("lesson1.json"))],
};

/// A knight and the board to tour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "KnightPuzzle"))]
#[non_exhaustive]
pub struct Puzzle {
    /// The board and its holes.
    pub board: Board,
    /// Where the knight starts.
    pub start: Square,
    /// Where the tour must end.
    pub finish: Finish,
    /// How the solver searches.
    pub method: KnightMethod,
}

impl Puzzle {
    /// A tour that may end anywhere, by the default method.
    pub fn new(board: Board, start: Square) -> Self {
        Self { board, start, finish: Finish::Anywhere, method: KnightMethod::Auto }
    }

    /// The square on which the tour must end, if there is one.
    pub(crate) fn end(&self) -> Option<Square> {
        match self.finish {
            Finish::At(end) => Some(end),
            Finish::Anywhere | Finish::Closed => None,
        }
    }

    pub(crate) fn quest(&self) -> Result<Quest<'_>, InputError> {
        Quest::new(&self.board, Some(self.start), self.finish)
    }
}

impl Setup for Puzzle {
    fn version(&self) -> u32 {
        1
    }

    fn ground(&self) -> Ground {
        Ground::Holes
    }

    fn grid(&self) -> &Grid {
        self.board.blocked()
    }

    fn grid_mut(&mut self) -> &mut Grid {
        self.board.blocked_mut()
    }

    fn scene(&self) -> Scene {
        Scene::new(self.ground(), self.grid(), Some((Piece::Jumper, self.start)))
            .marked(Mark::Flag, Vec::from_iter(self.end()))
    }

    fn pieces(&self) -> Vec<Square> {
        [self.start].into_iter().chain(self.end()).collect()
    }

    fn move_pieces(&mut self, start: Square, moved: &dyn Fn(Square) -> Option<Square>) {
        self.start = start;
        if let Some(end) = self.end() {
            self.finish = moved(end).map_or(Finish::Anywhere, Finish::At);
        }
    }

    fn toggle_end(&mut self, square: Square) {
        if square != self.start {
            let unset = self.end() == Some(square);
            self.finish = if unset { Finish::Anywhere } else { Finish::At(square) };
        }
    }
}

/// Version 1 of the puzzle in a link or a file. No name, type or order here may change.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Puzzle", rename_all = "camelCase")]
pub struct Stored {
    #[serde(with = "StoredBoard")]
    board: Board,
    start: Square,
    finish: Finish,
    method: KnightMethod,
}
