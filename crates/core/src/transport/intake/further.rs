//! The files that only another file's contents point to: what instructions import, and what an export lists.

use super::allow::{self, Kind};
use super::layout::{Condition, Role, Target};
use super::{Found, Intake, Outlines};
use crate::engine::catalogue::IMPORT_DEPTH;
use crate::engine::paths;

impl Intake {
    /// The next paths to read, which the files so far point to. Call it after reading, until it gives none.
    ///
    /// A path may lie in a folder that was not entered, and then need not exist. If it does not, pass it over.
    pub fn wanted_next(&mut self) -> Vec<String> {
        let mut wanted = self.want_exported_copies();
        // An import may be a file that was read already, whose own imports then count at once.
        while wanted.is_empty() && self.import_depth < IMPORT_DEPTH {
            self.import_depth += 1;
            wanted = self.want_imports();
        }
        wanted
    }

    /// An export's session file holds a second copy of some files. The person may have edited the first.
    fn want_exported_copies(&mut self) -> Vec<String> {
        let Some((tree, export)) = &self.export else { return Vec::new() };
        let (tree, listed): (usize, Vec<String>) = (*tree, export.files.keys().cloned().collect());
        let want = |path: &String| {
            let given = self.trees[tree].given_path(path).filter(|given| !self.files.contains_key(given))?;
            let role =
                Role { kind: Kind::Instructions, target: Target::Fixed(path.clone()), condition: Condition::Always };
            self.want(given, Found::new(tree, path, role))
        };
        listed.iter().filter_map(want).collect()
    }

    fn want_imports(&mut self) -> Vec<String> {
        let mut wanted = Vec::new();
        for (tree, path) in self.imports() {
            let Some(given) = self.trees[tree].given_path(&path) else { continue };
            let target = Target::Configuration(path.clone());
            let role = Role { kind: Kind::Instructions, target, condition: Condition::Always };
            match self.files.get_mut(&given) {
                Some(file) if file.role.condition.is_only_looked_at() && !file.has_fields => file.role = role,
                Some(_) => {}
                None => wanted.extend(self.want(given, Found::new(tree, &path, role))),
            }
        }
        wanted
    }

    /// The Markdown that the instruction files import, each with the index of its tree.
    fn imports(&self) -> Vec<(usize, String)> {
        let mut imports = Vec::new();
        for file in self.files.values().filter(|file| file.role.kind == Kind::Instructions) {
            let (Some(contents), Target::Configuration(_)) = (&file.contents, &file.role.target) else { continue };
            for import in Outlines::imports(contents) {
                let (trees, path) = match import.strip_prefix("~/") {
                    Some(in_home) => (self.home_trees(), paths::resolve("", in_home)),
                    None => (vec![file.tree], paths::resolve(paths::parent(&file.path), &import)),
                };
                let name = paths::file_name(&path);
                let is_private = allow::is_private(name) || allow::is_in_private_folder(&path);
                if allow::is_markdown(name) && !is_private {
                    imports.extend(trees.into_iter().map(|tree| (tree, path.clone())));
                }
            }
        }
        imports
    }

    /// The path, unless it was asked for before.
    fn want(&mut self, given: String, file: Found) -> Option<String> {
        let is_new = self.asked_for.insert(given.clone());
        is_new.then(|| {
            self.left_out.retain(|left| left.path != given);
            self.files.insert(given.clone(), file);
            given
        })
    }
}
