use whichagent_words::Phrase;

use std::iter::once;

use super::kit::{Analysis, Check, Hint, MOST, Report, Rule, Sample, Subject, listed};
use super::unknown_model::{Unlisted, unlisted};
use super::{invalid_setting, skill_not_preloaded};
use crate::analysis::Unsure;
use crate::engine::catalogue::one_of;
use crate::engine::catalogue::variables::VARIABLES;
use crate::engine::session::{Doubt, Session};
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

/// One hint for each file. A key that is only mistyped has a finding of its own.
fn check_unmodelled(session: &Session, report: &mut Report) {
    let is_unknown_flag = |doubt: &Doubt| session.command.unknown.iter().any(|flag| flag.text == doubt.name);
    let is_slip = |name: &str| invalid_setting::variable_meant(name).or(invalid_setting::key_meant(name)).is_some();
    let doubts = session.doubts.iter().take(MOST * 5).filter(|it| it.answer.is_some() || !is_slip(&it.name));
    let (flags, keys): (Vec<&Doubt>, Vec<&Doubt>) = doubts.partition(|doubt| is_unknown_flag(doubt));
    add(report, &mut flags.iter().map(|it| (&*it.name, it.place.clone())), phrase!(not_checked_flag));
    for of_file in keys.chunk_by(|one, other| one.place.file == other.place.file) {
        add(report, &mut of_file.iter().map(|it| (&*it.name, it.place.clone())), phrase!(not_checked_unmodelled));
    }
}
