//! Whether one rule matches all that another does.

use super::path_pattern::{Anchor, PathPattern};
use super::policy::Policy;
use super::tool_use::{EDIT, WEB_FETCH};
use super::{Effect, PermissionRule, command, web};
use crate::engine::catalogue::tools::{BASH, READ};

/// Stands for a wildcard in a sample of what a rule matches. Only another wildcard matches it.
pub(super) const ANY_TEXT: &str = "\u{1}";

impl PermissionRule {
    /// Whether it is certain to match every use that `other` matches.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        if self.covers_tool(&other.parsed.tool) {
            return true;
        }
        let tool = other.parsed.tool.as_str();
        let (Some(ours), Some(theirs)) = (self.specifier_for(tool), other.specifier_for(tool)) else { return false };
        match tool {
            BASH => command::covers(ours, theirs),
            READ | EDIT => {
                let (ours, theirs) = (PathPattern::parse(ours, self.effect), PathPattern::parse(theirs, other.effect));
                let sample = theirs.parts.join("/").replace("**", "*/*").replace('*', ANY_TEXT);
                let has_same_base = ours.anchor != Anchor::Settings || self.base == other.base;
                ours.anchor == theirs.anchor && has_same_base && !ours.is_exception && ours.matches(&sample)
            }
            WEB_FETCH => {
                theirs.strip_prefix("domain:").is_some_and(|it| web::matches_domain(ours, &it.replace('*', ANY_TEXT)))
            }
            _ => ours == theirs,
        }
    }
}

impl Policy {
    /// The stronger rule that leaves `rule` nothing to decide.
    pub(crate) fn overruling(&self, rule: &PermissionRule) -> Option<&PermissionRule> {
        let mut stronger = self.rules.iter().take_while(|other| other.effect > Effect::Allow);
        stronger.find(|other| other.effect > rule.effect && other.covers(rule))
    }
}
