use super::{misses, report_miss};
use crate::engine::references::{Outcome, Reference, ReferenceKind};
use crate::order::Order;
use crate::rules::kit::{Analysis, Check, Hint, Recorded, Report, Rule, Sample, Warning, listed};

pub(super) const RULE: Rule = Rule {
    id: "broken-call",
    severity: Warning,
    summary: phrase!(broken_call_summary),
    explanation: phrase!(broken_call_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"@
@@
=== project/.claude/commands/review.md
< Call the Agent tool with subagent_type: "reveiwer".
> Call the Agent tool with subagent_type: "reviewer"."#,
    ),
    checks: &[Check::Workspace(check), Check::Workspace(say_what_is_not_checked)],
};

/// So many broken calls of a file get a finding each, and one more finding counts the rest.
const ONE_BY_ONE: usize = 500;

fn is_call(kind: ReferenceKind) -> bool {
    matches!(kind, ReferenceKind::Call | ReferenceKind::Mention | ReferenceKind::Prose)
}

fn check(analysis: &Analysis, report: &mut Report) {
    let misses: Vec<_> = misses(analysis, is_call).collect();
    for in_file in misses.chunk_by(|(a, _), (b, _)| a.place.file == b.place.file) {
        for (reference, miss) in in_file.iter().take(ONE_BY_ONE) {
            report_miss(analysis, report, reference, miss);
        }
        if let Some((next, _)) = in_file.get(ONE_BY_ONE) {
            report.add(next.place.clone(), say!(broken_call_more, count = in_file.len() - ONE_BY_ONE));
        }
    }
}

/// One hint a file, for every kind of reference to an agent.
fn say_what_is_not_checked(analysis: &Analysis, report: &mut Report) {
    if analysis.workspace().complete {
        return;
    }
    let is_unchecked = |it: &&Reference| it.outcome == Outcome::NotChecked && it.kind.names_agents();
    let unchecked: Vec<&Reference> = analysis.references().iter().filter(is_unchecked).collect();
    for in_file in unchecked.chunk_by(|a, b| a.place.file == b.place.file) {
        let mut names: Vec<&str> = in_file.iter().map(|reference| reference.name.as_str()).collect();
        names.order();
        names.dedup();
        let message = say!(broken_call_not_checked, names = listed(&names));
        let diagnostic = report.add(in_file[0].place.clone(), message).severity(Hint);
        diagnostic.help(say!(broken_call_add_files));
    }
}
