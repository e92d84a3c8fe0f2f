//! From independent samples to an estimate and its 95% interval.
//!
//! The estimate is their mean. Samples are lopsided: most fall a little short, and a few are far
//! over. A run that happens to miss those has both a low mean and a small spread. So Student's
//! interval is taken as a factor either way, and its high end is raised by a further square term.
//!
//! Where a few samples carry most of the sum, their spread says little about those not yet seen.
//! The interval then rests on no spread at all. By Markov's inequality, an unbiased estimate is 20
//! times too large at most once in 20, which gives the low end. The high end is a proven ceiling.

use super::Roughly;

/// The samples must be as good as this many equal ones for their spread to be trusted.
const FEWEST_EFFECTIVE: f64 = 4.0;

/// A number of tours that is estimated, not counted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The estimate itself. Over all seeds, its mean is the true number.
    pub tours: Roughly,
    /// The low end of an interval that holds the true number for about 95% of seeds.
    pub low: Roughly,
    /// Its high end.
    pub high: Roughly,
    /// How many samples it rests on. It is 0 if the number came out exactly, with no lots drawn.
    pub samples: usize,
    /// Whether they disagree so much that the interval is a very wide one.
    pub is_rough: bool,
    /// Whether the tours are closed.
    pub closed: bool,
}

impl Estimate {
    /// What `samples` say of a number that is at most `ceiling`, if any of them met a tour.
    pub(super) fn from_samples(
        samples: &[Roughly],
        ceiling: Roughly,
        closed: bool,
    ) -> Option<Self> {
        let largest = samples.iter().copied().fold(Roughly::ZERO, Roughly::max);
        if largest == Roughly::ZERO {
            return None;
        }
        let (shares, number) =
            (samples.iter().map(|it| it.share_of(largest)), samples.len() as f64);
        let mean = shares.clone().sum::<f64>() / number;
        let spread = shares.map(|share| (share / mean - 1.0) * (share / mean - 1.0)).sum::<f64>();
        let effective = number / (1.0 + spread / number);
        let tours = largest.times(mean);
        let is_rough = effective < FEWEST_EFFECTIVE.max(number / 3.0);
        let (low, high) = if is_rough {
            (tours.times(1.0 / 20.0), ceiling.max(tours))
        } else {
            let error = (spread / (number - 1.0) / number).sqrt();
            // Uneven samples tell less about their own spread than their number suggests.
            let reach = student(effective - 1.0) * error;
            let factor = 1.0 + reach + reach * reach / 2.0;
            (tours.times(1.0 / factor), tours.times(factor * (1.0 + reach * reach)))
        };
        Some(Self { tours, low, high, samples: samples.len(), is_rough, closed })
    }

    /// A number that needs no sampling.
    pub(super) fn known(tours: Roughly, closed: bool) -> Self {
        Self { tours, low: tours, high: tours, samples: 0, is_rough: false, closed }
    }
}

/// The 97.5% point of Student's distribution, to within 1% from 3 degrees of `freedom` on.
fn student(freedom: f64) -> f64 {
    1.96 + (2.372 + (2.823 + 3.2 / freedom) / freedom) / freedom
}
