//! Choosing among formats, for grids and for the answers to all three puzzles.
//!
//! A reader lists its formats from the most particular to the loosest. A reading that proves
//! itself is taken, whichever format gives it. Failing that, the text goes to the first format
//! that knows it as its own, whether sound or damaged.

use super::source::Misread;
use crate::board::InputFault;

/// What a format makes of a text.
#[derive(Clone)]
pub enum Claim<T> {
    NotMine,
    Read(T),
    /// The text is in this format, and is damaged here.
    Damaged(Misread),
}

/// A test that no wrong reading passes by chance.
pub type Proof<'a, T> = Option<&'a dyn Fn(&T) -> bool>;

/// The claim that wins. Claims after it are not worked out.
pub fn choose<T>(claims: impl IntoIterator<Item = Claim<T>>, proof: Proof<T>) -> Claim<T> {
    let mut first = None;
    for claim in claims {
        match (&claim, proof) {
            (Claim::NotMine, _) => {}
            (_, None) => return claim,
            (Claim::Read(reading), Some(is_proven)) if is_proven(reading) => return claim,
            _ => first = first.or(Some(claim)),
        }
    }
    first.unwrap_or(Claim::NotMine)
}

impl<T> Claim<T> {
    /// The reading, or `fault` if no format knows the text.
    pub fn or_refuse(self, fault: InputFault) -> Result<T, Misread> {
        match self {
            Self::NotMine => Err(fault.into()),
            Self::Read(reading) => Ok(reading),
            Self::Damaged(misread) => Err(misread),
        }
    }

    pub fn and_then<U>(self, next: impl FnOnce(T) -> Claim<U>) -> Claim<U> {
        match self {
            Self::NotMine => Claim::NotMine,
            Self::Read(reading) => next(reading),
            Self::Damaged(misread) => Claim::Damaged(misread),
        }
    }

    pub fn reading(&self) -> Option<&T> {
        if let Self::Read(reading) = self { Some(reading) } else { None }
    }
}

impl<T> From<Result<T, Misread>> for Claim<T> {
    fn from(result: Result<T, Misread>) -> Self {
        result.map_or_else(Self::Damaged, Self::Read)
    }
}

impl<T> From<Option<T>> for Claim<T> {
    fn from(reading: Option<T>) -> Self {
        reading.map_or(Self::NotMine, Self::Read)
    }
}
