//! Reads a plugin's manifest. One bad value loses the whole plugin.

use whichagent_words::{Message, Words};

use super::{MANIFEST, Off, one_or_many};
use crate::engine::node::{Node, SyntaxError, json};
use crate::engine::paths;
use crate::engine::session::hooks::HookProblem;
use crate::engine::text::{Place, Span};
use crate::engine::workspace::Workspace;

/// The keys that say what a plugin holds.
pub(super) const COMPONENTS: [&str; 5] = ["agents", "commands", "skills", "hooks", "outputStyles"];

/// What a manifest says. A plugin without one has the default.
#[derive(Default)]
pub(super) struct Manifest {
    pub(super) exists: bool,
    pub(super) name: Option<String>,
    pub(super) agents: Option<Vec<(String, Span)>>,
    pub(super) skill_folders: Vec<String>,
    /// The names of the MCP servers that are written out in it.
    pub(super) inline_servers: Vec<String>,
    pub(super) server_files: Vec<String>,
    pub(super) main_agent: Option<(String, Place)>,
    /// It says `"defaultEnabled": false`.
    pub(super) is_off_by_default: bool,
}

/// Why a plugin is lost. Its words complete "because …".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ManifestProblem {
    NotJson(SyntaxError),
    BadName,
    VersionNotText,
    /// An item under this key does not start with `./`.
    BadPath(&'static str),
    /// An item of `agents` is not the path of a Markdown file.
    BadAgentFile,
    /// Its marketplace entry has `"strict": false` and this key, so it may not have a manifest.
    ConflictsWithMarketplace(&'static str),
    /// A hook that guards tools cannot be read.
    Guard(HookProblem),
}

type Checked<T> = Result<T, (Span, ManifestProblem)>;

impl Manifest {
    /// What the manifest in `root` says up to its first fault, and that fault.
    pub(super) fn read(workspace: &Workspace, root: &str) -> (Self, Option<Off>) {
        let path = paths::join(root, MANIFEST);
        let Some(file) = workspace.files.get(&path) else { return (Self::default(), None) };
        let mut manifest = Self { exists: true, ..Self::default() };
        let fault = manifest.fill(file.text(), root).err();
        (manifest, fault.map(|(span, reason)| Off::Broken { place: Place::new(path, span), reason }))
    }

    fn fill(&mut self, text: &str, root: &str) -> Checked<()> {
        let keys = json::parse(text).map_err(|error| {
            (error.offset..text.ceil_char_boundary(error.offset + 1), ManifestProblem::NotJson(error))
        })?;
        self.name = Some(name(&keys)?.into());
        if let Some(version) = keys.get("version")
            && version.as_str().is_none()
        {
            return Err((version.span.clone(), ManifestProblem::VersionNotText));
        }
        // These may also be written out in the manifest, as objects.
        for key in ["commands", "hooks"] {
            for item in items(&keys, key).iter().filter(|item| item.as_map().is_none()) {
                path(root, key, item)?;
            }
        }
        for item in items(&keys, "mcpServers") {
            match item.as_map() {
                Some(servers) => self.inline_servers.extend(servers.iter().map(|server| server.key.to_string())),
                None => self.server_files.push(path(root, "mcpServers", item)?),
            }
        }
        self.skill_folders =
            items(&keys, "skills").iter().map(|item| path(root, "skills", item)).collect::<Checked<_>>()?;
        self.agents = keys.get("agents").map(|agents| agent_files(root, agents)).transpose()?;
        self.is_off_by_default = keys.get("defaultEnabled").and_then(Node::as_bool) == Some(false);
        if let Some(agent) = keys.at("settings.agent")
            && let Some(name) = agent.as_str()
        {
            self.main_agent = Some((name.into(), Place::new(paths::join(root, MANIFEST), agent.span.clone())));
        }
        Ok(())
    }
}

fn name(keys: &Node) -> Checked<&str> {
    let Some(node) = keys.get("name") else { return Err((keys.span.clone(), ManifestProblem::BadName)) };
    let is_forbidden = |c: char| c.is_control() || " :/@".contains(c);
    match node.as_str() {
        Some(name) if !name.is_empty() && !name.contains(is_forbidden) => Ok(name),
        _ => Err((node.span.clone(), ManifestProblem::BadName)),
    }
}

fn items<'a>(keys: &'a Node, key: &str) -> &'a [Node] {
    keys.get(key).map_or(&[], one_or_many)
}

/// What an item of the manifest's `key` points to.
fn path(root: &str, key: &'static str, item: &Node) -> Checked<String> {
    match item.as_str() {
        Some(path) if path.starts_with("./") || path == "." => Ok(paths::resolve(root, path)),
        _ => Err((item.span.clone(), ManifestProblem::BadPath(key))),
    }
}

/// A file outside the plugin is passed over.
fn agent_files(root: &str, agents: &Node) -> Checked<Vec<(String, Span)>> {
    let mut files = Vec::new();
    for item in one_or_many(agents) {
        let Some(file) = item.as_str().filter(|file| file.starts_with("./") && file.ends_with(".md")) else {
            return Err((item.span.clone(), ManifestProblem::BadAgentFile));
        };
        let file = paths::resolve(root, file);
        if paths::is_within(&file, root) {
            files.push((file, item.span.clone()));
        }
    }
    Ok(files)
}

impl Words for ManifestProblem {
    fn words(&self) -> Message {
        match self {
            Self::NotJson(error) => say!(manifest_not_json, error = error.message),
            Self::BadName => say!(manifest_bad_name),
            Self::VersionNotText => say!(manifest_version_not_text),
            Self::BadPath(key) => say!(manifest_bad_path, key),
            Self::BadAgentFile => {
                say!(manifest_bad_agent_file)
            }
            Self::ConflictsWithMarketplace(key) => say!(manifest_conflicts_with_marketplace, key),
            Self::Guard(problem) => problem.words(),
        }
    }
}
