//! Shorten the king's program by choosing the pairs of commands to replace.

use super::setting::{Setting, optimized};
use crate::board::{Spelling, Square, Verdict};
use crate::budget::Budget;
use crate::game::{
    Assessment, Attempt, Coach, Hint, Listed, Outlook, Position, Refusal, Replay, Rules, Solver,
    Step, advise, worth_setting,
};
use crate::king::{self, Action, Command, Puzzle, Run};
use crate::message::{Argument, Message, ToMessage, message, ungrouped};
use crate::view::Scene;

/// Nobody chooses by hand among more commands than this.
const MOST_COMMANDS: usize = 500;

pub struct Pairs<'a>(pub &'a Puzzle);

impl Rules for Pairs<'_> {
    fn begin(&self) -> Attempt {
        Attempt::Substitutions(Vec::new())
    }

    fn position(&self, _: &Attempt, scene: Scene) -> Position {
        let Ok(Setting { program, .. }) = Setting::of(self.0) else { return scene.into() };
        let listed = |(at, command): (usize, &Command)| Listed {
            text: command.action.in_chess(self.0.board.size()).spelled(Spelling::default()),
            pairs_with_next: king::substitutable(&program, at),
        };
        let commands = program.commands().iter().take(MOST_COMMANDS).enumerate();
        Position { commands: commands.map(listed).collect(), ..scene.into() }
    }

    fn play(&self, attempt: &Attempt, step: Step) -> Result<Attempt, Refusal> {
        let (Attempt::Substitutions(chosen), Step::Toggle(pair)) = (attempt, step) else {
            return Err(step.of_another_game());
        };
        let mut others: Vec<_> = chosen.iter().copied().filter(|&other| other != pair).collect();
        if others.len() == chosen.len() {
            others.push(pair);
            let pairs: Vec<_> = others.iter().map(|&pair| pair as usize).collect();
            king::ordered_pairs(&Setting::of(self.0)?.program, &pairs)?;
        }
        Ok(Attempt::Substitutions(others))
    }
}

impl Solver for Pairs<'_> {
    fn minimum(&self, budget: &mut Budget) -> Result<usize, Refusal> {
        Ok(optimized(self.0, budget)?.moves_after as usize)
    }

    fn solution(&self, budget: &mut Budget) -> Result<Attempt, Refusal> {
        let chosen = optimized(self.0, budget)?.chosen;
        Ok(Attempt::Substitutions(chosen.into_iter().map(|pair| pair as u32).collect()))
    }

    fn check(
        &self,
        attempt: &Attempt,
        _: usize,
        budget: &mut Budget,
    ) -> Result<Assessment, Refusal> {
        let Attempt::Substitutions(chosen) = attempt else {
            return Ok(Assessment::of_another_game());
        };
        let setting = Setting::of(self.0)?;
        let source = match setting.substituted(chosen, budget)? {
            Ok(source) => source,
            Err(error) => return Ok(Assessment::new(Some(Verdict::Illegal), error.message())),
        };
        let mut assessment = setting.check(&source, budget)?;
        if !Setting::new(self.0, &source)?.optimized(budget)?.chosen.is_empty() {
            assessment.verdict = Some(Verdict::Unfinished);
            assessment.remark = message!("king-more-to-save", moves = assessment.moves);
        }
        Ok(assessment)
    }

    fn vet(&self, best: usize, budget: &mut Budget) -> Result<Message, Refusal> {
        worth_setting(!optimized(self.0, budget)?.chosen.is_empty())?;
        Ok(message!("task-fit", moves = best))
    }

    fn is_costly(&self) -> bool {
        true
    }

    fn answer_text(&self, _: &Attempt, budget: &mut Budget) -> Result<Option<String>, Refusal> {
        Ok(Some(optimized(self.0, budget)?.program))
    }
}

impl Coach for Pairs<'_> {
    fn advice(
        &self,
        attempt: &Attempt,
        assessment: &Assessment,
        best: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        match attempt {
            Attempt::Substitutions(chosen) if !assessment.is_illegal() => {
                advice(self.0, chosen, Shown::AsList, assessment, best, budget)
            }
            _ => Ok(Vec::new()),
        }
    }
}

/// How the pupil sees the task's program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    AsList,
    AsText,
}

pub fn advice(
    king: &Puzzle,
    chosen: &[u32],
    shown: Shown,
    assessment: &Assessment,
    best: usize,
    budget: &mut Budget,
) -> Result<Vec<Hint>, Refusal> {
    let setting = Setting::of(king)?;
    let run = setting.run(budget)?;
    advise(&Choices { king, setting, run, chosen, shown, best }, assessment, budget)
}

struct Choices<'a> {
    king: &'a Puzzle,
    setting: Setting<'a>,
    run: Run,
    chosen: &'a [u32],
    shown: Shown,
    best: usize,
}

impl Choices<'_> {
    /// A pair's two commands, and its line if the pupil sees lines and not a numbered list.
    fn commands(&self, pair: usize) -> (Action, Action, Option<Argument>) {
        let commands = &self.setting.program.commands()[pair..];
        let line = (self.shown == Shown::AsText).then(|| ungrouped(commands[0].line));
        (commands[0].action, commands[1].action, line)
    }

    /// The squares on which a pair starts and ends.
    fn ends(&self, pair: usize) -> [Square; 2] {
        [pair, pair + 2].map(|commands| self.run.square_after(commands))
    }

    fn good_pair(&self, pair: usize, instead: bool) -> Hint {
        let ((first, second, line), [from, to]) = (self.commands(pair), self.ends(pair));
        let remark = match line {
            Some(line) => message!("king-good-pair-on-line", first, second, line, instead),
            None => message!(
                "king-good-pair",
                first,
                second,
                command = pair + 1,
                next = pair + 2,
                instead
            ),
        };
        Hint::pointing(remark, from, to)
    }
}

impl Replay for Choices<'_> {
    fn steps(&self) -> usize {
        self.chosen.len()
    }

    /// A `REACH` is never merged, so optimizing the new program keeps the choices made so far.
    fn outlook(
        &self,
        steps: usize,
        instead: bool,
        budget: &mut Budget,
    ) -> Result<Outlook, Refusal> {
        let chosen = &self.chosen[..steps];
        let source = match self.setting.substituted(chosen, budget)? {
            Ok(source) => source,
            Err(error) => return Ok(Outlook::Lost(Hint::saying(error.message()))),
        };
        let rest = Setting::new(self.king, &source)?.optimized(budget)?;
        let next = rest.chosen.first().map(|&index| {
            // Each pair that was replaced before this one took a command away.
            let pair = (0..index).fold(0, |at, _| at + 1 + u32::from(chosen.contains(&at)));
            self.good_pair(pair as usize, instead)
        });
        Ok(Outlook::by_moves(rest.moves_after as usize, self.best, next))
    }

    fn blame(&self, step: usize) -> Hint {
        let pair = self.chosen[step] as usize;
        let remark = match self.commands(pair) {
            (first, second, Some(line)) => message!("king-wrong-pair-on-line", first, second, line),
            (first, second, None) => {
                message!("king-wrong-pair", first, second, command = pair + 1, next = pair + 2)
            }
        };
        Hint::new(remark, self.ends(pair).into()).blaming(message!(
            "king-mistake-pair",
            command = pair + 1,
            next = pair + 2
        ))
    }
}
