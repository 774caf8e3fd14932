use super::{Evidence, Rule, Sample, Severity};

pub(super) const RULE: Rule = Rule {
    id: "cannot-start",
    severity: Severity::Error,
    summary: "A flag has a value that keeps Claude Code from starting.",
    explanation: "In a file, a bad value drops one field. In `--agents`, it stops the whole program.",
    evidence: Some(Evidence::Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== args
--agents
< {"reviewer": {"description": "Reviews a diff", "prompt": "Review.", "tools": "Read, Grep"}}
> {"reviewer": {"description": "Reviews a diff", "prompt": "Review.", "tools": ["Read", "Grep"]}}"#,
    ),
};
