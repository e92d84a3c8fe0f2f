//! The knight's speed and memory, as ratios from one run: `cargo bench --bench knight`.

mod counting;
mod hard_boards;
mod plain;
#[path = "../support/mod.rs"]
mod support;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use boardwalk::{
    Board, Budget, Finish, Grid, KnightMethod, KnightSolution, Outcome, Quest, Size, Square,
    check_knight, count_knight, read_square, solve_knight,
};
use serde_json::Value;
use support::{Peer, Table, best_of, peak_memory, ratio, shown, wanted};

const SECOND: Duration = Duration::from_secs(1);

fn main() -> ExitCode {
    let mut table = Table::start();
    let measures = [
        ("construct", construct as fn(&mut Table)),
        ("ends", ends),
        ("holes", holes),
        ("rooms", hard_boards::rooms),
        ("sprinkled", hard_boards::sprinkled),
        ("backtrack", backtrack),
        ("count", count),
        ("earlier", counting::against_earlier),
        ("estimate", counting::estimate),
        ("coverage", counting::coverage),
    ];
    for (name, measure) in measures {
        if wanted(name) {
            measure(&mut table);
        }
    }
    table.finish()
}

fn open(rows: usize, columns: usize) -> Board {
    Board::open(Size::new(rows, columns).unwrap())
}

fn solve(board: &Board, start: Square, finish: Finish, method: KnightMethod) -> KnightSolution {
    solve_knight(Quest::new(board, Some(start), finish).unwrap(), method, &mut Budget::untimed())
}

fn decide(board: &Board, start: Square, finish: Finish) -> Option<Vec<Square>> {
    match solve(board, start, finish, KnightMethod::Auto).outcome {
        Outcome::Tour(tour) => Some(tour.into_squares()),
        Outcome::Impossible(_) => None,
        other => panic!("undecided: {other:?}"),
    }
}

/// The worst figures over a few starts.
#[derive(Default)]
struct Built {
    time: Duration,
    times_the_checker: f64,
    bytes_a_square: f64,
}

fn build(side: u16) -> Built {
    let (board, mut worst) = (open(side.into(), side.into()), Built::default());
    let (middle, last) = (side / 2, side - 1);
    for start in [(0, 0), (middle, middle), (last, last), (5, 333)].map(Square::from) {
        let build = || decide(&board, start, Finish::Anywhere).unwrap();
        let runs = if side > 2000 { 2 } else { 7 };
        let (time, tour) = best_of(runs, build);
        let (checking, _) =
            best_of(runs, || check_knight(&board, Some(start), Finish::Anywhere, &tour));
        worst.time = worst.time.max(time);
        worst.times_the_checker = worst.times_the_checker.max(ratio(time, checking));
        worst.bytes_a_square =
            worst.bytes_a_square.max(peak_memory(build).0 as f64 / tour.len() as f64);
    }
    worst
}

/// `solve` checks its own tour, so every time here includes one run of the checker.
fn construct(table: &mut Table) {
    let [even, odd, largest] = [1000, 1001, 4096].map(build);
    for (name, built) in [("1000×1000", &even), ("1001×1001", &odd)] {
        let measured =
            format!("{}, {:.1}× the checker", shown(built.time), built.times_the_checker);
        let work = format!("{name}, built and checked, worst of 4 starts");
        table.row(&work, measured, "at most 5×", built.times_the_checker <= 5.0);
    }
    let bytes = even.bytes_a_square.max(odd.bytes_a_square).max(largest.bytes_a_square);
    table.row(
        "Building, peak memory",
        format!("{bytes:.1} bytes a square"),
        "at most 16",
        bytes <= 16.0,
    );
    let slower = ratio(largest.time, even.time) / (4.096 * 4.096);
    let measured = format!("{}, {slower:.2}× the time a square of 1000×1000", shown(largest.time));
    table.row("4096×4096, built and checked", measured, "at most 2×", slower <= 2.0);
}

fn ends(table: &mut Table) {
    let (mut rng, mut slowest) = (fastrand::Rng::with_seed(1), Duration::ZERO);
    for _ in 0..5000 {
        let (rows, columns) = (rng.u16(3..=50), rng.u16(3..=50));
        let board = open(rows.into(), columns.into());
        let [start, end] = [(); 2].map(|()| Square::new(rng.u16(..rows), rng.u16(..columns)));
        slowest = slowest.max(best_of(1, || decide(&board, start, Finish::At(end))).0);
    }
    let work = "A given end, slowest of 5,000 on boards to 50×50";
    table.row(work, shown(slowest), "at most 1 s", slowest <= SECOND);
}

fn time_case(case: &Value) -> Duration {
    let rows: Vec<_> = case["board"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let size = Size::new(rows.len(), rows[0].len()).unwrap();
    let is_hole = |at: Square| rows[usize::from(at.row)].as_bytes()[usize::from(at.column)] == b'#';
    let board = Board::blocking(Grid::from_fn(size, is_hole));
    let start = read_square(case["start"].as_str().unwrap(), size).unwrap();
    let finish = if case["closed"] == true { Finish::Closed } else { Finish::Anywhere };
    let (time, tour) = best_of(3, || decide(&board, start, finish));
    assert_eq!(tour.is_some(), case["outcome"] == "tour", "{case}");
    time
}

fn holes(table: &mut Table) {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/cases/knight-holes.jsonl");
    let text = std::fs::read_to_string(path).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let times: Vec<_> = cases.iter().map(time_case).collect();
    let (slowest, ours) = (*times.iter().max().unwrap(), times.iter().sum());
    let work = format!("Boards with holes, slowest of {}", cases.len());
    table.row(&work, shown(slowest), "at most 1 s", slowest <= SECOND);

    let (work, target) = ("Boards with holes, in all", "10× faster than CP-SAT");
    let peer = match Peer::find("cp_sat.py", &["ortools"]) {
        Ok(peer) => peer,
        Err(why) => return table.skip(work, format!("{}; {why}", shown(ours)), target),
    };
    let (mut theirs, mut capped) = (Duration::ZERO, 0);
    for (line, case) in peer.run(&["5"], &text).lines().zip(&cases) {
        let (seconds, outcome) = line.split_once(' ').unwrap();
        assert!(outcome == "unknown" || case["outcome"] == outcome, "CP-SAT disagrees: {case}");
        theirs += Duration::from_secs_f64(seconds.parse().unwrap());
        capped += usize::from(outcome == "unknown");
    }
    // The browser's benchmark compares with this too.
    let left = concat!(env!("CARGO_TARGET_TMPDIR"), "/cp-sat-seconds");
    std::fs::write(left, theirs.as_secs_f64().to_string()).unwrap();
    let faster = ratio(theirs, ours);
    let times = format!("{} against {} ({capped} stopped at 5 s)", shown(ours), shown(theirs));
    table.row(work, format!("{times}, {faster:.0}× faster"), target, faster >= 10.0);
}

/// The times of the plain version and of `backtrack`, which must make the same placements.
fn race(runs: usize, start: Square) -> (Duration, Duration, u64) {
    let (row, column) = black_box((start.row.into(), start.column.into()));
    let (plain, placements) = best_of(runs, || plain::placements(row, column));
    let (ours, solution) =
        best_of(runs, || solve(&open(8, 8), start, Finish::Anywhere, KnightMethod::Backtrack));
    assert_eq!(solution.placements, Some(placements));
    (plain, ours, placements)
}

fn backtrack(table: &mut Table) {
    let (plain, ours, _) = race(5, Square::new(0, 0));
    let measured = format!("{}, {:.2}× the plain version", shown(ours), ratio(ours, plain));
    table.row("`backtrack` from 0,0", measured, "at most 1×", ours <= plain);
}

fn count(table: &mut Table) {
    let (plain, _, placements) = race(1, Square::new(0, 7));
    let yardstick = plain.mul_f64(250e6 / placements as f64);
    for (name, board, closed, expected) in [
        ("6×6 open", open(6, 6), false, 6_637_920),
        ("6×7 open", open(6, 7), false, 779_938_932),
        ("6×8 closed", open(6, 8), true, 55_488_142),
    ] {
        let count = || count_knight(&board, None, closed, &mut Budget::untimed());
        let (time, (bytes, count)) = best_of(2, || peak_memory(count));
        assert_eq!(count, Ok(expected.into()));
        let times = ratio(time, yardstick);
        let measured = format!(
            "{}, {times:.2}× 250 million plain placements; {} MiB",
            shown(time),
            bytes >> 20
        );
        let holds = times <= 5.0 && bytes <= 256 << 20;
        table.row(&format!("Counting {name}"), measured, "at most 5× (aim 1×), 256 MiB", holds);
    }
}
