use super::kit::{Analysis, Check, MOST, Message, Recorded, Report, Rule, Sample, Warning, code, one_of_these};
use crate::engine::catalogue::fields::CACHE_TTLS;
use crate::engine::catalogue::manual::Index;
use crate::engine::catalogue::models::{EFFORT_LEVELS, ULTRACODE};
use crate::engine::catalogue::settings::{self as keys, Kind, SETTINGS};
use crate::engine::catalogue::tools::{TOOLS, may_be_tool};
use crate::engine::catalogue::variables::{self, NO_EFFORT, VARIABLES};
use crate::engine::catalogue::{flags, one_of};
use crate::engine::definition::fields::Effort;
use crate::engine::session::environment::says;
use crate::engine::session::{Session, rule};
use crate::engine::text::nearest;
use crate::engine::trace::Origin;

pub(super) const RULE: Rule = Rule {
    id: "invalid-setting",
    severity: Warning,
    summary: phrase!(invalid_setting_summary),
    explanation: phrase!(invalid_setting_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
< { "permissions": { "deny": ["webfetch"] } }
> { "permissions": { "deny": ["WebFetch"] } }"#,
    ),
    checks: &[Check::Workspace(check)],
};

fn check(analysis: &Analysis, report: &mut Report) {
    let session = &analysis.setup.session;
    check_values(session, report);
    check_tools(session, report);
    check_limits(session, report);
    for assignment in session.environment.assignments.iter().take(MOST * 5) {
        if let Some(meant) = variable_meant(&assignment.name) {
            let message = say!(invalid_setting_unknown_variable, name = code(&assignment.name));
            report.add(assignment.place.clone(), message).help(say!(finding_did_you_mean, meant = code(meant)));
        }
    }
    for key in session.settings.keys().into_iter().take(MOST * 20) {
        let Some(meant) = key_meant(&key.name) else { continue };
        let holds_back = matches!(meant, keys::DENY | keys::ASK) || key.value.get("deny").is_some();
        let diagnostic = report.add(key.place, say!(invalid_setting_unknown_key, key = code(&key.name)));
        diagnostic.widens(holds_back).help(say!(finding_did_you_mean, meant = code(meant)));
    }
}

pub(super) fn variable_meant(name: &str) -> Option<&'static str> {
    let names = || VARIABLES.iter().map(|variable| variable.name);
    let without_code = || names().find(|known| known.replacen("_CODE", "", 1) == name);
    nearest(name, names()).or_else(without_code).filter(|_| Index::Variables.entry(name).is_none())
}

/// `key` has a dot between a group and its keys.
pub(super) fn key_meant(key: &str) -> Option<&'static str> {
    if Index::Settings.entry(key).is_some() {
        return None;
    }
    let names = || SETTINGS.iter().map(|setting| setting.term.name).chain([keys::HOOKS]);
    let nested = || names().find(|known| known.strip_prefix("permissions.") == Some(key));
    let renamed = || [("disallowedTools", keys::DENY), ("effort", keys::EFFORT)].into_iter().find(|it| it.0 == key);
    nested().or_else(|| nearest(key, names())).or_else(|| Some(renamed()?.1)).filter(|meant| *meant != key)
}

fn check_values(session: &Session, report: &mut Report) {
    let mut require = |given: Option<(&str, Origin)>, fits: &dyn Fn(&str) -> bool, help: &Message| {
        if let Some((value, origin)) = given.filter(|(value, _)| !fits(value))
            && let Some(place) = origin.place()
        {
            let message = say!(invalid_setting_value, origin, value = code(value));
            report.add(place.clone(), message).help(help);
        }
    };
    let environment = &session.environment;
    let levels = say!(invalid_setting_choice_help, choices = one_of_these(EFFORT_LEVELS));
    let effort = |value: &str| Effort::read(value, EFFORT_LEVELS);
    require(
        session.command.last(flags::EFFORT),
        &|value| value == ULTRACODE || matches!(effort(value), Some(Effort::Level(_))),
        &levels,
    );
    require(environment.get(variables::EFFORT), &|value| effort(value).is_some() || says(value, &NO_EFFORT), &levels);
    require(session.settings.texts(keys::EFFORT).next(), &|value| one_of(EFFORT_LEVELS, value).is_some(), &levels);
    require(session.settings.texts(keys::MAX_EFFORT).next(), &|value| one_of(EFFORT_LEVELS, value).is_some(), &levels);
    let is_level = |value: &str| EFFORT_LEVELS.iter().any(|level| says(value, &[level.name]));
    require(environment.get(variables::SUBAGENT_EFFORT), &is_level, &levels);
    for ttl in [environment.get(variables::CACHE_TTL), session.settings.texts(keys::CACHE_TTL).next()] {
        require(ttl, &|value| one_of(CACHE_TTLS, value).is_some(), &say!(invalid_setting_cache_help));
    }
    for (name, limit) in
        [(variables::MAX_DEPTH, session.depth_limit()), (variables::MAX_CONCURRENT, session.concurrency_limit())]
    {
        require(environment.get(name), &|_| limit.origin != Origin::DEFAULT, &say!(invalid_setting_count_help));
    }
    for switch in VARIABLES.iter().filter(|variable| variables::is_switch(variable)) {
        require(
            environment.get(switch.name),
            &|_| environment.switch(switch.name).is_some(),
            &say!(invalid_setting_switch_help),
        );
    }
}

/// A list of models or servers that has the wrong shape holds nothing back.
fn check_limits(session: &Session, report: &mut Report) {
    let lists = [
        (keys::DENIED_MODELS, Kind::Texts, r#"["opus"]"#),
        (keys::ALLOWED_SERVERS, Kind::Objects, r#"[{ "serverName": "github" }]"#),
        (keys::DENIED_SERVERS, Kind::Objects, r#"[{ "serverName": "github" }]"#),
    ];
    for (key, kind, example) in lists {
        for list in session.settings.values(key).filter(|list| !kind.accepts(list.node)) {
            let diagnostic = report.add(list.place_of(list.node), say!(invalid_setting_shape, key));
            diagnostic.help(say!(invalid_setting_shape_help, example));
        }
    }
}

fn check_tools(session: &Session, report: &mut Report) {
    let denied = session.deny.iter().map(|(rule, origin)| (rule.tool.as_str(), origin.clone(), true));
    let chosen = session.command.names(flags::TOOLS).map(|(name, origin)| (rule::parts(name).0, origin, false));
    for (tool, origin, denies) in
        denied.chain(chosen).filter(|(tool, ..)| !may_be_tool(tool) && !tool.contains(['*', '(', ')', ':'])).take(MOST)
    {
        if let (Some(meant), Some(place)) = (nearest(tool, TOOLS.iter().map(|tool| tool.term.name)), origin.place()) {
            let message = say!(invalid_setting_unknown_tool, tool = code(tool), denies);
            report.add(place.clone(), message).widens(denies).help(say!(finding_did_you_mean, meant = code(meant)));
        }
    }
}
