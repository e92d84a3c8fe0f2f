//! The messages about links and files that cannot be opened.

use std::fmt;

use super::LinkError;
use crate::board::Spelling;
use crate::message::{Describe, Message, ToMessage, message};

impl ToMessage for LinkError {
    fn message(&self) -> Message {
        match *self {
            Self::NoCode => message!("document-no-code"),
            Self::SeveralCodes => message!("document-several-codes"),
            Self::CodeCut => message!("document-code-cut"),
            Self::CodeAltered => message!("document-code-altered"),
            Self::NewerVersion => message!("document-newer-version"),
            Self::LinkTooLarge { limit } => {
                message!("document-link-too-large", mebibytes = limit >> 20)
            }
            Self::TextTooLong { limit } => {
                message!("document-text-too-long", mebibytes = limit >> 20)
            }
            Self::FileCut => message!("document-file-cut"),
            Self::FileMalformed { ref detail, place } => {
                message!("document-file-malformed", detail).at(place)
            }
            Self::InvalidDocument { defect, task: Some(task) } => {
                message!("document-in-task", task, sentence = defect)
            }
            Self::InvalidDocument { defect, task: None } => defect.message(),
        }
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.describe(Spelling::default()))
    }
}

impl std::error::Error for LinkError {}
