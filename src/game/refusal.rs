//! Why something was not done.

use crate::message::{Message, ToMessage};

/// Why a step is refused, a task cannot be set, or a search has no answer.
///
/// Whatever has a message converts to one, so `?` takes any puzzle's errors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub Message);

impl<T: ToMessage> From<T> for Refusal {
    fn from(reason: T) -> Self {
        Self(reason.message())
    }
}
