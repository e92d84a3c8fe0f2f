//! The texts in a class's files, folders, zips and workbooks, one at a time.

mod archive;
mod folder;
mod workbook;

use std::path::{Path, PathBuf};

pub use self::archive::is_archive;
use self::archive::{Allowance, Visit, unpack};
use self::folder::files_at;
use crate::args::is_standard_input;
use crate::input;
use crate::refusal::Refusal;

/// Shows `visit` every text at `paths`, in order. Only a path that is not there is an error.
pub fn each_text(paths: &[PathBuf], visit: &mut Visit) -> Result<(), Refusal> {
    let list = |path: &PathBuf| files_at(path).map_err(|error| Refusal::cannot_read(path, &error));
    let listed = paths.iter().map(list).collect::<Result<Vec<_>, _>>()?;
    let folder = shared_folder(paths);
    for file in listed.concat() {
        let name = file.strip_prefix(folder).unwrap_or(&file).display().to_string();
        match input::read_bytes(&file) {
            Ok(bytes) => texts_of(name, bytes, visit),
            Err(refusal) => visit(name, Err(refusal)),
        }
    }
    Ok(())
}

/// The deepest folder that has all of `paths`. Texts are named from there, so no two share a name.
fn shared_folder(paths: &[PathBuf]) -> &Path {
    let named = || paths.iter().filter(|path| !is_standard_input(path));
    let mut folders = named().take(1).flat_map(|first| first.ancestors());
    let has_all = |folder: &&Path| folder.is_dir() && named().all(|path| path.starts_with(folder));
    folders.find(has_all).unwrap_or(Path::new(""))
}

/// Shows `visit` the text that `bytes` are, or each one that they hold.
pub fn texts_of(name: String, bytes: Vec<u8>, visit: &mut Visit) {
    unpack(name, bytes, &mut Allowance::default(), visit);
}
