//! Unpacking a zip, within limits. A zip's own word on its sizes is never trusted.

use std::fmt::Display;
use std::io::{Cursor, Read};

use boardwalk::board::{InputError, InputFault, MAX_TEXT};
use zip::ZipArchive;

use super::workbook::sheets;
use crate::input::decode;
use crate::refusal::{Refusal, Trouble};

/// What one zip may unpack to, with all the zips inside it.
const MOST_BYTES: usize = 256 << 20;
const MOST_FILES: usize = 10_000;
/// A class's zip may hold a pupil's zip, which may hold a workbook.
const DEEPEST: usize = 3;

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;
/// Takes a file's name and its text, or why it cannot be read: one pupil's must not stop the rest.
pub type Visit<'a> = dyn FnMut(String, Result<String, Refusal>) + 'a;

/// How much of the limits one zip has used.
#[derive(Default)]
pub struct Allowance {
    bytes: usize,
    files: usize,
    depth: usize,
}

impl Allowance {
    fn check(&self) -> Result<(), Refusal> {
        if self.bytes > MOST_BYTES || self.files > MOST_FILES {
            return Err(Refusal::of(&Trouble::ZipTooLarge {
                bytes: MOST_BYTES,
                files: MOST_FILES,
            }));
        }
        Ok(())
    }
}

/// Whether `bytes` start as a zip does, whatever the file is called.
pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Shows `visit` the text that `bytes` are, or each one that they hold.
pub fn unpack(name: String, bytes: Vec<u8>, used: &mut Allowance, visit: &mut Visit) {
    if !is_archive(&bytes) {
        return visit(name, Ok(decode(bytes)));
    }
    used.depth += 1;
    if let Err(refusal) = unpack_zip(&name, &bytes, used, visit) {
        visit(name.clone(), Err(refusal.in_flag(&name)));
    }
    used.depth -= 1;
}

fn unpack_zip(
    name: &str,
    bytes: &[u8],
    used: &mut Allowance,
    visit: &mut Visit,
) -> Result<(), Refusal> {
    if used.depth > DEEPEST {
        return Err(Refusal::of(&Trouble::ZipTooDeep { limit: DEEPEST }));
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    used.files += zip.len();
    used.check()?;
    if zip.index_for_name("xl/workbook.xml").is_some() {
        // The workbook's reader has no limits of its own, so each part is measured first.
        (0..zip.len()).try_for_each(|index| entry(&mut zip, index, used).map(drop))?;
        return sheets(name, bytes, &mut |name, text| {
            used.bytes += text.len();
            used.check().map(|()| visit(name, Ok(text)))
        });
    } else if ["[Content_Types].xml", "mimetype"].iter().any(|it| zip.index_for_name(it).is_some())
    {
        return Err(Refusal::of(&Trouble::NotText));
    }
    for (path, index) in shown_files(&mut zip)? {
        let name = format!("{name}/{path}");
        match entry(&mut zip, index, used) {
            Ok(bytes) => unpack(name, bytes, used, visit),
            Err(refusal) => {
                used.check()?;
                visit(name.clone(), Err(refusal.in_flag(&name)));
            }
        }
    }
    Ok(())
}

/// The paths and indexes of the files that are not hidden, in the order of their paths.
fn shown_files(zip: &mut Zip) -> Result<Vec<(String, usize)>, Refusal> {
    let is_hidden =
        |part: &str| part == "__MACOSX" || part.starts_with('.') && part != "." && part != "..";
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(damaged)?;
        let path = file.name().map_err(damaged)?.replace('\\', "/");
        if !path.ends_with('/') && !path.split('/').any(is_hidden) {
            files.push((path, index));
        }
    }
    files.sort();
    Ok(files)
}

fn entry(zip: &mut Zip, index: usize, used: &mut Allowance) -> Result<Vec<u8>, Refusal> {
    used.check()?;
    let (file, mut bytes) = (zip.by_index(index).map_err(damaged)?, Vec::new());
    let read = file.take(MAX_TEXT as u64 + 1).read_to_end(&mut bytes);
    used.bytes += bytes.len();
    read.map_err(damaged)?;
    if bytes.len() > MAX_TEXT {
        return Err(InputError::from(InputFault::TextTooLong { limit: MAX_TEXT }).into());
    }
    used.check().map(|()| bytes)
}

fn damaged(error: impl Display) -> Refusal {
    Refusal::of(&Trouble::CannotRead { cause: error.to_string() })
}
