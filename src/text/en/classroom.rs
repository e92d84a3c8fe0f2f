//! Scores, hints, and what is the matter with a task or a hand-in.

use super::words::{counted, grouped, listed, placed};
use crate::board::Spelling;
use crate::classroom::{Illegal, Pair, Remark, Snag, Unfit};
use crate::text::Describe;

impl Describe for Unfit {
    fn describe(&self, spelling: Spelling) -> String {
        match self {
            Self::NoMarks => "Put a star on at least one square, for the king to visit.".into(),
            Self::MarkOutOfReach { square } => {
                format!("The walls keep the king from the star on {}.", spelling.square(*square))
            }
            Self::NothingToDo => "There is nothing to do here: it is solved already.".into(),
            Self::Invalid(defect) => defect.describe(spelling),
            Self::Input(error) => error.describe(spelling),
            Self::Syntax(error) => {
                format!("The task's program has a mistake. {}", error.describe(spelling))
            }
            Self::Stopped(stop) => {
                format!("The task's program does not run to its end. {}", stop.describe(spelling))
            }
            Self::NoTour(reason) => reason.describe(spelling),
            Self::KnightUnknown(unknown) => unknown.describe(spelling),
            Self::MergeUnknown(unknown) => unknown.describe(spelling),
            Self::GaveUp(gave_up) => gave_up.describe(spelling),
        }
    }
}

impl Describe for Illegal {
    fn describe(&self, spelling: Spelling) -> String {
        match self {
            Self::WrongKindOfStep => "This task is not played that way.".into(),
            Self::Jump(finding) => finding.describe(spelling),
            Self::Merge(foul) => foul.describe(spelling),
            Self::Substitution(error) => error.describe(spelling),
        }
    }
}

impl Describe for Pair {
    fn describe(&self, spelling: Spelling) -> String {
        let both =
            format!("{} and {}", self.first.describe(spelling), self.second.describe(spelling));
        match self.line {
            Some(line) => format!("{both}, on line {line} of the given program"),
            None => format!("commands {} and {} ({both})", self.index + 1, self.index + 2),
        }
    }
}

impl Describe for Remark {
    fn describe(&self, spelling: Spelling) -> String {
        let name = |&square| spelling.square(square);
        let moves = |number| counted(number, "move");
        let next = |&instead| if instead { "Go back, and" } else { "Next," };
        match self {
            Self::NotBegun => "There is no answer here yet.".into(),
            Self::WrongKindOfAttempt => "This is an answer to another kind of task.".into(),
            Self::ReachForbidden { place } => placed(
                Some(*place),
                "REACH is not allowed in this task. Use FORWARD, BACKWARD, TORIGHT and TOLEFT."
                    .into(),
            ),
            Self::MarksLeft { squares } => {
                format!("The king has still to visit {}.", listed(squares, spelling))
            }
            Self::MarksVisited { moves: made, best } if made > best => format!(
                "The king visits every star in {}, but it can be done in {}.",
                moves(made),
                grouped(best)
            ),
            Self::MarksVisited { moves: made, .. } => format!(
                "Correct: the king visits every star in {}, and no program takes fewer.",
                moves(made)
            ),
            Self::MoreToSave { moves: made } => {
                format!("The program now takes {}, and another pair can save more.", moves(made))
            }
            Self::OnTrack { best } => {
                format!("So far, so good: you can still finish in {} in all.", moves(best))
            }
            Self::TourOnTrack => "So far, so good: the tour can still be finished.".into(),
            Self::OffTrack { possible, best } => format!(
                "This way takes at least {} in all, and the best way takes {}.",
                moves(possible),
                grouped(best)
            ),
            Self::TourLost { reason } => {
                format!("The tour cannot be finished from here. {}", reason.describe(spelling))
            }
            Self::WrongMove { step, from, to } => format!(
                "It went wrong at move {}, from {} to {}. Everything before that is fine.",
                grouped(step),
                name(from),
                name(to)
            ),
            Self::WrongCommand { line, action } => format!(
                "It went wrong at {}, on line {line}. Everything before that is fine.",
                action.describe(spelling)
            ),
            Self::WrongPair(pair) => format!(
                "It went wrong when you replaced {}. That pair is in the way of a better choice.",
                pair.describe(spelling)
            ),
            Self::GoodMove { from, to, instead } => {
                format!("{} move from {} to {}.", next(instead), name(from), name(to))
            }
            Self::GoodMark { from, to, instead } => format!(
                "{} take the shortest way from {} to the star on {}.",
                next(instead),
                name(from),
                name(to)
            ),
            Self::GoodPair { pair, instead } => {
                format!("{} replace {}.", next(instead), pair.describe(spelling))
            }
            Self::TaskUnfit { reason } => reason.describe(spelling),
            Self::Unreadable(error) => error.describe(spelling),
            Self::Syntax(error) => error.describe(spelling),
            Self::Stopped(stop) => stop.describe(spelling),
            Self::BadSubstitution(error) => error.describe(spelling),
            Self::King(finding) => finding.describe(spelling),
            Self::Knight(finding) => finding.describe(spelling),
            Self::Merge(finding) => finding.describe(spelling),
        }
    }
}

impl Describe for Snag {
    fn describe(&self, spelling: Spelling) -> String {
        match self {
            Self::Duplicate { name } => {
                format!("“{name}” handed in the same work again. It is counted once.")
            }
            Self::SameName { name } => {
                format!("“{name}” is the name on different hand-ins. Each has its own row.")
            }
            Self::OtherAssignment { name, title } => {
                format!("“{name}” handed in work for another assignment, “{title}”.")
            }
            Self::OtherTasks { name } => format!(
                "“{name}” handed in work for an assignment with this title, but different tasks. \
                 Grade it with the link that the pupil was given."
            ),
            Self::TooCostly { name, tasks } => format!(
                "“{name}” handed in work that takes far too long to run, so it is not judged in {}.",
                counted(tasks.len(), "task")
            ),
            Self::NotAHandIn => "This is a puzzle or an assignment, not a hand-in. \
                Ask the pupil to press “Copy my hand-in”."
                .into(),
            Self::NoHandIn => "There is no hand-in link here.".into(),
            Self::Damaged(error) => error.describe(spelling),
            Self::GaveUp(_) => "Time ran out before this hand-in was graded.".into(),
        }
    }
}
