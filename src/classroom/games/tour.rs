//! Jump the knight to every free square, or paste a tour.

use crate::board::Square;
use crate::budget::Budget;
use crate::classroom::hint::{Coach, Outlook, advise};
use crate::classroom::{Assessment, Hint, Remark, Unfit};
use crate::document::KnightPuzzle;
use crate::knight::{self, Checked, Finding, Method, Outcome, Quest};

fn quest(knight: &KnightPuzzle) -> Result<Quest<'_>, Unfit> {
    Ok(Quest::new(&knight.board, Some(knight.start), knight.finish)?)
}

/// A whole tour, from the start.
pub fn best(knight: &KnightPuzzle, budget: &mut Budget) -> Result<Vec<Square>, Unfit> {
    match knight::solve(quest(knight)?, Method::Auto, budget).outcome {
        Outcome::Tour(tour) => Ok(tour.into_squares()),
        Outcome::Impossible(reason) => Err(Unfit::NoTour(reason.into())),
        Outcome::Unknown(unknown) => Err(Unfit::KnightUnknown(unknown)),
    }
}

/// A tour as a numbered board.
pub fn written(knight: &KnightPuzzle, tour: &[Square]) -> String {
    let mut text = Vec::new();
    knight::write_numbered(tour, &knight.board, &mut text).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&text).into_owned()
}

pub fn check(knight: &KnightPuzzle, jumps: &[Square]) -> Assessment {
    let squares = [&[knight.start], jumps].concat();
    assessed(knight::check(&knight.board, Some(knight.start), knight.finish, &squares), squares)
}

pub fn check_pasted(knight: &KnightPuzzle, text: &str) -> Assessment {
    match knight::read_answer(text, Some(&knight.board)) {
        Ok(answer) => {
            let checked = knight::check_answer(&answer, Some(knight.start), knight.finish);
            let is_misnumbered = matches!(checked.finding, Finding::Misnumbered(_));
            let stray = answer.stray(knight.start).filter(|_| is_misnumbered);
            let assessment = assessed(checked, answer.squares);
            Assessment { wrong: stray.map_or(assessment.wrong, |stray| vec![stray]), ..assessment }
        }
        Err(error) => Assessment::bare(None, Remark::Unreadable(error)),
    }
}

fn assessed(Checked { finding, legal, .. }: Checked, mut squares: Vec<Square>) -> Assessment {
    squares.truncate(legal);
    let verdict = Some(finding.verdict());
    // Two wrong squares are drawn as a jump, and nobody made the one back to the start.
    let wrong = match finding {
        Finding::NotClosed { last, .. } => vec![last],
        _ => finding.squares(),
    };
    Assessment { wrong, ..Assessment::of_path(verdict, Remark::Knight(finding), squares) }
}

/// The legal jumps from the end of `path`.
pub fn options(knight: &KnightPuzzle, path: &[Square]) -> Vec<(Square, Square)> {
    let Some(&from) = path.last() else { return Vec::new() };
    let onward = knight::jumps_from(&knight.board, from).filter(|to| !path.contains(to));
    onward.map(|to| (from, to)).collect()
}

pub fn jump(knight: &KnightPuzzle, jumps: &[Square], to: Square) -> Result<Vec<Square>, Finding> {
    let mut squares = check(knight, jumps).path;
    squares.push(to);
    let checked = knight::check(&knight.board, Some(knight.start), knight.finish, &squares);
    if checked.legal == squares.len() { Ok(squares.split_off(1)) } else { Err(checked.finding) }
}

pub fn advice(
    knight: &KnightPuzzle,
    path: &[Square],
    budget: &mut Budget,
) -> Result<Vec<Hint>, Unfit> {
    let path = if path.is_empty() { &[knight.start] } else { path };
    advise(&Tour { quest: quest(knight)?, path }, Remark::TourOnTrack, budget)
}

struct Tour<'a> {
    quest: Quest<'a>,
    path: &'a [Square],
}

impl Coach for Tour<'_> {
    fn steps(&self) -> usize {
        self.path.len() - 1
    }

    fn outlook(&self, steps: usize, budget: &mut Budget) -> Result<Outlook, Unfit> {
        match knight::complete(self.quest, &self.path[..=steps], budget) {
            Outcome::Tour(tour) => Ok(Outlook::Good(tour.squares().get(steps + 1).map(|&to| {
                let (from, instead) = (self.path[steps], steps < self.steps());
                Hint::pointing(Remark::GoodMove { from, to, instead }, from, to)
            }))),
            Outcome::Impossible(reason) if steps == 0 => Err(Unfit::NoTour(reason.into())),
            Outcome::Impossible(reason) => {
                let squares = reason.picture(self.quest).marked;
                let remark = Remark::TourLost { reason: reason.into() };
                Ok(Outlook::Lost(Hint { squares, ..Hint::saying(remark) }))
            }
            Outcome::Unknown(unknown) => Err(Unfit::KnightUnknown(unknown)),
        }
    }

    fn blame(&self, step: usize) -> Hint {
        // The start is move 1, so the first jump is move 2.
        Hint::wrong_move(step + 2, self.path[step], self.path[step + 1])
    }
}
