//! The king's puzzle, as a person sets it up and as it is stored.

use serde::{Deserialize, Serialize};

use super::{Program, Route, SyntaxError, Walk, parse};
use crate::board::{Board, Grid, InputError, Square, StoredBoard};
use crate::game::{Brief, Defect, FIRST_SEED, Library, Setup, StoredBrief, first_seed};
use crate::language::Dialect;
use crate::language::syntax::looks_like_a_program;
use crate::view::{Ground, Mark, Piece, Scene};

pub const LIBRARY: Library = Library {
    examples: include_str!("examples.json"),
    lessons: &[("lesson1-king", include_str!("lesson1.json"))],
};

/// A king, his board and his program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "KingPuzzle"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Puzzle {
    /// The board and its walls.
    pub board: Board,
    /// Where the king starts.
    pub start: Square,
    /// How a `REACH` walks.
    pub route: Route,
    /// The program as typed, which may be broken.
    pub program: String,
    /// The stars: squares that a pupil's program must visit, in any order.
    pub marks: Vec<Square>,
    /// Whether that program may use `REACH`.
    pub reach_allowed: bool,
    /// The seed of the program's `RANDOM`.
    #[cfg_attr(not(target_arch = "wasm32"), serde(default = "first_seed"))]
    pub seed: u32,
    /// What a program task asks, beyond this board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "Brief<KingPuzzle>"))]
    pub(crate) brief: Option<Brief<Self>>,
}

impl Puzzle {
    /// The most stars that a board can have: the best order to visit them takes 2ⁿ steps to find.
    pub const MAX_MARKS: usize = 12;

    /// A program on the shortest route, with no stars.
    pub fn new(board: Board, start: Square, program: impl Into<String>) -> Self {
        let (route, program) = (Route::Shortest, program.into());
        Self {
            board,
            start,
            route,
            program,
            marks: Vec::new(),
            reach_allowed: true,
            seed: FIRST_SEED,
            brief: None,
        }
    }

    pub(crate) fn walk(&self) -> Result<Walk<'_>, InputError> {
        Walk::new(&self.board, self.start)
    }

    /// The stars that `path` does not visit.
    pub(crate) fn stars_left(&self, path: &[Square]) -> Vec<Square> {
        self.marks.iter().copied().filter(|star| !path.contains(star)).collect()
    }

    pub(crate) fn parse(&self) -> Result<Program, Vec<SyntaxError>> {
        parse(&self.program, self.board.size())
    }
}

impl Setup for Puzzle {
    fn version(&self) -> u32 {
        if self.seed == FIRST_SEED && self.brief.is_none() { 1 } else { 2 }
    }

    fn ground(&self) -> Ground {
        Ground::Walls
    }

    fn grid(&self) -> &Grid {
        self.board.blocked()
    }

    fn grid_mut(&mut self) -> &mut Grid {
        self.board.blocked_mut()
    }

    fn scene(&self) -> Scene {
        Scene::new(self.ground(), self.grid(), Some((Piece::Walker, self.start)))
            .marked(Mark::Star, self.marks.clone())
    }

    fn pieces(&self) -> Vec<Square> {
        [&[self.start], &self.marks[..]].concat()
    }

    fn move_pieces(&mut self, start: Square, moved: &dyn Fn(Square) -> Option<Square>) {
        self.start = start;
        self.marks = self.marks.iter().copied().filter_map(moved).collect();
    }

    fn toggle_star(&mut self, square: Square) {
        if self.marks.contains(&square) {
            self.marks.retain(|&star| star != square);
        } else if square != self.start && self.marks.len() < Self::MAX_MARKS {
            self.marks.push(square);
        }
    }

    /// Programs name squares, counting rows from the bottom.
    fn keeps_bottom_left(&self) -> bool {
        true
    }

    fn take_program(&mut self, text: &str) -> bool {
        let is_program = looks_like_a_program(text, Dialect::Walker);
        if is_program {
            self.program = text.into();
        }
        is_program
    }

    fn forget_answer(&mut self) {
        self.brief.iter_mut().for_each(|brief| brief.answer.clear());
    }

    fn check_limits(&self) -> Result<(), Defect> {
        self.brief.iter().try_for_each(Brief::validate)?;
        let limit = Self::MAX_MARKS;
        if self.marks.len() > limit { Err(Defect::TooManyMarks { limit }) } else { Ok(()) }
    }
}

/// Version 1 of the puzzle in a link or a file. No name, type or order here may change.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Puzzle", rename_all = "camelCase")]
pub struct Stored {
    #[serde(with = "StoredBoard")]
    board: Board,
    start: Square,
    route: Route,
    program: String,
    marks: Vec<Square>,
    reach_allowed: bool,
    #[serde(skip, default = "first_seed")]
    seed: u32,
    #[serde(skip)]
    brief: Option<Brief<Puzzle>>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct First(#[serde(with = "Stored")] Puzzle);

/// Version 2, for a puzzle with a seed of its own or a brief. Nothing here may change either.
#[derive(Serialize, Deserialize)]
pub struct Stored2 {
    puzzle: First,
    seed: u32,
    brief: Option<StoredBrief<First>>,
}

impl From<Puzzle> for Stored2 {
    fn from(mut puzzle: Puzzle) -> Self {
        let brief = puzzle.brief.take().map(|brief| brief.stored(First));
        Self { seed: puzzle.seed, puzzle: First(puzzle), brief }
    }
}

impl From<Stored2> for Puzzle {
    fn from(Stored2 { puzzle, seed, brief }: Stored2) -> Self {
        Self { seed, brief: brief.map(|brief| brief.live(|first| first.0)), ..puzzle.0 }
    }
}
