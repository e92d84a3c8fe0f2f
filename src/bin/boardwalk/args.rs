//! The commands and their flags. The comments here are the help text.

use std::path::PathBuf;
use std::time::Duration;

use boardwalk::{Difficulty, Kind, KnightMethod, MergeMethod, Route};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use serde::de::DeserializeOwned;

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
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object, for errors too
    #[arg(long, global = true, help_heading = "Options of every command")]
    pub json: bool,
    /// Print a one-line summary and no progress
    #[arg(long, short, global = true, help_heading = "Options of every command")]
    pub quiet: bool,
    /// Give up after this long, with the answer unknown
    #[arg(long, global = true, help_heading = "Options of every command")]
    #[arg(value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run, optimize or check a program for the king
    #[command(subcommand, after_help = "Example:\n  boardwalk king run walk.txt")]
    King(King),
    /// Find, check or count knight's tours
    #[command(subcommand, after_help = "Example:\n  boardwalk knight solve --start E4")]
    Knight(Knight),
    /// End a game of Merge in the fewest moves, or check one
    #[command(subcommand, after_help = "Example:\n  boardwalk merge solve grid.txt")]
    Merge(Merge),
    /// Make a puzzle that can be solved, as input for a program
    #[command(after_help = "Examples:
  boardwalk generate merge --size 20x20 --seed 7 > grid.txt
  boardwalk generate king --difficulty hard | boardwalk king optimize")]
    Generate(Generate),
    /// Grade a class's hand-ins, and print the table as CSV
    #[command(after_help = "Example:
  boardwalk grade --assignment assignment.json hand-ins/ > marks.csv")]
    Grade(Grade),
}

#[derive(Subcommand)]
pub enum King {
    /// Print every square that a program visits
    #[command(after_help = "Examples:
  boardwalk king run walk.txt --route straight
  echo 'REACH H8' | boardwalk king run --board walls.txt --start C1")]
    Run {
        #[command(flatten)]
        program: KingProgram,
        /// How a REACH walks
        #[arg(long, default_value = "shortest", ignore_case = true)]
        #[arg(value_parser = one_of::<Route>(&["shortest", "straight"]))]
        route: Route,
    },
    /// Replace pairs of commands by REACH, to leave the fewest moves
    #[command(after_help = "Example:\n  boardwalk king optimize walk.txt > shorter.txt")]
    Optimize(KingProgram),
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
pub struct KingProgram {
    /// The program, or - for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[command(flatten)]
    pub setting: Setting,
}

#[derive(Subcommand)]
pub enum Knight {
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
        #[arg(value_parser = one_of::<KnightMethod>(&["auto", "backtrack", "pruned", "warnsdorff"]))]
        method: KnightMethod,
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

#[derive(Subcommand)]
pub enum Merge {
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
        #[arg(value_parser = one_of::<MergeMethod>(&["auto", "bfs"]))]
        method: MergeMethod,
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
        /// The moves, or - for standard input
        answer: PathBuf,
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

/// The board, and where the piece starts.
#[derive(Args)]
pub struct Setting {
    /// A board with every square free [default: 8x8]
    #[arg(long, value_name = "ROWSxCOLUMNS", conflicts_with = "board")]
    pub size: Option<String>,
    /// A board drawn as a grid (. free, # blocked), or - for standard input
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
    /// The first square, as E4 or as ROW,COLUMN from 0
    #[arg(long, value_name = "SQ")]
    pub start: Option<String>,
}

#[derive(Args)]
pub struct Generate {
    /// Which puzzle
    #[arg(ignore_case = true, value_parser = one_of::<Kind>(&["king", "knight", "merge"]))]
    pub puzzle: Kind,
    /// The board's size [default: one that suits the difficulty]
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    pub size: Option<String>,
    /// The same seed gives the same puzzle [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// The harder ones defeat the greedy strategy
    #[arg(long, default_value = "medium", ignore_case = true)]
    #[arg(value_parser = one_of::<Difficulty>(&["easy", "medium", "hard"]))]
    pub difficulty: Difficulty,
}

#[derive(Args)]
pub struct Grade {
    /// The teacher's own copy: an assignment's file, or a file that holds its link
    #[arg(long, value_name = "FILE")]
    pub assignment: PathBuf,
    /// Hand-in files, texts with hand-in links in them, or folders of either
    #[arg(value_name = "HAND_IN", required = true)]
    pub hand_ins: Vec<PathBuf>,
}

/// Reads one of the library's choices by the name that it has in JSON.
fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: &'static [&'static str],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names)
        .try_map(|name| serde_json::from_value(name.to_ascii_lowercase().into()))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("give a number of seconds, such as 10 or 0.5")
}
