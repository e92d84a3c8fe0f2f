//! The game of writing one program that passes every board of a task.

use super::programmed::{EMPTY_PROGRAM, Programmed, Unready, prepare};
use super::{Aim, Assessment, Attempt, Brief, Coach, Hint, Refusal, Rules, Solver, worth_setting};
use crate::board::{Square, Verdict};
use crate::budget::Budget;
use crate::language::{
    Cause, Execution, Halt, StopKind, SyntaxFault, Terms, Topic, execute, limits,
};
use crate::message::{Message, ToMessage, message, ungrouped};
use crate::view::Scene;

/// The reports to its budget that a run on one board may make. Its steps need ten, unless each does
/// a great deal of work.
const REPORTS_A_BOARD: usize = 40;

/// What a program task needs of its puzzle. Each method is about that one board.
pub trait Examined: Programmed + Sized {
    fn brief(&self) -> Option<&Brief<Self>>;

    /// The fewest moves that do the job without the topics `held_back`.
    fn fewest_moves(&self, held_back: &[Topic], budget: &mut Budget) -> Result<usize, Refusal>;

    /// What the checker makes of a run that went to its end.
    fn judge(&self, execution: Execution) -> Assessment;

    /// Advice on a path that is not yet what is asked for.
    fn advice(
        &self,
        assessment: &Assessment,
        held_back: &[Topic],
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal>;

    /// Advice on a program that works, but has more commands than `most`.
    fn shortening(&self, _source: &str, _most: usize, _budget: &mut Budget) -> Option<Hint> {
        None
    }
}

pub struct Programming<'a, P>(pub &'a P);

impl<P: Examined> Programming<'_, P> {
    fn boards(&self) -> impl Iterator<Item = &P> {
        [self.0].into_iter().chain(self.0.brief().into_iter().flat_map(|brief| &brief.others))
    }

    fn aim(&self) -> Aim {
        self.0.brief().map_or(Aim::Works, |brief| brief.aim)
    }

    /// A sentence about one board, which names it if there are several.
    fn about(&self, board: usize, sentence: Message) -> Message {
        let size = self.boards().nth(board).unwrap_or(self.0).grid().size();
        match self.boards().count() {
            1 => sentence,
            _ => message!(
                "task-on-board",
                board = ungrouped(board + 1),
                sentence = sentence.on_board(size)
            ),
        }
    }

    /// The verdict on one board, and the program's size.
    fn check_board(
        &self,
        board: &P,
        source: &str,
        budget: &mut Budget,
    ) -> Result<(Assessment, usize), Refusal> {
        let held_back = self.0.held_back();
        let mut machine = match prepare(board, (source, self.0.seed()), held_back, None) {
            Ok((machine, _)) => machine,
            Err(Unready::Syntax(errors))
                if matches!(errors[0].fault, SyntaxFault::NotOffered { .. }) =>
            {
                return Ok((Assessment::new(Some(Verdict::Illegal), errors[0].message()), 0));
            }
            Err(error @ Unready::Syntax(_)) => return Ok((Assessment::unreadable(error), 0)),
            Err(error) => return Err(error.into()),
        };
        let execution = execute(
            &mut machine,
            Terms { steps: limits::TASK_STEPS, runs_endless_loops: false },
            None,
            budget,
        );
        let (moves, commands) = (execution.placements() as usize, execution.commands);
        let mut assessment = match &execution.halt {
            Some(halt) => halted(halt, execution.squares),
            None => board.judge(execution),
        };
        if self.aim() == Aim::FewestMoves
            && assessment.verdict == Some(Verdict::Correct)
            && let best = board.fewest_moves(held_back, budget)?
            && moves > best
        {
            assessment.verdict = Some(Verdict::NotMinimal);
            assessment.remark = message!("task-too-many-moves", moves, best);
        }
        Ok((Assessment { moves, ..assessment }, commands))
    }

    /// The verdict on all boards, and the program's size.
    fn check_all(&self, source: &str, budget: &mut Budget) -> Result<(Assessment, usize), Refusal> {
        let (mut worst, commands) = self.check_board(self.0, source, budget)?;
        let (mut boards, mut moves) =
            (vec![(worst.verdict, self.about(0, worst.remark.clone()))], worst.moves);
        for (board, puzzle) in self.boards().enumerate().skip(1) {
            let (assessment, _) = self.check_board(puzzle, source, budget)?;
            boards.push((assessment.verdict, self.about(board, assessment.remark.clone())));
            moves += assessment.moves;
            if assessment.verdict < worst.verdict {
                worst = Assessment { board, ..assessment };
            }
        }
        let (verdict, remark) = match (boards[worst.board].clone(), self.aim()) {
            ((Some(Verdict::Correct), _), Aim::Commands(limit)) if commands > limit as usize => {
                (Some(Verdict::NotMinimal), message!("task-too-many-commands", commands, limit))
            }
            ((Some(Verdict::Correct), _), _) => {
                (worst.verdict, message!("task-program-works", boards = boards.len(), commands))
            }
            // A mistake in the text is no more about the first board than any other.
            _ if commands == 0 && worst.squares.is_empty() => (worst.verdict, worst.remark.clone()),
            (on_board, _) => on_board,
        };
        let stands_alone = self.aim() != Aim::FewestMoves;
        Ok((Assessment { verdict, remark, moves, stands_alone, boards, ..worst }, commands))
    }
}

/// What a task makes of a run that stopped. The limit on steps is one of its rules.
pub fn halted(halt: &Halt, path: Vec<Square>) -> Assessment {
    let verdict = match (&halt.cause, halt.kind()) {
        (Cause::OutOfSteps { .. } | Cause::EndlessLoop, _) => Some(Verdict::Unfinished),
        (_, StopKind::Unknown) => None,
        _ => Some(Verdict::Illegal),
    };
    Assessment { wrong: halt.squares(), ..Assessment::of_path(verdict, halt.message(), path) }
}

impl<P: Examined> Rules for Programming<'_, P> {
    fn begin(&self) -> Attempt {
        let starter = Some(self.0.program()).filter(|text| !text.trim().is_empty());
        Attempt::Program(starter.unwrap_or(EMPTY_PROGRAM).into())
    }

    fn other_board(&self, board: usize) -> Option<Scene> {
        Some(self.boards().nth(board)?.scene())
    }
}

impl<P: Examined> Solver for Programming<'_, P> {
    fn minimum(&self, budget: &mut Budget) -> Result<usize, Refusal> {
        let fewest = |(board, puzzle): (usize, &P)| {
            let moves = puzzle.fewest_moves(self.0.held_back(), budget);
            moves.map_err(|Refusal(reason)| Refusal(self.about(board, reason)))
        };
        self.boards().enumerate().map(fewest).sum()
    }

    /// No search writes programs, so this is the teacher's own.
    fn solution(&self, _: &mut Budget) -> Result<Attempt, Refusal> {
        let answer =
            self.0.brief().map(|brief| &brief.answer).filter(|text| !text.trim().is_empty());
        answer
            .map(|text| Attempt::Program(text.clone()))
            .ok_or(Refusal(message!("task-needs-answer")))
    }

    fn check(
        &self,
        attempt: &Attempt,
        _: usize,
        budget: &mut Budget,
    ) -> Result<Assessment, Refusal> {
        let Attempt::Program(source) = attempt else { return Ok(Assessment::of_another_game()) };
        Ok(self.check_all(source, budget)?.0)
    }

    fn vet(&self, best: usize, budget: &mut Budget) -> Result<Message, Refusal> {
        worth_setting(self.check(&self.begin(), best, budget)?.verdict != Some(Verdict::Correct))?;
        let answer = self.solution(budget)?;
        match self.check_all(answer.text().unwrap_or_default(), budget)? {
            (Assessment { verdict: Some(Verdict::Correct), .. }, commands) => {
                Ok(message!("task-answer-passes", commands))
            }
            (assessment, _) => {
                Err(Refusal(message!("task-answer-fails", reason = assessment.remark)))
            }
        }
    }

    fn allowance(&self) -> usize {
        REPORTS_A_BOARD * self.boards().count()
    }

    fn answer_text(&self, solution: &Attempt, _: &mut Budget) -> Result<Option<String>, Refusal> {
        Ok(solution.text().map(String::from))
    }
}

impl<P: Examined> Coach for Programming<'_, P> {
    fn advice(
        &self,
        attempt: &Attempt,
        assessment: &Assessment,
        _: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        let (board, held_back) =
            (self.boards().nth(assessment.board).unwrap_or(self.0), self.0.held_back());
        let hints = match (self.aim(), assessment.verdict) {
            (Aim::Commands(most), Some(Verdict::NotMinimal))
                if !held_back.contains(&Topic::Repeat) =>
            {
                let source = attempt.text().unwrap_or_default();
                let is_alone = self.boards().count() == 1;
                Vec::from_iter(
                    is_alone.then(|| board.shortening(source, most as usize, budget)).flatten(),
                )
            }
            // The path is right, or the program has not run.
            (Aim::Commands(_), Some(Verdict::NotMinimal)) => Vec::new(),
            _ if assessment.squares.is_empty() => Vec::new(),
            _ => board.advice(assessment, held_back, budget)?,
        };
        Ok(hints
            .into_iter()
            .map(|hint| Hint { remark: self.about(assessment.board, hint.remark), ..hint })
            .collect())
    }
}
