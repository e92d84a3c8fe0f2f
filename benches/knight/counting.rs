//! Estimates against the published counts, and the exact count against an earlier build.

use std::ffi::OsStr;
use std::process::Command;
use std::time::Duration;

use boardwalk::Budget;
use boardwalk::board::{Board, Size};
use boardwalk::knight::{self, Finish};

use crate::support::{Table, best_of, ratio, shown};

/// A name, the side of the board, the finish and the published count.
type Known = (&'static str, usize, Finish, f64);

const KNOWN: [Known; 4] = [
    ("8×8 open", 8, Finish::Anywhere, 19_591_828_170_979_904.0),
    ("8×8 closed", 8, Finish::Closed, 13_267_364_410_532.0),
    ("7×7 open", 7, Finish::Anywhere, 165_575_218_320.0),
    ("6×6 closed", 6, Finish::Closed, 9862.0),
];

/// The interval's low end, the estimate and the high end, as multiples of the published count.
fn estimated((_, side, finish, truth): Known, seed: u32) -> [f64; 3] {
    let board = Board::open(Size::new(side, side).unwrap());
    let estimate = knight::estimate(&board, None, finish, seed, &mut Budget::untimed()).unwrap();
    [estimate.low, estimate.tours, estimate.high].map(|number| number.to_f64() / truth)
}

pub fn estimate(table: &mut Table) {
    for &known in &KNOWN[..2] {
        let (time, [_, middle, high]) = best_of(2, || estimated(known, 1));
        let (reach, off) = (100.0 * (high / middle - 1.0), 100.0 * (middle - 1.0));
        let measured = format!("±{reach:.1}% in {}; {off:+.1}% from the truth", shown(time));
        let holds = reach <= 2.0 && time <= Duration::from_secs(5);
        table.row(&format!("Estimating {}", known.0), measured, "±2% in 5 s", holds);
    }
}

pub fn coverage(table: &mut Table) {
    let runs = (1..=100).map(|seed| estimated(KNOWN[seed as usize % KNOWN.len()], seed));
    let (mut held, mut widest, mut sum) = (0, 0.0f64, 0.0);
    for [low, middle, high] in runs {
        held += usize::from(low <= 1.0 && 1.0 <= high);
        (widest, sum) = (widest.max(100.0 * (high / middle - 1.0)), sum + middle);
    }
    let measured =
        format!("{held}; the widest ±{widest:.1}%; the mean {:.4}× the truth", sum / 100.0);
    table.row("Intervals that hold the truth, of 100 on 4 boards", measured, "90", held >= 90);
}

/// The whole process, against the build of an earlier release that `BOARDWALK_EARLIER` names.
pub fn against_earlier(table: &mut Table) {
    let (row, target) = ("Counting 6×7 open, against an earlier build", "3× faster");
    let Some(earlier) = std::env::var_os("BOARDWALK_EARLIER") else {
        return table.skip(row, "needs BOARDWALK_EARLIER", target);
    };
    let time = |binary: &OsStr| {
        let count = || Command::new(binary).args(["knight", "count", "--size", "6x7"]).output();
        let (time, output) = best_of(1, count);
        assert!(output.unwrap().stdout.starts_with(b"779,938,932"));
        time
    };
    let turns = (0..3).map(|_| (time(env!("CARGO_BIN_EXE_boardwalk").as_ref()), time(&earlier)));
    let (now, before) =
        turns.reduce(|best, next| (best.0.min(next.0), best.1.min(next.1))).unwrap();
    let faster = ratio(before, now);
    let measured = format!("{faster:.1}× ({} against {})", shown(now), shown(before));
    table.row(row, measured, target, faster >= 3.0);
}
