//! Holding a size to its limits. An [`InputFault`] can name a size, so this stands above both.

use super::{InputError, InputFault, Size};

impl Size {
    /// A size, if both sides are within the limits.
    pub fn new(rows: usize, columns: usize) -> Result<Self, InputError> {
        let side = |length: usize| match u16::try_from(length) {
            Ok(0) => Err(InputFault::EmptyBoard),
            Ok(side) if side <= Self::MAX_SIDE => Ok(side),
            _ => Err(InputFault::BoardTooLarge { limit: Self::MAX_SIDE }),
        };
        Ok(Self { rows: side(rows)?, columns: side(columns)? })
    }
}

impl TryFrom<(usize, usize)> for Size {
    type Error = InputError;

    fn try_from((rows, columns): (usize, usize)) -> Result<Self, InputError> {
        Self::new(rows, columns)
    }
}
