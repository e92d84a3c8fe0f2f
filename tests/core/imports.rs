//! Which source file imports which, read from their tokens.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::iter::Peekable;
use std::path::Path;

use proc_macro2::token_stream::IntoIter;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A path, such as `["king", "route"]`. A module's own path is from `src/`.
pub type Name = Vec<String>;

/// For each module, those whose items it names.
pub type Imports = BTreeMap<Name, BTreeSet<Name>>;

type Tokens = Peekable<IntoIter>;

/// The text of every module below `folder`, but for tests, which may use anything.
pub fn sources(folder: &Path, module: &[String]) -> Vec<(Name, String)> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let name = [module, &[stem.into()]].concat();
        match stem {
            "tests" => Vec::new(),
            _ if path.is_dir() => sources(&path, &name),
            _ if path.extension() != Some("rs".as_ref()) => Vec::new(),
            "lib" | "main" | "mod" => vec![(module.to_vec(), fs::read_to_string(&path).unwrap())],
            _ => vec![(name, fs::read_to_string(&path).unwrap())],
        }
    };
    entries.flat_map(read).collect()
}

/// A re-export is no import: whoever uses the item imports the file that defines it. Between two
/// top modules, both the way in and the definition count.
pub fn imports(sources: Vec<(Name, String)>) -> Imports {
    let read = |(module, text): (Name, String)| {
        let mut file = File::default();
        file.read(text.parse().unwrap());
        (module, file)
    };
    let files = Files(sources.into_iter().map(read).collect());
    let of = |(module, file): (&Name, &File)| {
        let mut found = BTreeSet::new();
        for path in &file.used {
            let defined = files.resolve(module, path, &mut found);
            found.extend(defined);
        }
        for path in file.bound.values() {
            files.resolve(module, path, &mut found);
        }
        found.remove(module);
        (module.clone(), found)
    };
    files.0.iter().map(of).collect()
}

#[derive(Default)]
struct File {
    /// The paths in its code and in its private `use` lines.
    used: Vec<Name>,
    /// The names that its `use` lines bring in.
    bound: BTreeMap<String, Name>,
}

impl File {
    fn read(&mut self, stream: TokenStream) {
        let (mut tokens, mut is_public) = (stream.into_iter().peekable(), false);
        while let Some(token) = tokens.peek().cloned() {
            let text = token.to_string();
            match token {
                TokenTree::Group(_) if text.replace(' ', "") == "[cfg(test)]" => {
                    tokens.find(|end| end.to_string().ends_with([';', '}']));
                }
                TokenTree::Group(group) => {
                    tokens.next();
                    self.read(group.stream());
                    continue;
                }
                TokenTree::Ident(_) if text == "use" => {
                    tokens.next();
                    for (name, path) in paths(&mut tokens, Vec::new()) {
                        if !is_public || name == "*" {
                            self.used.push(path.clone());
                        }
                        self.bound.insert(name, path);
                    }
                }
                TokenTree::Ident(_) if text == "mod" => _ = tokens.nth(1),
                TokenTree::Ident(_) => {
                    self.used.extend(paths(&mut tokens, Vec::new()).into_iter().map(|it| it.1));
                }
                _ => _ = tokens.next(),
            }
            is_public = text == "pub";
        }
    }
}

/// Takes `a::b`, `a::b as c` or `a::{b, c}`, and gives each whole path with the name that it binds.
fn paths(tokens: &mut Tokens, mut path: Name) -> Vec<(String, Name)> {
    let take = |tokens: &mut Tokens, text| tokens.next_if(|it| it.to_string() == text).is_some();
    loop {
        match tokens.next() {
            Some(TokenTree::Group(list)) if list.delimiter() == Delimiter::Brace => {
                let (mut inner, mut all) = (list.stream().into_iter().peekable(), Vec::new());
                while inner.peek().is_some() {
                    all.extend(paths(&mut inner, path.clone()));
                    take(&mut inner, ",");
                }
                return all;
            }
            Some(last) if last.to_string() == "self" && !path.is_empty() => {}
            part => path.push(part.map(|part| part.to_string()).unwrap_or_default()),
        }
        if !take(tokens, ":") {
            break;
        }
        if !take(tokens, ":") && path.len() == 1 {
            // The name of a field or a parameter.
            return Vec::new();
        }
    }
    let alias = take(tokens, "as").then(|| tokens.peek().unwrap().to_string());
    vec![(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path)]
}

struct Files(BTreeMap<Name, File>);

impl Files {
    /// The module that defines `path` as written in `from`, unless another crate does. Adds to
    /// `entered` each other top module on the way.
    fn resolve(&self, from: &Name, path: &[String], entered: &mut BTreeSet<Name>) -> Option<Name> {
        let mut here = from.clone();
        for (at, part) in path.iter().enumerate() {
            let child = [&here[..], std::slice::from_ref(part)].concat();
            let bound = self.0.get(&here).and_then(|file| file.bound.get(part));
            let is_last = at + 1 == path.len();
            match part.as_str() {
                _ if path.len() == 1 && bound.is_none() => return None,
                "crate" => {
                    here.truncate(if from.first().is_some_and(|top| top == "bin") { 2 } else { 0 })
                }
                "super" => _ = here.pop(),
                "self" => {}
                // A function may share its module's name, but only as the last part.
                _ if self.0.contains_key(&child) && !(is_last && bound.is_some()) => here = child,
                _ => match bound.filter(|bound| {
                    part != "*" && (bound[0] != *part || self.0.contains_key(&child))
                }) {
                    Some(bound) => {
                        let target = self.resolve(&here, bound, entered)?;
                        if target.last() != bound.last() {
                            return Some(target);
                        }
                        here = target;
                    }
                    None => return (at > 0).then_some(here),
                },
            }
            if here.len() == 1 && here.first() != from.first() {
                entered.insert(here.clone());
            }
        }
        Some(here)
    }
}
