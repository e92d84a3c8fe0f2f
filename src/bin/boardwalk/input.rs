//! From a file or standard input to text.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use boardwalk::board::{InputError, InputFault, MAX_TEXT};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::args::is_standard_input;
use crate::refusal::{Refusal, Trouble};

/// The text of the file at `path`, or of standard input for `-`.
pub fn read(path: &Path) -> Result<String, Refusal> {
    read_bytes(path).map(decode)
}

/// The same, not yet decoded.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Refusal> {
    static STANDARD_INPUT_TAKEN: AtomicBool = AtomicBool::new(false);
    let bytes = if !is_standard_input(path) {
        File::open(path).and_then(|file| read_within_limit(&file, file.metadata()?.len()))
    } else if STANDARD_INPUT_TAKEN.swap(true, Ordering::Relaxed) {
        return Err(Refusal::of(&Trouble::StandardInputTwice));
    } else {
        if io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            _ = writeln!(io::stderr(), "Type or paste the input, then press {key}.");
        }
        read_within_limit(io::stdin().lock(), 0)
    };
    let too_long = InputError::from(InputFault::TextTooLong { limit: MAX_TEXT });
    match bytes {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(Refusal::of(&too_long).in_file(path)),
        Err(error) => Err(Refusal::cannot_read(path, &error)),
    }
}

/// What one of the core's readers makes of the text at `path`.
pub fn read_with<T>(
    path: &Path,
    reader: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, Refusal> {
    reader(&read(path)?).map_err(|error| Refusal::from(error).in_file(path))
}

/// Every byte, or `None` if there are too many. A file's `length` can say so before any is read.
fn read_within_limit(source: impl Read, length: u64) -> io::Result<Option<Vec<u8>>> {
    let limit = MAX_TEXT as u64;
    if length > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(length as usize);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() <= MAX_TEXT))
}

/// UTF-8 is taken as it is, without a copy. Anything else is read as Western text, so a program
/// in Bulgarian words has to be saved as UTF-8 or UTF-16.
pub fn decode(bytes: Vec<u8>) -> String {
    let declared = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding).or(match bytes[..] {
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    });
    match declared {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes)
            .unwrap_or_else(|legacy| WINDOWS_1252.decode(legacy.as_bytes()).0.into_owned()),
    }
}
