//! Judging all the tours of a text against what a task asks.

use serde::{Deserialize, Serialize};

use super::answer::{Answer, check_answer};
use super::check::{Checked, Finding};
use super::follows;
use super::read::Answers;
use super::rules::{Finish, Method, Quest};
use super::solve::{Outcome, Unknown, solve};
use crate::board::read::Counting;
use crate::board::{Square, Verdict};
use crate::budget::Budget;
use crate::game::ReadAs;
use crate::message::{Argument, Message, ToMessage, message, ungrouped};

/// A method that an answer must have followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Follows {
    /// It is the first tour that backtracking finds, in the textbook's order of moves.
    Backtrack,
    /// Each jump goes to a square with the fewest onward jumps, until none is left.
    Warnsdorff,
}

/// The verdict on a text, which is that on the first of its worst tours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judged {
    /// That tour.
    pub answer: Answer,
    /// What the checker found in it.
    pub checked: Checked,
    /// The verdict on each tour of the text, in order.
    pub verdicts: Vec<Verdict>,
    /// How the text was read.
    pub read_as: ReadAs,
    /// Whether a wrong tour would be legal for longer if its rows and columns counted from 1.
    pub seems_from_one: bool,
    is_board_given: bool,
}

/// Judges each of the `answers`. Without a `start`, any start will do.
///
/// Where the text leaves it open how rows and columns count, a way that makes a tour correct is
/// taken. Only [`Follows::Backtrack`] needs a search, and so can run out of `budget`.
///
/// ```
/// use boardwalk::board::Verdict;
/// use boardwalk::{Budget, knight};
///
/// let answers = knight::read_answers("1 4 7 10\n12 9 2 5\n3 6 11 8", None)?;
/// let judged = knight::judge(answers, None, knight::Finish::Anywhere, None, &mut Budget::untimed());
/// assert_eq!(judged.map(|judged| judged.verdicts), Ok(vec![Verdict::Correct]));
/// # Ok::<(), boardwalk::board::InputError>(())
/// ```
pub fn judge(
    Answers { tours, mut read_as, is_board_given }: Answers,
    start: Option<Square>,
    finish: Finish,
    follows: Option<Follows>,
    budget: &mut Budget,
) -> Result<Judged, Unknown> {
    let mut check = |answer: &Answer| checked(answer, start, finish, follows, budget);
    let (mut verdicts, mut worst) = (Vec::new(), None::<(Answer, Checked)>);
    for answer in tours {
        let mut best = (check(&answer)?, answer);
        if best.0.finding.verdict() != Verdict::Correct {
            for other in best.1.recounted() {
                let checked = check(&other)?;
                if checked.finding.verdict() == Verdict::Correct {
                    read_as = read_as.counted(other.counting.unwrap_or_default());
                    best = (checked, other);
                    break;
                }
            }
        }
        let verdict = best.0.finding.verdict();
        verdicts.push(verdict);
        if worst.as_ref().is_none_or(|(_, worst)| verdict < worst.finding.verdict()) {
            worst = Some((best.1, best.0));
        }
    }
    let (answer, checked) = worst.expect("a text that is read holds a tour");
    let from_one = Some(Counting { from_one: true, column_first: false });
    let seems_from_one = answer.counting == Some(Counting::PLAIN)
        && checked.finding.verdict() != Verdict::Correct
        && answer.recounted().iter().any(|other| {
            other.counting == from_one
                && check_answer(other, start, finish).legal
                    > check_answer(&answer, start, finish).legal
        });
    Ok(Judged { answer, checked, verdicts, read_as, seems_from_one, is_board_given })
}

fn checked(
    answer: &Answer,
    start: Option<Square>,
    finish: Finish,
    follows: Option<Follows>,
    budget: &mut Budget,
) -> Result<Checked, Unknown> {
    let (checked, Answer { board, squares, .. }) = (check_answer(answer, start, finish), answer);
    Ok(match follows.filter(|_| checked.legal > 0) {
        None => checked,
        Some(Follows::Warnsdorff) => follows::warnsdorff(board, finish, squares, checked),
        Some(Follows::Backtrack) => {
            let Ok(quest) = Quest::new(board, Some(squares[0]), finish) else { return Ok(checked) };
            // Pruning finds the same tour sooner.
            match solve(quest, Method::Pruned, budget).outcome {
                Outcome::Tour(first) => follows::backtrack(first.squares(), squares, checked),
                Outcome::Impossible(_) => checked,
                Outcome::Unknown(unknown) => return Err(unknown),
            }
        }
    })
}

impl Judged {
    /// The finding in words, with what was assumed about holes if no board was given.
    fn reason(&self) -> Message {
        let (reason, board) = (self.checked.finding.message(), &self.answer.board);
        match (&self.checked.finding, board.blocked().count()) {
            _ if self.is_board_given => reason,
            (Finding::Complete { .. }, count @ 1..) => {
                message!("input-holes-were-taken", reason, count, size = board.size())
            }
            (Finding::Unfinished { visited, total }, 0) if visited * 2 > *total => {
                message!("input-no-holes-were-taken", reason)
            }
            _ => reason,
        }
    }
}

impl ToMessage for Judged {
    fn message(&self) -> Message {
        let (finding, tours) = (&self.checked.finding, self.verdicts.len());
        if tours == 1 {
            return self.reason();
        }
        let count = |verdict| self.verdicts.iter().filter(|&&other| other == verdict).count();
        let counts = [
            (
                count(Verdict::Correct),
                message!("knight-count-correct", count = count(Verdict::Correct)),
            ),
            (
                count(Verdict::Unfinished),
                message!("knight-count-unfinished", count = count(Verdict::Unfinished)),
            ),
            (
                count(Verdict::Illegal),
                message!("knight-count-illegal", count = count(Verdict::Illegal)),
            ),
        ];
        let mut counts = counts.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words);
        let first = counts.next().unwrap_or_else(|| finding.message());
        let counts: Argument =
            counts.fold(first, |first, second| message!("knight-counts", first, second)).into();
        match self.verdicts.iter().position(|&it| it == finding.verdict() && it != Verdict::Correct)
        {
            Some(at) => message!(
                "knight-several-with-fault",
                tours,
                counts,
                number = ungrouped(at + 1),
                reason = self.reason()
            ),
            None => message!("knight-several", tours, counts),
        }
    }
}
