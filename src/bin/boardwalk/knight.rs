//! `boardwalk knight`.

use std::io::Write;
use std::path::Path;

use boardwalk::{
    Describe, Finish, KnightMethod, KnightPuzzle, KnightUnknown, Notice, Outcome, Quest, Request,
    Response, Size, Square, Tour, answer, check_knight, read_knight_answer, read_squares,
    write_numbered, write_table,
};
use serde::Serialize;
use serde_json::json;

use crate::args::{Knight, Setting};
use crate::console::{Console, Ended};
use crate::counting::{from_one, reason};
use crate::input;
use crate::refusal::Refusal;
use crate::setting::{spelling_like, square};

pub fn run(command: Knight, console: &Console) -> Ended {
    let finish = |closed| if closed { Finish::Closed } else { Finish::Anywhere };
    match command {
        Knight::Solve { setting, end, closed, method } => {
            solve(&setting, end.as_deref(), finish(closed), method, console)
        }
        Knight::Check { file, setting, closed } => check(&file, &setting, finish(closed), console),
        Knight::Count { setting, end, closed } => count(&setting, end.as_deref(), closed, console),
    }
}

#[derive(Serialize)]
struct Solved<'a> {
    outcome: &'static str,
    size: Size,
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Notice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<&'a [Square]>,
    /// How far a heuristic got before it stuck.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<&'a [Square]>,
}

fn solve(
    setting: &Setting,
    end: Option<&str>,
    finish: Finish,
    method: KnightMethod,
    console: &Console,
) -> Ended {
    let board = setting.board()?;
    let spelling = spelling_like(setting.start.as_deref().into_iter().chain(end), board.size());
    let finish = square("--end", end, board.size())?.map_or(finish, Finish::At);
    let start = Quest::new(&board, setting.start(board.size())?, finish)?.start();
    let mut puzzle = KnightPuzzle::new(board, start);
    (puzzle.finish, puzzle.method) = (finish, method);

    let response = answer(Request::SolveKnight(&puzzle), &mut console.budget())
        .map_err(|failure| Refusal::failed(&failure, spelling))?;
    let Response::Toured(solution) = &response else { unreachable!("an outcome answers a quest") };
    let (outcome, tour, reason) = match &solution.outcome {
        Outcome::Tour(tour) => ("tour", Some(tour), None),
        Outcome::Impossible(reason) => ("impossible", None, Some(Notice::of(reason, spelling))),
        Outcome::Unknown(unknown) => ("unknown", None, Some(Notice::of(unknown, spelling))),
        _ => ("unknown", None, None),
    };
    let json = Solved {
        outcome,
        size: puzzle.board.size(),
        placements: solution.placements,
        reason,
        closed: tour.map(Tour::is_closed),
        squares: tour.map(Tour::squares),
        path: match &solution.outcome {
            Outcome::Unknown(KnightUnknown::Stuck { path, .. }) => Some(path),
            _ => None,
        },
    };
    let summary = response.describe(spelling);
    console.print(&json, &summary, |out| {
        writeln!(out, "{summary}")?;
        let Some(squares) = json.squares.or(json.path) else { return Ok(()) };
        writeln!(out)?;
        write_table(squares, out)?;
        writeln!(out)?;
        write_numbered(squares, &puzzle.board, out)
    })?;
    Ok(response.status())
}

fn check(file: &Path, setting: &Setting, finish: Finish, console: &Console) -> Ended {
    let (board, text) = (setting.given_board()?, input::read(file)?);
    let tour = read_knight_answer(&text, board.as_ref())
        .map_err(|error| Refusal::from(error).in_file(file))?;
    // A numbered board brings its own size, so the start can be read only now.
    let size = tour.board.size();
    let spelling = spelling_like(setting.start.as_deref().into_iter().chain([&*text]), size);
    let start = setting.start(size)?;
    let request = Request::CheckKnight { answer: &tour, start, finish };
    let response = answer(request, &mut console.budget())
        .map_err(|failure| Refusal::failed(&failure, spelling))?;
    let Response::KnightChecked(checked) = response else {
        unreachable!("a verdict answers a check")
    };
    let shifted = tour.squares.iter().map(|&square| from_one(square, spelling, size));
    let better = shifted.collect::<Option<Vec<_>>>().is_some_and(|shifted| {
        // A numbered board has no rows and columns to miscount.
        check_knight(&tour.board, start, finish, &shifted).legal > checked.legal
            && read_squares(&text, size).is_ok_and(|listed| listed == tour.squares)
    });
    let reason = reason(&checked.finding, better, spelling);
    console.print_verdict(checked.finding.verdict(), &reason, json!({"closed": checked.closed}))
}

fn count(setting: &Setting, end: Option<&str>, closed: bool, console: &Console) -> Ended {
    let board = &setting.board()?;
    let spelling = spelling_like(setting.start.as_deref().into_iter().chain(end), board.size());
    let start = setting.start(board.size())?;
    let request = match square("--end", end, board.size())? {
        Some(end) => Request::CountToursTo { board, start, end },
        None => Request::CountTours { board, start, closed },
    };
    let response = answer(request, &mut console.budget())
        .map_err(|failure| Refusal::failed(&failure, spelling))?;
    let Response::Counted { count, .. } = &response else {
        unreachable!("a count answers a count")
    };
    let summary = response.describe(spelling);
    console
        .print(&json!({"count": count.to_string()}), &summary, |out| writeln!(out, "{summary}"))?;
    Ok(response.status())
}
