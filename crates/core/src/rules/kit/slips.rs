//! What a misspelt or borrowed name of a field or a tool seems to mean.

use crate::engine::catalogue::fields::FIELDS;
use crate::engine::catalogue::tools::{MCP_PREFIX, TOOLS};
use crate::engine::text::{loosely, nearest};

/// Each field with other names that people give it, in lower case without `-` and `_`.
const OTHER_FIELD_NAMES: &[(&str, &str)] = &[
    ("tools", "allowedtools allowtools availabletools enabledtools toollist toolset"),
    (
        "disallowedTools",
        "deniedtools denytools disallowtools disallowed disabledtools blockedtools excludedtools excludetools forbiddentools",
    ),
    ("description", "whentouse desc summary"),
    ("name", "agenttype agentname subagenttype agent title id"),
    ("maxTurns", "maxsteps maxiterations turns"),
    ("mcpServers", "mcp servers"),
    ("effort", "reasoningeffort effortlevel"),
    ("background", "runinbackground"),
    ("permissionMode", "defaultmode"),
];

/// Each tool with its names in other assistants, in lower case without `-` and `_`.
const OTHER_TOOL_NAMES: &[(&str, &str)] = &[
    ("Read", "readfile view"),
    ("Write", "writefile createfile"),
    ("Edit", "editfile editfiles strreplace"),
    ("Bash", "shell terminal runcommand runcommands runinterminal runshellcommand execute"),
    ("Grep", "search grepsearch codebase"),
    ("WebFetch", "fetch"),
    ("Agent", "task subagent runsubagent"),
];

/// The field that a key is, or seems to be meant as.
pub(crate) fn field_meant(key: &str) -> Option<&'static str> {
    let loose = loosely(key);
    let other = OTHER_FIELD_NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == loose));
    other
        .map(|(field, _)| *field)
        .or_else(|| nearest(key, FIELDS.iter().map(|field| field.term.name)))
        .or_else(|| nearest(key, ["allowedTools"]).map(|_| "tools"))
}

/// Other assistants may put a group before a name, as in `edit/editFiles`.
fn bare(written: &str) -> &str {
    written.rsplit('/').next().unwrap_or(written).trim_matches(['[', ']', '"', '\'', '`', '.', '-'])
}

fn by_other_name(written: &str) -> Option<&'static str> {
    let loose = loosely(bare(written));
    OTHER_TOOL_NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == loose)).map(|(tool, _)| *tool)
}

/// Whether it is what another assistant calls a tool.
pub(crate) fn is_foreign_tool(written: &str) -> bool {
    written.contains('/') || by_other_name(written).is_some()
}

/// The tool that a name which is none seems to mean.
pub(crate) fn tool_meant(written: &str) -> Option<String> {
    let near = by_other_name(written).or_else(|| nearest(bare(written), TOOLS.iter().map(|tool| tool.term.name)));
    near.map(String::from).or_else(|| {
        let rest = written.get(..3).filter(|start| start.eq_ignore_ascii_case("mcp")).map(|_| &written[3..])?;
        let parts = rest.strip_prefix([':', '.', '_', '/'])?.trim_start_matches('_').replace([':', '.', '/'], "__");
        (!parts.is_empty()).then(|| [MCP_PREFIX, &parts].concat())
    })
}

/// Like `nearest`, for names that a workspace may have by the thousand, and each of its agents may mistype.
/// Of very many, only the one that starts and ends most like `typed` is measured.
pub(crate) fn nearest_of_many<'a>(typed: &str, candidates: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    const FEW: usize = 100;
    if candidates.clone().nth(FEW).is_none() {
        return nearest(typed, candidates);
    }
    let is_same = |(a, b): &(u8, u8)| a.eq_ignore_ascii_case(b);
    let shared_ends = |name: &&str| {
        let start = name.bytes().zip(typed.bytes()).take_while(is_same).count();
        start + name.bytes().rev().zip(typed.bytes().rev()).take_while(is_same).count()
    };
    nearest(typed, candidates.max_by_key(shared_ends))
}
