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
    let cause = match first.map(Line::of) {
        Some(Line::CodeFence) => say!(text_before_frontmatter_code_fence),
        Some(Line::Path) => say!(text_before_frontmatter_path),
        Some(_) => say!(text_before_frontmatter_text),
        None if !text.trim().is_empty() => say!(text_before_frontmatter_invisible),
        None if text.contains('\n') => say!(text_before_frontmatter_blank_line),
        None => say!(text_before_frontmatter_white_space),
    };
    let title = match Displaced::of(it) {
        Displaced::Nothing if Preamble::of(it).open_fence().is_some() => say!(text_before_frontmatter_fix_begin),
        Displaced::Nothing => say!(text_before_frontmatter_fix_remove),
        Displaced::Path(_) => say!(text_before_frontmatter_fix_comment),
        Displaced::Text(_) => say!(text_before_frontmatter_fix_move),
    };
    let span = first.map_or(above.clone(), |line| span_of(it.text(), line));
    let diagnostic = report.lost(it, &span, cause);
    fences::offer(diagnostic.help(say!(text_before_frontmatter_must_be_first)), it, title);
}
