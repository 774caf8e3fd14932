//! One line for all the rules that a list gains or loses.

use whichagent_core::gate::Objection;
use whichagent_core::permissions::Effect;
use whichagent_words::{Message, and, code};

use super::Finding;
use crate::view::View;

/// A comment on GitHub takes a line whole or not at all, so a longer list has several.
const RULES_IN_A_LINE: usize = 50;

/// An allow rule that is gained, or a deny or ask rule that is lost. It is fit to show.
#[derive(Clone)]
pub(super) struct ChangedRule {
    effect: Effect,
    /// The skill that has it, if no settings file does.
    skill: Option<Message>,
    text: Message,
}

impl ChangedRule {
    pub(super) fn of(objection: &Objection, view: &View) -> Option<Self> {
        let (rule, skill) = objection.rule()?;
        let shown = |text| view.shown(&code(text));
        Some(Self { effect: rule.effect, skill: skill.map(shown), text: shown(&rule.text) })
    }
}

impl Finding {
    /// Which list of which file its rule is in.
    fn list(&self) -> Option<(Effect, Option<&Message>, Option<&String>)> {
        let rule = self.rule.as_ref()?;
        Some((rule.effect, rule.skill.as_ref(), self.line.as_ref().map(|(file, _)| file)))
    }
}

/// The findings about one list become one, in the place of the first. It still names every rule.
pub(super) fn grouped(findings: &[Finding]) -> Vec<Finding> {
    let mut groups: Vec<Vec<&Finding>> = Vec::new();
    for finding in findings {
        match groups.iter_mut().find(|group| finding.list().is_some() && group[0].list() == finding.list()) {
            Some(group) => group.push(finding),
            None => groups.push(vec![finding]),
        }
    }
    groups.iter().flat_map(|group| group.chunks(RULES_IN_A_LINE)).map(joined).collect()
}

fn joined(group: &[&Finding]) -> Finding {
    let (first, count) = (group[0], group.len());
    let Some(ChangedRule { effect, skill, .. }) = first.rule.as_ref().filter(|_| count > 1) else {
        return first.clone();
    };
    let rules = and(group.iter().filter_map(|finding| Some(&finding.rule.as_ref()?.text)));
    let message = match (effect, skill) {
        (_, Some(skill)) => say!(diff_skill_gains_rules, skill, count, rules),
        (Effect::Allow, None) => say!(diff_gains_rules, count, rules),
        (effect, None) => say!(diff_loses_rules, effect, count, rules),
    };
    Finding { message, ..first.clone() }
}
