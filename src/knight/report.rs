//! The knight's answers in a sentence, with the tour or the picture of a reason.

use serde::Serialize;

use super::write::readably_numbered;
use super::{Case, Obstacle, Reason, Supposed, disproof, read_answers, refute, solve};
use super::{Count, Effort, Finish, Method, Outcome, Picture, Puzzle, Quest, Solution, Unknown};
use crate::board::{Grid, Spelling, Square};
use crate::budget::Budget;
use crate::game::{Conclusion, Playground, Report, Setup, Status, Summary, Tone};
use crate::message::{Message, Spelled, ToMessage, message, ungrouped};
use crate::view::{Layer, Mark, Scene, grid_text};

impl Playground for Puzzle {
    /// The puzzle's own method is not tried if there is a quick proof that none finds a tour.
    fn solve(&self, spelling: Spelling, budget: &mut Budget) -> Report {
        let quest = match self.quest() {
            Ok(quest) => quest,
            Err(error) => return Report::new(Summary::of(&error, spelling), self.scene()),
        };
        let reason =
            (self.method != Method::Auto).then(|| disproof(quest, Effort::Moment)).flatten();
        let solution = match reason {
            Some(reason) => Solution { outcome: Outcome::Impossible(reason), placements: None },
            None => solve(quest, self.method, budget),
        };
        let mut report = Report::new(Summary::of(&solution, spelling), self.scene());
        let (path, keys) = match solution.outcome {
            Outcome::Tour(tour) => {
                report.scene.moves.closed = tour.is_closed() && self.finish == Finish::Closed;
                (tour.into_squares(), vec![message!("knight-key-checked")])
            }
            Outcome::Unknown(Unknown::Stuck { path, .. }) => (path, Vec::new()),
            Outcome::Unknown(_) => return report,
            Outcome::Impossible(Reason { obstacle: Obstacle::Cases { .. }, squares, .. }) => {
                report.scene.layers.push(Layer::new(Mark::Stretch, squares));
                (
                    Vec::new(),
                    [vec![message!("knight-key-cases")], key_to_forced(self.finish)].concat(),
                )
            }
            Outcome::Impossible(reason) => {
                (Vec::new(), draw_reason(&reason, quest, self.finish, &mut report.scene))
            }
        };
        report.numbered = readably_numbered(&path, &self.board);
        report.explanation = keys.iter().map(|key| key.spelled(spelling)).collect();
        Report { scene: report.scene.along(path), ..report }
    }

    fn preview(&self, spelling: Spelling, budget: &mut Budget) -> Report {
        match (Self { method: Method::Auto, ..self.clone() }).solve(spelling, budget) {
            Report { tone: Tone::Yes, .. } => Report::new(
                Summary::new(Tone::Yes, message!("knight-solvable"), spelling),
                self.scene(),
            ),
            report => report,
        }
    }

    fn board_of_answer(&self, text: &str) -> Option<(Grid, Square)> {
        let answers =
            read_answers(text, Some(&self.board)).or_else(|_| read_answers(text, None)).ok()?;
        let answer = answers.tours().first()?;
        let start = answer.board.require_free(*answer.squares.first()?).ok()?;
        Some((answer.board.blocked().clone(), start))
    }

    fn input(&self) -> String {
        grid_text(self.grid(), self.ground())
    }

    fn generated(&self, seed: u32) -> Message {
        message!(
            "knight-generated",
            seed = ungrouped(seed),
            size = self.board.size(),
            start = self.start
        )
    }
}

/// One case of a reason, as the page shows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DrawnCase {
    pub scene: Scene,
    pub supposed: Vec<Spelled>,
    pub trouble: Spelled,
}

/// The cases of the reason why `puzzle` has no tour, if it has such a reason.
pub fn drawn_cases(puzzle: &Puzzle, spelling: Spelling, budget: &mut Budget) -> Vec<DrawnCase> {
    let is_small = puzzle.board.free_count() <= refute::MOST_SQUARES_FOR_CASES;
    let Some(quest) = puzzle.quest().ok().filter(|_| is_small) else { return Vec::new() };
    let Outcome::Impossible(Reason { obstacle: Obstacle::Cases { cases }, .. }) =
        solve(quest, Method::Auto, budget).outcome
    else {
        return Vec::new();
    };
    let draw = |Case { supposed, reason }: Case| {
        let mut scene = puzzle.scene();
        scene.layers.extend(supposed.iter().map(|&Supposed { jump: (one, other), made }| {
            Layer::new(if made { Mark::Stretch } else { Mark::Ghost }, vec![one, other])
        }));
        draw_reason(&reason, quest, puzzle.finish, &mut scene);
        let supposed = supposed.iter().map(|it| it.message().spelled(spelling)).collect();
        DrawnCase { scene, supposed, trouble: reason.message().spelled(spelling) }
    };
    cases.into_iter().map(draw).collect()
}

/// Adds a reason's marks to `scene`, and gives the key to them.
fn draw_reason(reason: &Reason, quest: Quest, finish: Finish, scene: &mut Scene) -> Vec<Message> {
    let Picture { marked, groups, jumps } = reason.picture(quest);
    let used = [
        (vec![message!("knight-key-rings")], !marked.is_empty()),
        (vec![message!("knight-key-groups")], !groups.is_empty()),
        (vec![message!("knight-key-pieces")], matches!(reason.obstacle, Obstacle::Pieces { .. })),
        (key_to_forced(finish), !jumps.is_empty()),
    ];
    let numbered = groups
        .into_iter()
        .zip(1..)
        .flat_map(|(group, number)| group.into_iter().map(move |square| (square, number)));
    scene.layers.extend([
        Layer::valued(Mark::Group, numbered),
        Layer::joining(Mark::Link, &jumps),
        Layer::new(Mark::Ring, marked),
    ]);
    used.into_iter().filter(|&(_, is_used)| is_used).flat_map(|(keys, _)| keys).collect()
}

fn key_to_forced(finish: Finish) -> Vec<Message> {
    let last = (finish == Finish::Anywhere).then(|| message!("knight-key-last-square"));
    [message!("knight-key-forced-jumps")].into_iter().chain(last).collect()
}

impl Conclusion for Solution {
    fn status(&self) -> Status {
        match self.outcome {
            Outcome::Tour(_) => Status::Yes,
            Outcome::Impossible(_) => Status::No,
            Outcome::Unknown(_) => Status::Unknown,
        }
    }
}

impl ToMessage for Solution {
    fn message(&self) -> Message {
        match &self.outcome {
            Outcome::Tour(tour) => {
                let (squares, closed) = (tour.squares().len(), tour.is_closed());
                match self.placements {
                    None => message!("knight-tour", squares, closed),
                    Some(placements) => message!("knight-tour-found", squares, closed, placements),
                }
            }
            Outcome::Impossible(reason) => message!("knight-no-tour", reason = reason.message()),
            Outcome::Unknown(unknown) => unknown.message(),
        }
    }
}

impl Count {
    /// Says that there are this many tours, or `closed` ones.
    pub(crate) fn of_tours(&self, closed: bool) -> Message {
        if closed {
            message!("knight-closed-tours", count = self)
        } else {
            message!("knight-tours", count = self)
        }
    }
}
