use super::kit::{Check, Hint, MOST, Recorded, Report, Rule, Sample, Subject, Warning, code};
use crate::engine::catalogue::tools::{BASH, MCP_PREFIX, POWERSHELL, READ};
use crate::engine::discovery::markdown::imports;
use crate::engine::text::{Span, line_at, span_of};

pub(super) const RULE: Rule = Rule {
    id: "import-in-prompt",
    severity: Warning,
    summary: phrase!(import_in_prompt_summary),
    explanation: phrase!(import_in_prompt_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "@
---
Review the diff against our style guide.

< @docs/style.md
> Read `docs/style.md` first.",
    ),
    checks: &[Check::Agent(check)],
};

/// The endings of the files that people import. Others may be those of a package, an address or a decorator.
const EXTENSIONS: [&str; 8] = [".md", ".mdx", ".mdc", ".txt", ".json", ".yaml", ".yml", ".toml"];

fn check(it: &Subject, report: &mut Report) {
    let Some(prompt) = it.prompt().filter(|prompt| it.loads() && may_import(prompt)) else { return };
    let files: Vec<&str> = imports(prompt).filter(|word| is_file(word)).collect();
    if files.is_empty() {
        return;
    }
    // In a sentence such as "read @notes.md", an agent that can read takes it for a plain path.
    let can_read = can_read(it);
    let counts_on_import = |file: &&&str| !can_read || stands_alone(prompt, file);
    let (first, severity) = files.iter().find(counts_on_import).map_or((files[0], Hint), |file| (*file, Warning));
    let others = files.iter().filter(|file| file.as_ptr() != first.as_ptr()).take(MOST);
    let mut spans: Vec<Span> = [&first].into_iter().chain(others).map(|file| span_in_file(it, file)).collect();
    spans.dedup();
    let message = say!(import_in_prompt_not_imported, import = code(&["@", first].concat()), can_read);
    let diagnostic = report.group(it, &spans.iter().collect::<Vec<_>>(), message).severity(severity);
    diagnostic.help(say!(import_in_prompt_help, can_read));
}

/// Far quicker to tell than which words are imports.
fn may_import(prompt: &str) -> bool {
    let word_at = |at: usize| prompt[at + 1..].split(char::is_whitespace).next().unwrap_or_default();
    let is_like_file = |word: &str| word.starts_with(['.', '~']) || EXTENSIONS.iter().any(|it| word.contains(it));
    let mut signs = memchr::memchr_iter(b'@', prompt.as_bytes());
    signs.by_ref().take(MOST).map(word_at).any(is_like_file) || signs.next().is_some()
}

fn is_file(word: &str) -> bool {
    let is_path = ["./", "../", "~/"].iter().any(|start| word.starts_with(start));
    (is_path || EXTENSIONS.iter().any(|ending| word.ends_with(ending))) && !word.contains(['<', '[', '*'])
}

fn can_read(it: &Subject) -> bool {
    let tools = it.tools();
    let may_read = |tool: &str| [READ, "Grep", BASH, POWERSHELL].contains(&tool) || tool.starts_with(MCP_PREFIX);
    tools.granted.iter().any(may_read) || !tools.unchecked.is_empty()
}

fn stands_alone(prompt: &str, file: &str) -> bool {
    prompt[line_at(prompt, span_of(prompt, file).start)].trim().strip_prefix('@') == Some(file)
}

/// With its `@`. In `--agents` the prompt is not written as it reads, so all of it stands for its parts.
fn span_in_file(it: &Subject, file: &str) -> Span {
    match it.entry("prompt").filter(|_| it.document().is_none()) {
        Some(prompt) => prompt.value_span(),
        None => span_of(it.text(), file).start - 1..span_of(it.text(), file).end,
    }
}
