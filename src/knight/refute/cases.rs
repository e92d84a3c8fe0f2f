//! Proof by cases: either this jump is made or it is not.
//!
//! Each answer forces more jumps. Where those lead to trouble, the case is closed. Where they do
//! not, another jump is asked about. Any order of asking ends in a proof, but a pupil can follow
//! only a short one. So the few jumps that decide the most are each tried, and the proof with the
//! fewest cases is kept. The work is bounded, whatever the budget.

use super::forced::Argument;
use crate::budget::{GaveUp, Meter};
use crate::knight::graph::Graph;
use crate::knight::reason::Found;
use crate::knight::{Case, Obstacle, Reason, Supposed};

/// The most free squares, and the most cases, that are worth stepping through.
pub const MOST_SQUARES: usize = 100;
const MOST_CASES: usize = 24;
/// How many jumps are tried at each question, and how much work may go into trying them.
const BREADTH: usize = 4;
const MOST_WORK: u64 = 2_000_000;

/// A short proof by cases, for a quest that is known to have no tour.
pub(super) fn split(graph: &Graph, meter: &mut Meter) -> Found {
    if graph.squares().nth(MOST_SQUARES).is_some() {
        return Ok(None);
    }
    let mut prover = Prover { graph, last_work: meter.done() + MOST_WORK, meter };
    let mut best: Option<Vec<Case>> = None;
    for breadth in 1..=BREADTH {
        let most = best.as_ref().map_or(MOST_CASES, |cases| cases.len() - 1);
        best = prover.prove(&[], most, breadth)?.or(best);
    }
    Ok(best.and_then(|cases| {
        let (one, other) = cases.first()?.supposed.first()?.jump;
        Some(Reason::new(Obstacle::Cases { cases }, vec![one, other]))
    }))
}

struct Prover<'a, 'm, 'b> {
    graph: &'a Graph,
    meter: &'a mut Meter<'m, 'b>,
    last_work: u64,
}

impl Prover<'_, '_, '_> {
    /// At most `most` cases that rule out all that is `supposed`, trying `breadth` jumps at each turn.
    fn prove(
        &mut self,
        supposed: &[Supposed],
        mut most: usize,
        breadth: usize,
    ) -> Result<Option<Vec<Case>>, GaveUp> {
        let argument = Argument::new(self.graph, supposed, self.meter)?;
        if let Some(reason) = argument.trouble() {
            return Ok(Some(vec![Case { supposed: supposed.to_vec(), reason }]));
        }
        if most < 2 || self.meter.done() > self.last_work {
            return Ok(None);
        }
        let mut best = None;
        for [made, not_made] in self.questions(&argument, supposed)?.into_iter().take(breadth) {
            let Some(mut cases) = self.prove(&made, most - 1, breadth)? else { continue };
            let Some(others) = self.prove(&not_made, most - cases.len(), breadth)? else {
                continue;
            };
            cases.extend(others);
            (most, best) = (cases.len() - 1, Some(cases));
            if most < 2 {
                break;
            }
        }
        Ok(best)
    }

    /// Both answers about each undecided jump, the jumps that leave the least to do first.
    fn questions(
        &mut self,
        argument: &Argument,
        supposed: &[Supposed],
    ) -> Result<Vec<[Vec<Supposed>; 2]>, GaveUp> {
        let mut questions = Vec::new();
        for (one, other) in argument.undecided() {
            let jump = (self.graph.square(one), self.graph.square(other));
            let answers = [true, false].map(|made| [supposed, &[Supposed { jump, made }]].concat());
            questions
                .push((self.left_to_do(&answers[0])? + self.left_to_do(&answers[1])?, answers));
        }
        questions.sort_by_key(|&(left_to_do, _)| left_to_do);
        Ok(questions.into_iter().map(|(_, answers)| answers).collect())
    }

    /// A guess at the work of ruling out what is `supposed`. It grows fast with the undecided jumps.
    fn left_to_do(&mut self, supposed: &[Supposed]) -> Result<u64, GaveUp> {
        let argument = Argument::new(self.graph, supposed, self.meter)?;
        let undecided = argument.undecided().count() as u64;
        Ok(if argument.trouble().is_some() { 0 } else { (undecided + 1).pow(3) })
    }
}
