//! The language's targets: searches against CPython and Lua, plain programs, and Find loops.

mod searches;
#[path = "../support/mod.rs"]
mod support;

use std::ffi::OsStr;
use std::process::{Command, ExitCode};
use std::time::Duration;

use boardwalk::{Board, Budget, KingPuzzle, Request, Size, Square, answer};
use support::{Peer, Table, best_of, ratio, shown, wanted};

fn main() -> ExitCode {
    let mut table = Table::start();
    against_peers(&mut table, "Counting 5×5 from a corner", ["count", "5"], searches::count, 3);
    against_peers(&mut table, "The textbook's search", ["search", "8"], searches::search, 1);
    plain_commands(&mut table);
    loops(&mut table);
    table.finish()
}

/// Ours is timed beside each of a peer's `runs`, so that a busy spell falls on both.
fn against_peers(
    table: &mut Table,
    work: &str,
    arguments: [&str; 2],
    ours: fn() -> u64,
    runs: usize,
) {
    let python = || Some(Peer::find("tours.py", &["time"]).ok()?.run(&arguments, ""));
    let lua = || {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/tours.lua");
        String::from_utf8(Command::new("lua5.4").arg(script).args(arguments).output().ok()?.stdout)
            .ok()
    };
    let peers: [(_, &dyn Fn() -> _, _); 2] = [("CPython", &python, 8.0), ("Lua 5.4", &lua, 1.0)];
    for (name, peer, least) in peers {
        let (row, target) = (format!("{work}, against {name}"), format!("{least}× faster"));
        if !wanted(&row) {
            continue;
        }
        let turn = |_| {
            let ((own, result), printed) = (best_of(2, ours), peer()?);
            let (theirs, seconds) = printed.trim().split_once(' ')?;
            assert_eq!(theirs, result.to_string(), "{name} agrees");
            Some((own, Duration::from_secs_f64(seconds.parse().ok()?)))
        };
        match (0..runs)
            .filter_map(turn)
            .reduce(|best, next| (best.0.min(next.0), best.1.min(next.1)))
        {
            None => table.skip(&row, format!("needs {name}"), &target),
            Some((own, theirs)) => {
                let times = ratio(theirs, own);
                let measured = format!("{times:.1}× ({} against {})", shown(own), shown(theirs));
                table.row(&row, measured, &target, times >= least);
            }
        }
    }
}

/// The whole process, against the build of an earlier release that `BOARDWALK_EARLIER` names.
fn plain_commands(table: &mut Table) {
    let (row, target) = ("1,000,000 plain commands, against an earlier build", "no slower");
    let Some(earlier) = std::env::var_os("BOARDWALK_EARLIER").filter(|_| wanted(row)) else {
        return table.skip(row, "needs BOARDWALK_EARLIER", target);
    };
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/plain-commands.txt");
    std::fs::write(file, "FORWARD 3; TORIGHT 4; BACKWARD 3; TOLEFT 4;\n".repeat(250_000)).unwrap();
    let time = |binary: &OsStr| {
        best_of(1, || {
            let output = Command::new(binary).args(["king", "run", "--quiet", file]).output();
            assert!(output.unwrap().status.success());
        })
        .0
    };
    let turns = (0..15).map(|_| (time(env!("CARGO_BIN_EXE_boardwalk").as_ref()), time(&earlier)));
    let (now, before) =
        turns.reduce(|best, next| (best.0.min(next.0), best.1.min(next.1))).unwrap();
    let measured = format!("{:.2}× ({} against {})", ratio(now, before), shown(now), shown(before));
    table.row(row, measured, target, now <= before);
}

fn loops(table: &mut Table) {
    let row = "Find loops on 1,000 moves, the slowest of three runs";
    let programs = [
        "REPEAT 1000 IF RANDOM(2) = 0 THEN FORWARD 1 ELSE TORIGHT 1 END END",
        "REPEAT 500 FORWARD 1 TORIGHT 1 END",
        "FORWARD 1000",
    ];
    let time = |program| {
        let puzzle = KingPuzzle::new(
            Board::open(Size::new(1001, 1001).unwrap()),
            Square::new(1000, 0),
            program,
        );
        best_of(3, || answer(Request::FindLoops(&puzzle), &mut Budget::untimed()).unwrap()).0
    };
    if wanted(row) {
        let slowest = programs.map(time).into_iter().max().unwrap_or_default();
        table.row(row, shown(slowest), "at most 1 s", slowest <= Duration::from_secs(1));
    }
}
