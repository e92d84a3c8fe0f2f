//! Why a link or a file cannot be opened, or a link cannot be made.

use serde::Serialize;

use crate::board::Place;
use crate::game::Defect;

/// Why a link or a file cannot be opened, or a link cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum LinkError {
    /// The text holds no code, and is not a Boardwalk file.
    NoCode,
    /// The text holds different codes, so it is not clear which to open.
    SeveralCodes,
    /// The code is shorter than it says.
    CodeCut,
    /// The code is whole, but its checksum or its contents are wrong.
    CodeAltered,
    /// A later release wrote the link or file.
    NewerVersion,
    /// The link would unpack to more than `limit` bytes.
    LinkTooLarge { limit: usize },
    /// The text is longer than `limit` bytes.
    TextTooLong { limit: usize },
    /// The file ends early.
    FileCut,
    /// The file breaks its format at `place`. `detail` is the JSON reader's own account.
    FileMalformed {
        detail: String,
        #[serde(flatten)]
        place: Place,
    },
    /// The parts do not fit together. `task` counts from 1.
    InvalidDocument { defect: Defect, task: Option<usize> },
}

impl Defect {
    pub(super) fn in_task(self, task: Option<usize>) -> LinkError {
        LinkError::InvalidDocument { defect: self, task }
    }
}
