//! The command line: a thin front that turns flags into a `Request`, and prints the `Response`.
//!
//! The doc comments of commands and flags are their help text.

mod args;
mod classroom;
mod console;
mod files;
mod input;
mod marking;
mod puzzles;
mod refusal;
mod setting;
mod watch;

use std::process::ExitCode;
use std::time::Duration;

use boardwalk::Status;
use clap::{Parser, Subcommand};

use args::seconds;
use console::Console;
use refusal::{Refusal, Trouble};

/// Exact, explained answers to three chessboard puzzles
#[derive(Parser)]
#[command(
    name = "boardwalk",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  echo 'BEGIN FORWARD 2; TORIGHT 3; REACH E4; END' | boardwalk king run
  boardwalk knight solve --size 6x6 --closed
  boardwalk generate merge --seed 1 | boardwalk merge solve

Exit status: 0 yes, 1 no, 2 bad input, 3 unknown"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object, for errors too
    #[arg(long, global = true, help_heading = "Options of every command")]
    json: bool,
    /// Print a one-line summary and no progress
    #[arg(long, short, global = true, help_heading = "Options of every command")]
    quiet: bool,
    /// Give up after this long, with the answer unknown
    #[arg(long, global = true, help_heading = "Options of every command")]
    #[arg(value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Puzzle(puzzles::Command),
    /// Make a puzzle that can be solved, as input for a program
    #[command(after_help = "Examples:
  boardwalk generate merge --size 20x20 --seed 7 > grid.txt
  boardwalk generate king --difficulty hard | boardwalk king optimize")]
    Generate(classroom::Generate),
    /// Grade a class's hand-ins, and print the table as CSV
    #[command(after_help = "Examples:
  boardwalk grade --assignment assignment.json hand-ins/ > marks.csv
  boardwalk grade --assignment assignment.json responses.xlsx moodle.zip")]
    Grade(classroom::Grade),
}

fn main() -> ExitCode {
    let status = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(usage) => explain(&usage),
    };
    ExitCode::from(match status {
        Status::Yes => 0,
        Status::No => 1,
        Status::BadInput => 2,
        _ => 3,
    })
}

fn run(Cli { command, json, quiet, timeout }: Cli) -> Status {
    let console = Console { json, quiet, timeout };
    let ended = match command {
        Command::Puzzle(command) => command.run(&console),
        Command::Generate(command) => classroom::generate(&command, &console),
        Command::Grade(command) => classroom::grade(&command, &console),
    };
    ended.unwrap_or_else(|refusal| console.refuse(&refusal))
}

/// Prints the help, the version, or what is wrong with the flags.
fn explain(usage: &clap::Error) -> Status {
    // The flags did not parse, so this one has to be looked for by hand.
    let json = std::env::args_os().any(|argument| argument == "--json");
    if json && usage.use_stderr() {
        let refusal = Refusal::of(&Trouble::Usage { text: usage.to_string() });
        return Console { json, quiet: false, timeout: None }.refuse(&refusal);
    }
    _ = usage.print();
    if usage.use_stderr() { Status::BadInput } else { Status::Yes }
}
