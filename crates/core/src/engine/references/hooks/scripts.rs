//! Finds a script that a hook's command names by a path from the current folder.

use crate::engine::node::Node;
use crate::engine::paths;
use crate::engine::shell::{self, Word};
use crate::engine::text::Span;

/// Words that only say what runs the script that follows them.
const LAUNCHERS: &str = ". bash bun bunx deno env exec node npx perl php powershell pwsh python python3 ruby run sh \
    source ts-node tsx uv zsh";
/// The flags of those programs that take no value. After any other, a word may be code or the name of a module.
const PLAIN_FLAGS: &str = "--no-project --no-warnings --quiet --script --yes -A -B -File -NoProfile -q -u -x -y";
const EXTENSIONS: &str = "bash cjs js mjs php pl ps1 py rb sh ts zsh";

#[derive(Clone, Debug)]
pub(crate) struct RelativeScript {
    pub(crate) path: String,
    /// The variable for the folder that the path is meant to start from.
    pub(crate) anchor: &'static str,
    /// The value that holds the path, and what it says once the path starts from `anchor`.
    pub(crate) mended: Option<(Span, String)>,
}

/// `anchor` gives the variable for a path.
pub(crate) fn relative_script(handler: &Node, anchor: &dyn Fn(&str) -> &'static str) -> Option<RelativeScript> {
    let command = handler.get("command")?;
    match handler.get("args") {
        Some(args) => in_arguments(&[std::slice::from_ref(command), args.items()].concat(), anchor),
        None => in_shell(command, anchor),
    }
}

/// With `args` no shell runs, and Claude Code fills in `${NAME}` itself.
fn in_arguments(nodes: &[Node], anchor: &dyn Fn(&str) -> &'static str) -> Option<RelativeScript> {
    let words: Vec<String> = nodes.iter().map(Node::stringified).collect();
    let index = script_among(&words)?;
    let (path, anchor) = (&words[index], anchor(&words[index]));
    let mended = format!("${{{anchor}}}/{}", without_dot(path));
    Some(RelativeScript { path: path.clone(), anchor, mended: Some((nodes[index].span.clone(), mended)) })
}

fn in_shell(command: &Node, anchor: &dyn Fn(&str) -> &'static str) -> Option<RelativeScript> {
    let text = command.as_str()?;
    let script = shell::parse(text).ok()?;
    for simple in script.simple_commands() {
        let words: Vec<String> = simple.words.iter().map(Word::unquoted).collect();
        if words.first().is_some_and(|program| program == "cd" || program == "pushd") {
            return None;
        }
        let Some(index) = script_among(&words) else { continue };
        let (path, raw, anchor) = (&words[index], &simple.words[index].raw, anchor(&words[index]));
        let mentions: Vec<&str> = text.match_indices(without_dot(path)).map(|(at, _)| &text[..at]).collect();
        let is_only_a_fallback = mentions.iter().any(|before| before.ends_with('/') && !before.ends_with("./"));
        if is_only_a_fallback {
            continue;
        }
        let mended = text.replacen(raw, &format!("\"${anchor}\"/{}", without_dot(raw)), 1);
        let mended = (mentions.len() == 1).then(|| (command.span.clone(), mended));
        return Some(RelativeScript { path: path.clone(), anchor, mended });
    }
    None
}

/// Which of a command's words is the script that it runs, if that is a relative path.
fn script_among(words: &[String]) -> Option<usize> {
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let leads_on = |word: &String| is_in(LAUNCHERS, paths::file_name(word)) || is_in(PLAIN_FLAGS, word);
    let index = words.iter().position(|word| !leads_on(word))?;
    let word = &words[index];
    let has_extension = word.rsplit_once('.').is_some_and(|(_, extension)| is_in(EXTENSIONS, extension));
    // The shell looks for a bare program in its `PATH`, and `npx owner/name` runs a package.
    let is_path = if index == 0 { word.contains('/') } else { has_extension || word.starts_with('.') };
    let is_relative = !word.starts_with(['/', '~', '-', '@']) && !word.contains(['$', '`', '%', ':', '{', '\\', '=']);
    (is_path && is_relative).then_some(index)
}

fn without_dot(path: &str) -> &str {
    path.strip_prefix("./").unwrap_or(path)
}
