//! `boardwalk knight`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use boardwalk::board::{Board, Size, Spelling, Square, Verdict, read_square};
use boardwalk::knight::{
    self, Estimate, Finish, Follows, Judged, Method, Obstacle, Outcome, Quest, Tour, Unknown,
};
use boardwalk::language::{Execution, Halt, StopKind};
use boardwalk::{Describe, KnightPuzzle, Notice, Request, Response, Status, answer};
use clap::{Args, Subcommand};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::from_one::reason;
use super::running::{Seed, Steps, remark_on_stop, write_printed};
use crate::args::one_of;
use crate::console::{Console, Ended, Out};
use crate::input;
use crate::marking::{Marked, mark};
use crate::refusal::Refusal;
use crate::setting::{Setting, spelling_like, square};

/// Find, check or count knight's tours, or run a program for the knight
#[derive(Subcommand)]
#[command(after_help = "Example:\n  boardwalk knight solve --start E4")]
pub enum Command {
    /// Find a tour, or say why there is none
    #[command(after_help = "Examples:
  boardwalk knight solve --method backtrack --start 0,0
  boardwalk knight solve --size 1000x1000 --closed --quiet
  boardwalk knight solve --board holes.txt --start B4 --end C1")]
    Solve {
        #[command(flatten)]
        tour: Wanted,
        /// How to search
        #[arg(long, default_value = "auto", ignore_case = true)]
        #[arg(value_parser = one_of::<Method>(["auto", "backtrack", "pruned", "warnsdorff"]))]
        method: Method,
    },
    /// Run a program for the knight, and judge the path that it leaves
    #[command(after_help = "Examples:
  boardwalk knight run tour.txt --start 0,0
  echo 'JUMP 7; JUMP 5' | boardwalk knight run --size 5x5")]
    Run {
        /// The program, or - for standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        #[command(flatten)]
        tour: Wanted,
        #[command(flatten)]
        seed: Seed,
        #[command(flatten)]
        steps: Steps,
    },
    /// Judge a numbered board, a list of squares or a table of moves
    #[command(after_help = "Examples:
  ./my-tour | boardwalk knight check
  boardwalk knight check tour.txt --size 6x6 --closed
  boardwalk knight check class.zip --follows warnsdorff --csv > marks.csv")]
    Check(Check),
    /// Count the tours from --start, or else from every square
    #[command(after_help = "Examples:
  boardwalk knight count --size 5x5 --start 0,0
  boardwalk knight count --size 5x5 --start 0,0 --end 4,4
  boardwalk knight count --size 6x6 --closed
  boardwalk knight count --size 7x7 --estimate")]
    Count(Count),
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    setting: Setting,
    /// Count only the tours that end on this square
    #[arg(long, value_name = "SQ", conflicts_with = "closed")]
    end: Option<String>,
    /// Count closed tours, each once whatever its start and direction
    #[arg(long)]
    closed: bool,
    /// Estimate the number by sampling, with a 95% interval, for a board too wide to count
    #[arg(long)]
    estimate: bool,
    /// The seed of the samples
    #[arg(long, value_name = "N", default_value_t = 1, requires = "estimate")]
    seed: u32,
}

#[derive(Args)]
pub struct Check {
    /// The answer, or - for standard input; or many files, folders or zips of answers
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    setting: Setting,
    /// The tour must end one jump from its start
    #[arg(long)]
    closed: bool,
    /// The method that must have made the tour
    #[arg(long, value_name = "METHOD", ignore_case = true)]
    #[arg(value_parser = one_of::<Follows>(["backtrack", "warnsdorff"]))]
    follows: Option<Follows>,
    /// Print the verdicts as CSV
    #[arg(long)]
    csv: bool,
}

/// The tour that is wanted.
#[derive(Args)]
pub struct Wanted {
    #[command(flatten)]
    setting: Setting,
    /// The square on which the tour must end
    #[arg(long, value_name = "SQ", conflicts_with = "closed")]
    end: Option<String>,
    /// End one jump from the start
    #[arg(long)]
    closed: bool,
}

impl Wanted {
    fn puzzle(&self) -> Result<(KnightPuzzle, Spelling), Refusal> {
        let Self { setting, end, closed } = self;
        let (board, end) = (setting.board()?, end.as_deref());
        let spelling = spelling_like(setting.start.as_deref().into_iter().chain(end), board.size());
        let finish = square("--end", end, board.size())?.map_or(finish(*closed), Finish::At);
        let start = Quest::new(&board, setting.start(board.size())?, finish)?.start();
        let mut puzzle = KnightPuzzle::new(board, start);
        puzzle.finish = finish;
        Ok((puzzle, spelling))
    }
}

fn finish(closed: bool) -> Finish {
    if closed { Finish::Closed } else { Finish::Anywhere }
}

pub fn run(command: Command, console: &Console) -> Ended {
    match command {
        Command::Solve { tour, method } => solve(&tour, method, console),
        Command::Run { file, tour, seed, steps } => {
            execute(&file, &tour, seed.seed, steps.steps, console)
        }
        Command::Check(flags) => check(&flags, console),
        Command::Count(flags) => count(&flags, console),
    }
}

#[derive(Serialize)]
struct Solved<'a> {
    outcome: &'static str,
    size: Size,
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Notice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<&'a [Square]>,
    /// How far a heuristic got before it stuck.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<&'a [Square]>,
}

fn solve(tour: &Wanted, method: Method, console: &Console) -> Ended {
    let (mut puzzle, spelling) = tour.puzzle()?;
    puzzle.method = method;
    let response = answer(Request::SolveKnight(&puzzle), &mut console.budget())
        .map_err(|failure| Refusal::failed(&failure, spelling))?;
    let Response::Toured(solution) = &response else { unreachable!("an outcome answers a quest") };
    let (outcome, tour, reason) = match &solution.outcome {
        Outcome::Tour(tour) => ("tour", Some(tour), None),
        Outcome::Impossible(reason) => ("impossible", None, Some(Notice::of(reason, spelling))),
        Outcome::Unknown(unknown) => ("unknown", None, Some(Notice::of(unknown, spelling))),
        _ => ("unknown", None, None),
    };
    let json = Solved {
        outcome,
        size: puzzle.board.size(),
        placements: solution.placements,
        reason,
        closed: tour.map(Tour::is_closed),
        squares: tour.map(Tour::squares),
        path: match &solution.outcome {
            Outcome::Unknown(Unknown::Stuck { path, .. }) => Some(path),
            _ => None,
        },
    };
    let summary = response.describe(spelling);
    console.print(&json, &summary, |out| {
        writeln!(out, "{summary}")?;
        if let Outcome::Impossible(reason) = &solution.outcome {
            write_cases(&reason.obstacle, spelling, out)?;
        }
        json.squares
            .or(json.path)
            .map_or(Ok(()), |squares| write_forms(squares, &puzzle.board, out))
    })?;
    Ok(response.status())
}

/// Writes a paragraph for each case, if the obstacle has any.
fn write_cases(obstacle: &Obstacle, spelling: Spelling, out: &mut Out) -> io::Result<()> {
    let Obstacle::Cases { cases } = obstacle else { return Ok(()) };
    for case in cases {
        writeln!(out)?;
        case.supposed.iter().try_for_each(|it| writeln!(out, "{}", it.describe(spelling)))?;
        writeln!(out, "{}", case.reason.describe(spelling))?;
    }
    Ok(())
}

/// Writes a path in both of the textbook's forms.
fn write_forms(squares: &[Square], board: &Board, out: &mut Out) -> io::Result<()> {
    writeln!(out)?;
    knight::write_table(squares, out)?;
    writeln!(out)?;
    knight::write_numbered(squares, board, out)
}

fn execute(file: &Path, tour: &Wanted, seed: u32, steps: u64, console: &Console) -> Ended {
    #[derive(Serialize)]
    struct Json<'a> {
        squares: &'a [Square],
        placements: u64,
        printed: &'a [String],
        verdict: Value,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<Notice>,
    }

    let (mut puzzle, spelling) = tour.puzzle()?;
    (puzzle.program, puzzle.seed) = (input::read(file)?, seed);
    let response = answer(Request::ExecuteKnight { puzzle: &puzzle, steps }, &mut console.budget())
        .map_err(|failure| Refusal::failed(&failure, spelling).in_file(file))?;
    let Response::KnightExecuted { execution, checked } = &response else {
        unreachable!("a run answers a run")
    };
    let Execution { squares, printed, halt, .. } = execution;
    let verdict = match halt.as_ref().map(Halt::kind) {
        None => json!(checked.finding.verdict()),
        Some(StopKind::No) => json!(Verdict::Illegal),
        Some(_) => json!("unknown"),
    };
    let error = halt.as_ref().map(|halt| Notice::of(halt, spelling));
    let summary = response.describe(spelling);
    console.print(
        &Json { squares, placements: execution.placements(), printed, verdict, error },
        &summary,
        |out| {
            write_printed(printed, out)?;
            if halt.is_none() {
                writeln!(out, "{summary}")?;
            }
            write_forms(squares, &puzzle.board, out)
        },
    )?;
    if halt.is_some() {
        remark_on_stop(&summary, halt.as_ref(), console);
    }
    Ok(response.status())
}

fn check(flags: &Check, console: &Console) -> Ended {
    let Check { files, setting, closed, follows, csv } = flags;
    let board = setting.given_board()?;
    if let Some(board) = &board {
        start_on(board, setting).map_err(|refusal| refusal.in_flag("--start"))?;
    }
    mark(files, *csv, console, &mut |text| {
        let answers = knight::read_answers(text, board.as_ref())?;
        // A numbered board brings its own size, so the start can be read only now.
        let start =
            answers.tours().first().map_or(Ok(None), |tour| start_on(&tour.board, setting))?;
        let judged =
            knight::judge(answers, start, finish(*closed), *follows, &mut console.budget())
                .map_err(|unknown| Refusal { status: Status::Unknown, ..Refusal::of(&unknown) })?;
        let written = setting.start.as_deref().into_iter().chain([text]);
        let spelling = spelling_like(written, judged.answer.board.size());
        let mut more = json!({"closed": judged.checked.closed});
        if judged.verdicts.len() > 1 {
            more["tours"] = json!(judged.verdicts);
        }
        let reason = reason(&OfAllTours(&judged), judged.seems_from_one, spelling);
        Ok(Marked {
            more,
            ..Marked::new(judged.checked.finding.verdict(), reason, &judged.read_as)
        })
    })
}

/// The start that the flags give, if it is free on `board`. One pupil's board may well lack it.
fn start_on(board: &Board, setting: &Setting) -> Result<Option<Square>, Refusal> {
    let start = setting.start.as_deref().map(|text| read_square(text, board.size())).transpose()?;
    Ok(start
        .map(|start| Quest::new(board, Some(start), Finish::Anywhere))
        .transpose()?
        .map(Quest::start))
}

/// The finding on a text's worst tour, in words that count the others too.
struct OfAllTours<'a>(&'a Judged);

impl Serialize for OfAllTours<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.0.checked.finding.serialize(to)
    }
}

impl Describe for OfAllTours<'_> {
    fn describe(&self, spelling: Spelling) -> String {
        self.0.describe(spelling)
    }
}

fn count(flags: &Count, console: &Console) -> Ended {
    let Count { ref setting, ref end, closed, estimate, seed } = *flags;
    let (board, end) = (&setting.board()?, end.as_deref());
    let spelling = spelling_like(setting.start.as_deref().into_iter().chain(end), board.size());
    let start = setting.start(board.size())?;
    let request = match square("--end", end, board.size())? {
        end if estimate => {
            let finish = end.map_or(finish(closed), Finish::At);
            Request::EstimateTours { board, start, finish, seed }
        }
        Some(end) => Request::CountToursTo { board, start, end },
        None => Request::CountTours { board, start, closed },
    };
    let response = answer(request, &mut console.budget())
        .map_err(|failure| Refusal::failed(&failure, spelling))?;
    let summary = response.describe(spelling);
    let text = |out: &mut Out| writeln!(out, "{summary}");
    match &response {
        Response::Counted { count, .. } => {
            console.print(&json!({"count": count.to_string()}), &summary, text)
        }
        Response::Estimated(estimate) => console.print(&Estimated::of(estimate), &summary, text),
        _ => unreachable!("a count or an estimate answers a count"),
    }?;
    Ok(response.status())
}

/// The numbers are written as they display, since JSON's have no limit and an `f64` has.
#[derive(Serialize)]
struct Estimated {
    estimate: Box<RawValue>,
    low: Box<RawValue>,
    high: Box<RawValue>,
    samples: usize,
}

impl Estimated {
    fn of(&Estimate { tours, low, high, samples, .. }: &Estimate) -> Self {
        let [estimate, low, high] = [tours, low, high].map(|number| {
            RawValue::from_string(number.to_string()).expect("it displays as a JSON number")
        });
        Self { estimate, low, high, samples }
    }
}
