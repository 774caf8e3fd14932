//! The core's imports run one way.

use std::fs;
use std::path::{Path, PathBuf};

/// The core's parts. Each may name only those before it.
const PARTS: &[&str] = &[
    "limits",
    "order",
    "engine",
    "secrets",
    "diagnostic",
    "config",
    "analysis",
    "compare",
    "rules",
    "checked",
    "gate",
    "json",
    "call_map",
    "assist",
    "edit",
    "transport",
    "setup",
];

/// The engine's stages, in the same way.
const STAGES: &[&str] = &[
    "text",
    "name_index",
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

/// A file's code. Comments and its unit tests may name anything.
fn code_of(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let code = text.lines().take_while(|line| *line != "#[cfg(test)]").filter(|line| !line.trim().starts_with("//"));
    code.collect::<Vec<_>>().join("\n")
}

fn words_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    let first_word = |rest: &'a str| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
    code.split(prefix).skip(1).map(first_word).collect()
}

fn named_after(prefix: &str, file: &Path) -> Vec<String> {
    words_after(prefix, &code_of(file)).into_iter().map(String::from).collect()
}

/// The methods that `code` adds to types which it does not declare.
fn added_methods(code: &str) -> Vec<&str> {
    let declared = [words_after("struct ", code), words_after("enum ", code)].concat();
    let blocks = code.split("\nimpl").skip(1).filter_map(|rest| rest.split("\n}").next()?.split_once(" {\n"));
    let is_for_another = |head: &str| {
        let named = words_after(if head.starts_with('<') { "> " } else { " " }, head)[0];
        !head.contains(" for ") && !declared.contains(&named)
    };
    blocks.filter(|(head, _)| is_for_another(head)).flat_map(|(_, body)| words_after("fn ", body)).collect()
}

/// Each call in a module of `order` of a method that only a later module defines. Such a call needs no import.
fn upward_calls(folder: &Path, order: &[&str]) -> Vec<String> {
    let code = |module: &&str| files_of(&folder.join(module)).iter().map(|file| code_of(file) + "\n").collect();
    let modules: Vec<String> = order.iter().map(code).collect();
    let mut found = Vec::new();
    for (position, caller) in modules.iter().enumerate() {
        let known: Vec<&str> = modules[..=position].iter().flat_map(|code| words_after("fn ", code)).collect();
        let later = modules[position + 1..].iter().flat_map(|code| added_methods(code));
        let called = later.filter(|name| !known.contains(name) && caller.contains(&format!(".{name}(")));
        found.extend(called.map(|name| format!("{} calls {name}", order[position])));
    }
    found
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

#[test]
fn no_part_or_stage_calls_a_method_that_a_later_one_adds() {
    assert_eq!(upward_calls(&source_folder(), PARTS), [""; 0]);
    assert_eq!(upward_calls(&source_folder().join("engine"), STAGES), [""; 0]);
}

#[test]
fn a_wrong_order_is_noticed() {
    let wrong = ["checked", "analysis"];
    assert!(!upward_imports(&source_folder(), "crate::", &wrong).is_empty());
    assert!(upward_calls(&source_folder(), &["json", "rules"]).contains(&"json calls diagnostics".into()));
}
