//! Whatever ends a command without an answer.

use std::io;
use std::path::Path;

use boardwalk::board::{InputError, Spelling};
use boardwalk::{Describe, Failure, Notice, Status};
use serde::Serialize;

use crate::args::is_standard_input;

/// One or more errors, and the file or flag that they are in.
pub struct Refusal {
    pub status: Status,
    pub errors: Vec<Notice>,
    pub input: Option<String>,
    /// Whether a check was refused for its task, and not for the answer.
    pub is_of_task: bool,
}

impl Refusal {
    /// Input that cannot be used.
    pub fn of(error: &(impl Describe + Serialize)) -> Self {
        let errors = vec![Notice::of(error, Spelling::default())];
        Self { status: Status::BadInput, errors, input: None, is_of_task: false }
    }

    pub fn failed(failure: &Failure, spelling: Spelling) -> Self {
        Self {
            status: failure.status(),
            errors: failure.notices(spelling),
            input: None,
            is_of_task: false,
        }
    }

    pub fn cannot_read(path: &Path, error: &io::Error) -> Self {
        Self::of(&Trouble::CannotRead { cause: error.to_string() }).in_file(path)
    }

    #[must_use]
    pub fn in_file(self, path: &Path) -> Self {
        Self { input: (!is_standard_input(path)).then(|| path.display().to_string()), ..self }
    }

    #[must_use]
    pub fn of_task(self) -> Self {
        Self { is_of_task: true, ..self }
    }

    #[must_use]
    pub fn in_flag(self, flag: &str) -> Self {
        Self { input: Some(flag.into()), ..self.of_task() }
    }
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Self {
        Self::of(&error)
    }
}

/// The errors that only a command line can have.
#[derive(Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Trouble {
    Usage {
        #[serde(skip)]
        text: String,
    },
    StandardInputTwice,
    CannotRead {
        cause: String,
    },
    CannotWrite {
        cause: String,
    },
    NotAnAssignment,
    NoAnswers,
    NotText,
    ZipTooLarge {
        bytes: usize,
        files: usize,
    },
    ZipTooDeep {
        limit: usize,
    },
}

impl Describe for Trouble {
    fn describe(&self, _: Spelling) -> String {
        match self {
            Self::Usage { text } => text.trim_start_matches("error: ").trim_end().into(),
            Self::StandardInputTwice => {
                "Only one thing can come from standard input. Put the other in a file.".into()
            }
            Self::CannotRead { cause } => format!("This cannot be read: {cause}."),
            Self::CannotWrite { cause } => format!("The output cannot be written: {cause}."),
            Self::NoAnswers => "There are no files to check here.".into(),
            Self::NotText => {
                "This kind of document cannot be read. Save it as plain text, CSV or .xlsx.".into()
            }
            Self::ZipTooLarge { bytes, files } => format!(
                "This unpacks to too much, so the rest is left out: the limit is {} MiB and {files} files. Unpack it, and give the folder.",
                bytes >> 20
            ),
            Self::ZipTooDeep { limit } => {
                format!("Zips may be inside one another only {limit} deep. Unpack this one first.")
            }
            Self::NotAnAssignment => {
                "This is not an assignment. Give the teacher's own file or link.".into()
            }
        }
    }
}
