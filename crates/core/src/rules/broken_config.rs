use super::kit::{Analysis, Check, Error, Report, Rule, Sample};
use crate::config::{self, Config};
use crate::engine::text::Place;

pub(super) const RULE: Rule = Rule {
    id: "broken-config",
    severity: Error,
    summary: phrase!(broken_config_summary),
    explanation: phrase!(broken_config_explanation),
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
        let message = say!(broken_config_unused, error);
        report.add(Place::new(config::PATH, error.span), message);
    }
}
