//! The olympiad's seven words, and which of them a wrong word was meant to be.

use crate::board::{fold, small_letters};
use crate::language::Direction;

const WORDS: [&str; 7] = ["BEGIN", "END", "FORWARD", "BACKWARD", "TORIGHT", "TOLEFT", "REACH"];

/// One of the olympiad's words. The lexer knows them, since they may touch their arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Begin,
    End,
    Walk(Direction),
    Reach,
}

impl Word {
    /// The word that these capital letters spell.
    pub fn spelt(letters: &[u8]) -> Option<Self> {
        Some(match letters {
            b"BEGIN" => Self::Begin,
            b"END" => Self::End,
            b"FORWARD" => Self::Walk(Direction::Forward),
            b"BACKWARD" => Self::Walk(Direction::Backward),
            b"TORIGHT" => Self::Walk(Direction::ToRight),
            b"TOLEFT" => Self::Walk(Direction::ToLeft),
            b"REACH" => Self::Reach,
            _ => return None,
        })
    }
}

/// What other languages call our words. They are only ever suggested, because they may mean
/// something else: Logo's `RIGHT` is a turn.
const OTHER_NAMES: [(&str, &[&str]); 7] = [
    ("BEGIN", &["START"]),
    ("END", &["STOP", "FINISH"]),
    ("FORWARD", &["FD", "FWD", "UP", "NORTH"]),
    ("BACKWARD", &["BK", "BACK", "DOWN", "SOUTH"]),
    ("TORIGHT", &["RT", "RIGHT", "EAST"]),
    ("TOLEFT", &["LT", "LEFT", "WEST"]),
    ("REACH", &["GOTO", "MOVETO", "SETPOS"]),
];

/// The start of `text` in plain capitals: enough of it to tell any two words apart.
pub fn capitals(text: &str) -> String {
    let letters = text.chars().filter_map(fold).filter(|&letter| letter != '_');
    letters.take(16).map(|letter| letter.to_ascii_uppercase()).collect()
}

/// The word that `wrong`, in capitals, was most likely meant to be.
pub fn suggestion(wrong: &str) -> Option<&'static str> {
    let renamed = OTHER_NAMES.iter().find(|(_, names)| names.contains(&wrong));
    renamed.map(|&(word, _)| word).or_else(|| {
        // The fewest letters to add, drop, change or swap with a neighbour.
        let slips = |word: &str| strsim::osa_distance(wrong, word);
        let nearest = WORDS.into_iter().min_by_key(|word| slips(word))?;
        (slips(nearest) <= nearest.len().div_ceil(3)).then_some(nearest)
    })
}

/// Whether `wrong`, in capitals, starts a loop, a choice or a procedure in another language.
pub fn is_control_word(wrong: &str) -> bool {
    ["REPEAT", "FOR", "WHILE", "LOOP", "IF", "DEF", "PROCEDURE", "FUNCTION"].contains(&wrong)
}

/// `word` in small letters if `model` is typed in them, so that an edit keeps the writer's style.
pub fn in_case_of(model: &str, word: &str) -> String {
    let first: String = model.chars().filter(|&letter| fold(letter).is_some()).take(1).collect();
    if crate::board::capitals(&first) != first { small_letters(word) } else { word.into() }
}
