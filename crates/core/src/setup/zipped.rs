//! A plugin in a zip file, which `--plugin-dir` takes in place of a folder.

use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::plugins::PLUGIN_PARTS;
use super::reader::{Read, Reader};
use super::report::Reason;
use super::zip::{NOT_A_ZIP, Zip};
use crate::engine::paths::PLUGINS;
use crate::limits;

impl Reader<'_> {
    /// Adds the plugin in the zip at `file`, and returns its folder in the workspace.
    pub(super) fn add_zipped_plugin(&mut self, file: &Path) -> Read<String> {
        let mut zip = Zip::default();
        if self.read_if_there(file, limits::WORKSPACE_BYTES).is_some_and(|bytes| zip.add(bytes, file).is_none()) {
            self.setup.leave_out(file, Reason::Unreadable(NOT_A_ZIP.message()));
        }
        let disk = zip.disk;
        let root = plugin_root(&disk, file);
        // With no manifest, a plugin is called after the zip, and never after the folder inside it.
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let located = self.setup.mounts.add_under(PLUGINS, &name, &root);
        Reader { disk: &disk, start: self.start, setup: self.setup }.add_plugin(&root)?;
        for (_, source) in self.setup.sources.each_mut().filter(|(_, source)| source.path.starts_with(file)) {
            source.is_exact = false;
        }
        Ok(located)
    }
}

/// The plugin lies at the top of the zip, or in its only folder.
fn plugin_root(zip: &dyn Disk, top: &Path) -> PathBuf {
    match &zip.folders_in(top)[..] {
        [only] if !PLUGIN_PARTS.iter().any(|part| only.ends_with(part)) => only.clone(),
        _ => top.into(),
    }
}
