//! Whether one rule matches all that another does.

use super::path_pattern::{Anchor, PathPattern};
use super::policy::Policy;
use super::tool_use::EDIT;
use super::{Effect, PermissionRule, command, web};
use crate::engine::catalogue::tools::{READ, WEB_FETCH};
use crate::order::Map;

/// Stands for a wildcard in a sample of what a rule matches. Only another wildcard matches it.
pub(super) const ANY_TEXT: &str = "\u{1}";

impl PermissionRule {
    /// The words of its tool and its specifier, in lower case.
    fn words_of_pattern(&self) -> Vec<String> {
        let text = format!("{} {}", self.parsed.tool, self.parsed.specifier.as_deref().unwrap_or_default());
        text.to_lowercase().split([' ', '/', '.', ':', '_']).filter(|word| !word.is_empty()).map(String::from).collect()
    }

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
        // `Edit(path)` is also the rule for Write, and `Read(path)` for Grep and `cat`, so the bare tool does not cover them.
        // But one more way to read what may be read anyway adds nothing.
        if self.covers_tool(&other.parsed.tool) {
            let both_allow_reading =
                [self, other].iter().all(|it| it.effect == Effect::Allow) && other.parsed.tool == READ;
            return !other.is_about_paths() || both_allow_reading;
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

/// Finds the few rules that may cover a given one, so that no rule is compared with all others.
///
/// A rule covers another only if each of its words without a wildcard is a word of that one too. So it is filed under
/// the rarest of those words.
#[derive(Debug)]
pub(super) struct RuleIndex(Map<String, Vec<usize>>);

impl RuleIndex {
    fn of(rules: &[PermissionRule]) -> Self {
        let mut filed: Map<String, Vec<usize>> = Map::new();
        for (position, rule) in rules.iter().enumerate() {
            let mut fixed = rule.words_of_pattern();
            fixed.retain(|word| !word.contains('*') && !rule.text.contains(['[', '?', '\\']));
            let rarest = fixed.into_iter().rev().min_by_key(|word| filed.get(word).map_or(0, Vec::len));
            filed.get_or_default(rarest.unwrap_or_default()).push(position);
        }
        Self(filed)
    }
}

impl Policy {
    /// Whether an `Edit` allow rule that an ask rule overrules still lets commands write, which ask rules do not see.
    pub(super) fn counts_for_commands(&self, rule: &PermissionRule, standing: Standing) -> bool {
        rule.effect == Effect::Allow
            && rule.parsed.tool == EDIT
            && matches!(standing, Standing::Overruled(by) if self.rules[by].effect == Effect::Ask)
    }

    /// Each rule in effect, with what it comes to.
    pub(crate) fn standings(&self) -> impl Iterator<Item = (&PermissionRule, Standing)> {
        let standings = self.standings.get_or_init(|| self.rules.iter().map(|rule| self.standing_of(rule)).collect());
        self.rules.iter().zip(standings.iter().copied())
    }

    /// The place in the list of the first rule that is as wide as `rule`, and that `counts`.
    pub(super) fn first_as_wide_as(&self, rule: &PermissionRule, counts: &dyn Fn(usize) -> bool) -> Option<usize> {
        let RuleIndex(filed) = self.index.get_or_init(|| RuleIndex::of(&self.rules));
        let words = rule.words_of_pattern().into_iter().chain([String::new()]);
        let candidates = words.filter_map(|word| filed.get(&word)).flatten().copied();
        candidates.filter(|&position| self.rules[position].is_as_wide_as(rule) && counts(position)).min()
    }

    /// The rules with a `!` that take paths back from the rule at this place in the list.
    pub(super) fn exceptions_to(&self, position: usize) -> impl Iterator<Item = &PermissionRule> {
        let rule = &self.rules[position];
        let exceptions =
            self.exceptions.get_or_init(|| (0..self.rules.len()).filter(|&it| self.rules[it].is_exception()).collect());
        let later = exceptions.iter().filter(move |&&other| other > position).map(|&other| &self.rules[other]);
        later.filter(move |other| {
            let is_of_same_list = other.effect == rule.effect && other.file() == rule.file();
            is_of_same_list && rule.specifier_for(&other.parsed.tool).is_some()
        })
    }

    pub(super) fn standing_of(&self, rule: &PermissionRule) -> Standing {
        let overrules = |position: usize| {
            let other = &self.rules[position];
            other.effect > rule.effect && other.covers(rule) && self.exceptions_to(position).next().is_none()
        };
        match self.first_as_wide_as(rule, &overrules) {
            Some(position) => Standing::Overruled(position),
            None if rule.effect == Effect::Allow && rule.command.as_ref().is_some_and(command::only_reads) => {
                Standing::OnlyReads
            }
            None => Standing::Counts,
        }
    }
}
