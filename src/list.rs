//! The one list of the puzzles and their games. Everything above reaches them through it.
//!
//! No match here has a catch-all, so the compiler shows what a new puzzle or goal still lacks.

use serde::{Deserialize, Serialize};

use crate::board::{Grid, Size, Square};
use crate::budget::Budget;
use crate::game::{
    Coach, Defect, Edit, LEVELS, Library, Order, Pasted, Playground, Programmed, Programming,
    Refusal, Rules, Setup,
};
use crate::king::{self, Puzzle as KingPuzzle};
use crate::knight::{self, Puzzle as KnightPuzzle};
use crate::merge::{self, Puzzle as MergePuzzle};

/// The latest version of the formats: the highest that a puzzle, a goal or an attempt can need.
pub const NEWEST_VERSION: u32 = 2;

/// Which puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Kind {
    /// The king's programs.
    King,
    /// The knight's tour.
    Knight,
    /// Merging black squares.
    Merge,
}

impl Kind {
    /// Every puzzle, in the order of the page's tabs.
    pub const ALL: &[Self] = &[Self::King, Self::Knight, Self::Merge];

    /// The puzzle's word in links and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::King => "king",
            Self::Knight => "knight",
            Self::Merge => "merge",
        }
    }

    pub(crate) fn library(self) -> Library {
        match self {
            Self::King => king::LIBRARY,
            Self::Knight => knight::LIBRARY,
            Self::Merge => merge::LIBRARY,
        }
    }

    /// The goal that the puzzle's source sets.
    pub(crate) fn first_goal(self) -> Goal {
        match self {
            Self::King => Goal::Substitute,
            Self::Knight | Self::Merge => Goal::Play,
        }
    }

    /// One of the puzzle's levels, from 0, to be played for [`Goal::Play`].
    pub(crate) fn level(self, level: usize, budget: &mut Budget) -> Result<Puzzle, Refusal> {
        let level = level.min(LEVELS - 1);
        match self {
            Self::King => king::levels::level(level, budget).map(Puzzle::King),
            Self::Knight => {
                self.generate(Goal::Play, Order::of(knight::levels::RECIPES[level]), budget)
            }
            Self::Merge => {
                self.generate(Goal::Play, Order::of(merge::levels::RECIPES[level]), budget)
            }
        }
    }

    /// The puzzle of a day, for the same goal.
    pub(crate) fn daily(self, day: u32, budget: &mut Budget) -> Result<Puzzle, Refusal> {
        let size = match self {
            Self::King | Self::Merge => None,
            // A smaller board would soon come round again.
            Self::Knight => Size::new(6, 6).ok(),
        };
        self.generate(Goal::Play, Order { size, ..Order::of_day(day) }, budget)
    }

    /// A solvable puzzle for `goal`.
    pub(crate) fn generate(
        self,
        goal: Goal,
        order: Order,
        budget: &mut Budget,
    ) -> Result<Puzzle, Refusal> {
        match self {
            Self::King => match goal {
                Goal::Play | Goal::Program => king::generate::stars(order, budget),
                Goal::Substitute
                | Goal::Paste
                | Goal::Question
                | Goal::Warnsdorff
                | Goal::Backtrack => king::generate::program(order, budget),
            }
            .map(Puzzle::King),
            Self::Knight => knight::generate::board(order, budget).map(Puzzle::Knight),
            Self::Merge => merge::generate::grid(order, budget).map(Puzzle::Merge),
        }
    }
}

// Links store a goal by its place here, so new ones go at the end.
/// What a task asks of the pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Goal {
    /// Write a program that visits the stars, jump the knight, or merge the squares.
    Play,
    /// Choose the substitutions in the king's program.
    Substitute,
    /// Paste an answer, such as the output of the pupil's own program.
    Paste,
    /// Write one program that passes every board of the task.
    Program,
    /// Answer the task's question about the board.
    Question,
    /// Paste a knight's path in which every jump follows Warnsdorff's rule.
    Warnsdorff,
    /// Paste the first tour that backtracking finds.
    Backtrack,
}

impl Goal {
    /// The first version of the formats that can store it.
    pub(crate) fn version(self) -> u32 {
        match self {
            Self::Play | Self::Substitute | Self::Paste => 1,
            Self::Program | Self::Question | Self::Warnsdorff | Self::Backtrack => 2,
        }
    }
}

/// One board of any kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant is its type")]
pub enum Puzzle {
    King(KingPuzzle),
    Knight(KnightPuzzle),
    Merge(MergePuzzle),
}

/// The puzzle inside a [`Puzzle`], as whichever trait object is wanted.
macro_rules! inside {
    ($puzzle:expr) => {
        match $puzzle {
            Puzzle::King(puzzle) => puzzle,
            Puzzle::Knight(puzzle) => puzzle,
            Puzzle::Merge(puzzle) => puzzle,
        }
    };
}

/// The game that a puzzle and a goal make, as whichever trait object is wanted.
macro_rules! game {
    ($puzzle:expr, $goal:expr) => {
        Ok(match ($puzzle, $goal) {
            (Puzzle::King(it), Goal::Play) => Box::new(king::games::Stars(it)),
            (Puzzle::King(it), Goal::Substitute) => Box::new(king::games::Pairs(it)),
            (Puzzle::King(it), Goal::Paste) => Box::new(king::games::PastedAnswer(it)),
            (Puzzle::Knight(it), Goal::Play) => Box::new(knight::games::Jumps(it)),
            (Puzzle::Knight(it), Goal::Paste) => Box::new(Pasted(knight::games::Jumps(it))),
            (Puzzle::Merge(it), Goal::Play) => Box::new(merge::games::Merges(&it.grid)),
            (Puzzle::Merge(it), Goal::Paste) => Box::new(Pasted(merge::games::Merges(&it.grid))),
            (Puzzle::King(it), Goal::Program) => Box::new(Programming(it)),
            (Puzzle::Knight(it), Goal::Program) => Box::new(Programming(it)),
            (Puzzle::Knight(it), Goal::Warnsdorff) => {
                Box::new(knight::games::Following(it, knight::Follows::Warnsdorff))
            }
            (Puzzle::Knight(it), Goal::Backtrack) => {
                Box::new(knight::games::Following(it, knight::Follows::Backtrack))
            }
            (Puzzle::King(_) | Puzzle::Merge(_), Goal::Warnsdorff | Goal::Backtrack) => {
                return Err(Defect::NoSuchGame);
            }
            // A question is its task's, and not its puzzle's.
            (Puzzle::Merge(_), Goal::Program) | (_, Goal::Question) => {
                return Err(Defect::NoSuchGame)
            }
            (Puzzle::Knight(_) | Puzzle::Merge(_), Goal::Substitute) => {
                return Err(Defect::NothingToSubstitute);
            }
        })
    };
}

impl Puzzle {
    /// Which puzzle this is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::King(_) => Kind::King,
            Self::Knight(_) => Kind::Knight,
            Self::Merge(_) => Kind::Merge,
        }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.grid().size()
    }

    /// The walls, the holes or the black squares.
    pub fn grid(&self) -> &Grid {
        self.setup().grid()
    }

    /// Where the piece starts, if the puzzle has one.
    pub fn start(&self) -> Option<Square> {
        self.setup().pieces().first().copied()
    }

    /// The puzzle as the command line reads it: a program, a board or a grid.
    pub fn input(&self) -> String {
        self.playground().input()
    }

    /// The puzzle after `edit`. A valid puzzle stays valid.
    pub(crate) fn edited(mut self, edit: Edit) -> Self {
        edit.apply(self.setup_mut());
        self
    }

    pub(crate) fn setup(&self) -> &dyn Setup {
        inside!(self)
    }

    pub(crate) fn setup_mut(&mut self) -> &mut dyn Setup {
        inside!(self)
    }

    pub(crate) fn playground(&self) -> &dyn Playground {
        inside!(self)
    }

    pub(crate) fn programmed(&self) -> Option<&dyn Programmed> {
        match self {
            Self::King(puzzle) => Some(puzzle),
            Self::Knight(puzzle) => Some(puzzle),
            Self::Merge(_) => None,
        }
    }

    pub(crate) fn rules(&self, goal: Goal) -> Result<Box<dyn Rules + '_>, Defect> {
        game!(self, goal)
    }

    pub(crate) fn coach(&self, goal: Goal) -> Result<Box<dyn Coach + '_>, Defect> {
        game!(self, goal)
    }
}
