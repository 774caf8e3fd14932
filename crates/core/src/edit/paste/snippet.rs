//! Takes a script out of what it was copied with: an article, a terminal or a CI workflow.

use std::borrow::Cow;

use crate::engine::frontmatter::value_alone;
use crate::engine::node::Node;
use crate::engine::shell;
use crate::engine::text::{Span, span_of, trim};

const FENCE: &str = "```";
/// The keys under which GitHub Actions, GitLab CI and CircleCI hold a script.
const SCRIPT_KEYS: [&str; 3] = ["run", "script", "command"];
const VARIABLE_KEYS: [&str; 3] = ["env", "variables", "environment"];

/// What stands between code fences, or else the whole text. A command's own prompt may hold fences too, so all that
/// is between the outermost ones comes last.
pub(super) fn code_blocks(text: &str) -> Vec<&str> {
    let is_fence = |line: &&str| line.trim_start().starts_with(FENCE);
    let fences: Vec<Span> = text.lines().filter(is_fence).map(|line| span_of(text, line)).collect();
    let Some(first) = fences.first().filter(|first| !begins_a_command(&text[..first.start])) else {
        return vec![trim(text)];
    };
    let between = |open: &Span, close: Option<&Span>| trim(&text[open.end..close.map_or(text.len(), |it| it.start)]);
    let outermost = (fences.len() > 2).then(|| between(first, fences.last()));
    fences.chunks(2).map(|pair| between(&pair[0], pair.get(1))).chain(outermost).collect()
}

/// Whether the text above a fence is a script's start, and no article's.
fn begins_a_command(above: &str) -> bool {
    above.lines().any(|line| !line.contains('`') && ["claude -", "<<", "='"].iter().any(|sign| line.contains(sign)))
}

/// The text without the indentation of its first line.
pub(super) fn without_margin(text: &str) -> String {
    let margin = &text[..text.len() - text.trim_start_matches(' ').len()];
    text.lines().map(|line| line.strip_prefix(margin).unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

/// The script without the `$ ` or the like that its first command is shown with.
pub(super) fn without_prompt_signs(script: &str) -> String {
    let first = script.lines().find(|line| !line.trim().is_empty() && !line.starts_with('#')).unwrap_or_default();
    let sign_end = if first.starts_with("PS") { first.find("> ").map(|at| at + 1) } else { first.find(' ') };
    match sign_end.map(|end| &first[..=end]) {
        Some(sign) if sign.trim_end().ends_with(['$', '%', '>', '❯']) && !sign.contains('=') => {
            script.lines().map(|line| line.strip_prefix(sign).unwrap_or(line)).collect::<Vec<_>>().join("\n")
        }
        _ => script.into(),
    }
}

/// Each script of a workflow, or of a few of its lines, with an `export` for each variable that is set around it.
pub(super) fn workflow_scripts(text: &str) -> Vec<String> {
    let mut scripts = Vec::new();
    if SCRIPT_KEYS.iter().any(|key| text.contains(&format!("{key}:"))) {
        let lines = text.lines().filter(|line| *line != "---");
        let nested: String = lines.map(|line| format!("\n  {line}")).collect();
        if let Some(root) = value_alone(&nested) {
            collect_scripts(&root, "", &mut scripts);
        }
    }
    scripts
}

fn collect_scripts(node: &Node, outer_exports: &str, scripts: &mut Vec<String>) {
    /// Bounds what a workflow with many steps and many variables multiplies into.
    const MOST_SCRIPTS: usize = 20;
    let variables = VARIABLE_KEYS.iter().filter_map(|key| node.get(key)).flat_map(Node::entries);
    let own_exports: String = variables.map(|variable| export(&variable.key, &variable.value.stringified())).collect();
    let exports: Cow<str> =
        if own_exports.is_empty() { outer_exports.into() } else { [outer_exports, &own_exports].concat().into() };
    for script in SCRIPT_KEYS.iter().filter_map(|key| node.get(key)) {
        let lines: Vec<&str> =
            script.as_str().into_iter().chain(script.items().iter().filter_map(Node::as_str)).collect();
        if scripts.len() < MOST_SCRIPTS && lines.iter().any(|line| line.contains("claude")) {
            scripts.push(format!("{exports}{}", lines.join("\n")));
        }
    }
    for child in node.entries().iter().map(|entry| &entry.value).chain(node.items()) {
        collect_scripts(child, &exports, scripts);
    }
}

/// A value that the workflow fills in, such as `${{ secrets.KEY }}`, is left to the shell that runs a copy.
fn export(name: &str, value: &str) -> String {
    let assignment =
        if value.contains('$') { format!("{name}=\"${name}\"") } else { format!("{name}={}", shell::quote(value)) };
    if shell::is_variable_name(name) { format!("export {assignment}\n") } else { String::new() }
}
