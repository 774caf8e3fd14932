//! The core's imports run one way.

use std::fs;
use std::path::{Path, PathBuf};

/// The core's parts. Each may name only those before it.
const PARTS: &[&str] = &[
    "limits",
    "order",
    "engine",
    "diagnostic",
    "config",
    "analysis",
    "compare",
    "secrets",
    "rules",
    "checked",
    "call_map",
    "assist",
    "edit",
    "transport",
    "setup",
];

/// The engine's stages, in the same way.
const STAGES: &[&str] = &[
    "text",
    "paths",
    "release",
    "catalogue",
    "node",
    "shell",
    "workspace",
    "trace",
    "session",
    "frontmatter",
    "discovery",
    "definition",
    "roster",
    "launch",
    "permissions",
    "references",
];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// `path.rs`, and every file below `path`.
fn files_of(path: &Path) -> Vec<PathBuf> {
    let mut files = vec![path.with_extension("rs")];
    for entry in fs::read_dir(path).into_iter().flatten() {
        let below = entry.unwrap().path();
        if below.extension().is_some_and(|extension| extension == "rs") {
            files.extend(files_of(&below.with_extension("")));
        }
    }
    files
}

/// The words that follow `prefix` in a file's code. Comments and its unit tests may name anything.
fn named_after(prefix: &str, file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let code = text.lines().take_while(|line| *line != "#[cfg(test)]").filter(|line| !line.trim().starts_with("//"));
    let first_word = |rest: &str| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_owned();
    code.flat_map(|line| line.split(prefix).skip(1)).map(first_word).collect()
}

/// Each place where a module of `order` names a later one.
fn upward_imports(folder: &Path, prefix: &str, order: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for (position, module) in order.iter().enumerate() {
        for file in files_of(&folder.join(module)) {
            let later = named_after(prefix, &file).into_iter().filter(|name| order[position + 1..].contains(&&**name));
            found.extend(later.map(|name| format!("{} names {prefix}{name}", file.display())));
        }
    }
    found
}

#[test]
fn each_part_names_only_earlier_parts() {
    assert_eq!(upward_imports(&source_folder(), "crate::", PARTS), [""; 0]);
}

#[test]
fn each_stage_names_only_earlier_stages() {
    assert_eq!(upward_imports(&source_folder().join("engine"), "crate::engine::", STAGES), [""; 0]);
}

/// Through the crate's root, a module could name a later one without showing it.
#[test]
fn the_engine_the_analysis_and_the_rules_name_modules_and_not_the_root() {
    for part in ["engine", "analysis", "rules"] {
        for file in files_of(&source_folder().join(part)) {
            let through_root: Vec<String> =
                named_after("crate::", &file).into_iter().filter(|name| !PARTS.contains(&name.as_str())).collect();
            assert_eq!(through_root, [""; 0], "in {}", file.display());
        }
    }
}

#[test]
fn every_stage_has_its_place_in_the_order() {
    for entry in fs::read_dir(source_folder().join("engine")).unwrap() {
        let path = entry.unwrap().path();
        assert!(STAGES.contains(&path.file_stem().unwrap().to_str().unwrap()), "{} is not in STAGES", path.display());
    }
}
