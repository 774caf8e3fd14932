use super::kit::document::{Line, Preamble};
use super::kit::fences::Displaced;
use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, fences};
use crate::engine::frontmatter::Unframed;
use crate::engine::text::span_of;

pub(super) const RULE: Rule = Rule {
    id: "text-before-frontmatter",
    severity: Error,
    summary: phrase!(text_before_frontmatter_summary),
    explanation: phrase!(text_before_frontmatter_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("< # .claude/agents/reviewer.md\n@\n@@"),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(Unframed::TextAbove(above)) = it.unframed() else { return };
    let text = &it.text()[above.clone()];
    let first = text.lines().find(|line| Line::of(line) != Line::Blank);
    let what = match first.map(Line::of) {
        Some(Line::CodeFence) => "a code fence stands above",
        Some(Line::Path) => "a line with its path stands above",
        Some(_) => "text stands above",
        None if !text.trim().is_empty() => "an invisible character stands before",
        None if text.contains('\n') => "a blank line stands above",
        None => "white space stands before",
    };
    let title = match Displaced::of(it) {
        Displaced::Nothing if Preamble::of(it).open_fence().is_some() => "Begin the file with `---`",
        Displaced::Nothing => "Remove what stands before `---`",
        Displaced::Path(_) => "Make the path a comment in the frontmatter",
        Displaced::Text(_) => "Move the text into the prompt",
    };
    let span = first.map_or(above.clone(), |line| span_of(it.text(), line));
    let diagnostic = report.lost(it, &span, format!("{what} the opening `---`"));
    fences::offer(diagnostic.help("`---` must be the very first thing in the file"), it, title);
}
