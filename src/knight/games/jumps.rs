//! Jump the knight to every free square, or paste a tour.

use crate::board::{InputError, Spelling, Square};
use crate::budget::Budget;
use crate::game::{
    Assessment, Attempt, Coach, Hint, Outlook, Position, Refusal, Replay, Rules, Solver, Step,
    Summary, Tone, Written, advise, worth_setting,
};
use crate::knight::write::numbered;
use crate::knight::{self, Checked, Finding, Follows, Method, Outcome, Puzzle, Quest};
use crate::message::{Message, ToMessage, message};
use crate::view::Scene;

pub struct Jumps<'a>(pub &'a Puzzle);

impl Jumps<'_> {
    /// A whole tour, from the start.
    fn tour(&self, budget: &mut Budget) -> Result<Vec<Square>, Refusal> {
        match knight::solve(self.0.quest()?, Method::Auto, budget).outcome {
            Outcome::Tour(tour) => Ok(tour.into_squares()),
            Outcome::Impossible(reason) => Err(reason.into()),
            Outcome::Unknown(unknown) => Err(unknown.into()),
        }
    }

    fn checked(&self, squares: &[Square]) -> Checked {
        knight::check(&self.0.board, Some(self.0.start), self.0.finish, squares)
    }

    /// The start, and the jumps that are legal.
    fn path(&self, jumps: &[Square]) -> Vec<Square> {
        let mut squares = [&[self.0.start], jumps].concat();
        squares.truncate(self.checked(&squares).legal);
        squares
    }
}

impl Rules for Jumps<'_> {
    fn begin(&self) -> Attempt {
        Attempt::Jumps(Vec::new())
    }

    fn position(&self, attempt: &Attempt, scene: Scene) -> Position {
        let Attempt::Jumps(jumps) = attempt else { return scene.into() };
        let path = self.path(jumps);
        let onward =
            |&from: &Square| knight::jumps_from(&self.0.board, from).map(move |to| (from, to));
        let is_legal =
            |&(_, to): &(_, _)| self.checked(&[&path, &[to][..]].concat()).legal > path.len();
        let options: Vec<_> = path.last().into_iter().flat_map(onward).filter(is_legal).collect();
        let (tone, standing) = match self.checked(&path).finding {
            Finding::Unfinished { visited, total } if options.is_empty() => {
                (Tone::No, message!("knight-no-jump-left", visited, total))
            }
            Finding::Unfinished { visited, total } => {
                (Tone::Plain, message!("knight-so-far", visited, total))
            }
            finding @ Finding::Complete { .. } => (Tone::Yes, finding.message()),
            _ => (Tone::No, message!("knight-wrong-finish")),
        };
        let standing = Some(Summary::new(tone, standing, Spelling::default()));
        Position { options, standing, ..scene.along(path).into() }
    }

    fn play(&self, attempt: &Attempt, step: Step) -> Result<Attempt, Refusal> {
        let (Attempt::Jumps(jumps), Step::Jump(to)) = (attempt, step) else {
            return Err(step.of_another_game());
        };
        let mut squares = self.path(jumps);
        squares.push(to);
        match self.checked(&squares) {
            Checked { legal, .. } if legal == squares.len() => {
                Ok(Attempt::Jumps(squares.split_off(1)))
            }
            Checked { finding, .. } => Err(finding.into()),
        }
    }
}

impl Solver for Jumps<'_> {
    /// All tours are equally long, so this needs no search.
    fn minimum(&self, _: &mut Budget) -> Result<usize, Refusal> {
        Ok(self.0.board.free_count() - 1)
    }

    fn solution(&self, budget: &mut Budget) -> Result<Attempt, Refusal> {
        Ok(Attempt::Jumps(self.tour(budget)?.split_off(1)))
    }

    fn check(&self, attempt: &Attempt, _: usize, _: &mut Budget) -> Result<Assessment, Refusal> {
        let Attempt::Jumps(jumps) = attempt else { return Ok(Assessment::of_another_game()) };
        let squares = [&[self.0.start], &jumps[..]].concat();
        Ok(assessed(self.checked(&squares), squares))
    }

    fn vet(&self, _: usize, budget: &mut Budget) -> Result<Message, Refusal> {
        let squares = self.tour(budget)?.len();
        worth_setting(squares > 1).map(|()| message!("knight-fit", squares))
    }
}

impl Written for Jumps<'_> {
    fn written_solution(&self, budget: &mut Budget) -> Result<String, Refusal> {
        Ok(numbered(&self.tour(budget)?, &self.0.board))
    }

    fn check_written(&self, text: &str, _: usize) -> Result<Assessment, InputError> {
        // With no method to follow there is no search, and so nothing to refuse.
        Ok(assessed_text(self.0, text, None, &mut Budget::untimed())
            .unwrap_or_else(|Refusal(reason)| Assessment::new(None, reason)))
    }
}

/// The assessment of a pasted text, which is that of its worst tour.
pub fn assessed_text(
    puzzle: &Puzzle,
    text: &str,
    follows: Option<Follows>,
    budget: &mut Budget,
) -> Result<Assessment, Refusal> {
    let answers = match knight::read_answers(text, Some(&puzzle.board)) {
        Ok(answers) => answers,
        Err(error) => return Ok(Assessment::unreadable(error)),
    };
    let judged = knight::judge(answers, Some(puzzle.start), puzzle.finish, follows, budget)?;
    let (remark, read_as) = (judged.message(), Some(judged.read_as.message()));
    let is_misnumbered = matches!(judged.checked.finding, Finding::Misnumbered(_));
    let stray = judged.answer.stray(puzzle.start).filter(|_| is_misnumbered);
    let assessment = assessed(judged.checked, judged.answer.squares);
    let wrong = stray.map_or(assessment.wrong, |stray| vec![stray]);
    Ok(Assessment { remark, read_as, wrong, ..assessment })
}

pub fn assessed(Checked { finding, legal, .. }: Checked, mut squares: Vec<Square>) -> Assessment {
    squares.truncate(legal);
    let verdict = Some(finding.verdict());
    // Two wrong squares are drawn as a jump, and nobody made the one back to the start.
    let wrong = match finding {
        Finding::NotClosed { last, .. } => vec![last],
        _ => finding.squares(),
    };
    Assessment { wrong, ..Assessment::of_path(verdict, finding.message(), squares) }
}

impl Coach for Jumps<'_> {
    fn advice(
        &self,
        _: &Attempt,
        assessment: &Assessment,
        _: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        let path =
            if assessment.squares.is_empty() { &[self.0.start] } else { &assessment.squares[..] };
        advise(&Path { quest: self.0.quest()?, path }, assessment, budget)
    }
}

struct Path<'a> {
    quest: Quest<'a>,
    path: &'a [Square],
}

impl Replay for Path<'_> {
    fn steps(&self) -> usize {
        self.path.len() - 1
    }

    fn outlook(
        &self,
        steps: usize,
        instead: bool,
        budget: &mut Budget,
    ) -> Result<Outlook, Refusal> {
        match knight::complete(self.quest, &self.path[..=steps], budget) {
            Outcome::Tour(tour) => Ok(Outlook::Good {
                praise: message!("knight-on-track"),
                next: tour
                    .squares()
                    .get(steps + 1)
                    .map(|&to| Hint::good_move(self.path[steps], to, instead)),
            }),
            Outcome::Impossible(reason) if steps == 0 => {
                Err(message!("knight-no-tour", reason).into())
            }
            Outcome::Impossible(reason) => {
                let squares = reason.picture(self.quest).marked;
                Ok(Outlook::Lost(Hint::new(message!("knight-tour-lost", reason), squares)))
            }
            Outcome::Unknown(unknown) => Err(unknown.into()),
        }
    }

    fn blame(&self, step: usize) -> Hint {
        // The start is move 1, so the first jump is move 2.
        Hint::wrong_move(step + 2, self.path[step], self.path[step + 1])
    }
}
