use super::{ask_on_agent, offer_rewrite, report_idle, unused_path_rule};
use crate::engine::catalogue::tools::{AGENT, BASH, MCP_PREFIX, POWERSHELL, READ, WEB_FETCH};
use crate::engine::paths;
use crate::engine::permissions::path_pattern::{has_drive, in_posix_form};
use crate::engine::permissions::tool_use::EDIT;
use crate::engine::permissions::{Effect, PermissionRule};
use crate::engine::session::rule::{self, CONTENT_PARAMETERS};
use crate::rules::kit::{Analysis, Check, MOST, Message, Recorded, Report, Rule, Sample, Warning, Words, code};

pub(super) const RULE: Rule = Rule {
    id: "rule-matches-nothing",
    severity: Warning,
    summary: phrase!(rule_matches_nothing_summary),
    explanation: phrase!(rule_matches_nothing_explanation),
    evidence: Some(Recorded),
    often_said: false,
    sample: Sample::Files(
        r#"=== project/.claude/settings.json
< { "permissions": { "deny": ["Read(/etc/passwd)"] } }
> { "permissions": { "deny": ["Read(//etc/passwd)"] } }"#,
    ),
    checks: &[Check::Workspace(check)],
};

/// Folders at the root of a disk, which hardly any project has at its own.
const ABSOLUTE: &str = "Applications Library System Users Volumes boot dev/null etc home mnt nix opt private/etc \
    private/tmp private/var proc root run/secrets sbin snap srv sys tmp usr var workspace workspaces";

/// Its words complete "because …".
enum Slip {
    Brackets,
    ColonAfterName,
    WildcardInName,
    ContentParameter,
    InnerColonStar,
    StarBeforeColonStar,
    NoDomain,
    Drive,
    Backslash,
    OneSlash,
    HomeVariable,
    Climbs,
    Braces,
}

impl Words for Slip {
    fn words(&self) -> Message {
        match self {
            Self::Brackets => say!(rule_matches_nothing_brackets),
            Self::ColonAfterName => say!(rule_matches_nothing_colon_after_name),
            Self::WildcardInName => say!(rule_matches_nothing_wildcard_in_name),
            Self::ContentParameter => say!(rule_matches_nothing_content_parameter),
            Self::InnerColonStar => say!(rule_matches_nothing_inner_colon_star),
            Self::StarBeforeColonStar => say!(rule_matches_nothing_star_before_colon_star),
            Self::Drive => say!(rule_matches_nothing_drive),
            Self::Backslash => say!(rule_matches_nothing_backslash),
            Self::NoDomain => say!(rule_matches_nothing_no_domain),
            Self::OneSlash => say!(rule_matches_nothing_one_slash),
            Self::HomeVariable => say!(rule_matches_nothing_home_variable),
            Self::Climbs => say!(rule_matches_nothing_climbs),
            Self::Braces => say!(rule_matches_nothing_braces),
        }
    }
}

/// A rule with more slips than this gets no rewrite.
const MOST_SLIPS: usize = 8;

fn check(analysis: &Analysis, report: &mut Report) {
    let rules = analysis.policy().rules.iter();
    for (rule, slip) in rules.filter_map(|rule| Some((rule, slip_of(rule)?))).take(MOST) {
        if matches!(slip, Slip::OneSlash) && names_own_folder(analysis, rule) {
            continue;
        }
        let is_certain = !matches!(slip, Slip::Drive);
        let message = say!(rule_matches_nothing_misleads, rule = code(&rule.text), is_certain, slip);
        let Some(diagnostic) = report_idle(report, rule, message) else { continue };
        let meant = match (in_shape(rule), &rule.parsed.specifier) {
            (Some((_, Some((tool, _)))), _) if rule.effect == Effect::Allow && tool.contains('*') => {
                Err(say!(rule_matches_nothing_write_anew))
            }
            (Some((_, Some((tool, "" | "*")))), _) => Ok(tool.into()),
            (Some((_, Some((tool, specifier)))), _) => in_shape_and_working(rule.effect, tool, specifier),
            (None, Some(specifier)) if !rule.is_too_wide() => working_rule(&rule.parsed.tool, specifier),
            _ => Err(slip.advice()),
        };
        match meant {
            Ok(meant) => offer_rewrite(diagnostic.help(say!(permissions_write, rule = code(&meant))), rule, &meant),
            Err(advice) => drop(diagnostic.help(advice)),
        }
    }
}

/// A rule that only got its brackets might still do nothing, for a reason that another of our rules knows.
fn in_shape_and_working(effect: Effect, tool: &str, specifier: &str) -> Result<String, Message> {
    let asking = ask_on_agent::meant(specifier).filter(|_| (effect, tool) == (Effect::Ask, AGENT));
    asking.map(Ok).or_else(|| unused_path_rule::meant(tool, specifier)).unwrap_or_else(|| working_rule(tool, specifier))
}

/// The rule for `tool` that matches what `specifier` seems to mean, with every slip mended. Where no one rule does,
/// what its author can do.
pub(super) fn working_rule(tool: &str, specifier: &str) -> Result<String, Message> {
    let mut specifier = specifier.to_owned();
    for _ in 0..MOST_SLIPS {
        let Some((slip, meant)) = slip(tool, &specifier) else { return Ok(format!("{tool}({specifier})")) };
        specifier = meant.ok_or_else(|| slip.advice())?;
    }
    Err(say!(rule_matches_nothing_write_anew))
}

impl Slip {
    /// For a slip that no one rule mends.
    fn advice(&self) -> Message {
        match self {
            Self::Brackets => say!(rule_matches_nothing_write_anew),
            Self::Climbs => say!(rule_matches_nothing_start_path),
            _ => say!(rule_matches_nothing_one_each),
        }
    }
}

fn slip_of(rule: &PermissionRule) -> Option<Slip> {
    if let Some((slip, _)) = in_shape(rule) {
        return Some(slip);
    }
    if rule.is_too_wide() {
        return Some(Slip::WildcardInName);
    }
    // On Windows, the parsed rule has the drive in the manual's form.
    if matches!(rule::parts(&rule.text), (READ | EDIT, Some(written)) if has_drive(written)) {
        return Some(Slip::Drive);
    }
    slip(&rule.parsed.tool, rule.parsed.specifier.as_deref()?).map(|(slip, _)| slip)
}

/// What keeps a rule from being `Tool` or `Tool(specifier)`, so that all of it is taken for a tool's name. With it come
/// the tool and the specifier that were meant, where those show.
fn in_shape(rule: &PermissionRule) -> Option<(Slip, Option<(&str, &str)>)> {
    let name = rule.parsed.tool.as_str();
    let (tool, rest) = name.split_at(name.find(['(', ')', ':'])?);
    let (tool, inside) = (tool.trim(), rest[1..].trim());
    if rest.starts_with(':') {
        let is_of_tool = !tool.is_empty() && !tool.starts_with(MCP_PREFIX) && rule.parsed.specifier.is_none();
        return is_of_tool.then_some((Slip::ColonAfterName, Some((tool, inside))));
    }
    let is_balanced = |text: &&str| text.matches('(').count() == text.matches(')').count() && !text.ends_with('\\');
    let specifier = Some(inside).filter(is_balanced).or(inside.strip_suffix(')').filter(is_balanced));
    Some((Slip::Brackets, Some(tool).filter(|tool| !tool.is_empty() && rest.starts_with('(')).zip(specifier)))
}

/// The first thing that is wrong with a specifier, and the specifier without that slip.
fn slip(tool: &str, specifier: &str) -> Option<(Slip, Option<String>)> {
    let content = specifier.split_once(':').filter(|(name, rest)| CONTENT_PARAMETERS.contains(name) && *rest != "*");
    match (tool, content) {
        (WEB_FETCH, _) => in_address(content.map_or(specifier, |(_, address)| address)),
        (BASH | POWERSHELL | READ | EDIT, Some((_, rest))) => Some((Slip::ContentParameter, Some(rest.trim().into()))),
        (BASH | POWERSHELL, None) => in_command(specifier),
        (READ | EDIT, None) => in_path(specifier),
        _ => None,
    }
}

fn in_command(command: &str) -> Option<(Slip, Option<String>)> {
    if command.contains(":* ") {
        return Some((Slip::InnerColonStar, Some(command.replace(" :* ", " * ").replace(":* ", " * "))));
    }
    let words = command.strip_suffix(":*").filter(|words| words.replace(r"\*", "").contains('*'))?.trim_end();
    let meant = if words.ends_with('*') { words.into() } else { format!("{words} *") };
    Some((Slip::StarBeforeColonStar, Some(meant)))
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
    let parts_folders = |after: &str| after.starts_with(|c: char| c.is_alphanumeric() || c == '.') || after == "**";
    if has_drive(path) {
        Some((Slip::Drive, Some(in_posix_form(path))))
    } else if path.split('\\').skip(1).any(parts_folders) {
        Some((Slip::Backslash, Some(in_posix_form(path))))
    } else if let Some(rest) = in_home {
        Some((Slip::HomeVariable, Some(format!("~/{rest}"))))
    } else if starts_at_root(path) {
        Some((Slip::OneSlash, Some(format!("/{path}"))))
    } else if path.split('/').any(|part| part == "..") {
        Some((Slip::Climbs, None))
    } else {
        has_alternatives.then_some((Slip::Braces, None))
    }
}

fn starts_at_root(path: &str) -> bool {
    path.strip_prefix('/').is_some_and(|path| ABSOLUTE.split(' ').any(|folder| paths::is_within(path, folder)))
}

/// Whether the folder that a rule's path starts with is there, where one slash counts from.
fn names_own_folder(analysis: &Analysis, rule: &PermissionRule) -> bool {
    let first = rule.parsed.specifier.as_deref().and_then(|path| path.split('/').nth(1)).unwrap_or_default();
    analysis.workspace().files_under(&paths::join(&rule.base, first)).next().is_some()
}
