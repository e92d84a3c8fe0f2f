//! `boardwalk king`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use boardwalk::board::{Board, Notation, Size, Spelling, Square};
use boardwalk::king::{Route, Run, StopFault, Walk};
use boardwalk::language::{Cause, Execution};
use boardwalk::{Budget, Describe, Failure, KingPuzzle, Notice, Request, Response, Status, answer};
use clap::{Args, Subcommand};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::running::{Seed, Steps, remark_on_stop, write_printed};
use crate::args::one_of;
use crate::console::{Console, Ended, Out};
use crate::input;
use crate::marking::{Marked, mark};
use crate::refusal::Refusal;
use crate::setting::{Setting, square};

/// Run, shorten or check a program for the king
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
        #[command(flatten)]
        steps: Steps,
    },
    /// Replace pairs of commands by REACH, to leave the fewest moves
    #[command(after_help = "Example:\n  boardwalk king optimize walk.txt > shorter.txt")]
    Optimize(ProgramFile),
    /// Find the fewest walks and REPEATs that make the same moves
    #[command(after_help = "Example:\n  boardwalk king loops stairs.txt")]
    Loops(ProgramFile),
    /// Judge a list of squares, or an optimized program
    #[command(
        after_help = "Example:\n  ./my-solution < walk.txt | boardwalk king check walk.txt -"
    )]
    Check {
        /// The original program, or - for standard input
        program: PathBuf,
        /// The answer, or - for standard input; or many files, folders or zips of answers
        #[arg(value_name = "ANSWER", required = true)]
        answers: Vec<PathBuf>,
        /// Print the verdicts as CSV
        #[arg(long)]
        csv: bool,
        #[command(flatten)]
        setting: KingSetting,
    },
}

#[derive(Args)]
pub struct ProgramFile {
    /// The program, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    setting: KingSetting,
}

/// All that a king's program can ask about.
#[derive(Args)]
pub struct KingSetting {
    #[command(flatten)]
    board: Setting,
    /// A star, for REMAINING and DONE; give the flag once for each
    #[arg(long, value_name = "SQ")]
    star: Vec<String>,
    #[command(flatten)]
    seed: Seed,
}

pub fn run(command: Command, console: &Console) -> Ended {
    match command {
        Command::Run { program, route, steps } => walk(&program, route, steps.steps, console),
        Command::Loops(program) => loops(&program, console),
        Command::Optimize(program) => optimize(&program, console),
        Command::Check { program, answers, csv, setting } => {
            check(&program, &answers, csv, &setting, console)
        }
    }
}

fn walk(
    ProgramFile { file, setting }: &ProgramFile,
    route: Route,
    steps: u64,
    console: &Console,
) -> Ended {
    #[derive(Serialize)]
    struct Json<'a> {
        moves: usize,
        squares: &'a [Square],
        printed: &'a [String],
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<Notice>,
    }

    let (mut puzzle, spelling) = read_puzzle(file, setting)?;
    puzzle.route = route;
    // Plain commands need no machine, and their stops name the command.
    let flat = answer(Request::RunKing(&puzzle), &mut console.budget()).ok().filter(
        |response| matches!(response, Response::Ran { run, .. } if run.ends.len() as u64 <= steps),
    );
    let whole = || answer(Request::ExecuteKing { puzzle: &puzzle, steps }, &mut console.budget());
    let response =
        flat.map_or_else(whole, Ok).map_err(|failure| refusal(&failure, spelling, file))?;
    let (squares, printed, error, halt) = match &response {
        // A passed limit is a refusal, so its millions of squares are not printed.
        Response::Ran { run: Run { stop: Some(stop), .. }, .. }
            if response.status() == Status::BadInput =>
        {
            return Err(refusal(&Failure::Stopped(stop.clone()), spelling, file));
        }
        Response::KingExecuted { execution: Execution { halt: Some(halt), .. }, .. }
            if matches!(halt.cause, Cause::Walk { fault: StopFault::TooManyMoves { .. }, .. }) =>
        {
            return Err(refusal(&Failure::Halted(halt.clone().into()), spelling, file));
        }
        Response::Ran { run, .. } => {
            (&run.squares, &[][..], run.stop.as_ref().map(|stop| Notice::of(stop, spelling)), None)
        }
        Response::KingExecuted { execution: Execution { squares, printed, halt, .. }, .. } => (
            squares,
            &printed[..],
            halt.as_ref().map(|halt| Notice::of(halt, spelling)),
            halt.as_ref(),
        ),
        _ => unreachable!("a run answers a run"),
    };
    let (summary, has_stopped) = (response.describe(spelling), error.is_some());
    console.print(
        &Json { moves: squares.len() - 1, squares, printed, error },
        &summary,
        |out| {
            write_printed(printed, out)?;
            if !has_stopped {
                writeln!(out, "{summary}")?;
            }
            write_path(squares, spelling, out)
        },
    )?;
    if has_stopped {
        remark_on_stop(&summary, halt, console);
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
    let Response::Optimized { optimized, program } = &response else {
        unreachable!("an optimized program answers a request for one")
    };
    let is_written_out = program.source() != puzzle.program;
    let json = json!({
        "program": optimized.program,
        "movesBefore": optimized.moves_before,
        "movesAfter": optimized.moves_after,
        "writtenOut": is_written_out,
    });
    let note = if is_written_out { "The run is first written out as plain commands. " } else { "" };
    print_program(
        &json,
        &optimized.program,
        &[note, &response.describe(spelling)].concat(),
        console,
    )
}

fn loops(ProgramFile { file, setting }: &ProgramFile, console: &Console) -> Ended {
    let (puzzle, spelling) = read_puzzle(file, setting)?;
    let response = answer(Request::FindLoops(&puzzle), &mut console.budget())
        .map_err(|failure| refusal(&failure, spelling, file))?;
    let Response::Looped(looped) = &response else {
        unreachable!("loops answer a search for them")
    };
    let json = json!({
        "program": looped.program,
        "commandsBefore": looped.commands_before,
        "commandsAfter": looped.commands_after,
    });
    print_program(&json, &looped.program, &response.describe(spelling), console)
}

/// The summary is a comment, so that the whole output is a program.
fn print_program(json: &Value, program: &str, summary: &str, console: &Console) -> Ended {
    console.print(json, summary, |out| {
        let line_end = if program.contains("\r\n") { "\r\n" } else { "\n" };
        let text = program.trim_end_matches(['\r', '\n']);
        write!(out, "{text}{line_end}// {summary}{line_end}")
    })?;
    Ok(Status::Yes)
}

fn check(
    program: &Path,
    answers: &[PathBuf],
    csv: bool,
    setting: &KingSetting,
    console: &Console,
) -> Ended {
    let (puzzle, spelling) = read_puzzle(program, setting)?;
    mark(answers, csv, console, &mut |text| {
        let request = Request::CheckKing { puzzle: &puzzle, answer: text };
        let response =
            answer(request, &mut console.budget()).map_err(|failure| match &failure {
                Failure::Syntax(_) if is_readable(&puzzle) => Refusal::failed(&failure, spelling),
                Failure::Input(_) => Refusal::failed(&failure, spelling),
                _ => refusal(&failure, spelling, program).of_task(),
            })?;
        let Response::KingChecked(checked) = response else {
            unreachable!("a verdict answers a check")
        };
        let reason = Notice::of(&checked.finding, spelling);
        Ok(Marked::new(checked.finding.verdict(), reason, &checked.read_as))
    })
}

/// Whether the puzzle's own program has no mistake in its text.
fn is_readable(puzzle: &KingPuzzle) -> bool {
    answer(Request::ExecuteKing { puzzle, steps: 0 }, &mut Budget::untimed()).is_ok()
}

fn read_puzzle(
    file: &Path,
    KingSetting { board: setting, star, seed }: &KingSetting,
) -> Result<(KingPuzzle, Spelling), Refusal> {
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
    let mut puzzle = KingPuzzle::new(board, start, program);
    puzzle.seed = seed.seed;
    for text in star {
        let star = square("--star", Some(text), size)?.unwrap_or(start);
        Walk::new(&puzzle.board, star).map_err(|error| Refusal::from(error).in_flag("--star"))?;
        if !puzzle.marks.contains(&star) {
            puzzle.marks.push(star);
        }
    }
    Ok((puzzle, Spelling::new(size, Notation::Chess)))
}

fn refusal(failure: &Failure, spelling: Spelling, file: &Path) -> Refusal {
    Refusal::failed(failure, spelling).in_file(file)
}
