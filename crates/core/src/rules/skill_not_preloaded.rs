use super::kit::{Check, MOST, Recorded, Report, Rule, Sample, Subject, Warning, code};
use crate::engine::launch::ContextItem;
use crate::engine::text::Place;

pub(super) const RULE: Rule = Rule {
    id: "skill-not-preloaded",
    severity: Warning,
    summary: phrase!(skill_not_preloaded_summary),
    explanation: phrase!(skill_not_preloaded_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        "@
skills: [house-style]
@@
=== project/.claude/skills/house-style/SKILL.md
---
description: How we write code
< disable-model-invocation: true
---
Keep functions short.",
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    let known = &it.agent.analysis.setup.discovery;
    for item in asked(it).iter().filter(|item| item.left_out.is_some() && item.name != "*").take(MOST) {
        let Some(reason) = item.left_out.as_ref() else { continue };
        if is_unchecked(it, item) {
            continue;
        }
        let diagnostic =
            report.add(item.place.clone(), say!(skill_not_preloaded_left_out, skill = code(&item.name), reason));
        if let Some(skill) = known.skill_named(&item.name) {
            let place = (!skill.path.is_empty()).then(|| Place::new(skill.path.as_str(), 0..0));
            diagnostic.see(place, say!(skill_not_preloaded_skill));
        } else if let Some(meant) = known.nearest_skill(&item.name) {
            diagnostic.help(say!(finding_did_you_mean, meant = code(meant)));
        }
    }
}

pub(super) fn asked<'a>(it: &'a Subject) -> &'a [ContextItem] {
    if it.written.skills.is_some() && !it.is_garbled("skills") { &it.launch().context.skills } else { &[] }
}

/// Whether the skill may exist among files that we were not given.
pub(super) fn is_unchecked(it: &Subject, item: &ContextItem) -> bool {
    let known = &it.agent.analysis.setup.discovery;
    !it.session.complete && item.name != "*" && known.skill_named(&item.name).is_none()
}
