//! The same pieces of work, timed natively and in a browser. `solvers.js` builds and compares the two.

#[path = "../merge/grids.rs"]
#[allow(dead_code, reason = "only the random grids are used here")]
mod grids;
#[path = "../knight/plain.rs"]
mod plain;
#[path = "../language/searches.rs"]
mod searches;

use std::hint::black_box;

use boardwalk::{
    Board, Budget, Finish, KnightMethod, MergeMethod, Outcome, Quest, Size, Square, Walk,
    check_knight, count_knight, optimize_king, parse_king, read_board, read_square, solve_knight,
    solve_merge,
};
use serde_json::{Map, Value};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::*;

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[cfg(not(target_arch = "wasm32"))]
fn now() -> f64 {
    static START: std::sync::LazyLock<std::time::Instant> =
        std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_secs_f64() * 1e3
}

/// The shortest of several times, in milliseconds.
fn best_of<T>(runs: usize, work: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = now();
        black_box(work());
        now() - start
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

fn open(rows: usize, columns: usize) -> Board {
    Board::open(Size::new(rows, columns).unwrap())
}

fn solve(board: &Board, start: Square, finish: Finish, method: KnightMethod) -> Outcome {
    solve_knight(Quest::new(board, Some(start), finish).unwrap(), method, &mut Budget::untimed())
        .outcome
}

fn holes(line: &str) -> f64 {
    let case: Value = serde_json::from_str(line).unwrap();
    let rows: Vec<_> = case["board"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let board = read_board(&rows.join("\n")).unwrap();
    let start = read_square(case["start"].as_str().unwrap(), board.size()).unwrap();
    let finish = if case["closed"] == true { Finish::Closed } else { Finish::Anywhere };
    best_of(3, || solve(&board, start, finish, KnightMethod::Auto))
}

/// Each piece of work and its time, as a JSON object.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn measure() -> String {
    let mut times = Map::new();
    let mut note = |name: &str, time: f64| times.insert(name.into(), time.into());
    let (start, chess) = (Square::new(5, 333), open(8, 8));
    let (large, largest) = (open(1000, 1000), open(4096, 4096));
    let build = |board| solve(board, start, Finish::Anywhere, KnightMethod::Auto);
    let Outcome::Tour(tour) = build(&large) else { panic!("1000×1000 has a tour") };
    note("tour of 1000×1000", best_of(9, || build(&large)));
    note(
        "checking that tour",
        best_of(9, || check_knight(&large, None, Finish::Anywhere, tour.squares())),
    );
    note("tour of 4096×4096", best_of(3, || build(&largest)));

    let cases: Vec<_> =
        include_str!("../../tests/data/cases/knight-holes.jsonl").lines().map(holes).collect();
    note("boards with holes", cases.iter().sum());
    note("slowest board with holes", cases.iter().copied().fold(0.0, f64::max));

    let backtrack = || solve(&chess, Square::new(0, 0), Finish::Anywhere, KnightMethod::Backtrack);
    note("backtrack", best_of(5, backtrack));
    note("plain backtrack", best_of(5, || plain::placements(black_box(0), black_box(0))));
    let count = |board, closed| {
        best_of(1, || count_knight(board, None, closed, &mut Budget::untimed()).unwrap())
    };
    let (square, oblong) = (open(6, 6), open(6, 8));
    note("counting 6×6 open", count(&square, false));
    note("counting 6×8 closed", count(&oblong, true));

    for percent in [50, 90, 97, 99] {
        let grid = grids::random(grids::SIDE, f64::from(percent) / 100.0);
        let time =
            best_of(7, || solve_merge(&grid, MergeMethod::Auto, &mut Budget::untimed()).unwrap());
        note(&format!("Merge, 1000×1000, {percent}% black"), time);
    }

    let source = "FORWARD 3; TORIGHT 4; BACKWARD 3; TOLEFT 4;\n".repeat(250_000);
    let optimize = || {
        let walk = Walk::new(&chess, chess.size().bottom_left()).unwrap();
        optimize_king(&parse_king(&source, chess.size()).unwrap(), walk, &mut Budget::untimed())
            .unwrap()
    };
    note("King, optimizing 1,000,000 commands", best_of(5, optimize));
    note("Language, the textbook's search", best_of(1, searches::search));
    note("Language, counting 5×5", best_of(5, searches::count));
    Value::Object(times).to_string()
}

fn main() {
    if cfg!(not(target_arch = "wasm32")) {
        println!("{}", measure());
    }
}
