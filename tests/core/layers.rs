//! Imports point one way.

use std::fs;
use std::path::{Path, PathBuf};

/// From the lowest up. Modules on one level do not import one another.
const LEVELS: [&[&str]; 9] = [
    &["budget", "random"],
    &["board"],
    &["message"],
    &["king", "knight", "merge"],
    &["document"],
    &["classroom"],
    &["view"],
    &["job"],
    &["wasm"],
];

/// The Rust files of a module, but for its tests, which may use anything.
fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(Some(path.with_extension("rs")).filter(|file| file.exists())),
    }
}

#[test]
fn a_module_imports_only_from_the_levels_below_it() {
    for (level, modules) in LEVELS.iter().enumerate() {
        for module in *modules {
            let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
            assert!(!files.is_empty(), "{module} has no source");
            for file in files {
                let text = fs::read_to_string(&file).unwrap();
                let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
                let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
                for path in lines.flat_map(|line| line.split("crate::").skip(1)) {
                    // One module, or a list of them in braces.
                    let list = path.strip_prefix('{').and_then(|list| list.split('}').next());
                    for name in list.map_or(vec![path], |list| list.split(", ").collect()) {
                        let imported = name.split(|at: char| !at.is_alphanumeric()).next().unwrap();
                        let allowed =
                            imported == *module || LEVELS[..level].concat().contains(&imported);
                        assert!(allowed, "{} imports {imported}", file.display());
                    }
                }
            }
        }
    }
}
