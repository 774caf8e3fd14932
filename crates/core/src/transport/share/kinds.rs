//! What each file of a workspace is, as far as sharing goes.

use std::collections::BTreeSet;

use super::json::server_names;
use super::outline::Outlines;
use crate::engine::discovery::kind_by_path;
use crate::engine::frontmatter::known_key;
use crate::engine::paths;
use crate::secrets::{encoding, private};
use crate::transport::classify::{self, Kind};
use crate::{Analysis, FileInfo, FileKind, Workspace};

/// One that is not known is treated as instructions, of which no word is kept.
pub(super) fn kind_of(analysis: &Analysis, file: &FileInfo, imported: &BTreeSet<String>) -> Kind {
    let (path, name) = (file.path, paths::file_name(file.path));
    let is_among_agents = paths::parent(path).split('/').any(classify::is_agents_folder);
    let is_imported = imported.contains(path);
    match file.kind {
        FileKind::Agent if analysis.agents_in(path).any(|agent| agent.loads()) => Kind::Agent,
        _ if name == "SKILL.md" => Kind::Skill,
        _ if analysis.setup.session.settings.files.iter().any(|settings| settings.file.path() == Some(path)) => {
            Kind::Settings
        }
        FileKind::Agent if (is_among_agents || !is_imported) && is_meant_as_agent(analysis, path) => Kind::Agent,
        FileKind::Skill if name.ends_with(".md") && !is_imported => Kind::Skill,
        _ if classify::is_registry(name) => Kind::Registry,
        FileKind::Manifest => Kind::Manifest,
        FileKind::Settings => Kind::Settings,
        _ if name == "plugin.json" => Kind::Manifest,
        _ if !name.ends_with(".json") || is_imported => Kind::Instructions,
        _ if server_names(analysis.workspace().files[path].bytes()).is_empty() => Kind::Settings,
        _ => Kind::Servers,
    }
}

/// Whether a file that does not load has an agent's fields, in any encoding, and is no document that only shows some.
fn is_meant_as_agent(analysis: &Analysis, path: &str) -> bool {
    let text = encoding::decoded(&analysis.workspace().files[path]).replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_start().starts_with('{') {
        return text.contains("\"prompt\"") || text.contains("\"description\"");
    }
    let fields = text[..private::configuration_end(text.as_bytes())].lines().filter_map(known_key).count();
    if text.trim_start().starts_with("---") {
        return fields > 0 || analysis.agents_in(path).any(|agent| !agent.description().is_empty());
    }
    let is_readme = paths::stem(path).eq_ignore_ascii_case("readme");
    fields > 1 && !is_readme && !analysis.diagnostics_in(path).any(|it| it.rule == "not-an-agent")
}

/// What the instruction files import of the workspace, directly or through others.
#[derive(Default)]
pub(super) struct Imports {
    pub(super) files: BTreeSet<String>,
    /// The paths after each `@`, as they are written. A word there that names no file may be a person's name.
    pub(super) written: BTreeSet<String>,
}

impl Imports {
    pub(super) fn of(workspace: &Workspace) -> Self {
        let is_instructions = |path: &&String| kind_by_path(path) == FileKind::Instructions;
        let mut pending: Vec<String> = workspace.files.keys().filter(is_instructions).cloned().collect();
        let mut imports = Self::default();
        while let Some(path) = pending.pop() {
            for written in Outlines::imports(&workspace.files[&path]) {
                let target = paths::resolve(paths::parent(&path), &written);
                if workspace.files.contains_key(&target) {
                    imports.written.insert(written);
                    pending.extend(imports.files.insert(target.clone()).then_some(target));
                }
            }
        }
        imports
    }
}
