//! The program that a task gives to be shortened, and the verdict on a shorter one.

use super::text::parse;
use crate::budget::Budget;
use crate::game::{Assessment, Refusal};
use crate::king::{
    self, CheckError, Checked, Optimized, Program, Puzzle, Route, Run, Stop, SubstituteError, Walk,
};
use crate::message::{ToMessage, message};

/// A program on the task's board.
pub struct Setting<'a> {
    pub program: Program,
    walk: Walk<'a>,
}

impl<'a> Setting<'a> {
    pub fn new(king: &'a Puzzle, source: &str) -> Result<Self, Refusal> {
        let program = parse(source, king.board.size())
            .map_err(|reason| message!("king-task-mistake", reason))?;
        Ok(Self { program, walk: king.walk()? })
    }

    pub fn of(king: &'a Puzzle) -> Result<Self, Refusal> {
        Self::new(king, &king.program)
    }

    pub fn optimized(&self, budget: &mut Budget) -> Result<Optimized, Refusal> {
        king::optimize(&self.program, self.walk, budget).map_err(task_stops)
    }

    /// The program with the `chosen` pairs replaced or, inside, why the pupil may not choose them.
    pub fn substituted(
        &self,
        chosen: &[u32],
        budget: &mut Budget,
    ) -> Result<Result<String, SubstituteError>, Refusal> {
        let chosen: Vec<_> = chosen.iter().map(|&pair| pair as usize).collect();
        match king::substitute(&self.program, self.walk, &chosen, budget) {
            Err(SubstituteError::Stopped(stop)) => Err(task_stops(stop)),
            source => Ok(source),
        }
    }

    /// The program's whole run.
    pub fn run(&self, budget: &mut Budget) -> Result<Run, Refusal> {
        king::run(&self.program, self.walk, Route::Shortest, budget).finished().map_err(task_stops)
    }

    /// Judges a shorter program, or a list of the squares that this one walks.
    pub fn check(&self, answer: &str, budget: &mut Budget) -> Result<Assessment, Refusal> {
        match king::check(&self.program, self.walk, answer, budget) {
            Ok(Checked { finding, path, read_as }) => {
                let verdict = Some(finding.verdict());
                // A walk follows the program as it stands, so the optimized one is no measure for it.
                let (wrong, stands_alone) = (finding.squares(), finding.is_about_a_list());
                Ok(Assessment {
                    wrong,
                    stands_alone,
                    read_as: Some(read_as.message()),
                    ..Assessment::of_path(verdict, finding.message(), path)
                })
            }
            Err(CheckError::Unreadable(error)) => Ok(Assessment::unreadable(error)),
            Err(CheckError::Syntax(error)) => Ok(Assessment::unreadable(error)),
            Err(CheckError::Stopped(stop)) => Err(task_stops(stop)),
        }
    }
}

pub fn optimized(king: &Puzzle, budget: &mut Budget) -> Result<Optimized, Refusal> {
    Setting::of(king)?.optimized(budget)
}

fn task_stops(reason: Stop) -> Refusal {
    Refusal(message!("king-task-stops", reason))
}
