use super::kit::{Analysis, Check, MOST, Report, Rule, Sample, Subject, Warning};
use crate::engine::session::settings::Layer;
use crate::engine::text::{Place, Source, span_of};
use crate::secrets::{self, Secret};

pub(super) const RULE: Rule = Rule {
    id: "likely-secret",
    severity: Warning,
    summary: phrase!(likely_secret_summary),
    explanation: phrase!(likely_secret_explanation),
    evidence: None,
    often_said: false,
    sample: Sample::Fields(
        r#"mcpServers:
  - db:
      command: db-server
<       args: ["postgres://app:k8Jw2nQz@db.internal/app"]
>       args: ["${DATABASE_URL}"]"#,
    ),
    checks: &[Check::Agent(check), Check::Workspace(check_settings)],
};

fn check(it: &Subject, report: &mut Report) {
    // The agents of `--agents` share one text.
    let own = span_of(it.text(), it.agent.source().unwrap_or(it.text()));
    let mut found = secrets::in_file(&it.contents);
    found.retain(|secret| own.contains(&secret.range.start));
    report_all(&it.file, &found, report);
}

fn check_settings(analysis: &Analysis, report: &mut Report) {
    for settings in analysis.setup.session.settings.files.iter().filter(|settings| settings.layer == Layer::Project) {
        if let Some(contents) = settings.file.path().and_then(|path| analysis.workspace().files.get(path)) {
            report_all(&settings.file, &secrets::in_file(contents), report);
        }
    }
}

fn report_all(file: &Source, found: &[Secret], report: &mut Report) {
    let [first, others @ ..] = found else { return };
    let place = |secret: &Secret| Place::new(file.clone(), secret.range.clone());
    let message = say!(likely_secret_found, kind = first.kind);
    let diagnostic = report.add(place(first), message);
    diagnostic.help(say!(likely_secret_help));
    for other in others.iter().take(MOST - 1) {
        diagnostic.see(Some(place(other)), say!(likely_secret_other_label));
    }
}
