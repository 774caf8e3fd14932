use super::kit::edits::{Edits, whole_lines};
use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning, listed};
use crate::engine::frontmatter::known_key;
use crate::engine::text::{Span, line_at};

pub(super) const RULE: Rule = Rule {
    id: "frontmatter-ends-early",
    severity: Warning,
    summary: phrase!(frontmatter_ends_early_summary),
    explanation: phrase!(frontmatter_ends_early_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "---
name: reviewer
< description: Reviews a diff --- use it before each commit.
> description: Reviews a diff -- use it before each commit.
tools: Read, Grep
@@",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let fences = it.document().and_then(|document| document.fences.as_ref().ok());
    let (Some(fences), Some(closing)) = (fences, &it.meant_closing) else { return };
    let lost = lost_fields(it);
    let diagnostic = if it.salvage().is_some() || lost.iter().any(|key| is_required(it, key)) {
        report.lost(it, &fences.close, say!(frontmatter_ends_early_cause))
    } else {
        let frees_tools = lost.contains(&"tools") && it.written.tool_list().is_none();
        let message = match lost.len() {
            0 => say!(frontmatter_ends_early_text_lost),
            count if frees_tools => say!(frontmatter_ends_early_tools_lost, fields = listed(&lost), count),
            count => say!(frontmatter_ends_early_fields_lost, fields = listed(&lost), count),
        };
        report.at(it, &fences.close, message).widens(frees_tools || lost.contains(&"disallowedTools"))
    };
    diagnostic.help(say!(frontmatter_ends_early_help));
    diagnostic.see(Some(it.place(closing.clone())), say!(frontmatter_ends_early_meant_label));
    diagnostic.edits(
        say!(frontmatter_ends_early_remove),
        true,
        without_fences(it.text(), fences.close.start..closing.start),
    );
}

fn is_required(it: &Subject, key: &str) -> bool {
    it.home.plugin.is_none() && matches!(key, "name" | "description") && it.entry(key).is_none()
}

/// The fields between the early `---` and the one that was meant.
pub(super) fn lost_fields<'a>(it: &'a Subject) -> Vec<&'a str> {
    let start = it.document().and_then(|document| document.fences.as_ref().ok()).map(|fences| fences.close.end);
    let lines = start.zip(it.meant_closing.as_ref()).map_or("", |(start, closing)| &it.text()[start..closing.start]);
    lines.lines().filter(|line| !line.starts_with([' ', '\t'])).filter_map(known_key).collect()
}

/// Each long run of hyphens becomes two, and one that is a whole line goes.
fn without_fences(text: &str, span: Span) -> Edits {
    let (mut edits, mut at) = (Vec::new(), span.start);
    while let Some(skipped) = text[at..span.end].find("---") {
        let run = at + skipped..span.end - text[at + skipped..span.end].trim_start_matches('-').len();
        at = run.end;
        let is_line = text[..run.start].ends_with('\n') && text[line_at(text, run.start)].trim_end().len() == run.len();
        edits.push(if is_line { (whole_lines(text, &run), String::new()) } else { (run, "--".into()) });
    }
    edits
}
