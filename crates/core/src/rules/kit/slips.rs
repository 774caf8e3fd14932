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

/// Tools, with the names under which other assistants have all of them, in lower case without `-` and `_`.
const OTHER_TOOL_NAMES: &[(&[&str], &str)] = &[
    (&["Read"], "readfile readfiles readmanyfiles view viewfile fsread"),
    (&["Write"], "writefile createfile writetofile fswrite"),
    (&["Edit"], "strreplace replace replaceinfile replacestringinfile searchreplace applydiff"),
    (&["Edit", "Write"], "editfile editfiles applypatch"),
    (&["NotebookEdit"], "editnotebook"),
    (&["Bash"], "shell terminal runcommand runcommands runinterminal runshellcommand runterminalcmd terminalcommand"),
    (&["Bash"], "execute executebash executecommand"),
    (&["Grep", "Glob"], "search codebase codebasesearch searchcodebase semanticsearch"),
    (&["Grep"], "grepsearch textsearch searchfiles searchfilecontent usages"),
    (&["Glob"], "filesearch findfiles findtestfiles listdir listdirectory listfiles"),
    (&["WebFetch"], "fetch fetchwebpage"),
    (&["WebSearch"], "googlewebsearch searchweb"),
    (&["WebFetch", "WebSearch"], "web"),
    (&["Agent"], "task subagent runsubagent"),
];

/// The groups that other assistants put before their own tools, as in `edit/editFiles`. Any other is an MCP server.
const GROUPS: [&str; 7] = ["agent", "edit", "execute", "read", "runCommands", "search", "web"];

/// Names and groups of other assistants that show an agent the project's code, whether or not a tool here does the same.
const READERS: [&str; 7] = ["changes", "edit", "filesystem", "problems", "read", "search", "searchresults"];

/// The field that a key is, or seems to be meant as.
pub(crate) fn field_meant(key: &str) -> Option<&'static str> {
    let loose = loosely(key);
    let other = OTHER_FIELD_NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == loose));
    other
        .map(|(field, _)| *field)
        .or_else(|| nearest(key, FIELDS.iter().map(|field| field.term.name)))
        .or_else(|| nearest(key, ["allowedTools"]).map(|_| "tools"))
}

/// The name without stray punctuation, and without its group.
fn bare(written: &str) -> &str {
    let name = written.trim_matches(['[', ']', '"', '\'', '`', '.', '-']);
    name.split_once('/').filter(|(group, _)| GROUPS.contains(group)).map_or(name, |(_, name)| name)
}

/// The tools that do the work of what another assistant calls `written`. None if it is no such name.
pub(crate) fn counterparts(written: &str) -> &'static [&'static str] {
    let loose = loosely(bare(written));
    let row = OTHER_TOOL_NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == loose));
    row.map_or(&[], |(tools, _)| tools)
}

/// Whether an agent of another assistant sees what is in files through this tool. There, searching and editing show it.
pub(crate) fn shows_files(written: &str) -> bool {
    let is_on_files = |tool: &&str| !matches!(*tool, "WebFetch" | "WebSearch" | "Agent");
    let name_or_group = written.split('/').next().unwrap_or(written);
    counterparts(written).iter().any(is_on_files) || READERS.contains(&&*loosely(name_or_group))
}

/// The tool that a name which is none seems to mean.
pub(crate) fn tool_meant(written: &str) -> Option<String> {
    let near = counterparts(written)
        .first()
        .copied()
        .or_else(|| nearest(bare(written), TOOLS.iter().map(|tool| tool.term.name)));
    near.map(String::from).or_else(|| {
        let rest = written.get(..3).filter(|start| start.eq_ignore_ascii_case("mcp")).map(|_| &written[3..])?;
        let parts = rest.strip_prefix([':', '.', '_', '/'])?.trim_start_matches('_').replace([':', '.', '/'], "__");
        (!parts.is_empty()).then(|| [MCP_PREFIX, &parts].concat())
    })
}
