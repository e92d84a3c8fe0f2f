//! Why sampling may give no estimate.

use serde::Serialize;

use crate::budget::GaveUp;

/// Why there is no estimate. There may well be tours all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum NoEstimate {
    /// No sample finished a tour, so they are too rare to say how many there are.
    NoTourSampled,
    /// The board has too many squares to sample.
    TooLargeToSample {
        /// The most free squares that it may have.
        most: usize,
    },
    /// The budget ran out before any sample finished a tour.
    #[serde(untagged)]
    GaveUp(GaveUp),
}

impl From<GaveUp> for NoEstimate {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up)
    }
}
