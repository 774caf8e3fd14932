use super::kit::edits::Edits;
use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, edits};
use super::unknown_field::slip_for;
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::fields::Field;
use crate::engine::definition::Fault;
use crate::engine::node::Entry;
use crate::engine::text::{Span, line_end, span_of};

pub(super) const RULE: Rule = Rule {
    id: "misplaced-hooks",
    severity: Error,
    summary: phrase!(misplaced_hooks_summary),
    explanation: phrase!(misplaced_hooks_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields(
        "hooks:
< PreToolUse:
>   PreToolUse:
    - matcher: Bash
      hooks: [{ type: command, command: ~/check.sh }]",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let inside = it.written.hooks.as_ref().map_or(&[][..], |hooks| &hooks.value.faults);
    for fault in &it.faults {
        if let Fault::Hooks(fault) = fault
            && !inside.contains(fault)
        {
            let diagnostic = report.lost(it, &fault.span, &fault.problem).help(say!(misplaced_hooks_help));
            offer(diagnostic, it, &fault.span);
        }
    }
}

fn offer(diagnostic: &mut Diagnostic, it: &Subject, fault: &Span) {
    let Some(field) = it.entries.iter().find(|entry| entry.span().contains(&fault.start)) else { return };
    if slip_for(it, "hooks") == Some(field) {
        edits::rename_key(diagnostic, it, field, "hooks", false);
    } else if let Some(edits) = indented(it, fault) {
        diagnostic.edits(say!(misplaced_hooks_indent), false, edits);
    } else if Field::named(&field.key).is_none() {
        edits::comment_out(diagnostic, it, field);
    }
}

/// For an event at the top level that follows `hooks`, or in a file without that key.
fn indented(it: &Subject, key: &Span) -> Option<Edits> {
    let index = it.entries.iter().position(|entry| entry.key_span == *key)?;
    let (event, text) = (&it.entries[index], it.text());
    let margin = edits::margin(it, event)?;
    let is_block = |hooks: &Entry| {
        hooks.value.is_null()
            || text.get(hooks.key_span.end..hooks.value.span.start).is_some_and(|gap| gap.contains('\n'))
    };
    let follows_hooks = it.entries[..index].last().is_some_and(|it| &*it.key == "hooks" && is_block(it));
    if !follows_hooks && it.entry("hooks").is_some() {
        return None;
    }
    let head = if follows_hooks { String::new() } else { [margin, "hooks:", line_end(text)].concat() };
    let lines = text[edits::whole_lines(text, &event.span())].lines().filter(|line| !line.is_empty());
    let indent = |(index, line): (usize, &str)| {
        (span_of(text, &line[..0]), [if index == 0 { &head } else { "" }, "  "].concat())
    };
    Some(lines.enumerate().map(indent).collect())
}
