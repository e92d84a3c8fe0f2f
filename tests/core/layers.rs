//! Imports point one way.

use std::collections::BTreeSet;
use std::path::Path;

use crate::imports::{Imports, Name, imports, sources};

/// From the lowest up. Modules on one level do not import one another.
const LEVELS: &[&[&str]] = &[
    &["budget"],
    &["random"],
    &["board"],
    &["message"],
    &["language", "view"],
    &["game"],
    &["king", "knight", "merge"],
    &["list"],
    &["document"],
    &["classroom"],
    &["job"],
    &["wasm"],
    &["bin"],
];

fn crate_imports() -> Imports {
    imports(sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]))
}

/// Every import from a level that is not lower.
fn upward(all: &Imports) -> Vec<String> {
    let level = |module: &Name| {
        let level = LEVELS.iter().position(|level| level.contains(&module[0].as_str()));
        level.unwrap_or_else(|| panic!("{} has no level", module[0]))
    };
    let mut found = Vec::new();
    // The root only gathers the exports.
    for (module, imported) in all.iter().filter(|(module, _)| !module.is_empty()) {
        let own = level(module);
        let others = imported.iter().filter(|other| other.len() == 1 && other[0] != module[0]);
        let wrong = others.filter(|other| level(other) >= own);
        found.extend(wrong.map(|other| format!("{} imports {}", module.join("/"), other[0])));
    }
    found
}

/// Every import that leads back to the file that makes it.
fn circular(all: &Imports) -> Vec<String> {
    let leads = |from: &Name, to: &Name| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![from]);
        while let Some(module) = waiting.pop() {
            waiting.extend(all.get(module).into_iter().flatten().filter(|next| seen.insert(*next)));
        }
        seen.contains(to)
    };
    let pairs = all.iter().flat_map(|(module, others)| others.iter().map(move |it| (module, it)));
    let circular = pairs.filter(|(module, other)| leads(other, module));
    circular
        .map(|(module, other)| format!("{} imports {}", module.join("/"), other.join("/")))
        .collect()
}

#[test]
fn a_module_imports_only_from_the_levels_below_it() {
    assert_eq!(upward(&crate_imports()), [""; 0]);
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    assert_eq!(circular(&crate_imports()), [""; 0]);
}

/// A king's folder in which `one` imports `two`, and `two` holds `text`.
fn made_up(text: &str) -> Imports {
    let files = [
        ("king", "mod one; mod two; pub use one::{One as First, one}; pub(crate) use two::Two;"),
        ("king/one", "use super::Two; pub struct One(Two); pub fn one() {}"),
        ("king/two", text),
        ("knight", "pub use crate::board::Square;"),
        ("board", "pub struct Square;"),
    ];
    imports(
        files.map(|(name, text)| (name.split('/').map(Into::into).collect(), text.into())).into(),
    )
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for text in [
        "use super::one::One;",
        "use super::{First, one};",
        "use crate::{board::Square, king::{one::{self}}};",
        "fn two() { vec![crate::king::one()]; }",
        "use crate::king; fn two(_: king::First) {}",
    ] {
        let circle = ["king/one imports king/two", "king/two imports king/one"];
        assert_eq!(circular(&made_up(text)), circle, "{text}");
    }
    for text in [
        "/// See [`super::First`].\nfn two(one: u8) {}",
        "#[cfg(test)] mod it { use super::First; }",
    ] {
        assert_eq!(circular(&made_up(text)), [""; 0], "{text}");
    }
}

#[test]
fn an_import_from_another_puzzle_is_found_however_it_is_written() {
    for text in ["use crate::knight::Square;", "pub use super::super::{board, knight::*};"] {
        assert_eq!(upward(&made_up(text)), ["king/two imports knight"], "{text}");
    }
}
