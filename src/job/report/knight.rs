//! Tours, the pictures of reasons, and the textbook's experiments.

use serde::Serialize;

use super::{Report, Said, Tone};
use crate::board::{InputError, Notation, Spelling, Square};
use crate::budget::Budget;
use crate::document::{KnightPuzzle, Puzzle};
use crate::job::request::quest;
use crate::job::summary::{Key, Summary};
use crate::job::{Failure, Request, Response, answer};
use crate::knight::{
    self, Effort, Finish, Method, Outcome, Picture, Quest, Search, Status, Trial, Unknown,
};
use crate::message::ToMessage;
use crate::view::{Layer, Mark, Scene};

/// A larger numbered board would not be read.
const LARGEST_NUMBERED: usize = 2500;

fn scene_of(puzzle: &KnightPuzzle) -> Scene {
    Scene::of(&Puzzle::Knight(puzzle.clone()))
}

/// The tour by the puzzle's own method, unless there is a quick proof that no method finds one.
pub(super) fn tour(puzzle: &KnightPuzzle, spelling: Spelling, budget: &mut Budget) -> Report {
    let doubted = quest(puzzle).ok().filter(|_| puzzle.method != Method::Auto);
    if let Some(reason) = doubted.and_then(|quest| knight::disproof(quest, Effort::Moment)) {
        let said = Said::new(Tone::No, &Summary::NoTour(&reason), spelling);
        let report = Report::new(said, scene_of(puzzle));
        return with_outcome(report, puzzle, Outcome::Impossible(reason), spelling);
    }
    let result = answer(Request::SolveKnight(puzzle), budget);
    let report = Report::new(Said::of(&result, spelling), scene_of(puzzle));
    match result {
        Ok(Response::Toured(solution)) => with_outcome(report, puzzle, solution.outcome, spelling),
        _ => report,
    }
}

fn with_outcome(
    mut report: Report,
    puzzle: &KnightPuzzle,
    outcome: Outcome,
    spelling: Spelling,
) -> Report {
    let (path, keys) = match outcome {
        Outcome::Tour(tour) => {
            report.scene.closed = tour.is_closed() && puzzle.finish == Finish::Closed;
            (tour.into_squares(), vec![Key::Checked])
        }
        Outcome::Unknown(Unknown::Stuck { path, .. }) => (path, Vec::new()),
        Outcome::Unknown(_) => return report,
        Outcome::Impossible(reason) => {
            let picture = quest(puzzle).map(|quest| reason.picture(quest)).unwrap_or_default();
            (Vec::new(), draw_reason(picture, &mut report.scene))
        }
    };
    if !path.is_empty() && puzzle.board.size().area() <= LARGEST_NUMBERED {
        let mut text = Vec::new();
        report.numbered = knight::write_numbered(&path, &puzzle.board, &mut text)
            .ok()
            .and(String::from_utf8(text).ok());
    }
    report.explanation = keys.iter().map(|key| key.message().spelled(spelling)).collect();
    Report { scene: report.scene.along(path), ..report }
}

/// Adds a reason's marks to `scene`, and gives the key to them.
fn draw_reason(Picture { marked, groups, jumps }: Picture, scene: &mut Scene) -> Vec<Key> {
    let used =
        [(Key::Rings, marked.len()), (Key::Groups, groups.len()), (Key::ForcedJumps, jumps.len())];
    let numbered = groups
        .into_iter()
        .zip(1..)
        .flat_map(|(group, number)| group.into_iter().map(move |square| (square, number)));
    scene.layers.extend([
        Layer::valued(Mark::Group, numbered),
        Layer::joining(Mark::Link, &jumps),
        Layer::new(Mark::Ring, marked),
    ]);
    used.into_iter().filter(|&(_, count)| count > 0).map(|(key, _)| key).collect()
}

/// A search that is being watched.
pub struct SearchShow {
    puzzle: KnightPuzzle,
    search: Search,
    status: Status,
}

/// A search at one moment.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchLook {
    pub scene: Scene,
    pub status: Status,
    pub placements: u64,
    pub back_ups: u64,
    pub reached: usize,
}

impl SearchShow {
    pub fn new(puzzle: KnightPuzzle) -> Result<Self, InputError> {
        let mut search = Search::new(quest(&puzzle)?, puzzle.method);
        Ok(Self { status: search.advance(0), search, puzzle })
    }

    /// Takes some steps, and says whether there are more.
    pub fn advance(&mut self, steps: u32) -> bool {
        self.status = self.search.advance(steps.into());
        self.status == Status::Running
    }

    pub fn look(&self) -> SearchLook {
        let (path, mut left) = (self.search.path(), self.puzzle.board.clone());
        for &square in &path {
            left.blocked_mut().set(square, true);
        }
        let onward = left.free_squares().map(|square| (square, self.search.onward(square).into()));
        let reached = path.len();
        let mut scene = scene_of(&self.puzzle).along(path);
        scene.layers.push(Layer::valued(Mark::Onward, onward));
        let (placements, back_ups) = (self.search.placements(), self.search.back_ups());
        SearchLook { scene, status: self.status, placements, back_ups, reached }
    }
}

pub fn trial(puzzle: &KnightPuzzle, most: u32, budget: &mut Budget) -> Result<Trial, Failure> {
    Ok(knight::trial(quest(puzzle)?, puzzle.method, most.into(), budget)?)
}

/// One method, run from every square.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Heat {
    pub scene: Scene,
    pub starts: usize,
    pub found: usize,
    /// The starts that are shown to have no tour, by any method.
    pub impossible: usize,
    /// The other starts that used up their placements.
    pub unfinished: usize,
    /// The first few others from which it sticks, and how many squares it gets to.
    pub stuck: Vec<(String, usize)>,
}

pub fn every_start(
    puzzle: &KnightPuzzle,
    most: u32,
    notation: Notation,
    budget: &mut Budget,
) -> Result<Heat, Failure> {
    let spelling = Spelling::new(puzzle.board.size(), notation);
    let starts: Vec<_> =
        puzzle.board.free_squares().filter(|&start| Some(start) != puzzle.end()).collect();
    let mut trials = Vec::new();
    for &start in &starts {
        budget.report(trials.len() as u64, Some(starts.len() as u64))?;
        let quest = Quest::new(&puzzle.board, Some(start), puzzle.finish)?;
        let mut trial = knight::trial(quest, puzzle.method, most.into(), &mut Budget::untimed())?;
        if trial.status != Status::Found && knight::disproof(quest, Effort::Blink).is_some() {
            trial.status = Status::Exhausted;
        }
        trials.push((start, trial));
    }
    let ending = |status| trials.iter().filter(move |(_, trial)| trial.status == status);
    let costs = ending(Status::Found).map(|(start, trial)| (*start, trial.placements as u32));
    let failed = trials.iter().filter(|(_, trial)| trial.status != Status::Found);
    let mut scene = scene_of(puzzle).marked(Mark::Cross, failed.map(|&(start, _)| start).collect());
    scene.layers.push(Layer::valued(Mark::Heat, costs));
    scene.path.0.clear();
    let name =
        |(start, trial): &(Square, Trial)| (spelling.square(*start).to_string(), trial.reached);
    Ok(Heat {
        scene,
        starts: starts.len(),
        found: ending(Status::Found).count(),
        impossible: ending(Status::Exhausted).count(),
        unfinished: ending(Status::Running).count(),
        stuck: ending(Status::Stuck).take(3).map(name).collect(),
    })
}

/// Many random walks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Walks {
    /// The longest of them.
    pub scene: Scene,
    /// How many visited each number of squares, up to the whole board.
    pub lengths: Vec<u32>,
    pub longest: usize,
    pub tours: u32,
    pub mean: f64,
}

pub fn random_walks(
    puzzle: &KnightPuzzle,
    seed: u32,
    walks: u32,
    budget: &mut Budget,
) -> Result<Walks, Failure> {
    let knight::Walks { mut lengths, tours, longest } =
        knight::random_walks(quest(puzzle)?, seed.into(), walks, budget)?;
    let all = puzzle.board.free_count();
    lengths.resize(all + 1, 0);
    let visited: u64 =
        lengths.iter().zip(0..).map(|(&count, length)| u64::from(count) * length).sum();
    let mean = visited as f64 / f64::from(walks.max(1));
    Ok(Walks {
        longest: longest.len(),
        scene: scene_of(puzzle).along(longest),
        lengths,
        tours,
        mean,
    })
}

pub fn count_tours(puzzle: &KnightPuzzle, from_start: bool, budget: &mut Budget) -> Said {
    let (start, closed) = (from_start.then_some(puzzle.start), puzzle.finish == Finish::Closed);
    let request = match puzzle.end() {
        Some(end) => Request::CountToursTo { board: &puzzle.board, start, end },
        None => Request::CountTours { board: &puzzle.board, start, closed },
    };
    Said::of(&answer(request, budget), Spelling::chess(puzzle.board.size()))
}
