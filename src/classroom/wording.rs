//! The classroom's messages: scores, hints, and what is the matter with a task or a hand-in.

use super::{Illegal, Pair, Remark, Snag, Unfit};
use crate::message::{Message, ToMessage, listed, message, ungrouped};

impl ToMessage for Unfit {
    fn message(&self) -> Message {
        match self {
            Self::NoMarks => message!("king-no-stars"),
            &Self::MarkOutOfReach { square } => message!("king-star-out-of-reach", square),
            Self::NothingToDo => message!("task-nothing-to-do"),
            Self::Invalid(defect) => defect.message(),
            Self::Input(error) => error.message(),
            Self::Syntax(error) => message!("king-task-mistake", reason = error.message()),
            Self::Stopped(stop) => message!("king-task-stops", reason = stop.message()),
            Self::NoTour(reason) => reason.message(),
            Self::KnightUnknown(unknown) => unknown.message(),
            Self::MergeUnknown(unknown) => unknown.message(),
            Self::GaveUp(gave_up) => gave_up.message(),
        }
    }
}

impl ToMessage for Illegal {
    fn message(&self) -> Message {
        match self {
            Self::WrongKindOfStep => message!("task-wrong-kind-of-step"),
            Self::Jump(finding) => finding.message(),
            Self::Merge(foul) => foul.message(),
            Self::Substitution(error) => error.message(),
        }
    }
}

impl ToMessage for Remark {
    fn message(&self) -> Message {
        match *self {
            Self::NotBegun => message!("task-not-begun"),
            Self::WrongKindOfAttempt => message!("task-wrong-kind-of-answer"),
            Self::ReachForbidden { place } => message!("king-reach-forbidden").at(place),
            Self::MarksLeft { ref squares } => {
                message!("king-stars-left", squares = listed(squares))
            }
            Self::MarksVisited { moves, best } if moves > best => {
                message!("king-stars-visited-slowly", moves, best)
            }
            Self::MarksVisited { moves, .. } => message!("king-stars-visited", moves),
            Self::MoreToSave { moves } => message!("king-more-to-save", moves),
            Self::OnTrack { best } => message!("hint-on-track", best),
            Self::TourOnTrack => message!("knight-on-track"),
            Self::OffTrack { possible, best } => message!("hint-off-track", possible, best),
            Self::TourLost { ref reason } => {
                message!("knight-tour-lost", reason = reason.message())
            }
            Self::WrongMove { step, from, to } => message!("hint-wrong-move", step, from, to),
            Self::WrongCommand { line, action } => {
                message!("king-wrong-command", action, line = ungrouped(line))
            }
            Self::WrongPair(pair) => wrong_pair(pair),
            Self::GoodMove { from, to, instead } => message!("hint-good-move", from, to, instead),
            Self::GoodMark { from, to, instead } => message!("king-good-star", from, to, instead),
            Self::GoodPair { pair, instead } => good_pair(pair, instead),
            Self::TaskUnfit { ref reason } => reason.message(),
            Self::Unreadable(ref error) => error.message(),
            Self::Syntax(ref error) => error.message(),
            Self::Stopped(ref stop) => stop.message(),
            Self::BadSubstitution(ref error) => error.message(),
            Self::King(ref finding) => finding.message(),
            Self::Knight(ref finding) => finding.message(),
            Self::Merge(ref finding) => finding.message(),
        }
    }
}

fn wrong_pair(Pair { index, first, second, line }: Pair) -> Message {
    let (command, next) = (index + 1, index + 2);
    match line.map(ungrouped) {
        Some(line) => message!("king-wrong-pair-on-line", first, second, line),
        None => message!("king-wrong-pair", first, second, command, next),
    }
}

fn good_pair(Pair { index, first, second, line }: Pair, instead: bool) -> Message {
    let (command, next) = (index + 1, index + 2);
    match line.map(ungrouped) {
        Some(line) => message!("king-good-pair-on-line", first, second, line, instead),
        None => message!("king-good-pair", first, second, command, next, instead),
    }
}

impl ToMessage for Snag {
    fn message(&self) -> Message {
        match self {
            Self::Duplicate { name } => message!("grading-duplicate", name),
            Self::SameName { name } => message!("grading-same-name", name),
            Self::OtherAssignment { name, title } => {
                message!("grading-other-assignment", name, title)
            }
            Self::OtherTasks { name } => message!("grading-other-tasks", name),
            Self::TooCostly { name, tasks } => {
                message!("grading-too-costly", name, tasks = tasks.len())
            }
            Self::NotAHandIn => message!("grading-not-a-hand-in"),
            Self::NoHandIn => message!("grading-no-hand-in"),
            Self::Damaged(error) => error.message(),
            Self::GaveUp(_) => message!("grading-out-of-time"),
        }
    }
}
