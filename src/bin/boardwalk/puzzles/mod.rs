//! The list of the puzzles' subcommands. Each has a file with its own flags and output.

mod from_one;
mod king;
mod knight;
mod merge;
mod running;

use clap::Subcommand;

use crate::console::{Console, Ended};

#[derive(Subcommand)]
pub enum Command {
    #[command(subcommand)]
    King(king::Command),
    #[command(subcommand)]
    Knight(knight::Command),
    #[command(subcommand)]
    Merge(merge::Command),
}

impl Command {
    pub fn run(self, console: &Console) -> Ended {
        match self {
            Self::King(command) => king::run(command, console),
            Self::Knight(command) => knight::run(command, console),
            Self::Merge(command) => merge::run(command, console),
        }
    }
}

#[cfg(test)]
mod tests {
    use boardwalk::Kind;

    use super::*;

    #[test]
    fn every_puzzle_has_a_subcommand() {
        let all = Command::augment_subcommands(clap::Command::new("boardwalk"));
        let names = Vec::from_iter(all.get_subcommands().map(clap::Command::get_name));
        assert_eq!(names, Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name())));
    }
}
