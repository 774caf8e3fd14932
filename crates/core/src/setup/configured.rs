//! Tells from one path, without reading a set-up, whether the file there configures Claude Code.

use std::path::{Path, PathBuf};

use super::disk::{Disk, Start, inside, name_of};
use crate::engine::catalogue::variables::CONFIG_DIR;
use crate::engine::paths;
use crate::engine::references::files::MARKETPLACE;
use crate::engine::session::plugins::MANIFEST;
use crate::limits;
use crate::transport::classify::{self, Kind};

/// The `.claude` folder, plugin or marketplace of which `file` is an agent, a skill, settings, hooks or the manifest.
///
/// Markdown with an agent's fields counts anywhere in one of those, since it may lie in the wrong folder.
pub fn configured_by(disk: &dyn Disk, start: &Start, file: &Path) -> Option<PathBuf> {
    if file.ends_with(MARKETPLACE) {
        return file.ancestors().nth(2).map(PathBuf::from);
    }
    let is_plugin = |folder: &Path| {
        let among_plugins = folder.parent().filter(|parent| parent.ends_with("plugins")).and_then(Path::parent);
        disk.entry(&folder.join(MANIFEST)).exists()
            || among_plugins.is_some_and(|root| disk.entry(&root.join(MARKETPLACE)).exists())
    };
    let owner = file.ancestors().skip(1).find(|folder| is_claude_folder(start, folder) || is_plugin(folder))?;
    let path = inside(file, owner);
    let (kind, top) = match is_claude_folder(start, owner) {
        true => (Kind::in_claude_folder(&path), ".claude"),
        false => (Kind::in_plugin(&path), "plugin"),
    };
    let counts = match kind {
        Some(Kind::Agent | Kind::Skill | Kind::Settings | Kind::Manifest) => true,
        Some(Kind::Hooks) => path.ends_with(".json"),
        Some(Kind::Registry | Kind::Instructions | Kind::Servers) => false,
        None => {
            classify::is_markdown(&name_of(file))
                && classify::enters(&paths::join(top, paths::parent(&path)))
                && disk.read(file, limits::FILE_BYTES).is_ok_and(|bytes| classify::looks_like_agent(&bytes))
        }
    };
    counts.then(|| owner.into())
}

/// `.claude`, or the user folder under another name.
pub(super) fn is_claude_folder(start: &Start, folder: &Path) -> bool {
    let is_users = start.env.get(CONFIG_DIR).is_some_and(|users| start.resolve(users.as_ref()) == folder);
    is_users || classify::is_claude_folder(&name_of(folder))
}
