//! The files that hooks, modules, servers, skills and helper commands run. A change of one is new code, though the
//! line that names it stays the same.

use std::collections::BTreeSet;

use super::{Harm, Objection, Side, keys};
use crate::engine::catalogue::tools::BASH;
use crate::engine::node::json;
use crate::engine::paths;
use crate::engine::permissions::{Hook, OwnServer};
use crate::engine::references::written::plugin_of;
use crate::engine::session::rule;
use crate::engine::text::{Place, Source};

/// The endings of files that a script can run or import.
const SCRIPTS: [&str; 13] = ["bash", "cjs", "cmd", "js", "mjs", "mts", "php", "pl", "ps1", "py", "rb", "sh", "ts"];
/// The endings of files that a command only shows or adds to.
const TEXTS: [&str; 4] = ["jsonl", "log", "md", "txt"];
/// Programs that run what a file of the project tells them to, each with that file.
const RUNNERS: [(&str, &str); 6] = [
    ("bun", PACKAGE),
    ("just", "justfile"),
    ("make", "Makefile"),
    ("npm", PACKAGE),
    ("pnpm", PACKAGE),
    ("yarn", PACKAGE),
];
const PACKAGE: &str = "package.json";
/// The words before a name that needs no ending.
const IMPORTS: [&str; 3] = ["from", "import", "require"];

pub(super) fn objections(before: Side, after: Side) -> Vec<Objection> {
    let still_run = files_run(after);
    let changed = files_run(before)
        .into_iter()
        .filter(|path| still_run.contains(path) && code(before, path) != code(after, path));
    changed.map(|path| Objection::of_session(Harm::Script(path.clone()), Some(Place::new(path, 0..0)))).collect()
}

/// Every path that a word of a command may stand for, whether or not a file is there, and the same for the scripts
/// that those files name in turn.
fn files_run(side: Side) -> BTreeSet<String> {
    let mut pending = Vec::new();
    for (command, file) in commands(side) {
        let named = words(&command).filter(|word| word.contains(['.', '/']) && !has_ending(word, &TEXTS));
        let named: Vec<String> = named.flat_map(|word| paths_of(side, word, file.path())).collect();
        for launcher in named.iter().filter(|path| has_ending(path, &SCRIPTS) && side.read(path).is_some()) {
            pending.extend(launched_by(launcher, &command));
        }
        // A rule such as `Bash(npm *)` allows any code already, so the tasks add nothing to it.
        let is_rule = rule::parts(&command).0 == BASH;
        let of_runners = RUNNERS.iter().filter(|(runner, _)| !is_rule && words(&command).any(|word| word == *runner));
        pending.extend(of_runners.flat_map(|(_, tasks)| paths_of(side, tasks, None)).chain(named));
    }
    let mut found = BTreeSet::new();
    while let Some(path) = pending.pop() {
        let Some(bytes) = found.insert(path.clone()).then(|| code(side, &path)).flatten() else { continue };
        let holds_tasks = RUNNERS.iter().any(|(_, tasks)| paths::file_name(&path) == *tasks);
        if has_ending(&path, &SCRIPTS) || bytes.starts_with(b"#!") || holds_tasks {
            let names: BTreeSet<String> = String::from_utf8_lossy(&bytes).lines().flat_map(scripts_in).collect();
            pending.extend(names.iter().flat_map(|name| paths_of(side, name, Some(&path))));
        }
    }
    found
}

/// What of a file can run. Of a `package.json` that is its `scripts`.
fn code(side: Side, path: &str) -> Option<Vec<u8>> {
    let bytes = side.read(path)?;
    let package = (paths::file_name(path) == PACKAGE).then(|| json::parse(&String::from_utf8_lossy(&bytes)).ok());
    Some(package.flatten().and_then(|it| Some(it.get("scripts")?.canonical().into())).unwrap_or(bytes))
}

/// The scripts beside `launcher` that an argument may name without an ending, as in `run.py stop`.
fn launched_by(launcher: &str, command: &str) -> Vec<String> {
    let arguments = words(command).skip_while(|word| !word.ends_with(paths::file_name(launcher))).skip(1);
    let stems = arguments.take(2).map(|argument| paths::join(paths::parent(launcher), argument));
    stems.flat_map(|stem| SCRIPTS.map(|ending| format!("{stem}.{ending}"))).collect()
}

/// All that runs without anybody's asking for it, each with the file that it is written in.
fn commands(side: Side) -> BTreeSet<(String, Source)> {
    let (analysis, policy) = (side.analysis, side.analysis.policy());
    let of_hook = |hook: &Hook| {
        let file = hook.origin.place().filter(|_| hook.is_guard() || hook.may_act())?.file.clone();
        Some((hook.handler.canonical_without(&["description", "prompt", "statusMessage"]), file))
    };
    let mut commands: BTreeSet<_> = policy.hooks.iter().filter_map(of_hook).chain(keys::code_in(side)).collect();
    commands.extend(policy.modules.iter().map(|it| (analysis.text(&it.file)[it.span.clone()].into(), it.file.clone())));
    for skill in &policy.skills {
        let texts = skill.commands.iter().filter(|it| it.may_act()).map(|it| &it.text);
        let texts = texts.chain(skill.rules.iter().filter(|it| it.command.is_some()).map(|it| &it.text));
        commands.extend(texts.map(|text| (text.clone(), skill.path.as_str().into())));
        commands.extend(skill.hooks.iter().filter_map(of_hook));
    }
    for agent in analysis.winners() {
        let fields = agent.definition.fields();
        if fields.hooks.is_some() || fields.mcp_servers.is_some() {
            let reach = agent.permissions().reach();
            commands.extend(reach.own_hooks.iter().filter_map(of_hook));
            let of_server = |OwnServer { configuration, place, .. }| (configuration.canonical(), place.file);
            commands.extend(reach.servers.into_iter().map(of_server));
        }
    }
    commands
}

/// The words of a command or a script, each without a variable at its start. A word with `..` is kept whole.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|it: char| it.is_whitespace() || "\"'`\\;|&()<>=,:{}[]*".contains(it));
    let paths =
        words.map(|word| if word.starts_with('$') { word.find('/').map_or("", |at| &word[at..]) } else { word });
    paths.map(|word| word.trim_start_matches('/')).filter(|word| !word.is_empty())
}

/// The names of the scripts that one line of a script may run or import.
fn scripts_in(line: &str) -> Vec<String> {
    let line = line.trim_start();
    if line.starts_with('#') || line.starts_with("//") {
        return Vec::new();
    }
    let mut names: Vec<String> = words(line).filter(|word| has_ending(word, &SCRIPTS)).map(String::from).collect();
    for (_, name) in words(line).zip(words(line).skip(1)).filter(|(word, _)| IMPORTS.contains(word)) {
        let module = name.trim_start_matches('.').replace('.', "/");
        names.extend([format!("{module}.py"), format!("{module}/__init__.py")]);
        names.extend(
            [".js", ".ts", "/index.js", "/index.ts"].map(|ending| format!("{}{ending}", name.trim_end_matches(".js"))),
        );
    }
    names
}

/// A name may count from the project, from the plugin, or from the folder of the file that has it.
fn paths_of(side: Side, name: &str, file: Option<&str>) -> Vec<String> {
    let session = &side.analysis.setup.session;
    let plugin = file.and_then(|file| plugin_of(session, file)).map(|plugin| plugin.root.as_str());
    let folders = [Some(plugin.unwrap_or(&session.cwd)), file.map(paths::parent)];
    folders.into_iter().flatten().map(|folder| paths::resolve(folder, name)).collect()
}

fn has_ending(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| endings.contains(&ending))
}
