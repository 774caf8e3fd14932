//! The allow-list: which folders are entered, and which files count.

use crate::engine::paths::file_name as name;
use crate::engine::session::plugins::MANIFEST;

/// What a file is to us, which decides how much of it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// An agent file or a near miss. Its bytes are kept.
    Agent,
    /// A settings file. The keys and variables that we model are kept.
    Settings,
    /// A plugin's or a marketplace's manifest, without servers' and hooks' configuration.
    Manifest,
    /// The list of installed plugins or of known marketplaces. Names and places are kept.
    Registry,
    /// A skill or a command. Its frontmatter is kept, and whether it has a body.
    Skill,
    /// `CLAUDE.md` or the like. Only its [outline](super::Outlines) is kept.
    Instructions,
    /// `.mcp.json` or `.claude.json`. The servers' names are kept.
    Servers,
}

impl Kind {
    /// The kind of the file at `path` inside a `.claude` folder, if it counts.
    pub fn in_claude_folder(path: &str) -> Option<Self> {
        match path.split_once('/') {
            None => match path {
                "settings.json" | "settings.local.json" => Some(Self::Settings),
                "CLAUDE.md" | "AGENTS.md" => Some(Self::Instructions),
                _ => None,
            },
            Some(("rules", rest)) => rest.ends_with(".md").then_some(Self::Instructions),
            Some(("plugins", "installed_plugins.json" | "known_marketplaces.json")) => Some(Self::Registry),
            Some(("plugins", rest)) => rest.ends_with("/.claude-plugin/marketplace.json").then_some(Self::Manifest),
            Some(("skills", rest)) if rest.split_once('/').is_some_and(|(_, inside)| inside == MANIFEST) => {
                Some(Self::Manifest)
            }
            Some(_) => component(path),
        }
    }

    /// The kind of the file at `path` inside a plugin, if it counts. A manifest may name further agent files.
    pub fn in_plugin(path: &str) -> Option<Self> {
        match path {
            MANIFEST | "plugin.json" => Some(Self::Manifest),
            "settings.json" => Some(Self::Settings),
            ".mcp.json" => Some(Self::Servers),
            _ => component(path.strip_prefix(".claude-plugin/").unwrap_or(path)),
        }
    }
}

/// Agents, skills and commands lie alike in a `.claude` folder and in a plugin.
fn component(path: &str) -> Option<Kind> {
    match path.split_once('/')? {
        ("skills", rest) => (name(rest) == "SKILL.md").then_some(Kind::Skill),
        ("commands", rest) => rest.ends_with(".md").then_some(Kind::Skill),
        (folder, rest) => {
            let counts = if is_incidental(rest) { rest.ends_with(".md") } else { is_agent_name(name(rest)) };
            (is_agents_folder(folder) && counts).then_some(Kind::Agent)
        }
    }
}

/// Folders that tools fill. They are entered only in an agents folder, where Claude Code enters them too.
const TOOLS_FOLDERS: [&str; 4] = ["node_modules", ".git", "__MACOSX", "__pycache__"];

/// Whether a path in an agents folder leads through `node_modules`, `.git` or the like. Such a file is taken only
/// if it [looks like an agent](looks_like_agent), which spares every package's README.
pub fn is_incidental(path: &str) -> bool {
    path.split('/').any(|part| TOOLS_FOLDERS.contains(&part))
}

/// `agents`, or what people write for it.
pub(super) fn is_agents_folder(name: &str) -> bool {
    ["agents", "agent", "subagents", "subagent", "sub-agents"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

pub(super) fn is_markdown(name: &str) -> bool {
    name.split('.').skip(1).any(|part| ["md", "markdown", "mdx", "mdc"].iter().any(|md| part.eq_ignore_ascii_case(md)))
}

/// In an agents folder: Markdown, or a name that was likely meant as an agent's.
pub(super) fn is_agent_name(name: &str) -> bool {
    let other_text = name.rsplit_once('.').is_none_or(|(_, extension)| matches!(extension, "yaml" | "yml" | "txt"));
    name.ends_with(".md") || (is_markdown(name) || other_text) && !is_private(name) && !name.starts_with('.')
}

/// Never read, wherever it lies. Only for reports and near misses: the allow-list does the real work.
pub(super) fn is_private(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let starts = [".env", ".credentials", "credentials", "secrets.", "id_rsa", "id_ed25519", ".claude.json."];
    starts.iter().any(|start| name.starts_with(start)) || [".jsonl", ".pem", ".key"].iter().any(|e| name.ends_with(e))
}

/// Whether a file starts with an agent's fields, in any encoding and however broken its frontmatter.
pub fn looks_like_agent(bytes: &[u8]) -> bool {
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
pub fn enters(path: &str) -> bool {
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
            _ if in_component => true,
            [.., ".claude"] => is_component || *part == "plugins",
            [.., ".claude", "plugins"] => matches!(*part, "cache" | "marketplaces"),
            [.., ".claude", "plugins", "marketplaces", _] => *part == ".claude-plugin",
            _ if part.starts_with('.') => matches!(*part, ".claude" | ".claude-plugin"),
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
