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
    /// Completes "it is …".
    belongs: &'static str,
    help: &'static str,
    purpose: Purpose,
}

/// What an author wants from such a key.
#[derive(PartialEq)]
enum Purpose {
    Limit,
    Prompt,
    Other,
}

const fn foreign(keys: &'static str, belongs: &'static str, help: &'static str) -> Foreign {
    Foreign { keys, belongs, help, purpose: Purpose::Other }
}

const SKILL: &str = "a field of skills and commands";
const OTHER: &str = "a field of other assistants";

const FOREIGN: &[Foreign] = &[
    Foreign {
        purpose: Purpose::Limit,
        ..foreign("readonly sandboxmode", OTHER, "list only tools that read in `tools`")
    },
    Foreign {
        purpose: Purpose::Limit,
        ..foreign(
            "permissions permission",
            "for settings files",
            "use `tools` and `disallowedTools`, or a settings file",
        )
    },
    foreign("argumenthint arguments", SKILL, "an agent takes no arguments; its caller writes the task"),
    foreign("disablemodelinvocation userinvocable", SKILL, "to hide an agent, deny `Agent(name)` in a settings file"),
    foreign("context", SKILL, "a subagent always has a context of its own"),
    foreign("paths globs alwaysapply applyto", "a field of rule files", "say in `description` which files it is for"),
    foreign("temperature topp maxtokens", OTHER, "a subagent can set only `model` and `effort`"),
    foreign("mode target infer handoffs", OTHER, ""),
    Foreign {
        purpose: Purpose::Prompt,
        ..foreign(
            "prompt systemprompt instructions",
            "not where the prompt goes",
            "write the prompt below the closing `---`",
        )
    },
    foreign("cachettl", "read only under `experimental`", "write `experimental: { cacheTtl: 1h }`"),
    foreign("outputstyle env", "for settings files", ""),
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
        let help = match foreign.purpose {
            Purpose::Prompt if it.document().is_none() => "in `--agents` the key is `prompt`",
            _ => foreign.help,
        };
        report
            .at(it, &entry.key_span, format!("{} is ignored: it is {}", code(&entry.key), foreign.belongs))
            .widens(foreign.purpose == Purpose::Limit && entry.value.as_bool() != Some(false))
            .help(help);
    }
}
