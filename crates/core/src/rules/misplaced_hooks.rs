use super::kit::edits::Edits;
use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, edits};
use crate::definition::Fault;
use crate::text::{Span, line_end, span_of};

pub(super) const RULE: Rule = Rule {
    id: "misplaced-hooks",
    severity: Error,
    summary: "A hook that guards tools stands outside `hooks`, so the file is skipped.",
    explanation: "Claude Code would rather skip a file than run an agent without its guard. A `PreToolUse` or \
        `PermissionRequest` key, or a `{matcher, hooks}` item, anywhere but directly under `hooks` loses \
        the whole file. Most often a level of indentation is missing.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields(
        "hooks:
< PreToolUse:
>   PreToolUse:
    - matcher: Bash
      hooks: [{ type: command, command: ./check.sh }]",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let inside = it.written.hooks.as_ref().map_or(&[][..], |hooks| &hooks.value.faults);
    for fault in &it.faults {
        if let Fault::Hooks(fault) = fault
            && !inside.contains(fault)
        {
            let diagnostic =
                report.lost(it, &fault.span, &fault.problem).help("indent each event under the key `hooks`");
            diagnostic.edits("Put it under `hooks`", false, indented(it, &fault.span).unwrap_or_default());
        }
    }
}

/// For an event at the top level that follows `hooks`, or in a file without that key.
fn indented(it: &Subject, key: &Span) -> Option<Edits> {
    let index = it.entries.iter().position(|entry| entry.key_span == *key)?;
    let (event, text) = (&it.entries[index], it.text());
    let margin = edits::margin(it, event)?;
    let follows_hooks = it.entries[..index].last().is_some_and(|it| &*it.key == "hooks" && it.value.as_str().is_none());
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
