//! The knight's puzzle, as a person sets it up and as it is stored.

use serde::{Deserialize, Serialize};

use super::{Finish, Method as KnightMethod, Quest};
use crate::board::{Board, Grid, InputError, Square, StoredBoard};
use crate::game::{Brief, Defect, FIRST_SEED, Library, Setup, StoredBrief, first_seed};
use crate::language::Dialect;
use crate::language::syntax::looks_like_a_program;
use crate::view::{Ground, Mark, Piece, Scene};

pub const LIBRARY: Library = Library {
    examples: include_str!("examples.json"),
    lessons: &[("lesson1-knight", include_str!("lesson1.json"))],
};

/// A knight and the board to tour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "KnightPuzzle"))]
#[serde(rename_all = "camelCase")]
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
    /// A program for the knight as typed, which may be broken or empty.
    #[cfg_attr(not(target_arch = "wasm32"), serde(default))]
    pub program: String,
    /// Whether the page runs that program in place of the method.
    #[cfg_attr(not(target_arch = "wasm32"), serde(default))]
    pub runs_program: bool,
    /// The seed of the program's `RANDOM`.
    #[cfg_attr(not(target_arch = "wasm32"), serde(default = "first_seed"))]
    pub seed: u32,
    /// What a program task asks, beyond this board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "Brief<KnightPuzzle>"))]
    pub(crate) brief: Option<Brief<Self>>,
}

impl Puzzle {
    /// A tour that may end anywhere, by the default method.
    pub fn new(board: Board, start: Square) -> Self {
        let (finish, method, program, runs_program, brief) = Default::default();
        Self { board, start, finish, method, program, runs_program, seed: FIRST_SEED, brief }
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
        let has_program = self.runs_program || !self.program.is_empty();
        if has_program || self.seed != FIRST_SEED || self.brief.is_some() { 2 } else { 1 }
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

    fn take_program(&mut self, text: &str) -> bool {
        let is_program = looks_like_a_program(text, Dialect::Jumper);
        if is_program {
            (self.program, self.runs_program) = (text.into(), true);
        }
        is_program
    }

    fn forget_answer(&mut self) {
        self.brief.iter_mut().for_each(|brief| brief.answer.clear());
    }

    fn check_limits(&self) -> Result<(), Defect> {
        self.brief.iter().try_for_each(Brief::validate)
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
    #[serde(skip)]
    program: String,
    #[serde(skip)]
    runs_program: bool,
    #[serde(skip, default = "first_seed")]
    seed: u32,
    #[serde(skip)]
    brief: Option<Brief<Puzzle>>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct First(#[serde(with = "Stored")] Puzzle);

/// Version 2, for a puzzle with a program, a seed of its own or a brief. Nothing here may change either.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stored2 {
    puzzle: First,
    program: String,
    runs_program: bool,
    seed: u32,
    brief: Option<StoredBrief<First>>,
}

impl From<Puzzle> for Stored2 {
    fn from(mut puzzle: Puzzle) -> Self {
        let brief = puzzle.brief.take().map(|brief| brief.stored(First));
        let (program, runs_program, seed) =
            (std::mem::take(&mut puzzle.program), puzzle.runs_program, puzzle.seed);
        Self { puzzle: First(puzzle), program, runs_program, seed, brief }
    }
}

impl From<Stored2> for Puzzle {
    fn from(Stored2 { puzzle, program, runs_program, seed, brief }: Stored2) -> Self {
        Self {
            program,
            runs_program,
            seed,
            brief: brief.map(|brief| brief.live(|first| first.0)),
            ..puzzle.0
        }
    }
}
