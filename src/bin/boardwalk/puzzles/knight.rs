//! `boardwalk knight`.

use std::io::Write;
use std::path::{Path, PathBuf};

use boardwalk::board::{Size, Square, read_squares};
use boardwalk::knight::{self, Finish, Method, Outcome, Quest, Tour, Unknown};
use boardwalk::{Describe, KnightPuzzle, Notice, Request, Response, answer};
use clap::Subcommand;
use serde::Serialize;
use serde_json::json;

use super::counting::{from_one, reason};
use crate::args::one_of;
use crate::console::{Console, Ended};
use crate::input;
use crate::refusal::Refusal;
use crate::setting::{Setting, spelling_like, square};

/// Find, check or count knight's tours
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
        setting: Setting,
        /// The square on which the tour must end
        #[arg(long, value_name = "SQ", conflicts_with = "closed")]
        end: Option<String>,
        /// End one jump from the start
        #[arg(long)]
        closed: bool,
        /// How to search
        #[arg(long, default_value = "auto", ignore_case = true)]
        #[arg(value_parser = one_of::<Method>(["auto", "backtrack", "pruned", "warnsdorff"]))]
        method: Method,
    },
    /// Judge a numbered board, a list of squares or a table of moves
    #[command(after_help = "Examples:
  ./my-tour | boardwalk knight check
  boardwalk knight check tour.txt --size 6x6 --closed")]
    Check {
        /// The answer, or - for standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        #[command(flatten)]
        setting: Setting,
        /// The tour must end one jump from its start
        #[arg(long)]
        closed: bool,
    },
    /// Count the tours from --start, or else from every square
    #[command(after_help = "Examples:
  boardwalk knight count --size 5x5 --start 0,0
  boardwalk knight count --size 5x5 --start 0,0 --end 4,4
  boardwalk knight count --size 6x6 --closed")]
    Count {
        #[command(flatten)]
        setting: Setting,
        /// Count only the tours that end on this square
        #[arg(long, value_name = "SQ", conflicts_with = "closed")]
        end: Option<String>,
        /// Count closed tours, each once whatever its start and direction
        #[arg(long)]
        closed: bool,
    },
}

pub fn run(command: Command, console: &Console) -> Ended {
    let finish = |closed| if closed { Finish::Closed } else { Finish::Anywhere };
    match command {
        Command::Solve { setting, end, closed, method } => {
            solve(&setting, end.as_deref(), finish(closed), method, console)
        }
        Command::Check { file, setting, closed } => check(&file, &setting, finish(closed), console),
        Command::Count { setting, end, closed } => count(&setting, end.as_deref(), closed, console),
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

fn solve(
    setting: &Setting,
    end: Option<&str>,
    finish: Finish,
    method: Method,
    console: &Console,
) -> Ended {
    let board = setting.board()?;
    let spelling = spelling_like(setting.start.as_deref().into_iter().chain(end), board.size());
    let finish = square("--end", end, board.size())?.map_or(finish, Finish::At);
    let start = Quest::new(&board, setting.start(board.size())?, finish)?.start();
    let mut puzzle = KnightPuzzle::new(board, start);
    (puzzle.finish, puzzle.method) = (finish, method);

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
        let Some(squares) = json.squares.or(json.path) else { return Ok(()) };
        writeln!(out)?;
        knight::write_table(squares, out)?;
        writeln!(out)?;
        knight::write_numbered(squares, &puzzle.board, out)
    })?;
    Ok(response.status())
}

fn check(file: &Path, setting: &Setting, finish: Finish, console: &Console) -> Ended {
    let (board, text) = (setting.given_board()?, input::read(file)?);
    let tour = knight::read_answer(&text, board.as_ref())
        .map_err(|error| Refusal::from(error).in_file(file))?;
    // A numbered board brings its own size, so the start can be read only now.
    let size = tour.board.size();
    let spelling = spelling_like(setting.start.as_deref().into_iter().chain([&*text]), size);
    let start = setting.start(size)?;
    let request = Request::CheckKnight { answer: &tour, start, finish };
    let response = answer(request, &mut console.budget())
        .map_err(|failure| Refusal::failed(&failure, spelling))?;
    let Response::KnightChecked(checked) = response else {
        unreachable!("a verdict answers a check")
    };
    let shifted = tour.squares.iter().map(|&square| from_one(square, spelling, size));
    let better = shifted.collect::<Option<Vec<_>>>().is_some_and(|shifted| {
        // A numbered board has no rows and columns to miscount.
        knight::check(&tour.board, start, finish, &shifted).legal > checked.legal
            && read_squares(&text, size).is_ok_and(|listed| listed == tour.squares)
    });
    let reason = reason(&checked.finding, better, spelling);
    console.print_verdict(checked.finding.verdict(), &reason, json!({"closed": checked.closed}))
}

fn count(setting: &Setting, end: Option<&str>, closed: bool, console: &Console) -> Ended {
    let board = &setting.board()?;
    let spelling = spelling_like(setting.start.as_deref().into_iter().chain(end), board.size());
    let start = setting.start(board.size())?;
    let request = match square("--end", end, board.size())? {
        Some(end) => Request::CountToursTo { board, start, end },
        None => Request::CountTours { board, start, closed },
    };
    let response = answer(request, &mut console.budget())
        .map_err(|failure| Refusal::failed(&failure, spelling))?;
    let Response::Counted { count, .. } = &response else {
        unreachable!("a count answers a count")
    };
    let summary = response.describe(spelling);
    console
        .print(&json!({"count": count.to_string()}), &summary, |out| writeln!(out, "{summary}"))?;
    Ok(response.status())
}
