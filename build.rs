//! Takes from `www/locales/` what the crate needs: the English catalogue, and the words of programs.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use unicode_normalization::UnicodeNormalization;

#[path = "src/board/read/fold.rs"]
mod fold;

const LOCALES: &str = "www/locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it for every build script"));
    fs::write(out.join("en.ftl"), english()?)?;
    fs::write(out.join("lexicons.rs"), lexicons()?)
}

/// The paths in `folder`, in order, each with its name.
fn listed(folder: &Path) -> io::Result<BTreeMap<String, PathBuf>> {
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into(), entry.path());
    fs::read_dir(folder)?.map(|entry| entry.map(named)).collect()
}

/// One text for `src/message/english.rs`. Files named `page-*.ftl` stay out of the library.
fn english() -> io::Result<String> {
    let mut catalogue = String::new();
    for (name, path) in listed(&Path::new(LOCALES).join("en"))? {
        if name.ends_with(".ftl") && !name.starts_with("page-") {
            catalogue += &fs::read_to_string(path)?;
            catalogue.push('\n');
        }
    }
    Ok(catalogue)
}

/// The tables of `src/language/syntax/lexicon.rs`, from each language's `words.txt`.
///
/// Case and accents are worked out here, so that the page's wasm needs no Unicode tables.
fn lexicons() -> io::Result<String> {
    let mut tables = BTreeMap::new();
    // An accent may also be typed where the word has none.
    let mut letters: BTreeMap<_, _> =
        ('À'..='ÿ').filter_map(|it| Some((it, plain(it)?))).filter(|it| it.0 != 'ß').collect();
    for (code, folder) in listed(Path::new(LOCALES))? {
        let path = folder.join("words.txt");
        if !path.exists() {
            continue;
        }
        let (text, mut order, mut rows) = (fs::read_to_string(&path)?, None, String::new());
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        for (english, spellings) in lines.filter_map(|line| line.split_once('=')) {
            if english.trim() == "order" {
                order = spellings.trim().parse::<u32>().ok();
                continue;
            }
            for spelling in spellings.split(',').map(|it| it.trim().nfc().collect::<String>()) {
                let forms = [spelling.clone(), spelling.to_lowercase(), spelling.nfd().collect()];
                letters.extend(forms.concat().chars().filter_map(|it| Some((it, plain(it)?))));
                let key: String = spelling.chars().filter_map(plain).collect();
                _ = write!(rows, "({key:?}, {spelling:?}, {:?}),", english.trim());
            }
        }
        let table = format!("Table {{ code: {code:?}, words: &[{rows}] }},");
        if order.is_none_or(|order| tables.insert(order, table).is_some()) {
            return Err(io::Error::other(format!("{path:?} needs an `order` of its own")));
        }
    }
    let tables: String = tables.into_values().collect();
    let letters: Vec<_> = letters.into_iter().filter(|(letter, _)| !letter.is_ascii()).collect();
    Ok(format!(
        "const TABLES: &[Table] = &[{tables}]; const LETTERS: &[(char, char)] = &{letters:?};"
    ))
}

/// A letter's capital without its accent, or the Latin one that looks like that. An accent has none.
fn plain(letter: char) -> Option<char> {
    let capital = letter.to_uppercase().nfd().next()?;
    fold::fold(capital).filter(|it| !('\u{300}'..='\u{36f}').contains(it))
}
