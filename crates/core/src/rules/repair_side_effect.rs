use super::kit::{Check, Recorded, Report, Rule, Sample, Subject, Warning, code, listed};
use super::repaired_yaml::by_hand;
use crate::engine::catalogue::tools::may_be_tool;
use crate::engine::session::rule;

pub(super) const RULE: Rule = Rule {
    id: "repair-side-effect",
    severity: Warning,
    summary: "The repair of one line turns another line's value into text.",
    explanation: "Once any line needs the repair, Claude Code quotes every value that holds a special character, \
        with its comment. `model: haiku # cheap` then names the model `haiku # cheap`, and `tools: Read # \
        no Bash` grants Bash. Quote the value that is not valid YAML, and no repair is needed.",
    evidence: Some(Recorded),
    often_said: true,
    sample: Sample::Files(
        r#"---
name: reviewer
< description: Reviews a diff. Use when: a commit is ready.
> description: "Reviews a diff. Use when: a commit is ready."
tools: Read # no Bash here
@@"#,
    ),
    checks: &[Check::Agent(check)],
};

fn check(it: &Subject, report: &mut Report) {
    for entry in &it.garbled {
        let value = entry.value.as_str().unwrap_or_default();
        let comment = value.split_once('#').map_or("", |(_, comment)| comment);
        let granted: Vec<&str> =
            rule::split(comment).filter(|word| &*entry.key == "tools" && may_be_tool(word)).collect();
        let effect = if granted.is_empty() { String::new() } else { format!(", which grants {}", listed(&granted)) };
        let message =
            format!("the YAML needs a repair, after which `{}` is the text {}{effect}", entry.key, code(value));
        report
            .at(it, &entry.value.span, message)
            .widens(!granted.is_empty())
            .help("mend the line that is not valid YAML, and this one is left alone")
            .edits("Make it valid YAML", true, by_hand(it));
    }
}
