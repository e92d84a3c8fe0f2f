//! Asking the core, and printing its answer as text, as one line or as JSON.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::time::Duration;

use boardwalk::{Budget, Status};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::refusal::{Refusal, Trouble};
use crate::watch;

/// Standard output. Answers are written as they are formatted, never built up as one text.
pub type Out = BufWriter<StdoutLock<'static>>;

/// How a command ends.
pub type Ended = Result<Status, Refusal>;

/// The flags that every command takes.
pub struct Console {
    pub json: bool,
    pub quiet: bool,
    pub timeout: Option<Duration>,
}

impl Console {
    /// The time that the command may take from now. Drop it before printing, to wipe its progress.
    pub fn budget(&self) -> Budget<'static> {
        watch::budget(self.timeout, self.quiet)
    }

    /// Prints an answer in the form asked for: `json`, the `summary`, or the whole `text`.
    pub fn print(
        &self,
        json: &impl Serialize,
        summary: &str,
        text: impl FnOnce(&mut Out) -> io::Result<()>,
    ) -> Result<(), Refusal> {
        write(|out| match (self.json, self.quiet) {
            (true, _) => write_json(out, json),
            (false, true) => writeln!(out, "{summary}"),
            (false, false) => text(out),
        })
    }

    /// Says something beside the text of an answer, on standard error.
    pub fn remark(&self, remark: impl Display) {
        if !self.json && !self.quiet {
            complain(remark);
        }
    }

    pub fn refuse(&self, Refusal { status, errors, input, .. }: &Refusal) -> Status {
        let mut object = signed(json!({"error": errors.first(), "errors": errors}));
        if let Some(input) = input {
            object["input"] = json!(input);
        }
        if !self.json || write(|out| write_json(out, &object)).is_err() {
            let input = input.as_ref().map(|input| format!("{input}: ")).unwrap_or_default();
            for error in errors.iter().take(if self.quiet { 1 } else { errors.len() }) {
                complain(format_args!("{input}{error}"));
            }
        }
        *status
    }
}

/// Gives a square above or left of the board its negative numbers, which wrap round in a `Square`.
pub fn signed(json: Value) -> Value {
    match json {
        Value::Object(fields) => fields.into_iter().map(|(key, it)| (key, signed(it))).collect(),
        Value::Array(items) => match <(u16, u16)>::deserialize(Value::from(items.clone())) {
            Ok((row, column)) => json!([row.cast_signed(), column.cast_signed()]),
            Err(_) => items.into_iter().map(signed).collect(),
        },
        other => other,
    }
}

fn write(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<(), Refusal> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        // A closed pipe means that the reader has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Refusal::of(&Trouble::CannotWrite { cause: error.to_string() }))
        }
        _ => Ok(()),
    }
}

fn write_json(out: &mut Out, json: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, json)?;
    writeln!(out)
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
pub fn complain(message: impl Display) {
    _ = writeln!(io::stderr(), "boardwalk: {message}");
}
