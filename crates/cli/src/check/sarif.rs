//! Problems as SARIF 2.1.0, which code scanning reads. Its shape is the standard's, so it has no schema of ours.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hasher;
use std::io::Result;
use std::path::Path;

use fnv::FnvHasher;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use whichagent_core::{Rule, Severity, secrets};

use super::problem::{Location, OfferedFix, Problem};
use crate::mask;
use crate::output::Output;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const REPOSITORY: &str = env!("CARGO_PKG_REPOSITORY");
const ESCAPED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');
/// With a drive's colon.
const ESCAPED_IN_FULL_PATH: &AsciiSet = &ESCAPED_IN_PATH.remove(b':');
/// GitHub takes a description of this many characters.
const LONGEST_DESCRIPTION: usize = 1024;

pub(super) fn print(problems: &[Problem], out: &mut Output) -> Result<()> {
    let rules: BTreeSet<&str> = problems.iter().map(|problem| problem.rule).collect();
    let mut driver = json!({
        "name": "whichagent",
        "semanticVersion": env!("CARGO_PKG_VERSION"),
        "rules": rules.iter().map(|id| rule(id)).collect::<Value>(),
    });
    if !REPOSITORY.is_empty() {
        driver["informationUri"] = REPOSITORY.into();
    }
    let mut fingerprints = Fingerprints::default();
    let results: Value =
        problems.iter().map(|it| result(it, rules.range(..it.rule).count(), &fingerprints.next(it))).collect();
    out.json(&json!({
        "$schema": SCHEMA,
        "version": "2.1.0",
        "runs": [{ "tool": { "driver": driver }, "columnKind": "unicodeCodePoints", "results": results }],
    }))
}

fn rule(id: &str) -> Value {
    let (summary, help, severity) = match Rule::named(id) {
        Some(rule) => (rule.summary.to_string(), rule.explanation.to_string(), rule.severity),
        None => {
            let summary = crate::rule::own(id).map_or_else(|| id.into(), |summary| summary.to_string());
            (summary.clone(), summary, Severity::Error)
        }
    };
    let opening = help.lines().next().filter(|it| it.chars().count() <= LONGEST_DESCRIPTION).unwrap_or(&summary);
    json!({
        "id": id,
        "shortDescription": { "text": summary },
        "fullDescription": { "text": opening },
        "help": { "text": help, "markdown": help },
        "defaultConfiguration": { "level": level(severity) },
    })
}

fn result(problem: &Problem, rule_index: usize, fingerprint: &str) -> Value {
    let help = problem.help.as_ref().map(|help| say!(machine_with_help, help).to_string());
    let fix = problem.fix.as_ref().map(|fix| fix.labelled().to_string());
    let own = [Some(problem.message.clone()), help, fix].into_iter().flatten().map(|line| literal(&line));
    // GitHub shows a related location only through a link in the message.
    let links = problem.related.iter().zip(1..).map(|((_, label), id)| format!("[{}]({id})", link_text(label)));
    let related = problem.related.iter().zip(1..).map(|((location, label), id)| {
        json!({ "id": id, "physicalLocation": physical(location), "message": { "text": literal(label) } })
    });
    json!({
        "ruleId": problem.rule,
        "ruleIndex": rule_index,
        "level": level(problem.severity),
        "message": { "text": own.chain(links).collect::<Vec<_>>().join("\n") },
        "locations": [{ "physicalLocation": physical(&problem.location) }],
        "relatedLocations": related.collect::<Value>(),
        "partialFingerprints": { "whichagent/v1": fingerprint },
        "fixes": problem.fix.iter().filter_map(applicable).collect::<Value>(),
        "properties": { "widensAccess": problem.widens_access },
    })
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Hint => "note",
    }
}

/// A message's text, in which nothing reads as a placeholder or a link.
fn literal(text: &str) -> String {
    if text.contains("](") { link_text(text) } else { text.replace('{', "{{").replace('}', "}}") }
}

fn link_text(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}").replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]")
}

fn physical(location: &Location) -> Value {
    json!({ "artifactLocation": artifact(&location.file), "region": region(location) })
}

fn artifact(file: &str) -> Value {
    // Once it is encoded, a secret in a path would not be recognised.
    let file = mask::sentence(file);
    if Path::new(&*file).is_absolute() {
        let path = utf8_percent_encode(file.strip_prefix('/').unwrap_or(&file), ESCAPED_IN_FULL_PATH);
        return json!({ "uri": format!("file:///{path}") });
    }
    json!({ "uri": utf8_percent_encode(&file, ESCAPED_IN_PATH).to_string(), "uriBaseId": "%SRCROOT%" })
}

fn region(Location { start, end, .. }: &Location) -> Value {
    json!({ "startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column })
}

/// A fix that a program may apply as it stands: one that is safe, only edits text, and touches no secret.
fn applicable(fix: &OfferedFix) -> Option<Value> {
    let is_public = |(Location { text, span, .. }, new): &(Location, String)| {
        mask::excerpt(text, span.clone()) == secrets::marked(&text[span.clone()]) && mask::sentence(new) == *new
    };
    let (first, _) = fix.edits.first().filter(|_| fix.safe && fix.edits.iter().all(is_public))?;
    let replacement = |(old, new): &_| json!({ "deletedRegion": region(old), "insertedContent": { "text": new } });
    let replacements: Value = fix.edits.iter().map(replacement).collect();
    Some(json!({
        "description": { "text": literal(&fix.title) },
        "artifactChanges": [{ "artifactLocation": artifact(&first.file), "replacements": replacements }],
    }))
}

/// Names each problem in a way that survives a move to another line, and a change of its message's words.
#[derive(Default)]
struct Fingerprints {
    /// How many problems have had each hash.
    seen: HashMap<u64, usize>,
}

impl Fingerprints {
    fn next(&mut self, problem: &Problem) -> String {
        let Location { file, text, span, .. } = &problem.location;
        let first_line = text.get(span.clone()).and_then(|at_fault| at_fault.lines().next());
        // The hash of a short secret would give it away.
        let at_fault = first_line.map(|line| mask::excerpt(text, span.start..span.start + line.len()));
        let mut hasher = FnvHasher::default();
        hasher.write([problem.rule, &mask::sentence(file), &at_fault.unwrap_or_default()].join("\0").as_bytes());
        let count = self.seen.entry(hasher.finish()).or_default();
        *count += 1;
        format!("{:016x}:{count}", hasher.finish())
    }
}
