//! The files in and below a folder.

use std::io;
use std::path::{Path, PathBuf};

use crate::args::is_standard_input;

/// `path` itself or, if it is a folder, every file in and below it that is not hidden, in order.
pub fn files_at(path: &Path) -> io::Result<Vec<PathBuf>> {
    if is_standard_input(path) || !path.metadata()?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let (mut files, mut folders) = (Vec::new(), vec![path.to_owned()]);
    while let Some(folder) = folders.pop() {
        for entry in folder.read_dir()? {
            let entry = entry?;
            if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                // A link to a folder counts as a file, so that a loop of links cannot trap us.
                if entry.file_type()?.is_dir() { &mut folders } else { &mut files }
                    .push(entry.path());
            }
        }
    }
    files.sort();
    Ok(files)
}
