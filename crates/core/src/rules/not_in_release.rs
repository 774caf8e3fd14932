use super::kit::{Analysis, Check, Hint, MOST, Message, Recorded, Report, Rule, Sample, Subject, Warning, code};
use crate::diagnostic::Diagnostic;
use crate::engine::catalogue::Topic;
use crate::engine::catalogue::fields::Field;
use crate::engine::node::last_of_each;
use crate::engine::release::{Release, Table};
use crate::engine::text::Place;
use crate::engine::workspace::Workspace;

pub(super) const RULE: Rule = Rule {
    id: "not-in-release",
    severity: Warning,
    summary: phrase!(not_in_release_summary),
    explanation: phrase!(not_in_release_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Changed(&Sample::Fields(""), limit_depth_on_an_old_release),
    checks: &[Check::Agent(check), Check::Workspace(check_variables)],
};

fn limit_depth_on_an_old_release(workspace: &mut Workspace) {
    workspace.claude_code = Some(Release::oldest().version().into());
    workspace.env.insert("CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH".into(), "1".into());
}

/// Whether other releases have this name in `table`, and `release` does not.
pub(super) fn lacks(release: Release, table: Table, name: &str) -> bool {
    !table.has(name, release) && table.names().contains(&name)
}

fn check(it: &Subject, report: &mut Report) {
    let release = it.session.release;
    for entry in last_of_each(&it.entries) {
        if Field::named(&entry.key).is_some() && !release.has_field(&entry.key) {
            let message = say!(not_in_release_field, release, name = code(&entry.key));
            let missing = Missing { topic: Topic::Fields, name: &entry.key, message };
            missing.report(release, it.place(entry.key_span.clone()), report);
        }
    }
    for item in it.allowed.iter().filter(|item| lacks(release, Table::Tools, item.tool)).take(MOST) {
        let message = say!(not_in_release_tool, release, name = code(item.tool));
        let missing = Missing { topic: Topic::Tools, name: item.tool, message };
        let is_gone_for_good = Release::latest().tool(item.tool).is_none();
        missing.report(release, it.place(item.span.clone()), report).severity(if is_gone_for_good {
            Hint
        } else {
            Warning
        });
    }
    if let Some(model) = &it.written.model
        && lacks(release, Table::Aliases, &model.value)
    {
        let message = say!(not_in_release_alias, release, name = code(&model.value));
        let missing = Missing { topic: Topic::ModelAliases, name: &model.value, message };
        missing.report(release, it.place(model.span.clone()), report);
    }
}

fn check_variables(analysis: &Analysis, report: &mut Report) {
    let session = &analysis.setup.session;
    for variable in session.environment.not_in_release.iter().take(MOST) {
        let message = say!(not_in_release_variable, release = session.release, name = code(&variable.name));
        let missing = Missing { topic: Topic::Variables, name: &variable.name, message };
        missing.report(session.release, variable.place.clone(), report);
    }
}

struct Missing<'a> {
    topic: Topic,
    name: &'a str,
    message: Message,
}

impl Missing<'_> {
    fn report(self, release: Release, place: Place, report: &mut Report) -> &mut Diagnostic {
        let Self { topic, name, message } = self;
        let releases = topic.all_terms().into_iter().find(|term| term.name == name).map(|term| term.releases);
        let help = match releases.map(|releases| (releases.since, releases.until)) {
            Some((Some(first), _)) if release < first => say!(not_in_release_update, first),
            Some((_, Some(last))) if release > last => say!(not_in_release_last, last),
            _ => say!(not_in_release_gap),
        };
        report.add(place, message).help(help)
    }
}
