//! What is stored. **It only grows**: a new variant goes at the end of its enum, and nothing else
//! may change, not a name, a type or an order.
//!
//! A file is these types as JSON, and a link is the same types as postcard, which stores no names
//! and numbers an enum's variants in order. A puzzle that gains a field gains a variant, which is
//! used only when the old one cannot hold it. So an old puzzle keeps its link.

use serde::{Deserialize, Serialize};

use super::annotated::{StoredAssignment2, StoredHandIn2};
use super::stored_puzzle::StoredPuzzle;
use super::{Assignment, Challenge, Document, HandIn, LinkError, Task};
use crate::board::Bounded;
use crate::game::StoredAttempt;
use crate::list::{Goal, Kind, Puzzle};
use crate::{king, knight, merge};

const TASKS: &str = "tasks";
const CHALLENGE: &str = "challenge";
pub const HAND_IN: &str = "handin";

/// The words that can begin a code.
pub fn first_words() -> impl Iterator<Item = &'static str> {
    Kind::ALL.iter().map(|kind| kind.name()).chain([TASKS, HAND_IN, CHALLENGE])
}

/// The word that begins the code of `document`.
pub fn first_word(document: &Document) -> &'static str {
    match document {
        Document::Puzzle(puzzle) => puzzle.kind().name(),
        Document::Assignment(_) => TASKS,
        Document::HandIn(_) => HAND_IN,
        Document::Challenge(_) => CHALLENGE,
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stored {
    King(#[serde(with = "king::Stored")] king::Puzzle),
    Knight(#[serde(with = "knight::Stored")] knight::Puzzle),
    Merge(#[serde(with = "merge::Stored")] merge::Puzzle),
    Tasks(StoredAssignment),
    HandIn(StoredHandIn),
    King2(king::Stored2),
    Knight2(knight::Stored2),
    Challenge(StoredChallenge),
    Tasks2(StoredAssignment2),
    HandIn2(StoredHandIn2),
}

#[derive(Serialize, Deserialize)]
pub struct StoredAssignment {
    title: String,
    tasks: Bounded<StoredTask, 100>,
}

#[derive(Serialize, Deserialize)]
struct StoredTask {
    instructions: String,
    goal: Goal,
    hints: bool,
    solver: bool,
    puzzle: StoredPuzzle,
}

#[derive(Serialize, Deserialize)]
pub struct StoredHandIn {
    name: String,
    assignment: StoredAssignment,
    attempts: Bounded<Option<StoredAttempt>, 100>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredChallenge {
    goal: Goal,
    puzzle: StoredPuzzle,
    rival: Option<StoredAttempt>,
}

impl Stored {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("every list here knows its length")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (document, rest) = postcard::take_from_bytes(bytes).ok()?;
        rest.is_empty().then_some(document)
    }
}

impl From<Document> for Stored {
    fn from(document: Document) -> Self {
        match document {
            Document::Puzzle(puzzle) => match puzzle.into() {
                StoredPuzzle::King2(puzzle) => Self::King2(puzzle),
                StoredPuzzle::Knight2(puzzle) => Self::Knight2(puzzle),
                StoredPuzzle::King(puzzle) => Self::King(puzzle),
                StoredPuzzle::Knight(puzzle) => Self::Knight(puzzle),
                StoredPuzzle::Merge(puzzle) => Self::Merge(puzzle),
            },
            Document::Challenge(Challenge { puzzle, goal, rival }) => {
                let rival = rival.map(StoredAttempt);
                Self::Challenge(StoredChallenge { goal, puzzle: puzzle.into(), rival })
            }
            Document::Assignment(it) if it.is_annotated() => Self::Tasks2(it.into()),
            Document::HandIn(it) if it.is_annotated() => Self::HandIn2(it.into()),
            Document::Assignment(assignment) => Self::Tasks(assignment.into()),
            Document::HandIn(HandIn { name, assignment, attempts, .. }) => {
                let assignment = assignment.for_pupils();
                let attempts =
                    Bounded(attempts.into_iter().map(|it| it.map(StoredAttempt)).collect());
                Self::HandIn(StoredHandIn { name, assignment: assignment.into(), attempts })
            }
        }
    }
}

impl TryFrom<Stored> for Document {
    type Error = LinkError;

    fn try_from(stored: Stored) -> Result<Self, LinkError> {
        let document = match stored {
            Stored::King(puzzle) => Self::Puzzle(Puzzle::King(puzzle)),
            Stored::Knight(puzzle) => Self::Puzzle(Puzzle::Knight(puzzle)),
            Stored::Merge(puzzle) => Self::Puzzle(Puzzle::Merge(puzzle)),
            Stored::King2(puzzle) => Self::Puzzle(Puzzle::King(puzzle.into())),
            Stored::Knight2(puzzle) => Self::Puzzle(Puzzle::Knight(puzzle.into())),
            Stored::Challenge(StoredChallenge { goal, puzzle, rival }) => {
                let rival = rival.map(|stored| stored.0);
                Self::Challenge(Challenge { puzzle: puzzle.into(), goal, rival })
            }
            Stored::Tasks2(assignment) => Self::Assignment(assignment.into()),
            Stored::HandIn2(hand_in) => Self::HandIn(hand_in.into()),
            Stored::Tasks(assignment) => Self::Assignment(assignment.into()),
            Stored::HandIn(StoredHandIn { name, assignment, attempts }) => {
                let attempts = attempts.0.into_iter().map(|it| it.map(|stored| stored.0)).collect();
                Self::HandIn(HandIn::new(name, assignment.into(), attempts))
            }
        };
        document.validate()?;
        Ok(document)
    }
}

impl From<Assignment> for StoredAssignment {
    fn from(Assignment { title, tasks, .. }: Assignment) -> Self {
        let stored = |Task { puzzle, instructions, goal, hints, solver, .. }| StoredTask {
            instructions,
            goal,
            hints,
            solver,
            puzzle: puzzle.into(),
        };
        Self { title, tasks: Bounded(tasks.into_iter().map(stored).collect()) }
    }
}

impl From<StoredAssignment> for Assignment {
    fn from(StoredAssignment { title, tasks }: StoredAssignment) -> Self {
        let live = |StoredTask { instructions, goal, hints, solver, puzzle }| Task {
            instructions,
            hints,
            solver,
            ..Task::new(puzzle.into(), goal)
        };
        Self::new(title, tasks.0.into_iter().map(live).collect())
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;

    use super::*;

    /// An enum's variants in order, which serde lists when it is given another.
    fn variants<T: DeserializeOwned>() -> String {
        let error = serde_json::from_str::<T>(r#""?""#).err().unwrap().to_string();
        error.split('`').skip(3).step_by(2).map(|name| format!("{name} ")).collect()
    }

    #[test]
    fn every_released_variant_keeps_its_name_and_its_place() {
        for (now, released) in [
            (
                variants::<Stored>(),
                "king knight merge tasks handin king2 knight2 challenge tasks2 handin2 ",
            ),
            (variants::<StoredPuzzle>(), "king knight merge king2 knight2 "),
            (variants::<Goal>(), "play substitute paste program question warnsdorff backtrack "),
            (variants::<crate::game::Aim>(), "works commands fewestMoves "),
            (
                variants::<crate::language::Topic>(),
                "repeat procedure if while for variable random reach back exits ",
            ),
            (variants::<StoredAttempt>(), "program substitutions jumps moves pasted "),
            (variants::<king::Route>(), "shortest straight "),
            (variants::<knight::Finish>(), "anywhere at closed "),
            (variants::<knight::Method>(), "auto backtrack pruned warnsdorff "),
            (variants::<merge::Method>(), "auto bfs "),
        ] {
            assert!(now.starts_with(released), "{now}");
        }
    }
}
