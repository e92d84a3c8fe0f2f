//! The complete solver on its hardest boards: rooms joined by stepping stones, and a million
//! squares with holes. Every time is of the whole process, and every tour has passed the checker.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Peer, Table, best_of, ratio, shown};

const OURS: &str = env!("CARGO_BIN_EXE_boardwalk");
/// The seconds that any program has for one board.
const CAP: &str = "20";

/// A board, to be toured from its top left corner.
struct Case {
    rows: Vec<String>,
    closed: bool,
}

impl Case {
    fn new(side: usize, closed: bool, is_free: impl Fn(usize, usize) -> bool) -> Self {
        let row = |row| (0..side).map(|at| if is_free(row, at) { '.' } else { '#' }).collect();
        Self { rows: (0..side).map(row).collect(), closed }
    }

    /// `count`×`count` square rooms. Each wall is two thick, and has one stepping stone.
    fn rooms(count: usize, side: usize, closed: bool) -> Self {
        Self::new(count * (side + 2) - 2, closed, |row, column| {
            let at = (row % (side + 2), column % (side + 2));
            at.0.max(at.1) < side || at == (3, side + 1) || at == (side, 3)
        })
    }

    /// 1000×1000 with 5,000 holes of each colour, none near an edge.
    fn sprinkled(seed: u64) -> Self {
        let (mut rng, mut holes) = (fastrand::Rng::with_seed(seed), HashSet::new());
        while holes.len() < 10_000 {
            let [row, column] = [(); 2].map(|()| usize::from(rng.u16(4..996)));
            if (row + column) % 2 == holes.len() % 2 {
                holes.insert((row, column));
            }
        }
        Self::new(1000, seed % 2 == 1, |row, column| !holes.contains(&(row, column)))
    }

    /// The best time of `runs`, and whether there is a tour unless time ran out.
    fn solve(&self, binary: &OsStr, runs: usize) -> (Duration, Option<bool>) {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, self.rows.join("\n")).unwrap();
        let mut command = Command::new(binary);
        command.args(["knight", "solve", "--quiet", "--timeout", CAP, "--board"]).arg(file.path());
        command.args(self.closed.then_some("--closed"));
        let (time, output) = best_of(runs, || command.output().unwrap());
        match output.status.code() {
            Some(0) => (time, Some(true)),
            Some(1) => (time, Some(false)),
            Some(3) => (time, None),
            _ => panic!("{output:?}"),
        }
    }

    fn for_peer(&self) -> Value {
        json!({"board": self.rows, "start": format!("A{}", self.rows.len()), "closed": self.closed})
    }
}

/// A case, with our time and answer.
struct Solved {
    case: Case,
    time: Duration,
    has_tour: bool,
}

fn solved(case: Case) -> Solved {
    let (time, has_tour) = case.solve(OURS.as_ref(), 3);
    Solved { case, time, has_tour: has_tour.expect("the board is decided") }
}

/// A row for how much faster we are in all than `others`, whose answers must agree with ours.
fn compare(
    table: &mut Table,
    (work, least): (&str, f64),
    ours: &[Solved],
    others: Result<Vec<(Duration, Option<bool>)>, String>,
) {
    let (time, target) = (ours.iter().map(|it| it.time).sum(), format!("{least}× faster"));
    let others = match others {
        Ok(others) => others,
        Err(why) => return table.skip(work, format!("{}; {why}", shown(time)), &target),
    };
    assert!(ours.iter().zip(&others).all(|(it, other)| other.1 != Some(!it.has_tour)), "{work}");
    let (theirs, capped) =
        (others.iter().map(|it| it.0).sum(), others.iter().filter(|it| it.1.is_none()).count());
    let times = format!("{} against {} ({capped} stopped at {CAP} s)", shown(time), shown(theirs));
    let faster = ratio(theirs, time);
    table.row(work, format!("{times}, {faster:.1}× faster"), &target, faster >= least);
}

/// The times and answers of the build that `BOARDWALK_EARLIER` names.
fn earlier(ours: &[Solved]) -> Result<Vec<(Duration, Option<bool>)>, String> {
    let binary = std::env::var_os("BOARDWALK_EARLIER").ok_or("needs BOARDWALK_EARLIER")?;
    Ok(ours.iter().map(|it| it.case.solve(&binary, 1)).collect())
}

/// The times and answers of a script that uses OR-Tools.
fn peer(script: &str, ours: &[Solved]) -> Result<Vec<(Duration, Option<bool>)>, String> {
    let input: String = ours.iter().map(|it| format!("{}\n", it.case.for_peer())).collect();
    let read = |line: &str| {
        let (seconds, outcome) = line.split_once(' ').unwrap();
        let has_tour = (outcome != "unknown").then_some(outcome == "tour");
        (Duration::from_secs_f64(seconds.parse().unwrap()), has_tour)
    };
    Ok(Peer::find(script, &["ortools"])?.run(&[CAP], &input).lines().map(read).collect())
}

pub fn rooms(table: &mut Table) {
    let sizes = [(8, 6), (9, 6), (7, 8), (8, 8)].into_iter();
    let cases =
        sizes.flat_map(|(count, side)| [false, true].map(|it| Case::rooms(count, side, it)));
    let ours: Vec<_> = cases.map(solved).collect();
    let work = "8 boards of 49 to 81 rooms, against an earlier build";
    compare(table, (work, 10.0), &ours, earlier(&ours));
    compare(table, ("The same, against CP-SAT", 10.0), &ours, peer("cp_sat.py", &ours));

    let (work, target) = ("Those with no tour, confirmed by counting", "all");
    match peer("room_count.py", &ours) {
        Err(why) => table.skip(work, why, target),
        Ok(counted) => {
            let refuted: Vec<_> = counted.iter().map(|it| it.1 == Some(false)).collect();
            let holds = ours.iter().map(|it| !it.has_tour).eq(refuted.iter().copied());
            let (confirmed, all) =
                (refuted.iter().filter(|&&it| it), ours.iter().filter(|it| !it.has_tour));
            table.row(work, format!("{} of {}", confirmed.count(), all.count()), target, holds);
        }
    }

    let Solved { time, has_tour, .. } = solved(Case::rooms(30, 6, false));
    let holds = has_tour && time <= Duration::from_secs(1);
    table.row("A tour of 900 rooms", shown(time), "at most 1 s", holds);
}

pub fn sprinkled(table: &mut Table) {
    let ours: Vec<_> = (0..8).map(Case::sprinkled).map(solved).collect();
    let slowest = ours.iter().map(|it| it.time).max().unwrap();
    let holds = slowest <= Duration::from_secs(1) && ours.iter().all(|it| it.has_tour);
    table.row("1000×1000 with 10,000 holes, slowest of 8", shown(slowest), "at most 1 s", holds);
    compare(table, ("The same in all, against an earlier build", 5.0), &ours, earlier(&ours));
}
