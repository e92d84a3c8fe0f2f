//! Hints for the position as it stands: can it still be finished at best, where did it go wrong,
//! and what is a good next move?
//!
//! Once the best is out of reach it stays so. The first wrong step can therefore be found by
//! halving, with a few calls to the solver and not one for every step.

use super::{Assessment, Attempt, Refusal, Solver};
use crate::board::Square;
use crate::budget::Budget;
use crate::message::{Message, message};

/// A game's hints.
pub trait Coach: Solver {
    /// Advice on the legal part of an attempt that is not yet correct, most often by [`advise`].
    ///
    /// With none, the hint is the checker's own remark.
    fn advice(
        &self,
        attempt: &Attempt,
        assessment: &Assessment,
        best: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal>;
}

/// One step of a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub remark: Message,
    /// The squares to ring.
    pub squares: Vec<Square>,
    pub arrow: Option<(Square, Square)>,
    /// How many of the attempt's steps to keep, if the hint is to go back.
    pub keep: Option<usize>,
    /// The step that it blames, as a teacher is told of it.
    pub mistake: Option<Message>,
}

impl Hint {
    pub fn new(remark: Message, squares: Vec<Square>) -> Self {
        Self { remark, squares, arrow: None, keep: None, mistake: None }
    }

    pub fn blaming(self, mistake: Message) -> Self {
        Self { mistake: Some(mistake), ..self }
    }

    pub fn saying(remark: Message) -> Self {
        Self::new(remark, Vec::new())
    }

    pub fn pointing(remark: Message, from: Square, to: Square) -> Self {
        Self { arrow: Some((from, to)), ..Self::saying(remark) }
    }

    /// A move that keeps to the best. With `instead`, it comes after going back.
    pub fn good_move(from: Square, to: Square, instead: bool) -> Self {
        Self::pointing(message!("hint-good-move", from, to, instead), from, to)
    }

    /// Blames the move that the board shows as number `step`.
    pub fn wrong_move(step: usize, from: Square, to: Square) -> Self {
        Self::new(message!("hint-wrong-move", step, from, to), vec![from, to]).blaming(message!(
            "mistake-move",
            from,
            to
        ))
    }
}

/// How things stand after some of an attempt's steps.
pub enum Outlook {
    /// The best is within reach, as `praise` says, by the `next` move unless it has been reached.
    Good { praise: Message, next: Option<Hint> },
    /// It is not, for this reason.
    Lost(Hint),
}

impl Outlook {
    /// The outlook of a position from which the fewest moves in all are `possible`.
    pub fn by_moves(possible: usize, best: usize, next: Option<Hint>) -> Self {
        if possible > best {
            Self::Lost(Hint::saying(message!("hint-off-track", possible, best)))
        } else {
            Self::Good { praise: message!("hint-on-track", best), next }
        }
    }
}

/// The legal steps of an attempt, and a solver to ask about them.
pub trait Replay {
    fn steps(&self) -> usize;
    /// The outlook after the first `steps` steps. With `instead`, others came after them.
    fn outlook(&self, steps: usize, instead: bool, budget: &mut Budget)
    -> Result<Outlook, Refusal>;
    /// The hint that blames a step, counted from 0.
    fn blame(&self, step: usize) -> Hint;
}

/// The steps of a hint. An attempt that goes on to an illegal step gets no praise.
pub fn advise(
    replay: &dyn Replay,
    assessment: &Assessment,
    budget: &mut Budget,
) -> Result<Vec<Hint>, Refusal> {
    let is_illegal = assessment.is_illegal();
    let why = match replay.outlook(replay.steps(), is_illegal, budget)? {
        Outlook::Good { praise, next } => {
            return Ok((!is_illegal)
                .then(|| Hint::saying(praise))
                .into_iter()
                .chain(next)
                .collect());
        }
        Outlook::Lost(why) => why,
    };
    let Outlook::Good { mut next, .. } = replay.outlook(0, true, budget)? else {
        return Ok(vec![why]);
    };
    let (mut good, mut lost) = (0, replay.steps());
    while lost - good > 1 {
        let middle = good.midpoint(lost);
        match replay.outlook(middle, true, budget)? {
            Outlook::Good { next: hint, .. } => (good, next) = (middle, hint),
            Outlook::Lost(_) => lost = middle,
        }
    }
    let going_back = [replay.blame(good)].into_iter().chain(next);
    Ok([why].into_iter().chain(going_back.map(|hint| Hint { keep: Some(good), ..hint })).collect())
}
