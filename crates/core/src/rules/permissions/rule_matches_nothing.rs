use std::fmt;

use super::{offer_rewrite, report_idle};
use crate::engine::catalogue::tools::{BASH, READ};
use crate::engine::permissions::PermissionRule;
use crate::engine::permissions::tool_use::{EDIT, WEB_FETCH};
use crate::engine::session::rule::CONTENT_PARAMETERS;
use crate::rules::kit::{Analysis, Check, MOST, Recorded, Report, Rule, Sample, Warning, code};

pub(super) const RULE: Rule = Rule {
    id: "rule-matches-nothing",
    severity: Warning,
    summary: "A permission rule is written in a form that matches nothing, or not what it seems to.",
    explanation: "A path with one leading slash counts from the project, or from `~/.claude` in your own settings: an \
        absolute path needs two. A path cannot climb out of its folder with `..`, and knows neither `$HOME` nor \
        braces. `:*` is a wildcard only at the end of a command. WebFetch takes `domain:` and a host. An allow rule \
        cannot have a `*` in its tool's name, unless that follows `mcp__server__`.",
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
< { "permissions": { "deny": ["Read(/etc/passwd)"] } }
> { "permissions": { "deny": ["Read(//etc/passwd)"] } }"#,
    ),
    checks: &[Check::Workspace(check)],
};

/// Paths that are absolute beyond doubt.
const ABSOLUTE: [&str; 6] = ["/Users/", "/home/", "/etc/", "/usr/", "/var/", "/root/"];

/// Its `Display` completes "because …".
enum Slip {
    WildcardInName,
    ContentParameter,
    InnerColonStar,
    NoDomain,
    OneSlash,
    HomeVariable,
    Climbs,
    Braces,
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WildcardInName => "an allow rule must name its tool, or at least its MCP server",
            Self::ContentParameter => "a rule cannot name the parameter that holds the command, path or address",
            Self::InnerColonStar => "`:*` is a wildcard only at the end",
            Self::NoDomain => "a WebFetch rule takes `domain:` and a host",
            Self::OneSlash => "one leading slash does not make a path absolute",
            Self::HomeVariable => "variables are not filled in",
            Self::Climbs => "a path in a rule cannot climb out of its folder with `..`",
            Self::Braces => "braces do not list alternatives in a rule",
        })
    }
}

fn check(analysis: &Analysis, report: &mut Report) {
    let rules = analysis.policy().rules.iter();
    for (rule, (slip, meant)) in rules.filter_map(|rule| Some((rule, slip(rule)?))).take(MOST) {
        let message = format!("{} does not match what it seems to, because {slip}", code(&rule.text));
        let Some(diagnostic) = report_idle(report, rule, message) else { continue };
        match (meant, slip) {
            (Some(specifier), _) => {
                let meant = format!("{}({specifier})", rule.parsed.tool);
                offer_rewrite(diagnostic.help(format!("write {}", code(&meant))), rule, &meant);
            }
            (None, Slip::Climbs) => {
                _ = diagnostic.help("start the path with `//` for the root, or `~/` for your home folder")
            }
            (None, _) => _ = diagnostic.help("write one rule for each"),
        }
    }
}

/// What is wrong with the rule, and the specifier that was probably meant.
fn slip(rule: &PermissionRule) -> Option<(Slip, Option<String>)> {
    if rule.is_too_wide() {
        return Some((Slip::WildcardInName, None));
    }
    let specifier = rule.parsed.specifier.as_deref()?;
    let content = specifier.split_once(':').filter(|(name, rest)| CONTENT_PARAMETERS.contains(name) && *rest != "*");
    match (rule.parsed.tool.as_str(), content) {
        (WEB_FETCH, _) => in_address(content.map_or(specifier, |(_, address)| address)),
        (BASH | READ | EDIT, Some((_, rest))) => Some((Slip::ContentParameter, Some(rest.trim().into()))),
        (BASH, None) => {
            specifier.contains(":* ").then(|| (Slip::InnerColonStar, Some(specifier.replace(":* ", " * "))))
        }
        (READ | EDIT, None) => in_path(specifier),
        _ => None,
    }
}

fn in_address(specifier: &str) -> Option<(Slip, Option<String>)> {
    let address = specifier.strip_prefix("domain:").unwrap_or(specifier);
    let host = address.split_once("://").map_or(address, |(_, rest)| rest).split('/').next()?;
    let meant = format!("domain:{host}");
    (meant != specifier && !host.contains(':')).then_some((Slip::NoDomain, Some(meant)))
}

fn in_path(path: &str) -> Option<(Slip, Option<String>)> {
    let in_home = path.strip_prefix("$HOME/").or(path.strip_prefix("${HOME}/"));
    let has_alternatives = path.split_once('{').is_some_and(|(_, rest)| rest.contains(',') && rest.contains('}'));
    if let Some(rest) = in_home {
        Some((Slip::HomeVariable, Some(format!("~/{rest}"))))
    } else if ABSOLUTE.iter().any(|start| path.starts_with(start)) {
        Some((Slip::OneSlash, Some(format!("/{path}"))))
    } else if path.split('/').any(|part| part == "..") {
        Some((Slip::Climbs, None))
    } else {
        has_alternatives.then_some((Slip::Braces, None))
    }
}
