use super::kit::{Analysis, Check, Error, Report, Rule, Sample};
use crate::config::{self, Config};
use crate::engine::text::Place;

pub(super) const RULE: Rule = Rule {
    id: "broken-config",
    severity: Error,
    summary: "`whichagent.toml` has a mistake, so whichagent uses nothing from it.",
    explanation: "This file is whichagent's own, and Claude Code never reads it. It must be valid TOML, and may have \
        only the keys `claude-code`, `args`, `own-fields`, `ignore` and `expect`. Until it is mended, its release, \
        flags and ignores do not apply.",
    evidence: None,
    often_said: false,
    sample: Sample::Files(
        r#"=== project/whichagent.toml
< own_fields = ["level"]
> own-fields = ["level"]"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    if let Some(Err(error)) = Config::of(analysis.workspace()) {
        let message = format!("whichagent uses nothing from this file, because {error}");
        report.add(Place::new(config::PATH, error.span), message);
    }
}
