//! What every `check` shares: one answer gets a verdict, and a class's answers get a table.

use std::io::{self, Write};
use std::path::PathBuf;

use boardwalk::board::{Spelling, Verdict};
use boardwalk::{Notice, ReadAs, Status, verdicts_csv};
use serde_json::{Value, json};

use crate::console::{Console, Ended, Out, signed};
use crate::refusal::{Refusal, Trouble};
use crate::{files, input};

/// The verdicts of a table, in the order of its summary. The last two are for files with none.
const WORDS: [&str; 6] =
    ["correct", "notMinimal", "unfinished", "illegal", "unreadable", "unknown"];

/// The verdict on one answer.
pub struct Marked {
    pub verdict: Verdict,
    pub reason: Notice,
    pub read_as: Notice,
    /// An object of further keys for the JSON.
    pub more: Value,
}

impl Marked {
    pub fn new(verdict: Verdict, reason: Notice, read_as: &ReadAs) -> Self {
        Self { verdict, reason, read_as: Notice::of(read_as, Spelling::default()), more: json!({}) }
    }

    fn json(&self) -> Value {
        let mut json = self.more.clone();
        (json["verdict"], json["reason"]) = (json!(self.verdict), signed(json!(self.reason)));
        json["readAs"] = json!(self.read_as);
        json
    }
}

/// Judges the text of one answer.
pub type Check<'a> = dyn FnMut(&str) -> Result<Marked, Refusal> + 'a;

/// Checks the answers at `paths`, and prints the verdict on one or a table of many.
pub fn mark(paths: &[PathBuf], as_csv: bool, console: &Console, check: &mut Check) -> Ended {
    let (mut rows, mut fault) = (Vec::new(), None);
    let only = match paths {
        [path] if !path.is_dir() => Some((path, input::read_bytes(path)?)),
        _ => None,
    };
    let only = match only {
        Some((path, bytes)) if !as_csv && !files::is_archive(&bytes) => {
            let blamed = |refusal: Refusal| {
                if refusal.is_of_task { refusal } else { refusal.in_file(path) }
            };
            return print_one(&check(&input::decode(bytes)).map_err(blamed)?, console);
        }
        only => only,
    };
    let mut visit = |source: String, text: Result<String, Refusal>| {
        let marked = match text {
            _ if fault.is_some() => return,
            Ok(text) => match check(&text) {
                Err(refusal) if refusal.is_of_task => return fault = Some(refusal),
                marked => marked,
            },
            Err(refusal) => Err(refusal),
        };
        let mut row = marked.map_or_else(unjudged, |marked| marked.json());
        row["source"] = json!(source);
        rows.push(row);
    };
    match only {
        Some((path, bytes)) => {
            let name = path.file_name().unwrap_or(path.as_os_str());
            files::texts_of(name.display().to_string(), bytes, &mut visit);
        }
        None => files::each_text(paths, &mut visit)?,
    }
    match fault {
        Some(refusal) => Err(refusal),
        None if rows.is_empty() => Err(Refusal::of(&Trouble::NoAnswers).in_file(&paths[0])),
        None => print_all(&rows, as_csv, console),
    }
}

fn print_one(marked: &Marked, console: &Console) -> Ended {
    let json = marked.json();
    let [_, verdict, reason, _] = cells(&json);
    let line = format!("{verdict}: {reason}");
    console.print(&json, &line, |out| writeln!(out, "{line}"))?;
    Ok(if marked.verdict == Verdict::Correct { Status::Yes } else { Status::No })
}

fn unjudged(refusal: Refusal) -> Value {
    let verdict = if refusal.status == Status::Unknown { "unknown" } else { "unreadable" };
    json!({"verdict": verdict, "reason": signed(json!(refusal.errors.first()))})
}

fn print_all(rows: &[Value], as_csv: bool, console: &Console) -> Ended {
    let count = |word: &str| rows.iter().filter(|row| row["verdict"] == word).count();
    let counts =
        WORDS.iter().filter(|word| count(word) > 0).map(|word| format!("{} {word}", count(word)));
    let summary = counts.collect::<Vec<_>>().join(", ") + ".";
    console.print(&json!({"files": rows}), &summary, |out| {
        if as_csv {
            let rows: Vec<_> = rows.iter().map(cells).collect();
            let csv = verdicts_csv(rows.iter().map(|row| row.each_ref().map(String::as_str)));
            out.write_all(csv.as_bytes())
        } else {
            write_table(rows, out).and_then(|()| writeln!(out, "{summary}"))
        }
    })?;
    Ok(match rows.len() - count("correct") {
        0 => Status::Yes,
        others if others == count("unknown") => Status::Unknown,
        _ => Status::No,
    })
}

fn write_table(rows: &[Value], out: &mut Out) -> io::Result<()> {
    /// A longer name pushes only its own row out of line.
    const WIDEST: usize = 60;
    let width =
        rows.iter().map(|row| cells(row)[0].chars().count()).max().unwrap_or_default().min(WIDEST);
    for row in rows {
        let [source, verdict, reason, _] = cells(row);
        // A file's name must not move the terminal's cursor.
        let source = source.replace(char::is_control, " ");
        writeln!(out, "{source:width$}  {verdict:10}  {reason}")?;
    }
    Ok(())
}

/// A row's source, verdict, reason and how it was read.
fn cells(row: &Value) -> [String; 4] {
    let cells =
        [&row["source"], &row["verdict"], &row["reason"]["message"], &row["readAs"]["message"]];
    let [source, verdict, reason, read_as] = cells.map(|cell| cell.as_str().unwrap_or_default());
    let case = row.get("case").map(|case| format!("Case {case}. ")).unwrap_or_default();
    // The verdict says this already.
    let reason = case + reason.trim_start_matches("Correct: ");
    [source.into(), verdict.into(), reason, read_as.into()]
}
