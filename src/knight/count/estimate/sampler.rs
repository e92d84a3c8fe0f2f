//! Taking samples: sweeping the board with a crowd that is kept small.

use serde::{Deserialize, Serialize};

use super::crowd::Crowd;
use super::promise::{Stage, stages};
use super::story::{Story, ancestry, in_order};
use super::{Estimate, NoEstimate, Roughly};
use crate::board::Square;
use crate::budget::{Budget, GaveUp, Meter, Work};
use crate::knight::count::frontier::Frontier;
use crate::knight::count::sweep;
use crate::knight::count::tours::Tours;
use crate::knight::jumps_from;
use crate::random::Random;

/// The half-built tours that a sample has room for.
const ROOM: usize = 4096;
/// The same for a sample that is told as a story, and how many such samples may come to nothing.
const STORY_ROOM: usize = 100;
const STORY_TRIES: usize = 30;
/// The samples times the squares, which makes a few seconds, and the bounds on the samples.
const WORK: usize = 3072;
const SAMPLES: (usize, usize) = (16, 48);

/// The samples so far. The page hands them back with each call for more.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Samples {
    totals: Vec<Roughly>,
    /// Whether the first drew no lots, so that every other would be the same.
    whole: bool,
}

impl Samples {
    pub fn taken(&self) -> usize {
        self.totals.len()
    }
}

/// What one sweep came to.
struct Sample {
    total: Roughly,
    finished: usize,
    /// Whether it never had to draw lots, and so met every tour.
    is_whole: bool,
    /// The stage and the member that finished the first tour.
    first: Option<(usize, usize)>,
}

/// All that the samples of one board share.
pub(crate) struct Sampler<'a> {
    tours: Tours<'a>,
    slots: usize,
    stages: Vec<Stage>,
    pub(super) room: usize,
}

impl<'a> Sampler<'a> {
    pub(super) fn new(tours: Tours<'a>, budget: &mut Budget) -> Result<Self, GaveUp> {
        let slots = tours.plan().width(budget)?;
        let stages = stages(&tours, slots, &mut Meter::new(budget, Work::Heavy))?;
        Ok(Self { tours, slots, stages, room: ROOM })
    }

    /// How many samples make a whole estimate. Stopping when they happen to agree would bias it.
    pub fn samples(&self) -> usize {
        (WORK / self.stages.len()).clamp(SAMPLES.0, SAMPLES.1)
    }

    pub fn has_all(&self, samples: &Samples) -> bool {
        samples.whole || samples.taken() >= self.samples()
    }

    /// Adds one to `samples`. It depends only on `seed` and its own place among them.
    pub fn take(
        &self,
        samples: &mut Samples,
        seed: u32,
        budget: &mut Budget,
    ) -> Result<(), GaveUp> {
        let number = samples.taken();
        let random = Random::new(Random::new(u64::from(seed) << 32 | number as u64).bits());
        let sample = self.sweep(self.room, random, number, budget, |_| {})?;
        samples.totals.push(sample.total);
        samples.whole = sample.is_whole;
        Ok(())
    }

    /// What `samples` say, unless they met no tour though there may be one.
    pub fn estimate(&self, Samples { totals, whole }: &Samples) -> Option<Estimate> {
        match totals[..] {
            [all] if *whole => Some(Estimate::known(all, self.tours.closed)),
            _ => Estimate::from_samples(totals, self.ceiling(), self.tours.closed),
        }
    }

    /// Where tours are too rare for any sample to meet one, the states may be few enough to count.
    pub(super) fn count_instead(&self, budget: &mut Budget) -> Result<Estimate, NoEstimate> {
        match sweep::count(&self.tours, budget) {
            Ok(count) => Ok(Estimate::known(Roughly::from(&count), self.tours.closed)),
            Err(GaveUp::OutOfMemory { .. }) => Err(NoEstimate::NoTourSampled),
            Err(gave_up) => Err(gave_up.into()),
        }
    }

    /// A small sample that finishes a tour. A closed one is told from `start`.
    pub fn story(
        &self,
        start: Square,
        seed: u32,
        budget: &mut Budget,
    ) -> Result<Option<Story>, GaveUp> {
        let mut seeds = Random::new(seed.into());
        for _ in 0..STORY_TRIES {
            let (random, mut crowds) = (Random::new(seeds.bits()), Vec::new());
            let sample = self.sweep(STORY_ROOM, random, 0, budget, |it| crowds.push(it.clone()))?;
            let Sample { total, finished, first: Some((stage, member)), .. } = sample else {
                continue;
            };
            let (frontier, given) = (self.frontier(), &self.tours.given);
            let links = ancestry(&crowds[..=stage], member, &self.stages, &frontier, given);
            let lucky = links.iter().filter(|link| link.luck > 1.0 + 1e-9);
            return Ok(Some(Story {
                room: STORY_ROOM,
                finished,
                both_ways: self.tours.both_ways,
                total,
                tour: in_order(&links, &self.tours, start),
                draws: lucky.map(|link| (link.square, link.luck)).collect(),
                stands_for: crowds[stage].unit.times(crowds[stage].members[member].weight),
            }));
        }
        Ok(None)
    }

    fn frontier(&self) -> Frontier {
        Frontier::new(self.slots, self.tours.closed)
    }

    /// Takes sample `number`, and lets `see` the crowd before each stage.
    fn sweep(
        &self,
        room: usize,
        mut random: Random,
        number: usize,
        budget: &mut Budget,
        mut see: impl FnMut(&Crowd),
    ) -> Result<Sample, GaveUp> {
        let mut frontier = self.frontier();
        // There are two crowds, and a member has at most ten successors.
        budget.afford(2 * 10 * room * (8 * frontier.words() + 24))?;
        let mut crowd = Crowd::new(frontier.first(self.tours.loose_ends));
        let mut next = crowd.clone();
        let mut sample = Sample { total: Roughly::ZERO, finished: 0, is_whole: true, first: None };
        for (at, stage) in self.stages.iter().enumerate() {
            let (squares, mut weight) = (self.stages.len(), 0.0);
            budget
                .report((number * squares + at) as u64, Some((self.samples() * squares) as u64))?;
            see(&crowd);
            next.grow(&crowd, stage, &mut frontier, |member| {
                weight += crowd.members[member].weight;
                sample.finished += 1;
                sample.first.get_or_insert((at, member));
            });
            let directions = if self.tours.both_ways { 2.0 } else { 1.0 };
            sample.total = sample.total.plus(crowd.unit.times(weight * directions));
            sample.is_whole &= next.members.len() <= room;
            next.thin(room, &mut random);
            if at % 4 == 3 {
                next.rescale();
            }
            if next.members.is_empty() {
                break;
            }
            std::mem::swap(&mut crowd, &mut next);
        }
        Ok(sample)
    }

    /// No fewer than the tours. The jumps at the squares of one colour are all of a tour's, each
    /// such square has one or two, and a path has two directions.
    fn ceiling(&self) -> Roughly {
        let board = self.tours.board;
        let squares = board.free_squares().filter(|square| square.has_corner_colour());
        let choices = squares.map(|square| jumps_from(board, square).count() as f64);
        choices.fold(Roughly::from(2), |product, jumps| product.times(jumps * (jumps + 1.0) / 2.0))
    }
}
