//! The game of answering a question about a board, with a number or a choice.

use serde::{Deserialize, Serialize};

use super::{Assessment, Attempt, Coach, Hint, Refusal, Rules, Solver};
use crate::board::{Verdict, fold};
use crate::budget::Budget;
use crate::message::{Message, message};

/// The answers to a question, which its task's instructions ask. No field here may change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Question {
    /// What can be chosen, as plain text. With none, the answer is typed.
    pub choices: Vec<String>,
    /// The right number, or the place of the right choice, from 1.
    pub answer: i32,
}

impl Question {
    /// A question whose answer is the number `answer`, or that one of its `choices`.
    pub fn new(choices: Vec<String>, answer: i32) -> Self {
        Self { choices, answer }
    }

    fn choice(&self, number: i32) -> Option<&str> {
        Some(self.choices.get(usize::try_from(number).ok()?.checked_sub(1)?)?)
    }
}

/// The one whole number in `text`, such as `1,024` or `7 moves.`.
fn number_in(text: &str) -> Option<i32> {
    let folded: String = text.chars().filter_map(fold).collect();
    let start = folded.find(|it: char| it.is_ascii_digit())?;
    let end = folded.rfind(|it: char| it.is_ascii_digit())? + 1;
    let mut groups = folded[start..end].split([',', '.', ' ', '\'']);
    let mut digits = String::from(if folded[..start].ends_with('-') { "-" } else { "" });
    digits.push_str(groups.next()?);
    for group in groups {
        digits.push_str(Some(group).filter(|group| group.len() == 3)?);
    }
    digits.parse().ok()
}

impl Rules for &Question {
    fn begin(&self) -> Attempt {
        Attempt::Pasted(String::new())
    }
}

impl Solver for &Question {
    fn minimum(&self, _: &mut Budget) -> Result<usize, Refusal> {
        Ok(0)
    }

    fn solution(&self, _: &mut Budget) -> Result<Attempt, Refusal> {
        Ok(Attempt::Pasted(self.answer.to_string()))
    }

    fn check(&self, attempt: &Attempt, _: usize, _: &mut Budget) -> Result<Assessment, Refusal> {
        let Attempt::Pasted(text) = attempt else { return Ok(Assessment::of_another_game()) };
        let Some(number) = number_in(text) else {
            return Ok(Assessment::unreadable(message!("question-no-number")));
        };
        let answer = self.choice(number).map_or(number.to_string(), String::from);
        let (verdict, remark) = match number == self.answer {
            true => (Verdict::Correct, message!("question-right")),
            false => (Verdict::Illegal, message!("question-wrong", answer = &answer)),
        };
        Ok(Assessment { stands_alone: true, ..Assessment::new(Some(verdict), remark) })
    }

    fn vet(&self, _: usize, _: &mut Budget) -> Result<Message, Refusal> {
        let is_blank = |choice: &String| choice.trim().is_empty();
        match self.choice(self.answer) {
            _ if self.choices.is_empty() => {
                Ok(message!("question-fit", answer = &self.answer.to_string()))
            }
            Some(answer) if self.choices.len() > 1 && !self.choices.iter().any(is_blank) => {
                Ok(message!("question-fit", answer))
            }
            _ => Err(Refusal(message!("question-needs-choices"))),
        }
    }

    fn answer_text(&self, _: &Attempt, _: &mut Budget) -> Result<Option<String>, Refusal> {
        Ok(Some(self.choice(self.answer).map_or(self.answer.to_string(), String::from)))
    }
}

/// Only the teacher's written hints can help with a question.
impl Coach for &Question {
    fn advice(
        &self,
        _: &Attempt,
        _: &Assessment,
        _: usize,
        _: &mut Budget,
    ) -> Result<Vec<Hint>, Refusal> {
        Ok(Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use super::number_in;

    #[test]
    fn a_number_is_read_as_people_type_it() {
        for typed in ["1024", " 1,024 ", "1.024", "1 024 moves.", "It is 1024!", "１０２４"] {
            assert_eq!(number_in(typed), Some(1024), "{typed}");
        }
        assert_eq!(number_in("−3"), Some(-3));
        for unclear in ["", "seven", "3 or 4", "2.5", "3,4", "99999999999"] {
            assert_eq!(number_in(unclear), None, "{unclear}");
        }
    }
}
