//! The commonest way in which a class has gone wrong in one task.

use std::collections::HashMap;

use serde::Serialize;

use super::assess::assess;
use super::hint::hint;
use crate::board::Spelling;
use crate::budget::Budget;
use crate::document::Task;
use crate::game::Attempt;
use crate::message::{Argument, Message, Spelled};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Mistake {
    pub sentence: Spelled,
    /// How many made it, and the place of the first among the attempts.
    pub count: usize,
    pub example: usize,
}

/// The way of going wrong that most of the wrong `attempts` share. Of equals, it is the earliest.
pub fn commonest_mistake(
    task: &Task,
    attempts: &[Attempt],
    spelling: Spelling,
    budget: &mut Budget,
) -> Option<Mistake> {
    let (mut known, mut ways) = (HashMap::new(), Vec::<(Message, usize, usize)>::new());
    for (example, attempt) in attempts.iter().enumerate() {
        let index = *known.entry(attempt).or_insert_with(|| {
            let way = way_of(task, attempt, budget);
            ways.iter().position(|(other, ..)| *other == way).unwrap_or_else(|| {
                ways.push((way, 0, example));
                ways.len() - 1
            })
        });
        ways[index].1 += 1;
    }
    let (way, count, example) = ways.into_iter().rev().max_by_key(|&(_, count, _)| count)?;
    Some(Mistake { sentence: way.spelled(spelling), count, example })
}

/// The first step that put the best out of reach, or else what the checker says.
fn way_of(task: &Task, attempt: &Attempt, budget: &mut Budget) -> Message {
    let blamed = hint(task, attempt, budget).into_iter().find_map(|hint| hint.mistake);
    blamed.unwrap_or_else(|| without_place(assess(task, attempt, budget).remark))
}

/// The same mistake stands on different lines in different pupils' programs.
fn without_place(mut message: Message) -> Message {
    for (_, argument) in &mut message.arguments {
        if let Argument::Message(inner) = argument {
            *inner = without_place(inner.clone());
        }
    }
    match &message.arguments[..] {
        [.., (_, Argument::Message(sentence))] if message.id == "placed" => sentence.clone(),
        _ => message,
    }
}
