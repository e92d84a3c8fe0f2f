//! An estimate in words, which never call it a count.

use super::{Estimate, NoEstimate, Roughly};
use crate::message::{Argument, Message, ToMessage, message};

/// More digits than these would only be noise.
const DIGITS: i32 = 3;
/// Where no lots were drawn, this many digits are right.
const SURE_DIGITS: i32 = 11;
/// More zeros than these are written as a power of ten.
const MOST_ZEROS: u32 = 18;

impl Roughly {
    fn worded(self, digits: i32, round: fn(f64) -> f64) -> Argument {
        match self.rounded(digits, round) {
            (lead, zeros) if zeros > MOST_ZEROS => {
                let lead = lead.to_string();
                let (units, decimals) = lead.split_at(1);
                let power = &raised(zeros + decimals.len() as u32);
                message!("knight-huge-number", units, decimals, power).into()
            }
            (lead, zeros) => Argument::Number(format!("{lead}{}", "0".repeat(zeros as usize))),
        }
    }
}

fn raised(number: u32) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect()
}

impl From<Roughly> for Argument {
    fn from(number: Roughly) -> Self {
        number.worded(DIGITS, f64::round)
    }
}

impl ToMessage for Estimate {
    fn message(&self) -> Message {
        let Self { tours, closed, .. } = *self;
        // Rounding outward keeps inside the interval whatever was in it.
        let (low, high) =
            (self.low.worded(DIGITS, f64::floor), self.high.worded(DIGITS, f64::ceil));
        if self.is_rough {
            message!("knight-estimate-rough", tours, closed, low, high)
        } else if self.samples == 0 {
            let tours = tours.worded(SURE_DIGITS, f64::round);
            message!("knight-estimate-whole", tours, closed)
        } else {
            message!("knight-estimate", tours, closed, low, high)
        }
    }
}

impl ToMessage for NoEstimate {
    fn message(&self) -> Message {
        match *self {
            Self::NoTourSampled => message!("knight-no-tour-sampled"),
            Self::TooLargeToSample { most } => message!("knight-too-large-to-sample", most),
            Self::GaveUp(gave_up) => gave_up.message(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::Describe;

    #[test]
    fn a_known_number_is_given_whole_and_a_huge_one_in_standard_form() {
        let known = Estimate::known(1728.into(), false);
        assert!(known.describe(Default::default()).contains("is 1,728."));
        let [low, tours, high] = [9.915e30, 1.02e31, 1.041e31].map(|it| Roughly::ONE.times(it));
        let huge = Estimate { low, tours, high, samples: 16, ..known };
        let said = huge.describe(Default::default()).replace('\u{a0}', " ");
        assert!(said.contains("about 1.02 × 10³¹ tours"), "{said}");
        assert!(said.ends_with("between 9.91 × 10³⁰ and 1.05 × 10³¹."), "{said}");
    }
}
