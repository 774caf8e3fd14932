use super::kit::{Analysis, Check, MOST, Recorded, Report, Rule, Sample, Warning, code};
use super::unknown_agent::meant;
use crate::engine::catalogue::built_ins::GENERAL_PURPOSE;
use crate::engine::launch::Obstacle;
use crate::engine::text::{Place, Source};
use crate::engine::workspace::Call;

pub(super) const RULE: Rule = Rule {
    id: "refused-call",
    severity: Warning,
    summary: phrase!(refused_call_summary),
    explanation: phrase!(refused_call_explanation),
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Changed(&Sample::Fields(""), |it| it.calls.push(Call::to("reviwer"))),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    for call in analysis.workspace().calls.iter().take(MOST) {
        let (mut call, mut outcome) = (call, analysis.call(call));
        while let (Some(next), Some(then)) = (&call.then, outcome.as_mut().ok().and_then(|launch| launch.then.take())) {
            (call, outcome) = (next, *then);
        }
        let Err(refusal) = outcome else { continue };
        let name = call.agent.as_deref().unwrap_or(GENERAL_PURPOSE);
        // The agent's own file has these errors.
        if matches!(refusal.0, Obstacle::NoTools(_) | Obstacle::SkillCommand { .. })
            || analysis.ladder(name).next().is_some() && analysis.winner(name).is_none()
        {
            continue;
        }
        let message = say!(refused_call_refused, name = code(name), refusal);
        let diagnostic = report
            .add(Place::new(Source::Workspace, 0..0), message)
            .see(refusal.place().cloned(), say!(refused_call_cause));
        if let Some(meant) = refusal.unknown_name().and_then(|_| meant(analysis, name)) {
            diagnostic.help(say!(finding_did_you_mean, meant = code(meant)));
        }
    }
}
