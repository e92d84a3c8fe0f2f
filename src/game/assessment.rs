//! What a checker makes of an attempt.

use crate::board::{Square, Verdict};
use crate::message::{Message, ToMessage, message};

/// What a checker makes of an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// `None` if the attempt cannot be read, or could not be judged.
    pub verdict: Option<Verdict>,
    /// Whether it is the first of those two.
    pub unreadable: bool,
    pub remark: Message,
    /// The legal moves made.
    pub moves: usize,
    /// The moves of the best answer, if the task could be solved.
    pub best: Option<usize>,
    /// Whether the answer has a form that the best is no measure for.
    pub stands_alone: bool,
    /// The squares of the legal moves, as the puzzle's scene lists them.
    pub squares: Vec<Square>,
    /// The squares of the first wrong step.
    pub wrong: Vec<Square>,
    /// For a program task: the verdict on each board, and the board that those squares are on.
    pub boards: Vec<(Option<Verdict>, Message)>,
    pub board: usize,
    /// How a pasted answer was read.
    pub read_as: Option<Message>,
}

impl Assessment {
    /// An assessment with nothing to replay.
    pub fn new(verdict: Option<Verdict>, remark: Message) -> Self {
        let (unreadable, moves, best, stands_alone, squares, wrong, boards, board) =
            Default::default();
        Self {
            verdict,
            unreadable,
            remark,
            moves,
            best,
            stands_alone,
            squares,
            wrong,
            boards,
            board,
            read_as: None,
        }
    }

    /// The assessment of a piece's legal `path`, from its start.
    pub fn of_path(verdict: Option<Verdict>, remark: Message, path: Vec<Square>) -> Self {
        Self { moves: path.len().saturating_sub(1), squares: path, ..Self::new(verdict, remark) }
    }

    pub fn unreadable(error: impl ToMessage) -> Self {
        Self { unreadable: true, ..Self::new(None, error.message()) }
    }

    /// What a game makes of an attempt of a kind that it does not take.
    pub fn of_another_game() -> Self {
        Self::unreadable(message!("task-wrong-kind-of-answer"))
    }

    pub fn is_illegal(&self) -> bool {
        self.verdict == Some(Verdict::Illegal)
    }
}
