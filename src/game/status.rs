//! Whether an answer is a yes or a no.

use crate::board::{InputError, Verdict};
use crate::budget::GaveUp;
use crate::message::ToMessage;

/// The gist of a response. The command line's exit status follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It ran, there is an answer, or the answer is correct.
    Yes,
    /// It stopped, it is impossible, or the answer is not correct.
    No,
    /// The input cannot be read, or passes a limit.
    BadInput,
    /// The search gave up.
    Unknown,
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        if verdict == Verdict::Correct { Self::Yes } else { Self::No }
    }
}

/// What a solver or a checker comes to: one sentence, and its gist.
pub trait Conclusion: ToMessage {
    fn status(&self) -> Status;
}

impl Conclusion for InputError {
    fn status(&self) -> Status {
        Status::BadInput
    }
}

impl Conclusion for GaveUp {
    fn status(&self) -> Status {
        Status::Unknown
    }
}
