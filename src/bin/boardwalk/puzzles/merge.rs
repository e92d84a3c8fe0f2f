//! `boardwalk merge`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use boardwalk::board::{Grid, Notation, Spelling, Verdict, read_grid};
use boardwalk::merge::{self, Checked, Method, Minimum, Move, Solution, codechef};
use boardwalk::{Budget, Describe, MergePuzzle, Notice, Request, Response, Status, answer};
use clap::{Subcommand, ValueEnum};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::from_one::{from_one, reason};
use crate::args::one_of;
use crate::console::{Console, Ended, Out};
use crate::input;
use crate::marking::{Marked, mark};
use crate::refusal::Refusal;
use crate::setting::spelling_like;

/// End a game of Merge in the fewest moves, or check one
#[derive(Subcommand)]
#[command(after_help = "Example:\n  boardwalk merge solve grid.txt")]
pub enum Command {
    /// Print a shortest game
    #[command(after_help = "Examples:
  printf '010\\n101\\n000\\n' | boardwalk merge solve
  boardwalk merge solve contest.in --format codechef")]
    Solve {
        /// The grid (1 black, 0 white), or - for standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        /// Matching, or breadth-first search, which suits only small grids
        #[arg(long, default_value = "auto", ignore_case = true)]
        #[arg(value_parser = one_of::<Method>(["auto", "bfs"]))]
        method: Method,
        /// One grid, or the input and output of CodeChef's ADAPWN
        #[arg(long, default_value = "grid", ignore_case = true)]
        format: Format,
    },
    /// Judge a list of moves
    #[command(after_help = "Examples:
  boardwalk merge check grid.txt moves.txt
  boardwalk merge check contest.in contest.out --format codechef")]
    Check {
        /// The grid, or - for standard input
        grid: PathBuf,
        /// The moves, or - for standard input; or many files, folders or zips of them
        #[arg(value_name = "ANSWER", required = true)]
        answers: Vec<PathBuf>,
        /// Print the verdicts as CSV
        #[arg(long)]
        csv: bool,
        /// One grid, or the input and output of CodeChef's ADAPWN
        #[arg(long, default_value = "grid", ignore_case = true)]
        format: Format,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Grid,
    Codechef,
}

pub fn run(command: Command, console: &Console) -> Ended {
    match command {
        Command::Solve { file, method, format: Format::Grid } => solve(&file, method, console),
        Command::Solve { file, method, format: Format::Codechef } => {
            solve_contest(&file, method, console)
        }
        Command::Check { grid, answers, csv, format: Format::Grid } => {
            check(&grid, &answers, csv, console)
        }
        Command::Check { grid, answers, csv, format: Format::Codechef } => {
            check_contest(&grid, &answers, csv, console)
        }
    }
}

fn solve(file: &Path, method: Method, console: &Console) -> Ended {
    let grid = input::read_with(file, read_grid)?;
    if console.quiet && !console.json && method == Method::Auto {
        // The summary is all that will be printed, and it needs no list of moves.
        let summary = minimum(&grid, console)?.describe(Spelling::default());
        console.print(&(), &summary, |_| Ok(()))?;
        return Ok(Status::Yes);
    }
    let (solution, summary) = shortest_game(grid, method, &mut console.budget())?;
    console.print(&solution, &summary, |out| {
        writeln!(out, "{summary}")?;
        solution.moves.iter().try_for_each(|played| write_move(played, out))
    })?;
    Ok(Status::Yes)
}

/// Writes `[1,0] to [0,1]`. There can be eight million, so this avoids `write!`.
fn write_move(Move { from, to, .. }: &Move, out: &mut Out) -> io::Result<()> {
    serde_json::to_writer(&mut *out, from)?;
    out.write_all(b" to ")?;
    serde_json::to_writer(&mut *out, to)?;
    out.write_all(b"\n")
}

fn solve_contest(file: &Path, method: Method, console: &Console) -> Ended {
    #[derive(Serialize)]
    struct Json {
        cases: Vec<Solution>,
    }

    let grids = input::read_with(file, codechef::read_cases)?;
    let mut budget = console.budget();
    let games = grids.into_iter().map(|grid| Ok(shortest_game(grid, method, &mut budget)?.0));
    let json = Json { cases: games.collect::<Result<_, Refusal>>()? };
    drop(budget);
    let moves: usize = json.cases.iter().map(|game| game.moves.len()).sum();
    let summary = format!("Cases: {}. Moves in all: {moves}.", json.cases.len());
    console.print(&json, &summary, |out| {
        json.cases.iter().try_for_each(|game| codechef::write_answer(&game.moves, out))
    })?;
    Ok(Status::Yes)
}

fn shortest_game(
    grid: Grid,
    method: Method,
    budget: &mut Budget,
) -> Result<(Solution, String), Refusal> {
    let spelling = Spelling::new(grid.size(), Notation::RowColumn);
    let mut puzzle = MergePuzzle::new(grid);
    puzzle.method = method;
    let response = answer(Request::SolveMerge(&puzzle), budget)
        .map_err(|failure| Refusal::failed(&failure, spelling))?;
    let summary = response.describe(spelling);
    let Response::Merged(solution) = response else { unreachable!("a game answers a grid") };
    Ok((solution, summary))
}

fn minimum(grid: &Grid, console: &Console) -> Result<Minimum, Refusal> {
    merge::minimum(grid, &mut console.budget())
        .map_err(|unknown| Refusal::failed(&unknown.into(), Spelling::default()))
}

fn check(grid_file: &Path, answers: &[PathBuf], csv: bool, console: &Console) -> Ended {
    let grid = input::read_with(grid_file, read_grid)?;
    let minimum = minimum(&grid, console)?.moves;
    mark(answers, csv, console, &mut |text| {
        let (moves, read_as) = merge::read_game(text, &grid, minimum)?;
        let spelling = spelling_like([text], grid.size());
        let Checked { finding, legal, .. } = merge::check(&grid, &moves, minimum);
        let meant = |square| from_one(square, spelling, grid.size());
        let shifted = moves.iter().map(|it| Some(Move::new(meant(it.from)?, meant(it.to)?)));
        let better = finding.verdict() != Verdict::Correct
            && shifted.collect::<Option<Vec<_>>>().is_some_and(|shifted| {
                let other = merge::check(&grid, &shifted, 0);
                let ends = |verdict| matches!(verdict, Verdict::Correct | Verdict::NotMinimal);
                other.legal > legal || ends(other.finding.verdict()) && !ends(finding.verdict())
            });
        Ok(Marked::new(finding.verdict(), reason(&finding, better, spelling), &read_as))
    })
}

/// The verdict on the whole is that on its first case that is not correct.
fn check_contest(grid_file: &Path, answers: &[PathBuf], csv: bool, console: &Console) -> Ended {
    let grids = input::read_with(grid_file, codechef::read_cases)?;
    let read_as = codechef::read_as();
    mark(answers, csv, console, &mut |text| {
        let printed = games_in_json(text).filter(|games| games.len() == grids.len());
        let games = printed.map_or_else(|| codechef::read_answers(text, &grids), Ok)?;
        let mut budget = console.budget();
        for (case, (grid, moves)) in (1..).zip(grids.iter().zip(&games)) {
            let finding = judge(grid, moves, &mut budget)?.finding;
            if finding.verdict() != Verdict::Correct {
                // The contest counts rows and columns from 1, so ours from 0 would mislead.
                let reason = Notice::of(&finding, Spelling::new(grid.size(), Notation::Chess));
                let more = json!({"case": case});
                return Ok(Marked { more, ..Marked::new(finding.verdict(), reason, &read_as) });
            }
        }
        let reason = Notice::of(&EveryCaseCorrect { cases: grids.len() }, Spelling::default());
        Ok(Marked::new(Verdict::Correct, reason, &read_as))
    })
}

/// The games in what `merge solve --format codechef --json` prints.
fn games_in_json(text: &str) -> Option<Vec<Vec<Move>>> {
    #[derive(Deserialize)]
    struct Printed {
        cases: Vec<Game>,
    }
    #[derive(Deserialize)]
    struct Game {
        moves: Vec<Move>,
    }
    let printed: Printed = serde_json::from_str(text).ok()?;
    Some(printed.cases.into_iter().map(|game| game.moves).collect())
}

#[derive(Serialize)]
#[serde(tag = "code", rename = "everyCaseCorrect")]
struct EveryCaseCorrect {
    cases: usize,
}

impl Describe for EveryCaseCorrect {
    fn describe(&self, _: Spelling) -> String {
        "Every case ends in the fewest moves.".into()
    }
}

fn judge(grid: &Grid, moves: &[Move], budget: &mut Budget) -> Result<Checked, Refusal> {
    let response = answer(Request::CheckMerge { grid, moves }, budget)
        .map_err(|failure| Refusal::failed(&failure, Spelling::default()))?;
    let Response::MergeChecked(checked) = response else {
        unreachable!("a verdict answers a check")
    };
    Ok(checked)
}
