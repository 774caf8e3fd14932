//! Instruction files, and the files that they import.

use std::collections::BTreeSet;
use std::path::Path;

use super::DiskSource;
use super::disk::{Entry, inside};
use super::reader::{Read, Reader};
use crate::Scope;
use crate::engine::discovery::instructions::{self, NAMES};
use crate::engine::discovery::markdown;
use crate::engine::paths;
use crate::engine::session::Session;
use crate::transport::classify::{self, Kind};
use crate::transport::share::stub;

impl Reader<'_> {
    /// Adds the instruction files that lie directly in `folder`, to the workspace's folder `located`.
    pub(super) fn add_instructions(&mut self, folder: &Path, located: &str) -> Read {
        for name in NAMES {
            self.add_as(&folder.join(name), &paths::join(located, name), Kind::Instructions)?;
        }
        Ok(())
    }

    /// Follows `@path` imports until the session's instruction files are all there. It comes late, so that a file
    /// which is imported and is something else too has been read as that.
    pub(super) fn add_imports(&mut self) -> Read {
        if self.setup.sources.values().all(|source| source.kind != Kind::Instructions) {
            return Ok(());
        }
        let session = Session::of(&self.setup.workspace);
        let mut followed = BTreeSet::new();
        loop {
            let mut found = instructions::find(&self.setup.workspace, &session);
            found.retain(|file| !file.is_deepest && followed.insert(file.path.clone()));
            if found.is_empty() {
                return Ok(());
            }
            for file in found {
                self.add_imports_of(&file.path, file.scope, &session)?;
            }
        }
    }

    fn add_imports_of(&mut self, path: &str, scope: Scope, session: &Session) -> Read {
        let Some(folder) = self.setup.sources.get(path).and_then(|source| source.path.parent()).map(Path::to_owned)
        else {
            return Ok(());
        };
        let contents = self.setup.workspace.files[path].clone();
        let (_, body) = instructions::parts(contents.text());
        for typed in markdown::imports(&body) {
            let real = match (typed.strip_prefix("~/"), self.setup.mounts.real_folder(paths::HOME)) {
                (Some(in_home), Some(home)) => self.start.resolve_in(home, in_home.as_ref()),
                _ => self.start.resolve_in(&folder, typed.as_ref()),
            };
            if self.disk.entry(&real) != Entry::File {
                continue;
            }
            let target = self.locate_import(&real, &folder, path);
            if !instructions::may_import(scope, &target, session) {
                continue;
            }
            if classify::is_private(paths::file_name(&target)) || classify::is_in_private_folder(&target) {
                // Credentials and transcripts are never read, and the prediction needs only to know of the file.
                let source = DiskSource { is_exact: false, ..DiskSource::new(&real, Kind::Instructions) };
                self.setup.insert(&target, stub::TEXT.into(), source);
            }
            self.add_as(&real, &target, Kind::Instructions)?;
            // An absolute path, or one that climbs out of a mounted folder, leads elsewhere in the workspace.
            if paths::resolve(paths::parent(path), typed) != target {
                let text = self.setup.workspace.files[path].text();
                let text = text.replace(&format!("@{typed}"), &format!("@{}", relative(path, &target)));
                self.rewrite(path, text);
            }
        }
        Ok(())
    }

    /// A file that lies at or below the folder of the file that imports it does so in the workspace too.
    fn locate_import(&mut self, real: &Path, folder: &Path, importer: &str) -> String {
        match self.setup.mounts.in_workspace(real) {
            Some(mounted) => mounted,
            None if real.starts_with(folder) => paths::join(paths::parent(importer), &inside(real, folder)),
            None => self.setup.mounts.locate(real),
        }
    }
}

/// The way from the folder of the file `from` to the file `to`. An import cannot hold a space, so it names no
/// folder that it need not.
fn relative(from: &str, to: &str) -> String {
    let (from, to): (Vec<_>, Vec<_>) = (from.split('/').collect(), to.split('/').collect());
    let shared = from[..from.len() - 1].iter().zip(&to).take_while(|(one, other)| one == other).count();
    "../".repeat(from.len() - 1 - shared) + &to[shared..].join("/")
}
