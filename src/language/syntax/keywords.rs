//! Every word of the language, which piece has it, and which a wrong word was meant to be.

use serde::{Deserialize, Serialize};

use crate::board::fold;
use crate::language::tree::{Fact, Question};
use crate::language::{Direction, Topic};

/// Which piece's words a program has. The other's are free to be used as names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Dialect {
    Walker,
    Jumper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Walk(Direction),
    Reach,
    Jump,
    Back,
    Repeat,
    If,
    Else,
    While,
    For,
    Print,
    Procedure,
    Return,
    Begin,
    End,
    Ask(Question),
    Fact(Fact),
    Random,
    Truth(bool),
    Not,
    And,
    Or,
    Div,
    Mod,
    Times,
    Then,
    Do,
    To,
}

/// Where a keyword can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    StartsStatement,
    StartsValue,
    FollowsValue,
}

use Keyword::*;

const SPELLINGS: [(&str, Keyword); 38] = [
    ("FORWARD", Walk(Direction::Forward)),
    ("BACKWARD", Walk(Direction::Backward)),
    ("TORIGHT", Walk(Direction::ToRight)),
    ("TOLEFT", Walk(Direction::ToLeft)),
    ("REACH", Reach),
    ("JUMP", Jump),
    ("BACK", Back),
    ("REPEAT", Repeat),
    ("IF", If),
    ("ELSE", Else),
    ("WHILE", While),
    ("FOR", For),
    ("PRINT", Print),
    ("PROCEDURE", Procedure),
    ("RETURN", Return),
    ("BEGIN", Begin),
    ("END", End),
    ("FREE", Ask(Question::Free)),
    ("SEEN", Ask(Question::Seen)),
    ("EXITS", Ask(Question::Exits)),
    ("DONE", Keyword::Fact(Fact::Done)),
    ("REMAINING", Keyword::Fact(Fact::Remaining)),
    ("ROW", Keyword::Fact(Fact::Row)),
    ("COLUMN", Keyword::Fact(Fact::Column)),
    ("ROWS", Keyword::Fact(Fact::Rows)),
    ("COLUMNS", Keyword::Fact(Fact::Columns)),
    ("RANDOM", Random),
    ("TRUE", Truth(true)),
    ("FALSE", Truth(false)),
    ("NOT", Not),
    ("AND", And),
    ("OR", Or),
    ("DIV", Div),
    ("MOD", Mod),
    ("TIMES", Times),
    ("THEN", Then),
    ("DO", Do),
    ("TO", To),
];

/// What other languages call our words, where they mean the same.
const OTHER_NAMES: [(Keyword, &[&str]); 6] = [
    (Procedure, &["DEF", "FUNCTION", "FUNC", "FN", "VOID", "SUB", "PROC"]),
    (Repeat, &["LOOP"]),
    (End, &["ENDIF", "ENDFOR", "ENDWHILE", "ENDREPEAT", "ENDPROCEDURE", "WEND", "FI"]),
    (Print, &["WRITELN", "WRITE", "PRINTF", "PRINTLN", "SAY", "SHOW", "ECHO"]),
    (Keyword::Fact(Fact::Column), &["COL"]),
    (Keyword::Fact(Fact::Columns), &["COLS"]),
];

impl Keyword {
    pub fn all(dialect: Dialect) -> impl Iterator<Item = Self> {
        SPELLINGS.iter().map(|&(_, keyword)| keyword).filter(move |it| it.belongs_to(dialect))
    }

    /// The keyword that `text` spells, for either piece.
    pub fn spelt(text: &str) -> Option<Self> {
        let (mut letters, mut length) = ([0; 9], 0);
        for letter in text.chars().filter_map(fold) {
            *letters.get_mut(length)? = u8::try_from(letter).ok()?.to_ascii_uppercase();
            length += 1;
        }
        let found = SPELLINGS.iter().find(|(text, _)| text.as_bytes() == &letters[..length]);
        found.map(|&(_, keyword)| keyword)
    }

    pub fn text(self) -> &'static str {
        SPELLINGS.iter().find(|&&(_, keyword)| keyword == self).map_or("", |&(text, _)| text)
    }

    pub fn belongs_to(self, dialect: Dialect) -> bool {
        match self {
            Walk(_) | Reach => dialect == Dialect::Walker,
            Jump | Back | Ask(Question::Exits) => dialect == Dialect::Jumper,
            _ => true,
        }
    }

    pub fn role(self) -> Role {
        match self {
            Ask(_) | Self::Fact(_) | Random | Truth(_) | Not => Role::StartsValue,
            And | Or | Div | Mod | Times | Then | Do | To => Role::FollowsValue,
            _ => Role::StartsStatement,
        }
    }

    /// Whether it starts something that an `END` closes.
    pub fn opens_block(self) -> bool {
        matches!(self, Repeat | If | While | For | Procedure | Begin)
    }

    pub fn topic(self) -> Option<Topic> {
        Some(match self {
            Repeat | Times => Topic::Repeat,
            Procedure | Return => Topic::Procedure,
            If | Then | Else => Topic::If,
            While => Topic::While,
            For | To => Topic::For,
            Random => Topic::Random,
            Reach => Topic::Reach,
            Back => Topic::Back,
            Ask(Question::Exits) => Topic::Exits,
            _ => return None,
        })
    }

    /// The keyword that another language calls `wrong`, in capitals.
    pub fn renamed(wrong: &str) -> Option<Self> {
        OTHER_NAMES.iter().find(|(_, names)| names.contains(&wrong)).map(|&(keyword, _)| keyword)
    }

    /// The keyword in this `role` that `wrong`, in capitals, was most likely meant to be.
    pub fn meant(wrong: &str, role: Role, dialect: Dialect) -> Option<Self> {
        let near = Self::all(dialect).filter(|it| it.role() == role);
        let near = near.filter(|it| is_slip_for(wrong, it.text()));
        let renamed = Self::renamed(wrong).filter(|keyword| keyword.role() == role);
        renamed.or_else(|| near.min_by_key(|it| strsim::osa_distance(wrong, it.text())))
    }
}

/// Whether `wrong` is near enough to `word` to be a slip for it. Both are in capitals.
pub fn is_slip_for(wrong: &str, word: &str) -> bool {
    match (word.chars().count(), strsim::osa_distance(wrong, word)) {
        (6.., slips) => slips <= 2,
        (4.., slips) => slips <= 1,
        // Too many names are one letter from a short word.
        (_, slips) => {
            slips <= 1 && wrong.chars().count() > 1 && wrong.chars().all(|it| word.contains(it))
        }
    }
}
