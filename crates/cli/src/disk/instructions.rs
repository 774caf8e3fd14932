//! Instruction files, and the files that they import. Only their stubs stay in a workspace.

use std::path::{Path, PathBuf};

use whichagent_core::WorkspaceError;
use whichagent_core::intake::{Kind, Outlines};

use super::Setup;

const NAMES: [&str; 3] = ["CLAUDE.md", "CLAUDE.local.md", "AGENTS.md"];

impl Setup {
    /// Adds the instruction files that lie directly in `folder`, each with `prefix` before its name.
    pub(super) fn add_instructions(&mut self, folder: &Path, prefix: &str) -> Result<(), WorkspaceError> {
        NAMES.iter().try_for_each(|name| self.add(&folder.join(name), format!("{prefix}{name}"), Kind::Instructions))
    }

    /// Follows imports, and puts a stub in the place of every instruction file. It comes last, so that a file
    /// which is imported and is something else too has been read as that.
    pub(super) fn outline_instructions(&mut self) -> Result<(), WorkspaceError> {
        let is_users = |real: &Path| self.user_folder.as_ref().is_some_and(|folder| real.starts_with(folder));
        let own = self.sources.iter().filter(|(_, source)| source.kind == Kind::Instructions);
        let mut pending: Vec<(bool, String)> = own.map(|(path, it)| (is_users(&it.path), path.clone())).collect();
        pending.sort();
        let mut outlines = Outlines::default();
        while let Some((is_users, path)) = pending.pop() {
            let mut imports = Vec::new();
            for real in self.imported_by(&path, is_users) {
                let target = self.locate(&real);
                if !self.sources.contains_key(&target) {
                    self.add(&real, target.clone(), Kind::Instructions)?;
                    pending.extend(self.sources.contains_key(&target).then(|| (is_users, target.clone())));
                }
                imports.push(relative(&path, &target));
            }
            let stub = outlines.stub(&self.workspace.files[&path], &imports);
            self.replace(path, stub);
        }
        Ok(())
    }

    /// Only the user's own files may import from outside the working folder.
    fn imported_by(&self, path: &str, is_users: bool) -> Vec<PathBuf> {
        let folder = self.sources[path].path.parent().unwrap_or(&self.here.cwd);
        let typed = Outlines::imports(&self.workspace.files[path]);
        let real = typed.iter().map(|typed| self.here.resolve_in(folder, typed.as_ref()));
        real.filter(|real| (is_users || real.starts_with(&self.here.cwd)) && real.is_file()).collect()
    }
}

/// The way from the folder of the file `from` to the file `to`. An import cannot hold a space, so it names no
/// folder that it need not.
fn relative(from: &str, to: &str) -> String {
    let (from, to): (Vec<_>, Vec<_>) = (from.split('/').collect(), to.split('/').collect());
    let shared = from[..from.len() - 1].iter().zip(&to).take_while(|(one, other)| one == other).count();
    "../".repeat(from.len() - 1 - shared) + &to[shared..].join("/")
}
