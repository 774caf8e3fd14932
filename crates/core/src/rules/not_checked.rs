use whichagent_words::Phrase;

use std::iter::once;

use super::kit::{Analysis, Check, Hint, MOST, Report, Rule, Sample, Subject, listed};
use super::unknown_model::{Unlisted, unlisted};
use super::{invalid_setting, skill_not_preloaded};
use crate::analysis::Unsure;
use crate::engine::catalogue::settings::SETTINGS;
use crate::engine::catalogue::variables::{BASE_URL, VARIABLES};
use crate::engine::catalogue::{flags, one_of};
use crate::engine::session::Session;
use crate::engine::shell;
use crate::engine::text::{Place, Source, span_of};

pub(super) const RULE: Rule = Rule {
    id: "not-checked",
    severity: Hint,
    summary: phrase!(not_checked_summary),
    explanation: phrase!(not_checked_explanation),
    evidence: None,
    often_said: false,
    sample: Sample::Files(
        "@
skills: [house-style]
@@
> === project/.claude/skills/house-style/SKILL.md
> Keep functions short.",
    ),
    checks: &[Check::Agent(check), Check::Workspace(check_session)],
};

/// Settings of the manual that can change what an agent gets or may do.
const BEARS_ON_AGENTS: [&str; 3] = ["modelOverrides", "policyHelper", "sandbox"];

/// One hint for all that is `found`, each with its place.
fn add(report: &mut Report, found: &mut dyn Iterator<Item = (&str, Place)>, reason: Phrase) {
    let (names, places): (Vec<&str>, Vec<Place>) = found.unzip();
    if let Some(first) = places.into_iter().next() {
        report.add(first, say!(not_checked_names, names = listed(&names), count = names.len(), reason));
    }
}

fn check(it: &Subject, report: &mut Report) {
    let skills = skill_not_preloaded::asked(it).iter().filter(|item| skill_not_preloaded::is_unchecked(it, item));
    let mut skills = skills.map(|item| (&*item.name, item.place.clone()));
    add(report, &mut skills, phrase!(not_checked_skill));

    let is_unchecked = |name: &str| it.tools().unchecked.iter().any(|tool| tool == name);
    let tools = it.allowed.iter().take(MOST * 5).filter(|item| is_unchecked(item.tool));
    let servers = it.fields().mcp_servers.iter().flat_map(|list| &list.value).filter(|used| {
        it.session.servers.iter().all(|server| server.name != used.value.name)
            && (used.value.inline.is_some() || !it.session.complete)
    });
    let mcp = tools.map(|item| (item.written, item.span)).chain(servers.map(|used| (&*used.value.name, &used.span)));
    add(report, &mut mcp.map(|(name, span)| (name, it.place(span.clone()))), phrase!(not_checked_server));

    let model = it.written.model.iter().filter(|model| unlisted(it.session, &model.value) == Some(Unlisted::Plausible));
    let mut model = model.map(|model| (&*model.value, it.place(model.span.clone())));
    add(report, &mut model, phrase!(not_checked_model));
}

fn check_session(analysis: &Analysis, report: &mut Report) {
    let session = &analysis.setup.session;
    check_unmodelled(session, report);
    check_shell_words(analysis, report);
    if analysis.setup.flag.unchecked {
        let path = analysis.text(Source::AgentsFlag);
        add(report, &mut once((path, Place::new(Source::AgentsFlag, 0..path.len()))), phrase!(not_checked_file));
    }
    if let Some(main) = session.main_agent()
        && let Some(place) = main.origin.place()
        && !session.complete
        && analysis.conversation().agent.is_none()
    {
        add(report, &mut once((main.value, place.clone())), phrase!(not_checked_agent));
    }
    if let Some(notice) = session.release_choice.notice() {
        report.add(Place::new(Source::Workspace, 0..0), notice);
    }
    for Unsure { place, sentence, .. } in analysis.unsure() {
        report.add(place, sentence);
    }
}

/// A pasted command may hold words such as `"$MODE"`, whose values only its shell knows.
fn check_shell_words(analysis: &Analysis, report: &mut Report) {
    const BECAUSE: Phrase = phrase!(not_checked_shell_word);
    let (text, workspace) = (analysis.text(Source::Args), analysis.workspace());
    let arguments = text.lines().filter_map(|line| Some((shell::unexpanded(line)?, span_of(text, line))));
    add(report, &mut arguments.map(|(word, span)| (word, Place::new(Source::Args, span))), BECAUSE);

    let text = analysis.text(Source::Env);
    let mut variables = text.lines().filter_map(|line| {
        let name = one_of(VARIABLES, line.split_once('=')?.0)?;
        Some((shell::unexpanded(workspace.env.get(name)?)?, Place::new(Source::Env, span_of(text, line))))
    });
    add(report, &mut variables, BECAUSE);
}

fn check_unmodelled(session: &Session, report: &mut Report) {
    const BECAUSE: Phrase = phrase!(not_checked_unmodelled);
    let command = &session.command;
    let known = command.given.iter().filter(|given| flags::MODELLED.iter().all(|flag| flag.term.name != given.name));
    add(report, &mut known.map(|given| (given.name, Place::new(Source::Args, given.span.clone()))), BECAUSE);
    let mut unknown = command.unknown.iter().map(|flag| (&*flag.text, flag.place()));
    add(report, &mut unknown, phrase!(not_checked_flag));

    let variables = session.environment.assignments.iter().take(MOST * 5).filter(|it| {
        let is_claudes = it.name.starts_with("CLAUDE_") || it.name.starts_with("ANTHROPIC_") && it.name != BASE_URL;
        is_claudes && one_of(VARIABLES, &it.name).is_none() && invalid_setting::variable_meant(&it.name).is_none()
    });
    add(report, &mut variables.map(|it| (&*it.name, it.place.clone())), BECAUSE);

    let is_known = |key: &str| {
        let is_modelled = SETTINGS.iter().any(|setting| setting.term.name == key);
        let has_no_bearing =
            key == "$schema" || (invalid_setting::is_documented(key) && !BEARS_ON_AGENTS.contains(&key));
        is_modelled || has_no_bearing || invalid_setting::key_meant(key).is_some()
    };
    for settings in &session.settings.files {
        let keys =
            settings.root.iter().flat_map(|root| root.entries()).take(MOST * 5).filter(|entry| !is_known(&entry.key));
        add(
            report,
            &mut keys.map(|entry| (&*entry.key, Place::new(settings.file.clone(), entry.key_span.clone()))),
            BECAUSE,
        );
    }
}
