//! Numbers that are known to a few digits, and may be far too large for an `f64`.
//!
//! Only the four operations and square roots are used, here and in all of an estimate. They are
//! the same to the last bit natively and in wasm, which logarithms and powers are not.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::knight::count::Count;

/// A number that is not negative, and not exact. It displays as a JSON number, such as `1.327e13`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Roughly {
    /// The power of ten. It comes first, so that it decides the order first.
    exponent: i32,
    /// At least 1 and less than 10, unless the number is 0.
    mantissa: f64,
}

impl Roughly {
    pub(super) const ZERO: Self = Self { exponent: i32::MIN, mantissa: 0.0 };
    pub(super) const ONE: Self = Self { exponent: 0, mantissa: 1.0 };

    /// The nearest `f64`, which is infinite from about 10³⁰⁸ on.
    pub fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or(f64::INFINITY)
    }

    pub(super) fn times(self, factor: f64) -> Self {
        let Self { mut exponent, mut mantissa } = self;
        mantissa *= factor;
        if mantissa <= 0.0 || !mantissa.is_finite() {
            return Self::ZERO;
        }
        while mantissa < 1.0 {
            (exponent, mantissa) = (exponent - 1, mantissa * 10.0);
        }
        while mantissa >= 10.0 {
            (exponent, mantissa) = (exponent + 1, mantissa / 10.0);
        }
        Self { exponent, mantissa }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        let (smaller, larger) = if self < other { (self, other) } else { (other, self) };
        if smaller == Self::ZERO { larger } else { larger.times(1.0 + smaller.share_of(larger)) }
    }

    /// What share this is of `whole`, which is no smaller. With a `whole` of 0 it is not a number.
    pub(crate) fn share_of(self, whole: Self) -> f64 {
        let places = whole.exponent.saturating_sub(self.exponent).min(400);
        (0..places).fold(self.mantissa / whole.mantissa, |share, _| share / 10.0)
    }

    pub(super) fn max(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    /// A whole number of at most `digits` digits, made so by `round`, and the zeros that follow it.
    pub(super) fn rounded(self, digits: i32, round: fn(f64) -> f64) -> (u64, u32) {
        let zeros = self.exponent.saturating_sub(digits - 1).max(0);
        let lead = Self { exponent: self.exponent - zeros, ..self }.to_f64();
        match round(lead) as u64 {
            lead if lead == 10u64.pow(digits as u32) => (lead / 10, zeros as u32 + 1),
            lead => (lead, zeros as u32),
        }
    }
}

impl From<u64> for Roughly {
    fn from(number: u64) -> Self {
        Self::ONE.times(number as f64)
    }
}

impl From<&Count> for Roughly {
    fn from(count: &Count) -> Self {
        let limbs = count.limbs().iter().rev();
        limbs.fold(Self::ZERO, |high, &limb| high.times(u64::MAX as f64).plus(limb.into()))
    }
}

impl fmt::Display for Roughly {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ZERO {
            return formatter.write_str("0");
        }
        // Twelve digits hide what the arithmetic has rounded, so a whole number stays whole.
        let digits = ((self.mantissa * 1e11).round() as u64).to_string();
        let exponent = self.exponent + digits.len() as i32 - 12;
        match digits.trim_end_matches('0').split_at(1) {
            (first, "") => write!(formatter, "{first}e{exponent}"),
            (first, rest) => write!(formatter, "{first}.{rest}e{exponent}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Roughly;

    #[test]
    fn a_number_is_written_and_rounded_at_any_size() {
        let huge = Roughly::from(1728).times(1e300).times(1e300);
        assert_eq!((huge.to_string(), huge.to_f64()), ("1.728e603".into(), f64::INFINITY));
        assert_eq!(huge.rounded(3, f64::floor), (172, 601));
        assert_eq!(Roughly::from(9996).rounded(3, f64::ceil), (100, 2));
        for number in 0..1000 {
            let roughly = Roughly::from(number);
            assert_eq!(roughly.to_f64(), number as f64);
            assert_eq!([f64::floor, f64::ceil].map(|to| roughly.rounded(3, to)), [(number, 0); 2]);
        }
    }
}
