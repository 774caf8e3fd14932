use crate::engine::references::files::{NamedFile, Purpose};
use crate::rules::kit::{Analysis, Check, Documented, Report, Rule, Sample, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "missing-plugin-source",
    severity: Warning,
    summary: phrase!(missing_plugin_source_summary),
    explanation: phrase!(missing_plugin_source_explanation),
    evidence: Some(Documented),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude-plugin/marketplace.json
{ "name": "shop", "owner": { "name": "Shop" }, "plugins": [
<   { "name": "kit", "source": "./kit" }
>   { "name": "kit", "source": "./plugins/kit" }
] }
=== absent
project/kit"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    for NamedFile { place, purpose, .. } in analysis.references().missing_files(analysis.workspace()) {
        if let Purpose::Plugin(name) = purpose {
            let message = say!(missing_plugin_source_not_installable, name = code(name));
            report.add(place.clone(), message).help(say!(missing_plugin_source_correct));
        }
    }
}
