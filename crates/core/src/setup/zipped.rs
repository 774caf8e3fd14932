//! A plugin in a zip file, which `--plugin-dir` takes in place of a folder.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::Unread;
use super::disk::{Disk, Entry, Unlisted};
use super::mounts::PLUGINS;
use super::plugins::PLUGIN_PARTS;
use super::reader::{Read, Reader};
use crate::limits;
use crate::transport::archive::{self, Unpacked};
use crate::transport::intake::{self, Reason};

impl Reader<'_> {
    /// Adds the plugin in the zip at `file`, and returns its folder in the workspace.
    pub(super) fn add_zipped_plugin(&mut self, file: &Path) -> Read<String> {
        let zip = self.unpack(file);
        let root = zip.plugin_root(file);
        // With no manifest, a plugin is called after the zip, and never after the folder inside it.
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let located = self.setup.mounts.add_under(PLUGINS, &name, &root);
        Reader { disk: &zip, start: self.start, setup: self.setup }.add_plugin(&root)?;
        for source in self.setup.sources.values_mut().filter(|source| source.path.starts_with(file)) {
            source.is_exact = false;
        }
        Ok(located)
    }

    fn unpack(&mut self, file: &Path) -> Zip {
        let Some(bytes) = self.read_if_there(file, limits::WORKSPACE_BYTES) else { return Zip::default() };
        let is_wanted =
            |path: &str| !intake::is_incidental(path) && !path.split('/').any(|part| matches!(part, "" | ".."));
        match archive::unpack(&bytes, is_wanted) {
            Ok(files) => Zip(files.into_iter().map(|(path, bytes)| (file.join(path), bytes)).collect()),
            Err(error) => {
                self.setup.unread.push(Unread { path: file.into(), reason: Reason::Unreadable(error.to_string()) });
                Zip::default()
            }
        }
    }
}

/// A zip's files, as if the zip were a folder of the disk.
#[derive(Default)]
struct Zip(BTreeMap<PathBuf, Unpacked>);

impl Zip {
    /// The plugin lies at the top of the zip, or in its only folder.
    fn plugin_root(&self, top: &Path) -> PathBuf {
        match &self.folders_in(top)[..] {
            [only] if !PLUGIN_PARTS.iter().any(|part| only.ends_with(part)) => only.clone(),
            _ => top.into(),
        }
    }

    fn below<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a PathBuf> {
        let from_there = self.0.range(folder.to_owned()..).map(|(path, _)| path);
        from_there.take_while(move |path| path.starts_with(folder))
    }
}

impl Disk for Zip {
    fn entry(&self, path: &Path) -> Entry {
        match self.below(path).next() {
            Some(file) if file == path => Entry::File,
            Some(_) => Entry::Folder,
            None => Entry::Missing,
        }
    }

    fn read(&self, path: &Path, _limit: usize) -> io::Result<Vec<u8>> {
        match self.0.get(path) {
            Some(Ok(bytes)) => Ok(bytes.clone()),
            Some(Err(Reason::Unreadable(cause))) => Err(io::Error::other(cause.clone())),
            Some(Err(_)) => Err(io::ErrorKind::FileTooLarge.into()),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.entry(path).exists().then(|| path.into())
    }

    fn folders_in(&self, folder: &Path) -> Vec<PathBuf> {
        let child = |file: &PathBuf| file.ancestors().skip(1).find(|it| it.parent() == Some(folder)).map(PathBuf::from);
        let mut folders: Vec<PathBuf> = self.below(folder).filter_map(child).collect();
        folders.dedup();
        folders
    }

    fn files_under(&self, folder: &Path, enters: &dyn Fn(&Path) -> bool) -> Vec<Result<PathBuf, Unlisted>> {
        let is_reached = |file: &&PathBuf| file.ancestors().skip(1).take_while(|it| *it != folder).all(enters);
        self.below(folder).filter(is_reached).cloned().map(Ok).collect()
    }
}
