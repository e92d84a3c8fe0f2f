//! Joins the English catalogue into one text for `src/message/english.rs`.
//!
//! Files named `page-*.ftl` hold the page's own labels, and stay out of the library.

use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "www/locales/en";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files: Vec<_> = fs::read_dir(FOLDER)?.collect::<Result<_, _>>()?;
    files.sort_by_key(fs::DirEntry::file_name);
    let mut catalogue = String::new();
    for file in files {
        let name = file.file_name().to_string_lossy().into_owned();
        if name.ends_with(".ftl") && !name.starts_with("page-") {
            catalogue += &fs::read_to_string(file.path())?;
            catalogue.push('\n');
        }
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets it for every build script");
    fs::write(Path::new(&out).join("en.ftl"), catalogue)
}
