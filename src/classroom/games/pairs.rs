//! Shorten the king's program: choose the pairs to replace, or paste an answer.

use super::parse;
use crate::board::{Square, Verdict};
use crate::budget::Budget;
use crate::classroom::hint::{Coach, Outlook, advise, by_moves};
use crate::classroom::{Assessment, Hint, Illegal, Pair, Remark, Unfit};
use crate::document::KingPuzzle;
use crate::king::{
    self, CheckError, Finding, Optimized, Program, Route, Run, SubstituteError, Walk,
};

/// A program on the task's board.
struct Setting<'a> {
    program: Program,
    walk: Walk<'a>,
}

impl<'a> Setting<'a> {
    fn new(king: &'a KingPuzzle, source: &str) -> Result<Self, Unfit> {
        let program = parse(source, king.board.size()).map_err(Unfit::Syntax)?;
        Ok(Self { program, walk: Walk::new(&king.board, king.start)? })
    }

    fn of(king: &'a KingPuzzle) -> Result<Self, Unfit> {
        Self::new(king, &king.program)
    }

    fn optimized(&self, budget: &mut Budget) -> Result<Optimized, Unfit> {
        king::optimize(&self.program, self.walk, budget).map_err(Unfit::Stopped)
    }

    fn substituted(&self, chosen: &[u32], budget: &mut Budget) -> Result<String, SubstituteError> {
        let chosen: Vec<_> = chosen.iter().map(|&pair| pair as usize).collect();
        king::substitute(&self.program, self.walk, &chosen, budget)
    }

    fn run(&self, budget: &mut Budget) -> Run {
        king::run(&self.program, self.walk, Route::Shortest, budget)
    }
}

pub fn optimized(king: &KingPuzzle, budget: &mut Budget) -> Result<Optimized, Unfit> {
    Setting::of(king)?.optimized(budget)
}

pub fn check(king: &KingPuzzle, chosen: &[u32], budget: &mut Budget) -> Result<Assessment, Unfit> {
    let source = match Setting::of(king)?.substituted(chosen, budget) {
        Ok(source) => source,
        Err(SubstituteError::Stopped(stop)) => return Err(Unfit::Stopped(stop)),
        Err(error) => {
            return Ok(Assessment::bare(Some(Verdict::Illegal), Remark::BadSubstitution(error)));
        }
    };
    let mut assessment = check_pasted(king, &source, budget)?;
    if !Setting::new(king, &source)?.optimized(budget)?.chosen.is_empty() {
        assessment.verdict = Some(Verdict::Unfinished);
        assessment.remark = Remark::MoreToSave { moves: assessment.moves };
    }
    Ok(assessment)
}

pub fn check_pasted(
    king: &KingPuzzle,
    text: &str,
    budget: &mut Budget,
) -> Result<Assessment, Unfit> {
    let Setting { program, walk } = Setting::of(king)?;
    Ok(match king::check(&program, walk, text, budget) {
        Ok(king::Checked { finding, path }) => {
            let (verdict, wrong) = (Some(finding.verdict()), finding.squares());
            Assessment { wrong, ..Assessment::of_path(verdict, Remark::King(finding), path) }
        }
        Err(CheckError::Unreadable(error)) => Assessment::bare(None, Remark::Unreadable(error)),
        Err(CheckError::Syntax(error)) => Assessment::bare(None, Remark::Syntax(error)),
        Err(CheckError::Stopped(stop)) => return Err(Unfit::Stopped(stop)),
    })
}

/// Fills in the commands, the pairs that are still free, and the program as it now reads.
pub fn commands(king: &KingPuzzle) -> Vec<(king::Action, bool)> {
    let Ok(Setting { program, .. }) = Setting::of(king) else { return Vec::new() };
    let listed = |(at, command): (usize, &king::Command)| {
        (command.action, king::substitutable(&program, at))
    };
    program.commands().iter().enumerate().map(listed).collect()
}

pub fn toggle(king: &KingPuzzle, chosen: &[u32], pair: u32) -> Result<Vec<u32>, Illegal> {
    if chosen.contains(&pair) {
        return Ok(chosen.iter().copied().filter(|&other| other != pair).collect());
    }
    let chosen = [chosen, &[pair]].concat();
    let setting = Setting::of(king).map_err(|_| Illegal::WrongKindOfStep)?;
    let pairs: Vec<_> = chosen.iter().map(|&pair| pair as usize).collect();
    king::ordered_pairs(&setting.program, &pairs).map_err(Illegal::Substitution)?;
    Ok(chosen)
}

/// How the pupil sees the task's program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    AsList,
    AsText,
}

pub fn advice(
    king: &KingPuzzle,
    chosen: &[u32],
    shown: Shown,
    best: usize,
    budget: &mut Budget,
) -> Result<Vec<Hint>, Unfit> {
    let setting = Setting::of(king)?;
    let run = setting.run(budget);
    match run.stop {
        Some(stop) => Err(Unfit::Stopped(stop)),
        None => advise(
            &Pairs { king, setting, run, chosen, shown, best },
            Remark::OnTrack { best },
            budget,
        ),
    }
}

/// A legal program gets the advice for the pairs that it replaced, and a list its next square.
pub fn advice_on_pasted(
    king: &KingPuzzle,
    text: &str,
    assessment: &Assessment,
    budget: &mut Budget,
) -> Result<Vec<Hint>, Unfit> {
    let setting = Setting::of(king)?;
    match (&assessment.remark, assessment.best) {
        (Remark::NotBegun, Some(best)) => advice(king, &[], Shown::AsText, best, budget),
        (Remark::King(Finding::LongerProgram { .. }), Some(best)) => {
            let Ok(answer) = parse(text, king.board.size()) else { return Ok(Vec::new()) };
            advice(king, &replaced(&setting.program, &answer), Shown::AsText, best, budget)
        }
        (Remark::King(Finding::PathEndsEarly { .. } | Finding::WrongWay { .. }), _) => {
            let (run, path) = (setting.run(budget), &assessment.path[..]);
            let (Some(&from), Some(&[to, ..])) = (path.last(), run.squares.strip_prefix(path))
            else {
                return Ok(Vec::new());
            };
            Ok(vec![Hint::pointing(Remark::GoodMove { from, to, instead: false }, from, to)])
        }
        _ => Ok(Vec::new()),
    }
}

/// The pairs of `original` that a legal `answer` has replaced.
fn replaced(original: &Program, answer: &Program) -> Vec<u32> {
    let mut chosen = Vec::new();
    for (index, command) in answer.commands().iter().enumerate() {
        let pair = index + chosen.len();
        if original.commands().get(pair).is_some_and(|was| was.action != command.action) {
            chosen.push(pair as u32);
        }
    }
    chosen
}

struct Pairs<'a> {
    king: &'a KingPuzzle,
    setting: Setting<'a>,
    run: Run,
    chosen: &'a [u32],
    shown: Shown,
    best: usize,
}

impl Pairs<'_> {
    /// A pair, and the squares on which it starts and ends.
    fn details(&self, index: usize) -> (Pair, Square, Square) {
        let commands = &self.setting.program.commands()[index..];
        let after = |commands: usize| {
            self.run.squares[self.run.ends[..commands].last().map_or(0, |&moves| moves as usize)]
        };
        let line = (self.shown == Shown::AsText).then_some(commands[0].line);
        let pair = Pair { index, first: commands[0].action, second: commands[1].action, line };
        (pair, after(index), after(index + 2))
    }
}

impl Coach for Pairs<'_> {
    fn steps(&self) -> usize {
        self.chosen.len()
    }

    /// A `REACH` is never merged, so optimizing the new program keeps the choices made so far.
    fn outlook(&self, steps: usize, budget: &mut Budget) -> Result<Outlook, Unfit> {
        let chosen = &self.chosen[..steps];
        let source = match self.setting.substituted(chosen, budget) {
            Ok(source) => source,
            Err(SubstituteError::Stopped(stop)) => return Err(Unfit::Stopped(stop)),
            Err(error) => return Ok(Outlook::Lost(Hint::saying(Remark::BadSubstitution(error)))),
        };
        let rest = Setting::new(self.king, &source)?.optimized(budget)?;
        let next = rest.chosen.first().map(|&index| {
            // Each pair that was replaced before this one took a command away.
            let pair =
                (0..index).fold(0, |at, _| at + 1 + u32::from(chosen.contains(&at))) as usize;
            let (pair, from, to) = self.details(pair);
            let instead = steps < self.steps();
            Hint::pointing(Remark::GoodPair { pair, instead }, from, to)
        });
        Ok(by_moves(rest.moves_after as usize, self.best, next))
    }

    fn blame(&self, step: usize) -> Hint {
        let (pair, from, to) = self.details(self.chosen[step] as usize);
        Hint { squares: vec![from, to], ..Hint::saying(Remark::WrongPair(pair)) }
    }
}
