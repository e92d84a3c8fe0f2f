//! `boardwalk generate` and `boardwalk grade`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;

use boardwalk::board::{Notation, Spelling};
use boardwalk::{
    Describe, Difficulty, Document, Kind, Marks, Request, Response, Source, answer, open_document,
};
use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};

use crate::args::one_of;
use crate::console::{Console, Ended};
use crate::refusal::{Refusal, Trouble};
use crate::{files, input, setting};

#[derive(Args)]
pub struct Generate {
    /// Which puzzle
    #[arg(ignore_case = true, value_parser = one_of::<Kind>(Kind::ALL.iter().map(|kind| kind.name())))]
    puzzle: Kind,
    /// The board's size [default: one that suits the difficulty]
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    size: Option<String>,
    /// The same seed gives the same puzzle [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// The harder ones defeat the greedy strategy
    #[arg(long, default_value = "medium", ignore_case = true)]
    #[arg(value_parser = one_of::<Difficulty>(["easy", "medium", "hard"]))]
    difficulty: Difficulty,
}

#[derive(Args)]
pub struct Grade {
    /// The teacher's own copy: an assignment's file, or a file that holds its link
    #[arg(long, value_name = "FILE")]
    assignment: PathBuf,
    /// Hand-in files, texts with hand-in links in them, .xlsx workbooks, or folders or zips of these
    #[arg(value_name = "HAND_IN", required = true)]
    hand_ins: Vec<PathBuf>,
}

pub fn generate(flags: &Generate, console: &Console) -> Ended {
    let size = setting::size(flags.size.as_deref())?;
    // Six digits are easy to copy down.
    let seed = flags.seed.unwrap_or_else(|| (RandomState::new().hash_one(()) % 1_000_000) as u32);
    let request =
        Request::Generate { kind: flags.puzzle, size, seed, difficulty: flags.difficulty };
    let response = answer(request, &mut console.budget())
        .map_err(|failure| Refusal::failed(&failure, Spelling::default()))?;
    let Response::Generated { puzzle, .. } = &response else {
        unreachable!("a puzzle answers a request for one")
    };

    let mut json = json!({"seed": seed, "size": puzzle.size()});
    if let Some(start) = puzzle.start() {
        json["start"] = json!(start);
    }
    let input = puzzle.input();
    if console.json {
        json["input"] = json!(input);
    }
    let summary = response.describe(Spelling::new(puzzle.size(), Notation::Chess));
    console.print(&json, &summary, |out| out.write_all(input.as_bytes()))?;
    console.remark(summary);
    Ok(response.status())
}

/// The JSON of `grade`, which borrows the marks because a copy would be many times their size.
#[derive(Serialize)]
struct Graded<'a> {
    #[serde(flatten)]
    marks: &'a Marks,
    unread: Vec<Value>,
}

pub fn grade(flags: &Grade, console: &Console) -> Ended {
    let assignment = match open_document(&input::read(&flags.assignment)?) {
        Ok(Document::Assignment(assignment)) => Ok(assignment),
        Ok(_) => Err(Refusal::of(&Trouble::NotAnAssignment)),
        Err(error) => Err(Refusal::of(&error)),
    };
    let assignment = &assignment.map_err(|refusal| refusal.in_file(&flags.assignment))?;
    let (sources, unread) = read_hand_ins(&flags.hand_ins)?;
    let response = answer(Request::Grade { assignment, sources: &sources }, &mut console.budget())
        .map_err(|failure| Refusal::failed(&failure, Spelling::default()))?;
    let Response::Graded(marks) = &response else {
        unreachable!("marks answer a request for them")
    };

    let skipped = unread.iter().map(|it| json!({"source": it.input, "reason": it.errors.first()}));
    let json = Graded { marks, unread: skipped.collect() };
    let summary = response.describe(Spelling::default());
    console.print(&json, &summary, |out| out.write_all(marks.csv.as_bytes()))?;
    for problem in &marks.problems {
        console
            .remark(format_args!("{}, line {}: {}", problem.source, problem.line, problem.reason));
    }
    if marks.more_problems > 0 {
        console.remark(format_args!("The list leaves out {} more.", marks.more_problems));
    }
    // The summary does not count these, so even --quiet shows them.
    for refusal in unread.iter().filter(|_| !console.json) {
        console.refuse(refusal);
    }
    Ok(response.status())
}

/// The texts at `paths`, and the files that cannot be read: one pupil's must not stop the rest.
fn read_hand_ins(paths: &[PathBuf]) -> Result<(Vec<Source>, Vec<Refusal>), Refusal> {
    let (mut sources, mut unread) = (Vec::new(), Vec::new());
    files::each_text(paths, &mut |name, text| match text {
        Ok(text) => sources.push(Source { name, text }),
        Err(refusal) => unread.push(refusal),
    })?;
    Ok((sources, unread))
}
