use whichagent_words::Phrase;

use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning, code};
use crate::engine::text::loosely;

pub(super) const RULE: Rule = Rule {
    id: "foreign-field",
    severity: Warning,
    summary: phrase!(foreign_field_summary),
    explanation: phrase!(foreign_field_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Fields("< readonly: true\n> tools: Read, Grep, Glob"),
    checks: &[Check::Agent(check)],
};

pub(super) struct Foreign {
    /// In lower case, without `-` and `_`.
    keys: &'static str,
    /// A clause that says where it belongs.
    belongs: Phrase,
    help: Option<Phrase>,
    purpose: Purpose,
}

/// What an author wants from such a key.
#[derive(PartialEq)]
enum Purpose {
    Limit,
    Prompt,
    Other,
}

const fn foreign(keys: &'static str, belongs: Phrase, help: Option<Phrase>) -> Foreign {
    Foreign { keys, belongs, help, purpose: Purpose::Other }
}

const SKILL: Phrase = phrase!(foreign_field_of_skills);
const OTHER: Phrase = phrase!(foreign_field_of_other_assistants);

const FOREIGN: &[Foreign] = &[
    Foreign {
        purpose: Purpose::Limit,
        ..foreign("readonly sandboxmode", OTHER, Some(phrase!(foreign_field_read_only_help)))
    },
    Foreign {
        purpose: Purpose::Limit,
        ..foreign(
            "permissions permission",
            phrase!(foreign_field_of_settings),
            Some(phrase!(foreign_field_permissions_help)),
        )
    },
    foreign("argumenthint arguments", SKILL, Some(phrase!(foreign_field_arguments_help))),
    foreign("disablemodelinvocation userinvocable", SKILL, Some(phrase!(foreign_field_hiding_help))),
    foreign("context", SKILL, Some(phrase!(foreign_field_context_help))),
    foreign(
        "paths globs alwaysapply applyto",
        phrase!(foreign_field_of_rule_files),
        Some(phrase!(foreign_field_paths_help)),
    ),
    foreign("temperature topp maxtokens", OTHER, Some(phrase!(foreign_field_sampling_help))),
    foreign("mode target infer handoffs", OTHER, None),
    Foreign {
        purpose: Purpose::Prompt,
        ..foreign(
            "prompt systemprompt instructions",
            phrase!(foreign_field_not_the_prompt),
            Some(phrase!(foreign_field_prompt_help)),
        )
    },
    foreign("cachettl", phrase!(foreign_field_only_experimental), Some(phrase!(foreign_field_cache_help))),
    foreign("outputstyle env", phrase!(foreign_field_of_settings), None),
];

pub(super) fn of(key: &str) -> Option<&'static Foreign> {
    let key = loosely(key);
    FOREIGN.iter().find(|foreign| foreign.keys.split(' ').any(|known| known == key))
}

pub(super) fn is_limit(key: &str) -> bool {
    of(key).is_some_and(|foreign| foreign.purpose == Purpose::Limit)
}

fn check(it: &Subject, report: &mut Report) {
    for entry in it.unknown_keys() {
        let Some(foreign) = of(&entry.key) else { continue };
        let message = say!(foreign_field_ignored, key = code(&entry.key), reason = foreign.belongs);
        let diagnostic = report.at(it, &entry.key_span, message);
        diagnostic.widens(foreign.purpose == Purpose::Limit && entry.value.as_bool() != Some(false));
        if foreign.purpose == Purpose::Prompt && it.document().is_none() {
            diagnostic.help(say!(foreign_field_flag_prompt_help));
        } else if let Some(help) = foreign.help {
            diagnostic.help(help);
        }
    }
}
