//! What can be asked, and who answers it.

use super::{Failure, Marks, Response};
use crate::board::{Board, Grid, Move, Size, Square};
use crate::budget::{Budget, GaveUp};
use crate::classroom::{Source, grade};
use crate::document::Assignment;
use crate::game::{Difficulty, Order, Programmed, machine_for};
use crate::king;
use crate::knight::{self, Finish};
use crate::language::{Execution, Terms, execute};
use crate::list::Kind;
use crate::merge;

/// A question about a puzzle.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Request<'a> {
    /// Run the puzzle's program of plain commands.
    RunKing(&'a king::Puzzle),
    /// Make the puzzle's program as short as substitutions can. One with more than plain commands is
    /// first written out as those that it runs, here and in a check.
    OptimizeKing(&'a king::Puzzle),
    /// Check `answer`, a list of squares or an optimized program, against the puzzle's program.
    CheckKing { puzzle: &'a king::Puzzle, answer: &'a str },
    /// Find a tour, or the reason that there is none.
    SolveKnight(&'a knight::Puzzle),
    /// Check a tour that has been read. Without a `start`, any start will do.
    CheckKnight { answer: &'a knight::Answer, start: Option<Square>, finish: Finish },
    /// Count the tours from `start`, or from every square, or the `closed` ones.
    CountTours { board: &'a Board, start: Option<Square>, closed: bool },
    /// Find a shortest game.
    SolveMerge(&'a merge::Puzzle),
    /// Check that `moves` are a shortest game on `grid`.
    CheckMerge { grid: &'a Grid, moves: &'a [Move] },
    /// Make a solvable puzzle; for the king, a program to optimize.
    Generate { kind: Kind, size: Option<Size>, seed: u32, difficulty: Difficulty },
    /// Grade every hand-in in `sources` against the teacher's `assignment`.
    Grade { assignment: &'a Assignment, sources: &'a [Source] },
    /// Count the tours that finish on `end`, from `start` or from every square.
    CountToursTo { board: &'a Board, start: Option<Square>, end: Square },
    /// Run the puzzle's program, in the whole language, for at most `steps` steps.
    ExecuteKing { puzzle: &'a king::Puzzle, steps: u64 },
    /// The same for the knight, whose path is then checked.
    ExecuteKnight { puzzle: &'a knight::Puzzle, steps: u64 },
    /// Find the fewest walks and `REPEAT`s that make the same moves as the puzzle's program.
    FindLoops(&'a king::Puzzle),
    /// Estimate the number of tours from `start`, or from every square, by sampling from `seed`.
    EstimateTours { board: &'a Board, start: Option<Square>, finish: Finish, seed: u32 },
}

/// Answers a request.
///
/// ```
/// use boardwalk::{Board, Budget, KnightPuzzle, Request, Size, Square, Status, answer};
///
/// let puzzle = KnightPuzzle::new(Board::open(Size::new(4, 4)?), Square::new(0, 0));
/// let response = answer(Request::SolveKnight(&puzzle), &mut Budget::untimed());
/// assert_eq!(response.map(|response| response.status()), Ok(Status::No));
/// # Ok::<(), boardwalk::InputError>(())
/// ```
pub fn answer(request: Request, budget: &mut Budget) -> Result<Response, Failure> {
    Ok(match request {
        Request::RunKing(puzzle) => {
            let (walk, program) = (puzzle.walk()?, puzzle.parse().map_err(Failure::Syntax)?);
            Response::Ran { run: king::run(&program, walk, puzzle.route, budget), program }
        }
        Request::OptimizeKing(puzzle) => {
            let (walk, program) = (puzzle.walk()?, king::plain(puzzle, budget)?.program);
            let optimized = king::optimize(&program, walk, budget).map_err(Failure::Stopped)?;
            Response::Optimized { program, optimized }
        }
        Request::CheckKing { puzzle, answer } => {
            let (walk, program) = (puzzle.walk()?, king::plain(puzzle, budget)?.program);
            Response::KingChecked(king::check(&program, walk, answer, budget)?)
        }
        Request::ExecuteKing { puzzle, steps } => {
            let execution = executed(puzzle, steps, budget)?;
            let stars_left =
                (!puzzle.marks.is_empty()).then(|| puzzle.stars_left(&execution.squares));
            Response::KingExecuted { execution, stars_left }
        }
        Request::ExecuteKnight { puzzle, steps } => {
            let execution = executed(puzzle, steps, budget)?;
            let checked =
                knight::check(&puzzle.board, Some(puzzle.start), puzzle.finish, &execution.squares);
            Response::KnightExecuted { execution, checked }
        }
        Request::FindLoops(puzzle) => Response::Looped(king::find_loops(puzzle, budget)?),
        Request::SolveKnight(puzzle) => {
            Response::Toured(knight::solve(puzzle.quest()?, puzzle.method, budget))
        }
        Request::CheckKnight { answer, start, finish } => {
            let start = start.map(|start| answer.board.require_free(start)).transpose()?;
            Response::KnightChecked(knight::check_answer(answer, start, finish))
        }
        Request::CountTours { board, start, closed } => {
            let start = start.map(|start| board.require_free(start)).transpose()?;
            Response::Counted { count: knight::count(board, start, closed, budget)?, closed }
        }
        Request::CountToursTo { board, start, end } => {
            let start = start.map(|start| board.require_free(start)).transpose()?;
            let count = knight::count_to(board, start, board.require_free(end)?, budget)?;
            Response::Counted { count, closed: false }
        }
        Request::EstimateTours { board, start, finish, seed } => {
            let start = start.map(|start| board.require_free(start)).transpose()?;
            if let Finish::At(end) = finish {
                board.require_free(end)?;
            }
            Response::Estimated(knight::estimate(board, start, finish, seed, budget)?)
        }
        Request::SolveMerge(puzzle) => {
            Response::Merged(merge::solve(&puzzle.grid, puzzle.method, budget)?)
        }
        Request::CheckMerge { grid, moves } => {
            let minimum = merge::minimum(grid, budget)?.moves;
            Response::MergeChecked(merge::check(grid, moves, minimum))
        }
        Request::Generate { kind, size, seed, difficulty } => {
            // Any size has a puzzle of each kind, so only the budget can stand in the way.
            let puzzle = kind.generate(kind.first_goal(), Order { size, seed, difficulty }, budget);
            Response::Generated { puzzle: puzzle.map_err(|_| GaveUp::OutOfTime)?, seed }
        }
        Request::Grade { assignment, sources } => {
            Response::Graded(Marks::of(grade(assignment, sources, budget)))
        }
    })
}

fn executed(
    puzzle: &dyn Programmed,
    steps: u64,
    budget: &mut Budget,
) -> Result<Execution, Failure> {
    Ok(execute(&mut machine_for(puzzle)?, Terms { steps, runs_endless_loops: true }, None, budget))
}
