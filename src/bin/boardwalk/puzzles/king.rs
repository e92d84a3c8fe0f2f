//! `boardwalk king`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use boardwalk::board::{Board, Notation, Size, Spelling, Square};
use boardwalk::king::{self, Route, Walk};
use boardwalk::{Describe, Failure, KingPuzzle, Notice, Request, Response, Status, answer};
use clap::{Args, Subcommand};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::args::one_of;
use crate::console::{Console, Ended, Out};
use crate::input;
use crate::refusal::Refusal;
use crate::setting::Setting;

/// Run, optimize or check a program for the king
#[derive(Subcommand)]
#[command(after_help = "Example:\n  boardwalk king run walk.txt")]
pub enum Command {
    /// Print every square that a program visits
    #[command(after_help = "Examples:
  boardwalk king run walk.txt --route straight
  echo 'REACH H8' | boardwalk king run --board walls.txt --start C1")]
    Run {
        #[command(flatten)]
        program: ProgramFile,
        /// How a REACH walks
        #[arg(long, default_value = "shortest", ignore_case = true)]
        #[arg(value_parser = one_of::<Route>(["shortest", "straight"]))]
        route: Route,
    },
    /// Replace pairs of commands by REACH, to leave the fewest moves
    #[command(after_help = "Example:\n  boardwalk king optimize walk.txt > shorter.txt")]
    Optimize(ProgramFile),
    /// Judge a list of squares, or an optimized program
    #[command(
        after_help = "Example:\n  ./my-solution < walk.txt | boardwalk king check walk.txt -"
    )]
    Check {
        /// The original program, or - for standard input
        program: PathBuf,
        /// The answer, or - for standard input
        answer: PathBuf,
        #[command(flatten)]
        setting: Setting,
    },
}

#[derive(Args)]
pub struct ProgramFile {
    /// The program, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    setting: Setting,
}

pub fn run(command: Command, console: &Console) -> Ended {
    match command {
        Command::Run { program, route } => walk(&program, route, console),
        Command::Optimize(program) => optimize(&program, console),
        Command::Check { program, answer, setting } => check(&program, &answer, &setting, console),
    }
}

fn walk(ProgramFile { file, setting }: &ProgramFile, route: Route, console: &Console) -> Ended {
    #[derive(Serialize)]
    struct Json<'a> {
        moves: u32,
        squares: &'a [Square],
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<Notice>,
    }

    let (mut puzzle, spelling) = read_puzzle(file, setting)?;
    puzzle.route = route;
    let response = answer(Request::RunKing(&puzzle), &mut console.budget())
        .map_err(|failure| refusal(&failure, spelling, file))?;
    let Response::Ran { run, .. } = &response else { unreachable!("a run answers a run") };
    if response.status() == Status::BadInput
        && let Some(stop) = &run.stop
    {
        // A passed limit is a refusal, so its millions of squares are not printed.
        return Err(refusal(&Failure::Stopped(stop.clone()), spelling, file));
    }
    let error = run.stop.as_ref().map(|stop| Notice::of(stop, spelling));
    let summary = response.describe(spelling);
    console.print(&Json { moves: run.moves(), squares: &run.squares, error }, &summary, |out| {
        if run.stop.is_none() {
            writeln!(out, "{summary}")?;
        }
        write_path(&run.squares, spelling, out)
    })?;
    if run.stop.is_some() {
        console.remark(&summary);
    }
    Ok(response.status())
}

fn write_path(squares: &[Square], spelling: Spelling, out: &mut Out) -> io::Result<()> {
    for line in squares.chunks(16) {
        for (at, &square) in line.iter().enumerate() {
            write!(out, "{}", spelling.square(square))?;
            out.write_all(if at + 1 < line.len() { b" " } else { b"\n" })?;
        }
    }
    Ok(())
}

fn optimize(ProgramFile { file, setting }: &ProgramFile, console: &Console) -> Ended {
    let (puzzle, spelling) = read_puzzle(file, setting)?;
    let response = answer(Request::OptimizeKing(&puzzle), &mut console.budget())
        .map_err(|failure| refusal(&failure, spelling, file))?;
    let Response::Optimized { optimized, .. } = &response else {
        unreachable!("an optimized program answers a request for one")
    };
    let json = json!({
        "program": optimized.program,
        "movesBefore": optimized.moves_before,
        "movesAfter": optimized.moves_after,
    });
    let summary = response.describe(spelling);
    // The summary is a comment, so that the whole output is a program.
    console.print(&json, &summary, |out| {
        let line_end = if optimized.program.contains("\r\n") { "\r\n" } else { "\n" };
        let text = optimized.program.trim_end_matches(['\r', '\n']);
        write!(out, "{text}{line_end}// {summary}{line_end}")
    })?;
    Ok(response.status())
}

fn check(program: &Path, answer_file: &Path, setting: &Setting, console: &Console) -> Ended {
    let (puzzle, spelling) = read_puzzle(program, setting)?;
    let text = input::read(answer_file)?;
    let request = Request::CheckKing { puzzle: &puzzle, answer: &text };
    let response = answer(request, &mut console.budget()).map_err(|failure| match &failure {
        Failure::Syntax(_) if king::parse(&puzzle.program, puzzle.board.size()).is_ok() => {
            refusal(&failure, spelling, answer_file)
        }
        Failure::Input(_) => refusal(&failure, spelling, answer_file),
        _ => refusal(&failure, spelling, program),
    })?;
    let Response::KingChecked(checked) = response else {
        unreachable!("a verdict answers a check")
    };
    let reason = Notice::of(&checked.finding, spelling);
    console.print_verdict(checked.finding.verdict(), &reason, json!({}))
}

fn read_puzzle(file: &Path, setting: &Setting) -> Result<(KingPuzzle, Spelling), Refusal> {
    /// What `generate` and `optimize` print as JSON.
    #[derive(Deserialize)]
    struct Printed {
        #[serde(alias = "input")]
        program: String,
        size: Option<Size>,
    }

    let (board, text) = (setting.given_board()?, input::read(file)?);
    let Printed { program, size } =
        serde_json::from_str::<Printed>(&text).unwrap_or(Printed { program: text, size: None });
    let board = board.unwrap_or_else(|| Board::open(size.unwrap_or(Size::CHESS)));
    let size = board.size();
    let start = setting.start(size)?.unwrap_or(size.bottom_left());
    Walk::new(&board, start).map_err(|error| Refusal::from(error).in_flag("--start"))?;
    Ok((KingPuzzle::new(board, start, program), Spelling::new(size, Notation::Chess)))
}

fn refusal(failure: &Failure, spelling: Spelling, file: &Path) -> Refusal {
    Refusal::failed(failure, spelling).in_file(file)
}
