//! Counts and estimates, as the page shows them.

use serde::Serialize;

pub(crate) use super::count::Samples;
use super::count::{Sampler, Story, count_finishing, is_narrow};
use super::{Estimate, Finish, NoEstimate, Puzzle, Unknown, check};
use crate::board::{Spelling, Square, Verdict};
use crate::budget::Budget;
use crate::game::{Refusal, Setup, Summary, Tone};
use crate::message::{Spelled, ToMessage, message};
use crate::view::Scene;

/// A count that needs more memory than this takes long enough to notice.
const LITTLE_MEMORY: usize = 2 << 20;
/// One call takes samples until they have settled about this many squares.
const SQUARES_A_CALL: usize = 128;

fn start(puzzle: &Puzzle, from_start: bool) -> Option<Square> {
    from_start.then_some(puzzle.start)
}

fn summary(puzzle: &Puzzle, tone: Tone, subject: impl ToMessage) -> Summary {
    Summary::new(tone, subject.message(), Spelling::chess(puzzle.board.size()))
}

pub fn exactly(puzzle: &Puzzle, from_start: bool, budget: &mut Budget) -> Summary {
    match count_finishing(&puzzle.board, start(puzzle, from_start), puzzle.finish, budget) {
        Ok(count) => summary(puzzle, Tone::Yes, count.of_tours(puzzle.finish == Finish::Closed)),
        Err(gave_up) => summary(puzzle, Tone::Unknown, gave_up),
    }
}

/// What is known without a wait.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AtOnce {
    pub count: Option<Summary>,
    /// Whether a count that is given all the memory is likely to succeed.
    pub may_fit: bool,
}

pub fn at_once(puzzle: &Puzzle, from_start: bool, budget: Budget) -> AtOnce {
    let budget = &mut budget.with_memory(LITTLE_MEMORY);
    let count = Some(exactly(puzzle, from_start, budget)).filter(|count| count.tone == Tone::Yes);
    AtOnce { may_fit: count.is_some() || is_narrow(&puzzle.board, budget) == Ok(true), count }
}

/// An estimate in the making.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Estimating {
    pub summary: Summary,
    pub samples: Samples,
    /// The estimate is complete once these two are equal.
    pub taken: usize,
    pub wanted: usize,
    /// The interval's ends as multiples of the estimate, unless it is too wide to draw.
    pub range: Option<(f64, f64)>,
}

/// Adds a few samples to those so far. All the calls together take the samples that
/// [`super::estimate`] does. If none finishes a tour, the page offers the exact count instead.
pub fn estimate(
    puzzle: &Puzzle,
    from_start: bool,
    seed: u32,
    mut samples: Samples,
    budget: &mut Budget,
) -> Estimating {
    let mut still_wanted = None;
    let mut add_samples = || -> Result<Estimate, NoEstimate> {
        let board = &puzzle.board;
        let sampler = match Sampler::of(board, start(puzzle, from_start), puzzle.finish, budget)? {
            Ok(sampler) => sampler,
            Err(known) => return Ok(known),
        };
        // The first call takes enough for an interval, where that is quick.
        let squares = SQUARES_A_CALL * if samples.taken() == 0 { 3 } else { 1 };
        for _ in 0..(squares / board.free_count()).max(1) {
            if !sampler.has_all(&samples) {
                sampler.take(&mut samples, seed, budget)?;
            }
        }
        still_wanted = (!sampler.has_all(&samples)).then(|| sampler.samples());
        sampler.estimate(&samples).ok_or(NoEstimate::NoTourSampled)
    };
    let (summary, range) = match add_samples() {
        Ok(it) => {
            let range = || (it.low.share_of(it.tours), 1.0 / it.tours.share_of(it.high));
            (summary(puzzle, Tone::Plain, it), (!it.is_rough && it.samples > 0).then(range))
        }
        Err(why) => (summary(puzzle, Tone::Unknown, why), None),
    };
    let taken = samples.taken();
    Estimating { summary, samples, taken, wanted: still_wanted.unwrap_or(taken), range }
}

/// A small sample, in words and on the board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Told {
    pub scene: Option<Scene>,
    /// The sentences before and after the draws.
    pub before: Vec<Spelled>,
    pub after: Vec<Spelled>,
    /// Each square at which the tour on the board was kept with a chance of 1 in so many.
    pub draws: Vec<(String, f64)>,
}

pub fn tell(
    puzzle: &Puzzle,
    from_start: bool,
    seed: u32,
    spelling: Spelling,
    budget: &mut Budget,
) -> Result<Told, Refusal> {
    let (board, start) = (&puzzle.board, start(puzzle, from_start));
    let story = match Sampler::of(board, start, puzzle.finish, budget)? {
        Ok(sampler) => sampler.story(puzzle.start, seed, budget)?,
        Err(_) => None,
    };
    let Some(Story { room, finished, both_ways, total, mut tour, draws, stands_for }) = story
    else {
        let before = vec![message!("knight-sample-none").spelled(spelling)];
        return Ok(Told { scene: None, before, after: Vec::new(), draws: Vec::new() });
    };
    if tour.first().copied() == puzzle.end() {
        tour.reverse();
    }
    if check(board, start, puzzle.finish, &tour).finding.verdict() != Verdict::Correct {
        return Err(Unknown::FailedCheck.into());
    }
    let mut scene = puzzle.scene().along(tour);
    scene.moves.closed = puzzle.finish == Finish::Closed;
    let luck = match draws.len() {
        0 => message!("knight-sample-no-draws"),
        draws => message!("knight-sample-draws", draws, tours = stands_for),
    };
    let before = [message!("knight-sample-shown", room), luck];
    let after = both_ways.then(|| message!("knight-sample-both-ways")).into_iter();
    let after = after.chain([message!("knight-sample-total", finished, tours = total)]);
    Ok(Told {
        scene: Some(scene),
        before: before.iter().map(|it| it.spelled(spelling)).collect(),
        after: after.map(|it| it.spelled(spelling)).collect(),
        draws: draws
            .into_iter()
            .map(|(at, luck)| (spelling.square(at).to_string(), luck))
            .collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Size};

    fn puzzle(rows: usize, columns: usize, finish: Finish) -> Puzzle {
        let board = Board::open(Size::new(rows, columns).unwrap());
        Puzzle { finish, ..Puzzle::new(board, Square::new(0, 0)) }
    }

    #[test]
    fn a_few_samples_at_a_time_make_the_same_estimate() {
        let (puzzle, budget) = (puzzle(6, 6, Finish::Closed), &mut Budget::untimed());
        let mut so_far = estimate(&puzzle, false, 7, Samples::default(), budget);
        assert!(so_far.taken < so_far.wanted);
        while so_far.taken < so_far.wanted {
            so_far = estimate(&puzzle, false, 7, so_far.samples, budget);
        }
        let whole = crate::knight::estimate(&puzzle.board, None, puzzle.finish, 7, budget).unwrap();
        assert_eq!(so_far.summary.headline, summary(&puzzle, Tone::Plain, whole).headline);
    }

    #[test]
    fn a_told_sample_shows_a_checked_tour() {
        let ends = [(7, 0), (0, 1), (4, 3), (7, 6)].map(|end| Finish::At(end.into()));
        for finish in [Finish::Anywhere, Finish::Closed].into_iter().chain(ends) {
            for (seed, from_start) in (0..10).zip([true, false].into_iter().cycle()) {
                let (puzzle, budget) = (puzzle(8, 9, finish), &mut Budget::untimed());
                let told = tell(&puzzle, from_start, seed, Spelling::default(), budget);
                assert!(told.is_ok_and(|told| told.scene.is_some()), "{finish:?} {seed}");
            }
        }
    }
}
