//! What the rules and built-in checks make of a use, before the mode has its say.

use super::{Cause, Check, Doubt, Effect, PermissionRule};

/// How firmly a finding stands in the way. Of several findings about one use, the firmest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Firmness {
    Allowed,
    /// It may need approval.
    Doubtful,
    /// It needs approval, unless a rule allows the whole tool.
    Asks,
    /// It needs approval, unless prompts are bypassed.
    AsksDespiteRules,
    /// It needs approval in every mode.
    AlwaysAsks,
    Denied,
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub(super) cause: Cause,
    /// The subcommand or path that it is about.
    pub(super) part: Option<String>,
    /// A later release would hold the use back, and this one may. So nothing makes it certain that the use runs.
    pub(super) may_be_held_back: bool,
}

impl Finding {
    pub(super) fn about(self, part: &str) -> Self {
        Self { part: Some(part.into()), ..self }
    }

    pub(super) fn firmness(&self) -> Firmness {
        match &self.cause {
            Cause::Rule(rule) => match rule.effect {
                Effect::Allow => Firmness::Allowed,
                Effect::Ask => Firmness::AlwaysAsks,
                Effect::Deny => Firmness::Denied,
            },
            Cause::Check(Check::CriticalPath) | Cause::Fence(_) => Firmness::AlwaysAsks,
            Cause::Check(Check::ProtectedPath) | Cause::PlanMode(_) => Firmness::AsksDespiteRules,
            Cause::Refused(_) | Cause::SkillOnlyForPeople => Firmness::Denied,
            Cause::Check(_) | Cause::NoRule | Cause::SkillNeedsRule => Firmness::Asks,
            Cause::Doubt(_) => Firmness::Doubtful,
            _ => Firmness::Allowed,
        }
    }

    /// The firmest, and of equals the one that says most.
    pub(super) fn firmest(findings: impl IntoIterator<Item = Self>) -> Option<Self> {
        let weight = |finding: &Self| {
            let says_least = matches!(finding.cause, Cause::ReadOnlyCommand | Cause::Unrestricted);
            (finding.firmness(), !says_least, matches!(finding.cause, Cause::Check(_)))
        };
        findings.into_iter().reduce(|first, next| {
            let may_be_held_back = first.may_be_held_back || next.may_be_held_back;
            Self { may_be_held_back, ..if weight(&next) > weight(&first) { next } else { first } }
        })
    }
}

impl From<Cause> for Finding {
    fn from(cause: Cause) -> Self {
        Self { cause, part: None, may_be_held_back: false }
    }
}

impl From<Check> for Finding {
    fn from(check: Check) -> Self {
        Cause::Check(check).into()
    }
}

impl From<Doubt> for Finding {
    fn from(doubt: Doubt) -> Self {
        Cause::Doubt(doubt).into()
    }
}

impl From<&PermissionRule> for Finding {
    fn from(rule: &PermissionRule) -> Self {
        Cause::Rule(rule.clone()).into()
    }
}
