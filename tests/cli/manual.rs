//! Every `console` example in the README and the manual prints what it shows.
#![cfg(unix)]

use std::fs;

use crate::support::{Desk, in_project};

/// Each command in the page's `console` blocks, with the lines shown after it.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut found: Vec<(&str, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| !line.starts_with("```")) {
            match line.strip_prefix("$ ") {
                Some(command) => found.push((command, Vec::new())),
                None => found.last_mut().expect("a block starts with $").1.push(line.trim_end()),
            }
        }
    }
    found
}

/// Whether `printed` is `shown`, in which a line `...` stands for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
fn the_wildcard_hides_only_the_lines_in_its_place() {
    assert!(matches(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!matches(&["a", "...", "c"], &["a", "b", "c", "d"]));
    assert!(!matches(&["a"], &["a", "b"]));
}

#[test]
fn every_example_prints_what_it_shows() {
    let manual = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = manual.chain([in_project("README.md")]);
    let mut tried = 0;
    for path in pages.filter(|path| path.is_file() && path.extension() == Some("md".as_ref())) {
        // A page's examples share a folder, so one may write a file for the next.
        let desk = Desk::new();
        for folder in ["src", "tests"] {
            std::os::unix::fs::symlink(in_project(folder), desk.path().join(folder)).unwrap();
        }
        for (command, shown) in examples(&fs::read_to_string(&path).unwrap()) {
            let ran = desk.shell(&format!("exec 2>&1; {command}"), "");
            // A terminal shows no byte-order mark.
            let text = ran.stdout.replace('\u{feff}', "");
            let printed: Vec<_> = text.lines().map(str::trim_end).collect();
            assert!(matches(&shown, &printed), "{}\n$ {command}\n{text}", path.display());
            tried += 1;
        }
    }
    assert!(tried > 0);
}
