use super::kit::{Analysis, Check, MOST, Report, Rule, Sample, Subject, Warning};
use crate::engine::session::settings::Layer;
use crate::engine::text::{Place, span_of};
use crate::secrets;

pub(super) const RULE: Rule = Rule {
    id: "likely-secret",
    severity: Warning,
    summary: "A file that is meant to be shared seems to hold a secret.",
    explanation: "Agent files and a project's `settings.json` are usually committed, and a prompt is sent to the \
        model. Keep the secret in an environment variable, and refer to it as `${NAME}`. If the file was \
        ever shared, replace the secret.",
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
    let source = it.agent.source().unwrap_or(it.text());
    scan(it.place(span_of(it.text(), source)), source, report);
}

fn check_settings(analysis: &Analysis, report: &mut Report) {
    for settings in analysis.setup.session.settings.files.iter().filter(|settings| settings.layer == Layer::Project) {
        scan(Place::new(settings.file.clone(), 0..0), analysis.text(&settings.file), report);
    }
}

/// `text` starts where `start` does.
fn scan(start: Place, text: &str, report: &mut Report) {
    let found = secrets::find(text);
    let at = |offset| start.span.start + text.floor_char_boundary(offset);
    let mut places =
        found.iter().take(MOST).map(|it| Place::new(start.file.clone(), at(it.range.start)..at(it.range.end)));
    if let Some(first) = places.next() {
        let diagnostic =
            report.add(first, format!("this looks like {}, which all who get the file can read", found[0].kind));
        diagnostic.help("keep it in an environment variable, and write `${NAME}` here");
        diagnostic.related.extend(places.map(|place| (place, "so does this".into())));
    }
}
