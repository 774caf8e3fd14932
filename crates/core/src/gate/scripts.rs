//! The files that hooks, modules, servers, skills and helper commands run. A change of one is new code, though the
//! line that names it stays the same.

use std::collections::BTreeSet;

use super::{Harm, Objection, Side, keys};
use crate::engine::paths;
use crate::engine::permissions::{Hook, OwnServer};
use crate::engine::references::written::plugin_of;
use crate::engine::text::{Place, Source};

/// The endings of files that a script can run or import.
const SCRIPTS: [&str; 13] = ["bash", "cjs", "cmd", "js", "mjs", "mts", "php", "pl", "ps1", "py", "rb", "sh", "ts"];
/// The endings of files that a command only shows or adds to.
const TEXTS: [&str; 4] = ["jsonl", "log", "md", "txt"];
/// The words before a name that needs no ending.
const IMPORTS: [&str; 3] = ["from", "import", "require"];

pub(super) fn objections(before: Side, after: Side) -> Vec<Objection> {
    let still_run = files_run(after);
    let changed =
        files_run(before).into_iter().filter(|path| still_run.contains(path) && before.read(path) != after.read(path));
    changed.map(|path| Objection::of_session(Harm::Script(path.clone()), Some(Place::new(path, 0..0)))).collect()
}

/// Every path that a word of a command may stand for, whether or not a file is there, and the same for the scripts
/// that those files name in turn.
fn files_run(side: Side) -> BTreeSet<String> {
    let mut pending = Vec::new();
    for (command, file) in commands(side) {
        let named = words(&command).filter(|word| word.contains(['.', '/']) && !has_ending(word, &TEXTS));
        pending.extend(named.flat_map(|word| paths_of(side, word, file.path())));
    }
    let mut found = BTreeSet::new();
    while let Some(path) = pending.pop() {
        let Some(bytes) = found.insert(path.clone()).then(|| side.read(&path)).flatten() else { continue };
        if has_ending(&path, &SCRIPTS) || bytes.starts_with(b"#!") {
            let names: BTreeSet<String> = String::from_utf8_lossy(&bytes).lines().flat_map(scripts_in).collect();
            pending.extend(names.iter().flat_map(|name| paths_of(side, name, Some(&path))));
        }
    }
    found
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
