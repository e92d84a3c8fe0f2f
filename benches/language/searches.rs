//! The two searches that the language is timed on.

use boardwalk::language::{DEFAULT_STEPS, Execution};
use boardwalk::{Board, Budget, KnightPuzzle, Request, Response, Size, Square, answer};

/// The placements of the textbook's search on 8×8.
pub fn search() -> u64 {
    run(include_str!("../../src/knight/programs/backtrack.txt"), 8).placements()
}

/// The tours of 5×5.
pub fn count() -> u64 {
    run(include_str!("../../src/knight/programs/count.txt"), 5).printed[0].parse().unwrap()
}

fn run(program: &str, side: usize) -> Execution {
    let mut puzzle =
        KnightPuzzle::new(Board::open(Size::new(side, side).unwrap()), Square::new(0, 0));
    puzzle.program = program.into();
    match answer(
        Request::ExecuteKnight { puzzle: &puzzle, steps: DEFAULT_STEPS },
        &mut Budget::untimed(),
    ) {
        Ok(Response::KnightExecuted { execution, .. }) => execution,
        other => panic!("{other:?}"),
    }
}
