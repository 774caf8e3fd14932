use super::kit::{Check, MOST, Recorded, Report, Rule, Sample, Subject, Warning, edits};
use crate::engine::frontmatter::known_key;
use crate::engine::text::{line_end, span_of};

pub(super) const RULE: Rule = Rule {
    id: "field-in-prompt",
    severity: Warning,
    summary: phrase!(field_in_prompt_summary),
    explanation: phrase!(field_in_prompt_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "@
> tools: Read, Grep
---
< tools: Read, Grep
Review the diff, and list its faults.",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(document) = it.document().filter(|document| !document.is_lost() && it.meant_closing.is_none()) else {
        return;
    };
    let (text, Ok(fences)) = (it.text(), &document.fences) else { return };
    for line in text[document.body.clone()].lines().take(MOST) {
        let Some(key) = known_key(line).filter(|key| line[key.len()..].starts_with(": ") && line.starts_with(key))
        else {
            return;
        };
        if it.entry(key).is_some() {
            continue;
        }
        let message = say!(field_in_prompt_below_fence, key, frees_tools = key == "tools");
        let diagnostic = report.at(it, &span_of(text, key), message).widens(matches!(key, "tools" | "disallowedTools"));
        diagnostic.help(say!(field_in_prompt_help));
        let (fence, own) = (fences.close.start, edits::whole_lines(text, &span_of(text, line)));
        if text[..fence].ends_with('\n') && own.start > fence {
            let moved = vec![(fence..fence, [line, line_end(text)].concat()), (own, String::new())];
            diagnostic.edits(say!(field_in_prompt_move), false, moved);
        }
    }
}
