//! Merge against igraph, SciPy and PyMaxflow, and its memory on the largest grid.
//!
//! `cargo bench --bench merge` measures every row; words after `--` pick rows by name. A row holds
//! only if every peer that finishes agrees on the minimum.

mod grids;
#[path = "../support/mod.rs"]
mod support;

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;

use boardwalk::{Budget, Grid, MergeMethod, MergeUnknown, Size, solve_merge};
use grids::SIDE;
use support::{Peer, Table, best_of, peak_memory, ratio, shown, wanted};

const RUNS: usize = 3;

fn main() -> ExitCode {
    let peer = Peer::find("matching.py", &["igraph", "maxflow", "numpy", "scipy"]);
    let mut table = Table::start();
    for density in [0.9, 0.97, 0.99] {
        let work = format!("Merge process, {SIDE}×{SIDE}, density {density}");
        race(&mut table, &peer, &work, &grids::random(SIDE, density), &HARD);
    }
    for density in [0.5, 0.7, 1.0] {
        let work = format!("Merge solver, {SIDE}×{SIDE}, density {density}");
        race(&mut table, &peer, &work, &grids::random(SIDE, density), &OTHER);
    }
    for (name, grid) in grids::structured() {
        race(&mut table, &peer, &format!("Merge solver, {name}"), &grid, &OTHER);
    }
    for density in [0.5, 0.97, 1.0] {
        solver_memory(&mut table, density);
    }
    search_memory(&mut table);
    table.finish()
}

/// What is timed, against whom, and how it must compare with the fastest of them.
struct Race {
    ours: fn(&Grid) -> (Duration, usize),
    peers: &'static [&'static str],
    cap_seconds: &'static str,
    speed_up: f64,
    target: &'static str,
}

const HARD: Race = Race {
    ours: time_process,
    peers: &["igraph"],
    cap_seconds: "120",
    speed_up: 50.0,
    target: "50× igraph's call",
};

const OTHER: Race = Race {
    ours: time_solver,
    peers: &["igraph", "SciPy", "PyMaxflow"],
    cap_seconds: "5",
    speed_up: 1.0,
    target: "1× the fastest peer",
};

fn race(table: &mut Table, peer: &Result<Peer, String>, work: &str, grid: &Grid, race: &Race) {
    if !wanted(work) {
        return;
    }
    let (time, minimum) = (race.ours)(grid);
    let peer = match peer {
        Ok(peer) => peer,
        Err(why) => return table.skip(work, format!("{}; {why}", shown(time)), race.target),
    };
    let report = peer.run(&[&[race.cap_seconds], race.peers].concat(), &grids::text(grid));
    // The peers' runs are spread over seconds, so ours are too: a busy moment then favours neither.
    let time = time.min((race.ours)(grid).0);
    let (mut fastest, mut agree, mut parts) = (None, true, vec![shown(time)]);
    for line in report.lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            [name, "capped"] => parts.push(format!("{name} over {} s", race.cap_seconds)),
            [name, seconds, answer] => {
                let theirs = Duration::from_secs_f64(seconds.parse().expect("a time"));
                fastest = Some(theirs.min(fastest.unwrap_or(theirs)));
                parts.push(format!("{name} {}", shown(theirs)));
                if answer != minimum.to_string() {
                    agree = false;
                    parts.push(format!("{name} answers {answer}, not {minimum}"));
                }
            }
            _ => panic!("the peer printed {line:?}"),
        }
    }
    let parts = parts.join("; ");
    match fastest.map(|fastest| ratio(fastest, time)) {
        Some(speed_up) => {
            let holds = agree && speed_up >= race.speed_up;
            table.row(work, format!("{speed_up:.1}× ({parts})"), race.target, holds);
        }
        None => table.skip(work, format!("no peer's answer to compare ({parts})"), race.target),
    }
}

/// The moves, the proof, and the check of both.
fn time_solver(grid: &Grid) -> (Duration, usize) {
    best_of(RUNS, || minimum(grid))
}

/// The whole of `boardwalk merge solve --quiet FILE`, whose summary gives the minimum first.
fn time_process(grid: &Grid) -> (Duration, usize) {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("merge-grid.txt");
    std::fs::write(&file, grids::text(grid)).expect("the grid can be written");
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardwalk"));
    command.args(["merge", "solve", "--quiet"]).arg(file);
    let (time, output) = best_of(RUNS, || command.output().expect("the command starts"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let summary = String::from_utf8_lossy(&output.stdout).replace(',', "");
    let mut numbers = summary.split(|character: char| !character.is_ascii_digit());
    (time, numbers.find_map(|digits| digits.parse().ok()).expect("the summary has a number"))
}

fn solver_memory(table: &mut Table, density: f64) {
    let side = Size::MAX_SIDE;
    let work = format!("Merge memory, {side}×{side}, density {density}");
    if wanted(&work) {
        let grid = grids::random(side.into(), density);
        let (bytes, (time, _)) = peak_memory(|| best_of(1, || minimum(&grid)));
        let each = bytes as f64 / grid.size().area() as f64;
        let measured = format!("{each:.1} bytes a square ({})", shown(time));
        table.row(&work, measured, "24 bytes a square", each <= 24.0);
    }
}

fn search_memory(table: &mut Table) {
    let work = "Merge memory, bfs giving up on a full 8×8";
    if wanted(work) {
        let (grid, mut budget) = (grids::random(8, 1.0), Budget::untimed());
        let search = || solve_merge(&grid, MergeMethod::Bfs, &mut budget);
        let (bytes, (time, result)) = peak_memory(|| best_of(1, search));
        let gave_up = matches!(result, Err(MergeUnknown::OutOfMemory { .. }));
        let measured = format!("{} MiB ({})", bytes >> 20, shown(time));
        let target = format!("its budget of {} MiB", budget.memory() >> 20);
        table.row(work, measured, &target, gave_up && bytes <= budget.memory());
    }
}

fn minimum(grid: &Grid) -> usize {
    let solution = solve_merge(grid, MergeMethod::Auto, &mut Budget::untimed());
    solution.expect("the solver's answer passes the checker").moves.len()
}
