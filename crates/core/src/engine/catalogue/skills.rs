//! The fields of a skill or a command.

use super::{Term, documented, recorded};

pub(crate) const FIELDS: &[Term] = &[
    recorded("name", phrase!(skill_field_name)),
    recorded("description", phrase!(skill_field_description)),
    recorded("allowed-tools", phrase!(skill_field_allowed_tools)),
    recorded("context", phrase!(skill_field_context)),
    recorded("agent", phrase!(skill_field_agent)),
    recorded("disable-model-invocation", phrase!(skill_field_disable_model_invocation)),
    recorded("when_to_use", phrase!(skill_field_when_to_use)),
    recorded("paths", phrase!(skill_field_paths)),
    recorded("hooks", phrase!(skill_field_hooks)),
    documented("argument-hint", phrase!(skill_field_argument_hint)),
    documented("arguments", phrase!(skill_field_arguments)),
    documented("user-invocable", phrase!(skill_field_user_invocable)),
    documented("disallowed-tools", phrase!(skill_field_disallowed_tools)),
    documented("model", phrase!(skill_field_model)),
    documented("effort", phrase!(skill_field_effort)),
    documented("background", phrase!(skill_field_background)),
    documented("shell", phrase!(skill_field_shell)),
    documented("metadata", phrase!(skill_field_label)),
    documented("license", phrase!(skill_field_label)),
    documented("compatibility", phrase!(skill_field_label)),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::Index;

    #[test]
    fn the_fields_are_those_of_the_manual() {
        let described: BTreeSet<_> = super::FIELDS.iter().map(|term| term.name).collect();
        assert_eq!(described, Index::SkillFields.entries().map(|(name, _)| name).collect());
    }
}
