//! The rules about permission rules, modes and hooks. Each is one file of `permissions/`, and one line of `RULES`.

mod allowed_tools_under_bypass;
mod ask_on_agent;
mod broad_allow_behind_tools;
mod leaky_deny;
mod overruled_rule;
mod rule_matches_nothing;
mod unused_path_rule;

use super::Rule;
use super::kit::{Message, Report, code};
use crate::diagnostic::Diagnostic;
use crate::engine::permissions::{Effect, PermissionRule};
use crate::engine::text::Source;
use crate::engine::trace::Origin;

pub(super) const RULES: &[&Rule] = &[
    &allowed_tools_under_bypass::RULE,
    &ask_on_agent::RULE,
    &broad_allow_behind_tools::RULE,
    &leaky_deny::RULE,
    &overruled_rule::RULE,
    &rule_matches_nothing::RULE,
    &unused_path_rule::RULE,
];

/// A finding about a permission rule that does nothing. If the rule was meant to hold something back, that widens access.
fn report_idle<'a>(report: &'a mut Report, rule: &PermissionRule, message: Message) -> Option<&'a mut Diagnostic> {
    Some(report.add(rule.origin.place()?.clone(), message).widens(rule.effect != Effect::Allow))
}

/// Offers to write `rule` as `text`, if it stands in a settings file.
fn offer_rewrite(diagnostic: &mut Diagnostic, rule: &PermissionRule, text: &str) {
    if let Origin::Setting(_, place) = &rule.origin
        && place.file != Source::Args
    {
        let title = say!(permissions_rewrite, rule = code(text));
        diagnostic.edit(title, false, place.span.clone(), &serde_json::Value::from(text).to_string());
    }
}
