use super::kit::{Check, Error, Recorded, Report, Rule, Sample, Subject, fences};
use crate::engine::frontmatter::Unframed;
use crate::engine::text::line_at;

pub(super) const RULE: Rule = Rule {
    id: "malformed-fence",
    severity: Error,
    summary: phrase!(malformed_fence_summary),
    explanation: phrase!(malformed_fence_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files("@\n> ---\nReview the diff, and list its faults."),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let Some(salvage) = it.salvage() else { return };
    let diagnostic = match it.unframed() {
        Some(why @ Unframed::BadOpening(line)) => report.lost(it, line, why).help(say!(malformed_fence_opening_help)),
        _ if is_unclosed(it) => {
            let span = salvage.closing.clone().unwrap_or_else(|| line_at(it.text(), salvage.region.end));
            report.lost(it, &span, say!(malformed_fence_unclosed)).help(say!(malformed_fence_unclosed_help))
        }
        _ => return,
    };
    fences::offer(diagnostic, it, say!(fences_put_around_fields));
}

/// Also when a rule line further down in the prompt stands in for the closing fence.
pub(super) fn is_unclosed(it: &Subject) -> bool {
    let (Some(document), Some(salvage)) = (it.document(), it.salvage()) else { return false };
    match &document.fences {
        Ok(fences) => {
            let closing = salvage.closing.as_ref().unwrap_or(&salvage.region);
            let is_other_line = closing.end < fences.close.start;
            is_other_line && it.has_identity() && it.meant_closing.is_none()
        }
        Err(why) => matches!(why, Unframed::Unclosed(_)),
    }
}
