use super::kit::fences::Above;
use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, fences};
use crate::engine::frontmatter::Unframed;
use crate::engine::text::span_of;

pub(super) const RULE: Rule = Rule {
    id: "text-before-frontmatter",
    severity: Error,
    summary: "Something stands above the opening `---`, so the file has no frontmatter.",
    explanation: "The file must begin with `---`. After a blank line, a comment, a heading, a code fence or a \
        zero-width space, Claude Code takes it for documentation and says nothing. Articles often print an \
        agent under its path or inside a code fence: neither belongs in the file.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("< # .claude/agents/reviewer.md\n@\n@@"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(Unframed::TextAbove(above)) = it.unframed() else { return };
    let text = &it.text()[above.clone()];
    let first = text.lines().find(|line| Above::of(line) != Above::Blank);
    let what = match first.map(Above::of) {
        Some(Above::CodeFence) => "a code fence stands above",
        Some(Above::Path) => "a line with its path stands above",
        Some(_) => "text stands above",
        None if !text.trim().is_empty() => "an invisible character stands before",
        None if text.contains('\n') => "a blank line stands above",
        None => "white space stands before",
    };
    let moves = text.lines().any(|line| Above::of(line) == Above::Text);
    let title = if moves { "Move the text into the prompt" } else { "Remove what stands before `---`" };
    report
        .lost(it, &first.map_or(above.clone(), |line| span_of(it.text(), line)), format!("{what} the opening `---`"))
        .help("`---` must be the very first thing in the file")
        .edits(title, true, fences::reframe(it));
}
