//! Exact, explained answers to three chessboard puzzles.
//!
//! | Puzzle | Solve | Check someone's answer |
//! |---|---|---|
//! | A program that moves a king | [`king::parse`], [`king::run`], [`king::optimize`] | [`king::check`] |
//! | The knight's tour | [`knight::solve`], [`knight::count`] | [`knight::check`] |
//! | Merging black squares | [`merge::solve`] | [`merge::check`] |
//!
//! [`board`] has the squares, boards and readers that all three share, and [`language`] what a
//! program with loops and procedures comes to.
//!
//! [`answer`] does any of these from one [`Request`], and [`open_document`] reads the page's links
//! and files. Every search takes a [`Budget`]. Every error and reason is data that can
//! [`Describe`] itself.
//!
//! ```
//! use boardwalk::board::read_grid;
//! use boardwalk::{Budget, merge};
//!
//! let grid = read_grid("0 1 0\n1 0 1\n0 0 0")?;
//! let solution = merge::solve(&grid, merge::Method::Auto, &mut Budget::untimed());
//! assert_eq!(solution.map(|solution| solution.moves.len()), Ok(2));
//! # Ok::<(), boardwalk::board::InputError>(())
//! ```

// Much of the crate serves only the browser, so dead code shows in the build that has all of it.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "page", feature = "solver")),
    allow(dead_code, unused_imports)
)]

// Each module imports only from those above it, and the three puzzles never from one another.
mod budget;
mod random;

// Whatever a public module exports with `pub` is promised for ever. The rest is `pub(crate)`.
pub mod board;

mod message;

pub mod language;

mod view;

mod game;

pub mod king;
pub mod knight;
pub mod merge;

mod list;

mod document;

mod classroom;

mod job;

#[cfg(target_arch = "wasm32")]
mod wasm;

pub use budget::{Budget, GaveUp, Progress};
pub use classroom::{Source, open as open_document};
pub use document::{
    Aside, Assignment, Challenge, Document, HandIn, LinkError, Task, code as document_code,
    file as document_file,
};
pub use game::{Attempt, Defect, Difficulty, Question, ReadAs, Status};
pub use job::{Failure, Marks, MarksProblem, MarksRow, Request, Response, answer, verdicts_csv};
pub use list::{Goal, Kind, Puzzle};
pub use message::{Describe, Notice};

// The names that programs written before the modules were public still use.
#[doc(hidden)]
pub use board::{
    Board, ContestPart, Grid, InputError, InputFault, MAX_TEXT, Notation, Place, Size, Spelling,
    Square, Verdict, read_board, read_grid, read_size, read_square, read_squares, write_grid,
};
#[doc(hidden)]
pub use king::{
    Action, CheckError as KingCheckError, Checked as KingChecked, Command, Direction,
    Finding as KingFinding, Greedy, Optimized, Program, Route, Run, Stop, StopFault, StopKind,
    SyntaxError, SyntaxFault, Walk, check as check_king, optimize as optimize_king,
    parse as parse_king, run as run_king,
};
#[doc(hidden)]
pub use knight::{
    Answer as KnightAnswer, Checked as KnightChecked, Count, DeadEndLimit,
    Finding as KnightFinding, Finish, Flaw, Method as KnightMethod, Obstacle, Outcome, Picture,
    Quest, Reason, Solution as KnightSolution, Tour, Unknown as KnightUnknown,
    check as check_knight, complete as complete_knight, count as count_knight,
    read_answer as read_knight_answer, solve as solve_knight, write_numbered, write_table,
};
#[doc(hidden)]
pub use merge::codechef::{
    read_answers as read_codechef_answers, read_cases as read_codechef_cases,
    write_answer as write_codechef_answer,
};
#[doc(hidden)]
pub use merge::{
    Checked as MergeChecked, Finding as MergeFinding, Foul as MergeFoul, Method as MergeMethod,
    Move as MergeMove, Proof as MergeProof, Solution as MergeSolution, Unknown as MergeUnknown,
    check as check_merge, check_proof as check_merge_proof, read_moves as read_merge_moves,
    solve as solve_merge,
};
#[doc(hidden)]
pub use {
    king::Puzzle as KingPuzzle, knight::Puzzle as KnightPuzzle, merge::Puzzle as MergePuzzle,
};
