//! The one classification of a disk's paths: which folders are entered, which files count, and as what.

use crate::engine::paths::{self, file_name as name};
use crate::engine::session::plugins::MANIFEST;

/// Marks a folder or zip as an exported workspace, and holds its session.
pub(crate) const SESSION_FILE: &str = "whichagent-workspace.json";

/// No file system takes a longer path.
pub(crate) const LONGEST_PATH: usize = 4096;

/// What a file is to us, which decides how much of it is [shared](Kind::reduce).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// An agent file or a near miss. It is shared whole.
    Agent,
    /// A settings file. The keys and variables that we model are shared.
    Settings,
    /// A plugin's or a marketplace's manifest. It is shared without servers' and hooks' commands.
    Manifest,
    /// The list of installed plugins or of known marketplaces. Only names and places are taken.
    Registry,
    /// A skill or a command. Its frontmatter is shared, and whether it has a body.
    Skill,
    /// `CLAUDE.md` or the like, or a file that it imports. Only its outline is shared.
    Instructions,
    /// `.mcp.json` or `.claude.json`. Only the servers' names are taken.
    Servers,
    /// A `hooks.json`, or a script in a `hooks` folder. What says when the hooks fire is shared.
    Hooks,
}

impl Kind {
    /// The kind of the file at `path` inside a `.claude` folder, if it counts.
    pub(crate) fn in_claude_folder(path: &str) -> Option<Self> {
        match path.split_once('/') {
            None => match path {
                "settings.json" | "settings.local.json" => Some(Self::Settings),
                "CLAUDE.md" | "AGENTS.md" => Some(Self::Instructions),
                _ => None,
            },
            Some(("rules", rest)) => rest.ends_with(".md").then_some(Self::Instructions),
            Some(("plugins", rest)) if is_registry(rest) => Some(Self::Registry),
            Some(("plugins", rest)) => rest.ends_with("/.claude-plugin/marketplace.json").then_some(Self::Manifest),
            Some(("skills", rest)) if rest.split_once('/').is_some_and(|(_, inside)| inside == MANIFEST) => {
                Some(Self::Manifest)
            }
            Some(_) => component(path),
        }
    }

    /// The kind of the file at `path` inside a plugin, if it counts. A manifest may name further agent files.
    pub(crate) fn in_plugin(path: &str) -> Option<Self> {
        match path {
            MANIFEST | "plugin.json" => Some(Self::Manifest),
            "settings.json" => Some(Self::Settings),
            ".mcp.json" => Some(Self::Servers),
            _ => component(path.strip_prefix(".claude-plugin/").unwrap_or(path)),
        }
    }
}

pub(crate) fn is_registry(name: &str) -> bool {
    matches!(name, "installed_plugins.json" | "known_marketplaces.json")
}

/// Agents, skills, commands and hooks lie alike in a `.claude` folder and in a plugin.
fn component(path: &str) -> Option<Kind> {
    match path.split_once('/')? {
        ("skills", rest) => (name(rest) == "SKILL.md").then_some(Kind::Skill),
        ("commands", rest) => rest.ends_with(".md").then_some(Kind::Skill),
        ("hooks", rest) => is_hook_file(rest).then_some(Kind::Hooks),
        (folder, rest) => {
            let counts = if is_incidental(rest) { rest.ends_with(".md") } else { is_agent_name(name(rest)) };
            (is_agents_folder(folder) && counts).then_some(Kind::Agent)
        }
    }
}

/// Hooks often write logs beside themselves, and those can hold whole conversations.
fn is_hook_file(path: &str) -> bool {
    const SCRIPTS: [&str; 10] = ["sh", "bash", "zsh", "py", "js", "mjs", "cjs", "ts", "rb", "ps1"];
    let is_script = path.rsplit_once('.').is_some_and(|(_, extension)| SCRIPTS.contains(&extension));
    (path == "hooks.json" || is_script) && !is_private(name(path)) && !is_incidental(path)
}

/// Where Claude Code keeps conversations, and what it has seen or written in them.
const PRIVATE_FOLDERS: [&str; 16] = [
    "agent-memory",
    "agent-memory-local",
    "backups",
    "debug",
    "file-history",
    "ide",
    "paste-cache",
    "plans",
    "projects",
    "session-env",
    "sessions",
    "shell-snapshots",
    "statsig",
    "tasks",
    "telemetry",
    "todos",
];

/// Whether `path` is such a folder, or lies in one.
pub(crate) fn is_in_private_folder(path: &str) -> bool {
    let mut pairs = path.split('/').zip(paths::parent(path).split('/').skip(1));
    pairs.any(|(parent, folder)| is_claude_folder(parent) && PRIVATE_FOLDERS.contains(&folder))
}

/// `.claude`, in any case.
pub(crate) fn is_claude_folder(name: &str) -> bool {
    name.eq_ignore_ascii_case(".claude")
}

/// Folders that tools fill. They are entered only in an agents folder, where Claude Code enters them too.
const TOOLS_FOLDERS: [&str; 4] = ["node_modules", ".git", "__MACOSX", "__pycache__"];

/// Whether a path in an agents folder leads through `node_modules`, `.git` or the like. Such a file is taken only
/// if it looks like an agent, which spares every package's README.
pub(crate) fn is_incidental(path: &str) -> bool {
    path.split('/').any(|part| TOOLS_FOLDERS.contains(&part))
}

/// `agents`, or what people write for it.
pub(crate) fn is_agents_folder(name: &str) -> bool {
    ["agents", "agent", "subagents", "subagent", "sub-agents"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

pub(crate) fn is_markdown(name: &str) -> bool {
    name.split('.').skip(1).any(|part| ["md", "markdown", "mdx", "mdc"].iter().any(|md| part.eq_ignore_ascii_case(md)))
}

/// In an agents folder: Markdown, or a name that was likely meant as an agent's.
pub(crate) fn is_agent_name(name: &str) -> bool {
    let other_text = name.rsplit_once('.').is_none_or(|(_, extension)| matches!(extension, "yaml" | "yml" | "txt"));
    name.ends_with(".md") || (is_markdown(name) || other_text) && !is_private(name) && !name.starts_with('.')
}

/// A name such as `README.md` or `CODE_OF_CONDUCT.md`, which a collection's own pages have.
pub(crate) fn is_document_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name);
    let is_in_capitals = stem.contains(char::is_uppercase) && !stem.contains(char::is_lowercase);
    is_in_capitals
        || stem.starts_with("README")
        || ["readme", "changelog", "contributing", "license", "index"]
            .iter()
            .any(|known| stem.eq_ignore_ascii_case(known))
}

/// Never read, wherever it lies. Only for reports and near misses: the allow-list does the real work.
pub fn is_private(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let starts = [".env", ".credentials", "credentials", "secrets.", "id_rsa", "id_ed25519", ".claude.json."];
    starts.iter().any(|start| name.starts_with(start)) || [".jsonl", ".pem", ".key"].iter().any(|e| name.ends_with(e))
}

/// Whether a file starts with an agent's fields, in any encoding and however broken its frontmatter.
pub(crate) fn looks_like_agent(bytes: &[u8]) -> bool {
    let head: Vec<u8> = bytes.iter().take(8192).filter(|byte| matches!(byte, 1..128)).copied().collect();
    let has = |key: &str| {
        let mut lines = head.split(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.is_empty()).take(12);
        lines.any(|line| {
            line.trim_ascii_start().get(..key.len()).is_some_and(|s| s.eq_ignore_ascii_case(key.as_bytes()))
        })
    };
    let has_field = has("tools:") || has("model:");
    // An issue template has `name` and `about`, a page of docs `title` and `description`.
    if has("name:") { !has("about:") } else { has("description:") && has_field }
}

/// Whether the folder at `path` can hold anything that is taken. One that cannot need not be listed.
pub(crate) fn enters(path: &str) -> bool {
    const BUILT: [&str; 7] = ["target", "dist", "build", "vendor", "venv", "coverage", "site-packages"];
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|part| !part.is_empty()).collect();
    let mut in_component = false;
    for (depth, part) in parts.iter().enumerate() {
        if parts[..depth].ends_with(&[".claude", "agents"]) {
            return true;
        }
        if TOOLS_FOLDERS.contains(part) {
            return false;
        }
        let is_component = is_agents_folder(part) || matches!(*part, "skills" | "commands" | "rules");
        let entered = match parts[..depth] {
            [] => true,
            _ if in_component && !is_claude_folder(parts[depth - 1]) => true,
            // These hold a copy of the repository, and of Claude Code itself.
            [.., ".claude"] if matches!(*part, "worktrees" | "local") => false,
            [.., parent] if is_claude_folder(parent) => !PRIVATE_FOLDERS.contains(part) && !part.starts_with('.'),
            [.., ".claude", "plugins"] => matches!(*part, "cache" | "marketplaces"),
            [.., ".claude", "plugins", "marketplaces", _] => *part == ".claude-plugin",
            _ if part.starts_with('.') => is_claude_folder(part) || *part == ".claude-plugin",
            // An agent's subfolder or a plugin may be called `build`.
            [top, ..] if is_agents_folder(top) => true,
            [.., "plugins"] | [.., "plugins", "cache", _] => true,
            _ => !BUILT.contains(part),
        };
        if !entered {
            return false;
        }
        // A repository may be called `agents` too.
        in_component |= is_component && depth > 0;
    }
    true
}

/// What an operating system leaves beside people's files.
pub(crate) fn is_litter(path: &str) -> bool {
    paths::is_within(path, "__MACOSX") || name(path).starts_with("._") || name(path) == ".DS_Store"
}

/// Whether the file at `path` of an exported zip is found by its path alone.
pub(crate) fn is_read_from_export(path: &str) -> bool {
    let inside_each_folder =
        || std::iter::once(path).chain(path.match_indices('/').map(|(slash, _)| &path[slash + 1..]));
    let kind = match (format!("/{path}").split_once("/.claude/"), name(path)) {
        (_, "plugin.json") => Some(Kind::Manifest),
        (_, "managed-settings.json") => Some(Kind::Settings),
        (Some((_, inside)), _) => Kind::in_claude_folder(inside),
        (None, "CLAUDE.md" | "CLAUDE.local.md" | "AGENTS.md") => Some(Kind::Instructions),
        (None, _) => inside_each_folder().find_map(Kind::in_plugin),
    };
    kind.is_some_and(|kind| kind != Kind::Servers) && enters(paths::parent(path)) && !is_litter(path)
}
