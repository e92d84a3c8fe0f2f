//! Numbering the procedures of a program, and the variables of each routine.

use std::collections::BTreeMap;

use super::tree::{Name, Routine, StatementKind, Tree, each_statement};

/// Different names, numbered in the order of their first appearance.
#[derive(Default)]
pub struct Names<'a> {
    pub in_order: Vec<&'a Name>,
    numbers: BTreeMap<&'a str, usize>,
}

impl<'a> Names<'a> {
    pub fn procedures(tree: &'a Tree) -> Self {
        let mut names = Self::default();
        tree.procedures.iter().for_each(|procedure| _ = names.add(&procedure.name));
        names
    }

    /// The parameters, and then whatever the routine sets.
    pub fn variables(routine: &'a Routine) -> Self {
        let mut names = Self::default();
        routine.parameters.iter().for_each(|name| _ = names.add(name));
        each_statement(&routine.body, &mut |statement| {
            if let StatementKind::Set(name, _) | StatementKind::For(name, ..) = &statement.kind {
                names.add(name);
            }
        });
        names
    }

    /// Adds `name`, and says whether it is new.
    pub fn add(&mut self, name: &'a Name) -> bool {
        let is_new = self.number(name).is_none();
        if is_new {
            self.numbers.insert(&name.key, self.in_order.len());
            self.in_order.push(name);
        }
        is_new
    }

    pub fn number(&self, name: &Name) -> Option<usize> {
        self.numbers.get(name.key.as_str()).copied()
    }

    /// The name that `wrong` is most likely a slip for.
    pub fn nearest(&self, wrong: &Name) -> Option<&'a Name> {
        let is_letter = |name: &Name| name.key.chars().count() == 1;
        // A pupil with a Cyrillic keyboard types `к` for `k`.
        let letter = match self.in_order.iter().filter(|it| is_letter(it)).collect::<Vec<_>>()[..] {
            [&only] if is_letter(wrong) && only.key.is_ascii() != wrong.key.is_ascii() => {
                Some(only)
            }
            _ => None,
        };
        nearest(&wrong.key, self.in_order.iter().map(|&name| (name.key.as_str(), name))).or(letter)
    }
}

/// The one of `known` whose key the key `wrong` is most likely a slip for.
pub fn nearest<'k, T>(wrong: &str, known: impl Iterator<Item = (&'k str, T)>) -> Option<T> {
    const LONGEST: usize = 60;
    let short = known.filter(|(key, _)| key.len().max(wrong.len()) <= LONGEST);
    let slips = |key: &str| strsim::osa_distance(wrong, key);
    let (key, nearest) = short.take(1000).min_by_key(|(key, _)| slips(key))?;
    (slips(key) <= key.chars().count() / 3).then_some(nearest)
}
