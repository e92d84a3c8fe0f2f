//! The optimizer's result as the page shows it, with the table behind "Why?".

use serde::Serialize;

use super::{Command, Optimized, Plain, Program, Puzzle, Route, Run, plain, run, substitutable};
use crate::board::{Spelling, Square};
use crate::budget::Budget;
use crate::game::{Offsets, Playground, Refusal, Report};
use crate::message::{Spelled, ToMessage, message};
use crate::view::{Mark, Packed};

/// The table is for reading, so it stops after this many pairs.
const MOST_PAIRS: usize = 200;

/// The optimizer's result, and its working.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Optimization {
    /// The new program's run, over the old one's path.
    pub report: Report,
    pub program: String,
    pub before: u32,
    pub saved: u32,
    /// What each greedy rule would have saved.
    pub left_to_right: u32,
    pub largest_first: u32,
    pub pairs: Vec<Pair>,
    pub pair_count: usize,
}

/// A row of the table: two commands in a row that may be replaced.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pair {
    pub index: usize,
    pub commands: [Spelled; 2],
    pub span: (u32, u32),
    /// The squares that the two commands walk.
    pub stretch: Packed<Square>,
    pub saving: u32,
    /// The best saving before this pair, and the best that leaves its first command free.
    pub without: u32,
    pub earlier: u32,
    pub best: u32,
    pub chosen: bool,
}

pub fn optimization(
    puzzle: &Puzzle,
    spelling: Spelling,
    budget: &mut Budget,
) -> Result<Optimization, Refusal> {
    let (walk, Plain { program, origins }) = (puzzle.walk()?, plain(puzzle, budget)?);
    // The optimizer counts by the shortest route, whichever the puzzle has.
    let straight = match puzzle.route {
        Route::Straight => Some(run(&program, walk, Route::Straight, budget).finished()?.moves()),
        Route::Shortest => None,
    };
    let optimized = super::optimize(&program, walk, budget)?;
    let (before, after) = (optimized.moves_before, optimized.moves_after);
    let saved = before - after;
    let headline = match straight.filter(|&straight| straight != before) {
        None => optimized.message(),
        Some(straight) if saved == 0 => {
            message!("king-no-diagonal-saving", straight, diagonal = before)
        }
        Some(straight) => message!("king-diagonal-saving", saved, before, after, straight),
    };
    let commands = program.commands().len();
    let headline = match origins {
        Some(_) => message!("king-written-out", commands, sentence = headline),
        None => headline,
    };
    let allowed = |&pair: &usize| substitutable(&program, pair);
    let allowed: Vec<_> = (0..optimized.savings.len()).filter(allowed).collect();
    let old = run(&program, walk, Route::Shortest, budget).finished()?;
    let mut pairs = table(&program, &allowed, &optimized, &old, spelling);
    if let Some(origins) = origins {
        let mut offsets = Offsets::new(&puzzle.program);
        pairs.iter_mut().for_each(|pair| pair.span = offsets.span(&origins[pair.index].span));
    }
    let new = Puzzle { program: optimized.program, route: Route::Shortest, ..puzzle.clone() };
    let report = new.solve(spelling, budget);
    let (headline, scene) =
        (headline.spelled(spelling), report.scene.marked(Mark::Ghost, old.squares));
    Ok(Optimization {
        report: Report { headline, scene, ..report },
        program: new.program,
        before,
        saved,
        left_to_right: optimized.left_to_right.saved,
        largest_first: optimized.largest_first.saved,
        pairs,
        pair_count: allowed.len(),
    })
}

fn table(
    program: &Program,
    pairs: &[usize],
    optimized: &Optimized,
    run: &Run,
    spelling: Spelling,
) -> Vec<Pair> {
    let mut offsets = Offsets::new(program.source());
    let moves_after = |commands| run.moves_after(commands) as usize;
    let row = |(index, pair): (usize, &[Command])| Pair {
        index,
        commands: [0, 1].map(|at| pair[at].action.message().spelled(spelling)),
        span: offsets.span(&(pair[0].span.start..pair[1].span.end)),
        stretch: Packed(run.squares[moves_after(index)..=moves_after(index + 2)].to_vec()),
        saving: optimized.savings[index],
        without: optimized.best[index + 1],
        earlier: optimized.best[index],
        best: optimized.best[index + 2],
        chosen: optimized.chosen.binary_search(&index).is_ok(),
    };
    let commands = |&index: &usize| (index, &program.commands()[index..index + 2]);
    pairs.iter().take(MOST_PAIRS).map(commands).map(row).collect()
}
