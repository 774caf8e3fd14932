//! Whether one rule matches all that another does.

use super::path_pattern::{Anchor, PathPattern};
use super::policy::Policy;
use super::tool_use::{EDIT, WEB_FETCH};
use super::{Effect, PermissionRule, command, web};
use crate::engine::catalogue::tools::READ;

/// Stands for a wildcard in a sample of what a rule matches. Only another wildcard matches it.
pub(super) const ANY_TEXT: &str = "\u{1}";

impl PermissionRule {
    /// Like [`Self::covers`], but also true of the same rule, which `covers` cannot always tell, as with `[a-c]`.
    pub(crate) fn is_as_wide_as(&self, other: &Self) -> bool {
        (self.parsed == other.parsed && self.starts_where(other)) || self.covers(other)
    }

    /// `/path` starts at the folder that its settings belong to, so two files can mean two places by it.
    fn starts_where(&self, other: &Self) -> bool {
        let path = self.specifier_for(READ).or_else(|| self.specifier_for(EDIT));
        let is_from_settings = path.is_some_and(|it| PathPattern::parse(it, self.effect).anchor == Anchor::Settings);
        !is_from_settings || self.base == other.base
    }

    /// Whether it is certain to match every use that `other` matches.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        if let (Some(ours), Some(theirs)) = (&self.command, &other.command) {
            return ours.covers(theirs);
        }
        // `Edit(path)` is also the rule for Write, and `Read(path)` for Grep, so the bare tool does not cover them.
        let is_about_paths = other.parsed.specifier.is_some() && matches!(other.parsed.tool.as_str(), READ | EDIT);
        if self.covers_tool(&other.parsed.tool) {
            return !is_about_paths || self.effect == other.effect;
        }
        let tool = other.parsed.tool.as_str();
        let (Some(ours), Some(theirs)) = (self.specifier_for(tool), other.specifier_for(tool)) else { return false };
        match tool {
            READ | EDIT => {
                let (ours, theirs) = (PathPattern::parse(ours, self.effect), PathPattern::parse(theirs, other.effect));
                let sample = theirs.parts.join("/").replace("**", "*/*").replace('*', ANY_TEXT);
                ours.anchor == theirs.anchor && self.starts_where(other) && !ours.is_exception && ours.matches(&sample)
            }
            WEB_FETCH => {
                theirs.strip_prefix("domain:").is_some_and(|it| web::matches_domain(ours, &it.replace('*', ANY_TEXT)))
            }
            _ => ours == theirs,
        }
    }
}

/// What one rule comes to among the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    Counts,
    /// It allows only commands that are read-only anyway.
    OnlyReads,
    /// The stronger rule at this place in the list leaves it nothing to decide.
    Overruled(usize),
}

impl Policy {
    /// Each rule in effect, with what it comes to.
    pub(crate) fn standings(&self) -> impl Iterator<Item = (&PermissionRule, Standing)> {
        let standings = self.standings.get_or_init(|| self.rules.iter().map(|rule| self.standing_of(rule)).collect());
        self.rules.iter().zip(standings.iter().copied())
    }

    /// The allow rules that have a say here, and allow what no rule of `other` does.
    pub(crate) fn allows_beyond<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a PermissionRule> {
        let has_a_say = |(rule, standing): &(&PermissionRule, Standing)| {
            rule.effect == Effect::Allow && !rule.is_too_wide() && !matches!(standing, Standing::Overruled(_))
        };
        let is_new = |rule: &&PermissionRule| !other.with_effect(Effect::Allow).any(|it| it.is_as_wide_as(rule));
        self.standings().filter(has_a_say).map(|(rule, _)| rule).filter(is_new)
    }

    /// The deny and ask rules that hold back what no rule of `other` holds back as firmly.
    pub(crate) fn limits_beyond<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a PermissionRule> {
        let is_kept =
            |rule: &PermissionRule| other.rules.iter().any(|it| it.effect >= rule.effect && it.is_as_wide_as(rule));
        self.rules.iter().filter(move |rule| rule.effect != Effect::Allow && !is_kept(rule))
    }

    fn standing_of(&self, rule: &PermissionRule) -> Standing {
        let mut stronger = self.rules.iter().take_while(|other| other.effect > rule.effect);
        match stronger.position(|other| other.covers(rule)) {
            Some(index) => Standing::Overruled(index),
            None if rule.effect == Effect::Allow && rule.command.as_ref().is_some_and(command::only_reads) => {
                Standing::OnlyReads
            }
            None => Standing::Counts,
        }
    }
}
