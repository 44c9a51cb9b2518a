//! Tests that no sibling modules of this crate import each other in a circle, at any depth. The compiler allows such
//! circles, so this reads the source. A module counts as importing whatever the modules inside it import.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// The source of each module, by its path, such as `crate::plan::objects`.
type Sources = BTreeMap<String, String>;

fn read_sources(folder: &Path, module: &str, sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap();
        let own_path = if name == "mod" || name == "lib" { module.to_owned() } else { format!("{module}::{name}") };
        if file.is_dir() {
            read_sources(&file, &own_path, sources);
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(own_path, fs::read_to_string(&file).unwrap());
        }
    }
}

/// Every path in the source, apart from comments and tests. `a::{b, c}` gives both `a::b` and `a::c`.
fn paths_in(source: &str) -> Vec<String> {
    let before_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: Vec<&str> = before_tests.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let mut paths = Vec::new();
    // For each open brace, the start that the paths inside it share. It is empty for a block of code.
    let mut prefixes = vec![String::new()];
    let ends_path = |c: char| !c.is_alphanumeric() && c != '_' && c != ':';
    for piece in code.join("\n").split_inclusive(ends_path) {
        let path = format!("{}{}", prefixes.last().unwrap(), piece.trim_end_matches(ends_path));
        if piece.ends_with('{') {
            prefixes.push(if piece.ends_with("::{") { path.clone() } else { String::new() });
        } else if piece.ends_with('}') && prefixes.len() > 1 {
            prefixes.pop();
        }
        paths.push(path);
    }
    paths
}

/// The segments of `path` from the crate's root. An item that lib.rs re-exports is traced to the module that has it.
fn resolve<'a>(path: &'a str, used_in: &'a str, root_paths: &'a [String]) -> Vec<&'a str> {
    let mut segments: Vec<&str> = if path.starts_with("super::") { used_in.split("::").collect() } else { Vec::new() };
    for segment in path.split("::") {
        if segment == "super" {
            segments.pop();
        } else {
            segments.push(segment);
        }
    }
    if let ["crate", item, ..] = segments[..]
        && !root_paths.iter().any(|root_path| root_path == item)
        && let Some(re_export) = root_paths.iter().find(|root_path| root_path.ends_with(&format!("::{item}")))
    {
        segments.splice(1..2, re_export.trim_start_matches("crate::").split("::"));
    }
    segments
}

/// Each import between siblings that is part of a circle, as `from -> to`.
fn imports_in_circles(sources: &Sources) -> Vec<String> {
    let root_paths = paths_in(&sources["crate"]);
    let mut imports = BTreeSet::new();
    for (module, source) in sources {
        let from: Vec<&str> = module.split("::").collect();
        for path in paths_in(source) {
            let to = resolve(&path, module, &root_paths);
            // Where the two paths first differ, they name two siblings.
            if let Some(depth) = from.iter().zip(&to).position(|(ours, theirs)| ours != theirs)
                && sources.contains_key(&to[..=depth].join("::"))
            {
                imports.insert((from[..=depth].join("::"), to[..=depth].join("::")));
            }
        }
    }
    let in_circles = imports.iter().filter(|(from, to)| reachable_from(to, &imports).contains(from));
    in_circles.map(|(from, to)| format!("{from} -> {to}")).collect()
}

fn reachable_from<'a>(start: &'a String, imports: &'a BTreeSet<(String, String)>) -> BTreeSet<&'a String> {
    let mut reached = BTreeSet::new();
    let mut to_visit = vec![start];
    while let Some(module) = to_visit.pop() {
        if reached.insert(module) {
            to_visit.extend(imports.iter().filter(|(from, _)| from == module).map(|(_, to)| to));
        }
    }
    reached
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut sources = Sources::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate", &mut sources);
    assert_eq!(imports_in_circles(&sources), Vec::<String>::new());

    // Circles that are planted in the same source are found: one through a re-export, and one further down.
    let mut plant = |module: &str, code: &str| sources.insert(module.to_owned(), code.to_owned());
    plant("crate::error", "use crate::{Service, plan::{first, second}};");
    plant("crate::plan::first", "use super::second::Thing;");
    plant("crate::plan::second", "fn call() { crate::plan::first::run() }");
    let found = imports_in_circles(&sources);
    assert!(found.contains(&"crate::error -> crate::context".to_owned()), "{found:?}");
    assert!(found.contains(&"crate::plan::first -> crate::plan::second".to_owned()), "{found:?}");
}
