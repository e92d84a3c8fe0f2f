//! Finding a tour or a reason. Neither leaves this file without passing a checker.

use serde::Serialize;

use super::exact::{self, Decision};
use super::graph::Graph;
use super::reason::without;
use super::{Finish, Method, Obstacle, Quest, Reason, Search, Status, check};
use super::{check_reason, construct, refute};
use crate::board::{Square, Verdict};
use crate::budget::{Budget, GaveUp, Meter, Work};

/// After this many placements, a search goes on only if a tour is not known to be impossible.
const PATIENCE: u64 = 1 << 25;

/// A tour that the checker has passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    squares: Vec<Square>,
    closed: bool,
}

impl Tour {
    /// Every free square, in the order visited.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The same squares, without a copy.
    pub fn into_squares(self) -> Vec<Square> {
        self.squares
    }

    /// Whether the tour ends one jump from its start.
    pub fn is_closed(&self) -> bool {
        self.closed
    }
}

/// Why there is neither a tour nor a proof that none exists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Unknown {
    /// Warnsdorff's rule has no move left.
    Stuck {
        /// The squares that it visited.
        #[serde(skip)]
        path: Vec<Square>,
        /// How many they are.
        visited: usize,
        /// How many squares are free.
        total: usize,
    },
    /// The checker refused the solver's answer, which is a bug in the solver.
    FailedCheck,
    /// The budget ran out.
    #[serde(untagged)]
    GaveUp(GaveUp),
}

/// The answer to a quest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Here is a tour.
    Tour(Tour),
    /// No tour exists.
    Impossible(Reason),
    /// A tour may or may not exist.
    Unknown(Unknown),
}

/// An outcome and its cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The tour, the reason, or neither.
    pub outcome: Outcome,
    /// For the two depth-first methods, how often the knight was placed after the start.
    pub placements: Option<u64>,
}

/// Looks for a tour by `method`.
///
/// ```
/// use boardwalk::board::{Board, Size};
/// use boardwalk::{Budget, knight};
///
/// let board = Board::open(Size::new(100, 100)?);
/// let quest = knight::Quest::new(&board, None, knight::Finish::Closed)?;
/// let solution = knight::solve(quest, knight::Method::Auto, &mut Budget::untimed());
/// assert!(matches!(solution.outcome, knight::Outcome::Tour(tour) if tour.is_closed()));
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn solve(quest: Quest, method: Method, budget: &mut Budget) -> Solution {
    let or_unknown = |gave_up| Outcome::Unknown(Unknown::GaveUp(gave_up));
    if method == Method::Auto {
        let outcome = auto(quest, &mut Meter::new(budget, Work::Heavy)).unwrap_or_else(or_unknown);
        return Solution { outcome, placements: None };
    }
    let cost = |search: &Search| (method != Method::Warnsdorff).then(|| search.placements());
    let mut search = Search::new(quest, method);
    let mut status = search.run(PATIENCE, budget);
    if let Ok(Status::Running) | Err(_) = status {
        if let Some(reason) = disproof(quest, Effort::Moment) {
            return Solution { outcome: Outcome::Impossible(reason), placements: cost(&search) };
        }
        status = status.and_then(|_| search.run(u64::MAX, budget));
    }
    let outcome = match status {
        Ok(Status::Found) => checked_tour(quest, search.path()),
        // The search has the proof, but `auto` may have a simpler one.
        Ok(Status::Exhausted) => auto(quest, &mut Meter::new(budget, Work::Heavy))
            .unwrap_or(Outcome::Impossible(Reason::new(Obstacle::Exhausted, Vec::new()))),
        Ok(Status::Stuck | Status::Running) => {
            let (path, total) = (search.path(), quest.board.free_count());
            Outcome::Unknown(Unknown::Stuck { visited: path.len(), total, path })
        }
        Err(gave_up) => or_unknown(gave_up),
    };
    Solution { outcome, placements: cost(&search) }
}

/// How much work a [`disproof`] may take, in reports to a budget. Each is a few milliseconds.
#[derive(Clone, Copy)]
pub enum Effort {
    /// For each of many quests.
    Blink = 4,
    /// For one quest.
    Moment = 64,
}

/// The reason that there is no tour, if `auto` finds one with so little effort.
pub fn disproof(quest: Quest, effort: Effort) -> Option<Reason> {
    let mut reports = 0..effort as u32;
    let mut budget = Budget::watched(|_| reports.next().is_some());
    match auto(quest, &mut Meter::new(&mut budget, Work::Heavy)) {
        Ok(Outcome::Impossible(reason)) => Some(reason),
        _ => None,
    }
}

/// Tries the cheapest things first: counting, the construction, a glance, the complete solver.
fn auto(quest: Quest, meter: &mut Meter) -> Result<Outcome, GaveUp> {
    if let Some(reason) = refute::by_counting(quest) {
        return Ok(checked_reason(quest, reason));
    }
    if quest.board.free_count() == 1 {
        return Ok(checked_tour(quest, vec![quest.start]));
    }
    if let Some(squares) = construct::tour(quest, meter)? {
        return Ok(checked_tour(quest, squares));
    }
    let graph = Graph::new(quest, meter)?;
    if let Some(reason) = refute::at_a_glance(quest, &graph, meter)? {
        return Ok(checked_reason(quest, reason));
    }
    let crowd = match exact::decide(&graph, &[], meter)? {
        Decision::Tour(squares) => return Ok(checked_tour(quest, squares)),
        Decision::Crowded(crowd) => crowd,
        Decision::Impossible => Vec::new(),
    };
    Ok(checked_reason(quest, refute::explain(quest, &graph, crowd, meter)))
}

/// Finishes the partial tour `prefix`, which begins with the start, or says why nothing can.
///
/// What is left is a quest of its own: from the knight's square, with holes where it has been.
pub fn complete(quest: Quest, prefix: &[Square], budget: &mut Budget) -> Outcome {
    let refuse = |obstacle, square| Outcome::Impossible(Reason::new(obstacle, vec![square]));
    let legal = check(quest.board, Some(quest.start), quest.finish, prefix).legal;
    if let Some(&square) = prefix.get(legal) {
        return refuse(Obstacle::BrokenPath { square }, square);
    }
    let Some((&head, behind @ [_, after_start @ ..])) = prefix.split_last() else {
        return solve(quest, Method::Auto, budget).outcome;
    };
    let (spent, finish) = match quest.finish {
        Finish::At(square) if behind.contains(&square) => {
            return refuse(Obstacle::EndVisited { square }, square);
        }
        Finish::Closed if quest.board.free_count() < 4 => {
            return solve(quest, Method::Auto, budget).outcome;
        }
        Finish::Closed => (after_start, Finish::At(quest.start)),
        finish => (behind, finish),
    };
    let board = without(quest.board, spent);
    match solve(Quest { board: &board, start: head, finish }, Method::Auto, budget).outcome {
        Outcome::Tour(rest) => {
            let mut squares = [behind, rest.squares()].concat();
            squares.truncate(quest.board.free_count());
            checked_tour(quest, squares)
        }
        Outcome::Impossible(reason) => {
            Outcome::Impossible(Reason { spent: spent.to_vec(), ..reason })
        }
        unknown => unknown,
    }
}

fn checked_tour(quest: Quest, squares: Vec<Square>) -> Outcome {
    let checked = check(quest.board, Some(quest.start), quest.finish, &squares);
    match checked.finding.verdict() {
        Verdict::Correct => Outcome::Tour(Tour { squares, closed: checked.closed }),
        _ => Outcome::Unknown(Unknown::FailedCheck),
    }
}

fn checked_reason(quest: Quest, reason: Reason) -> Outcome {
    if check_reason::holds(quest, &reason) {
        Outcome::Impossible(reason)
    } else {
        Outcome::Unknown(Unknown::FailedCheck)
    }
}
