//! The copy of a workspace that is given to other people.
//!
//! A workspace holds the person's files whole. What they share keeps of each file only what the prediction needs.
//!
//! ```
//! use whichagent_core::{Workspace, share};
//!
//! let mut workspace = Workspace::default();
//! workspace.take_file("project/CLAUDE.md", "We buy Acme in May.".into(), "shop", "CLAUDE.md");
//!
//! let reduced = share::reduce(&workspace);
//! assert_eq!(reduced.files, ["project/CLAUDE.md"]);
//! assert!(!reduced.workspace.to_json().contains("Acme"));
//! ```

pub(crate) mod json;
pub(super) mod outline;
mod skeleton;
pub(crate) mod stub;

use std::collections::BTreeSet;

use outline::Outlines;

use super::classify::{self, Kind};
use crate::engine::discovery::instructions::parts;
use crate::engine::discovery::kind_by_path;
use crate::engine::paths;
use crate::{Analysis, FileKind, FileOrigin, Origins, Workspace, analyze, config, secrets};

/// A workspace that is ready to be shared.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reduced {
    /// It predicts what the whole workspace does, and has no origins.
    pub workspace: Workspace,
    /// The paths of the files that lost something.
    pub files: Vec<String>,
}

/// Reduces each file that came from a disk and is not an agent, and masks the likely secrets in what is left of it.
/// What was typed, or came in a link, stays whole.
pub fn reduce(whole: &Workspace) -> Reduced {
    let analysis = analyze(whole);
    let Imports { files: imported, written: harmless } = Imports::of(whole);
    let mut outlines = Outlines::default();
    let mut private = Vec::new();
    // `whichagent.toml` stays whole, since all of it decides which problems are shown.
    for file in analysis.files().filter(|file| file.path != config::PATH) {
        let kind = kind_of(&analysis, file.path, file.kind, &imported);
        let is_from_disk = matches!(whole.origins.get(file.path), Some(FileOrigin::Disk(_)));
        if is_from_disk && kind != Kind::Agent {
            private.push((file.path, kind));
        } else if kind == Kind::Instructions {
            outlines.keep_whole(parts(whole.files[file.path].text()).1);
        }
    }

    let mut kept = Workspace::default();
    for (path, kind) in private {
        let contents = &whole.files[path];
        let bytes = match kind {
            Kind::Instructions => {
                let mut imports = Outlines::imports(contents);
                imports.retain(|import| harmless.contains(import));
                outlines.stub(contents, &imports)
            }
            _ => kind.reduce(contents.bytes()),
        };
        kept.files.insert(path.into(), bytes.into());
    }
    let mut kept = secrets::mask(&kept).0.files;
    kept.retain(|path, contents| whole.files[path] != *contents);

    let files = kept.keys().cloned().collect();
    let mut workspace = whole.clone();
    workspace.files.extend(kept);
    workspace.origins = Origins::default();
    if !workspace.absent.is_empty() {
        // A script's path is part of a hook's command, and goes with it.
        let named: BTreeSet<String> = analyze(&workspace).references().paths_to_look_for().map(String::from).collect();
        workspace.absent.retain(|path| named.contains(path));
    }
    Reduced { workspace, files }
}

/// What a file is, as far as sharing goes. One that is not known is treated as instructions, of which no word is kept.
fn kind_of(analysis: &Analysis, path: &str, kind: FileKind, imported: &BTreeSet<String>) -> Kind {
    let name = paths::file_name(path);
    let is_among_agents = paths::parent(path).split('/').any(classify::is_agents_folder);
    let is_json = name.ends_with(".json");
    match kind {
        FileKind::Agent if analysis.agents_in(path).any(|agent| agent.loads()) => Kind::Agent,
        _ if name == "SKILL.md" => Kind::Skill,
        FileKind::Agent if is_among_agents || !imported.contains(path) => Kind::Agent,
        FileKind::Skill if name.ends_with(".md") && !imported.contains(path) => Kind::Skill,
        _ if classify::is_registry(name) => Kind::Registry,
        FileKind::Manifest => Kind::Manifest,
        FileKind::Settings => Kind::Settings,
        _ if name == "plugin.json" => Kind::Manifest,
        _ if !is_json || imported.contains(path) => Kind::Instructions,
        _ if json::server_names(analysis.workspace().files[path].bytes()).is_empty() => Kind::Settings,
        _ => Kind::Servers,
    }
}

/// What the instruction files import of the workspace, directly or through others.
#[derive(Default)]
struct Imports {
    files: BTreeSet<String>,
    /// The paths after each `@`, as they are written. A word there that names no file may be a person's name.
    written: BTreeSet<String>,
}

impl Imports {
    fn of(workspace: &Workspace) -> Self {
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

pub(crate) fn private_values(contents: &crate::Contents) -> Vec<String> {
    secrets::in_file(contents).into_iter().map(|it| contents.text()[it.range].to_owned()).collect()
}
