//! An estimate in words, which never call it a count.

use super::{Estimate, NoEstimate, Roughly};
use crate::message::{Argument, Message, ToMessage, message};

/// More digits than these would only be noise.
const DIGITS: i32 = 3;
/// More zeros than these are written as a power of ten.
const MOST_ZEROS: u32 = 18;

impl Roughly {
    fn worded(self, round: fn(f64) -> f64) -> Argument {
        match self.rounded(DIGITS, round) {
            (lead, zeros) if zeros > MOST_ZEROS => {
                message!("knight-huge-number", lead, power = &raised(zeros)).into()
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
        number.worded(f64::round)
    }
}

impl ToMessage for Estimate {
    fn message(&self) -> Message {
        let Self { tours, closed, .. } = *self;
        // Rounding outward keeps inside the interval whatever was in it.
        let (low, high) = (self.low.worded(f64::floor), self.high.worded(f64::ceil));
        if self.is_rough {
            message!("knight-estimate-rough", tours, closed, low, high)
        } else if self.samples == 0 {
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
