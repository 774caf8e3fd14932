//! Brings what was read into a workspace. What changed only on the disk comes in, what changed only here stays, and
//! the person chooses about the rest.

use std::collections::{BTreeMap, BTreeSet};

use super::source::{Found, Root};
use super::{Arrival, Choices, Conflict, Dropped, Side};
use crate::engine::catalogue::flags;
use crate::engine::paths;
use crate::engine::session::command_line::CommandLine;
use crate::engine::workspace::folder::{Folder, FolderId, FolderKind, Version};
use crate::order::{Gather, Map};
use crate::setup::Setup;
use crate::setup::listed::key;
use crate::setup::report::Reason;
use crate::transport::changes::locations::Locations;
use crate::{Contents, DiskFile, FileOrigin, Workspace, edit};

pub(super) struct Merge<'a> {
    pub(super) dropped: &'a Dropped,
    pub(super) setup: &'a Setup,
    pub(super) choices: &'a Choices,
    pub(super) arrival: &'a mut Arrival,
}

/// One path of a folder, with all that is known of it.
struct Spot<'a> {
    folder: FolderId,
    path: &'a str,
    /// Its path in the drop.
    source: String,
    /// What the disk holds there.
    theirs: Option<Contents>,
    /// Where the reader would put that.
    wish: Option<&'a str>,
    is_exact: bool,
}

/// The file of the workspace that stands for a path of a folder.
#[derive(Clone)]
struct Holder {
    file: String,
    /// The person has renamed or moved it, and the disk does not show that yet.
    has_moved: bool,
}

impl Merge<'_> {
    /// A file belongs to the first of the roots that holds it.
    pub(super) fn bring(&mut self, roots: &[Root]) {
        let owner = |real| roots.iter().position(|root| root.inside(real).is_some());
        for (index, root) in roots.iter().enumerate() {
            let own = self.setup.sources.iter().filter(|(_, source)| owner(&source.path) == Some(index));
            let read = own.filter_map(|(file, source)| Some((root.inside(&source.path)?, file.clone()))).gather();
            let mut folder = root.record(&self.arrival.workspace, self.setup);
            self.bring_files(root, &mut folder, &read);
            // One folder's record is enough to tell what the drop has added to the session.
            if index == 0 {
                self.bring_session(&mut folder, roots.len() == 1 && root.kind != FolderKind::Loose);
            }
            self.note_folder(folder);
        }
    }

    /// `read` has the path in the set-up for each path of the folder that the reader took.
    fn bring_files(&mut self, root: &Root, folder: &mut Folder, read: &BTreeMap<String, String>) {
        let workspace = &self.arrival.workspace;
        let holders = holders(workspace, folder.id);
        let declined = self.setup.passed_over.iter().filter(|left| left.reason == Reason::Declined);
        let declined: Vec<String> = declined.filter_map(|left| root.inside(&left.path)).collect();
        let mut paths: BTreeSet<String> = read.keys().cloned().gather();
        paths.extend(workspace.origins.files_in(folder.id).map(|(path, _)| path.to_owned()));
        paths.retain(|path| !declined.contains(path));
        // A file that only lies at the same path is not the disk's, and must still not take its place.
        let was_taken = |path: &str| holders.contains_key(path) && workspace.origins.on_disk(folder.id, path).is_some();
        folder.declined = declined.into_iter().filter(|path| !was_taken(path)).collect();

        for path in &paths {
            let wish = read.get(path).map(String::as_str);
            let theirs = match wish
                .map_or_else(|| self.dropped.find(root, path), |it| Found::File(self.setup.workspace.files[it].clone()))
            {
                Found::File(contents) => Some(contents),
                Found::Missing => None,
                Found::Unknown => continue,
            };
            let is_exact = wish.is_none_or(|file| self.setup.sources[file].is_exact);
            let spot = Spot { folder: folder.id, path, source: key(&root.path.join(path)), theirs, wish, is_exact };
            if !self.settle(&spot, holders.get(path)) {
                folder.declined.push(path.clone());
            }
        }
    }

    /// Returns false if the disk's file stays out of the workspace.
    fn settle(&mut self, spot: &Spot, holder: Option<&Holder>) -> bool {
        let workspace = &self.arrival.workspace;
        let known = workspace.origins.on_disk(spot.folder, spot.path).cloned().unwrap_or_default();
        let ours = holder.and_then(|holder| workspace.files.get(&holder.file)).cloned();
        let has_left = spot.theirs.is_none() && holder.is_some_and(|holder| holder.has_moved);
        let is_changed_there = ours != spot.theirs && !known.expects(spot.theirs.as_ref()) && !has_left;
        // After a download, the disk may have had our changes before it got its own.
        let is_changed_here = !Version::is(known.seen.as_ref(), ours.as_ref()) || !known.sent.is_empty();
        let side = match (is_changed_there, is_changed_here) {
            (false, _) => Some(Side::Ours),
            (true, false) => Some(Side::Theirs),
            (true, true) => self.ask(spot, ours),
        };
        let file = match (side, holder, spot.wish) {
            (None, ..) => return true,
            (Some(_), Some(holder), _) => Some(holder.file.as_str()),
            (Some(Side::Theirs), None, Some(wish)) if self.arrival.workspace.files.contains_key(wish) => {
                return self.meet(spot, wish);
            }
            (Some(Side::Theirs), None, wish) => wish,
            (Some(Side::Ours), None, _) => None,
        };
        if let Some(file) = file.filter(|_| side == Some(Side::Theirs)) {
            self.take(spot, file);
            self.arrival.updated.extend((!is_changed_here).then(|| file.into()));
        }
        // A file that the workspace cannot take back must not count as deleted.
        let is_out_of_reach = side == Some(Side::Theirs) && file.is_none();
        let origins = &mut self.arrival.workspace.origins;
        origins.set_seen(spot.folder, spot.path, spot.theirs.as_ref().filter(|_| !is_out_of_reach));
        if let Some(file) = file.filter(|_| holder.is_none_or(|holder| !holder.has_moved)) {
            self.tie(spot, file);
        }
        true
    }

    /// The disk's file is new here, and its path in the workspace is another file's.
    fn meet(&mut self, spot: &Spot, file: &str) -> bool {
        let workspace = &self.arrival.workspace;
        let (ours, is_real) = (workspace.files.get(file).cloned(), workspace.origins.tie(file).is_some());
        match if ours == spot.theirs { Some(Side::Theirs) } else { self.ask(spot, ours) } {
            Some(Side::Theirs) => {
                self.arrival.workspace.forget_file(file);
                self.take(spot, file);
            }
            // The person wants their own text in that file.
            Some(Side::Ours) if !is_real => {}
            Some(Side::Ours) | None => return false,
        }
        self.arrival.workspace.origins.set_seen(spot.folder, spot.path, spot.theirs.as_ref());
        self.tie(spot, file);
        true
    }

    fn ask(&mut self, spot: &Spot, ours: Option<Contents>) -> Option<Side> {
        let chosen = self.choices.side(&spot.source);
        self.arrival.conflicts.push(Conflict {
            source: spot.source.clone(),
            ours,
            theirs: spot.theirs.clone(),
            chosen,
        });
        chosen
    }

    fn take(&mut self, spot: &Spot, file: &str) {
        let files = &mut self.arrival.workspace.files;
        match &spot.theirs {
            Some(contents) => files.insert(file.into(), contents.clone()),
            None => files.remove(file),
        };
    }

    fn tie(&mut self, spot: &Spot, file: &str) {
        let tie =
            DiskFile { folder: spot.folder, path: spot.path.into(), taken_as: file.into(), is_exact: spot.is_exact };
        let workspace = &mut self.arrival.workspace;
        workspace.origins.set_file(file, workspace.files.contains_key(file).then_some(FileOrigin::Disk(tie)));
    }

    /// Flags and servers that the folder brought before stay as the person has left them. With `is_all`, the drop is
    /// this folder alone, so those that it no longer brings go.
    fn bring_session(&mut self, folder: &mut Folder, is_all: bool) {
        let (workspace, read) = (&mut self.arrival.workspace, &self.setup.workspace);
        let (before, now) = (flags_in(&folder.args), flags_in(&read.args));
        for flag in before.iter().filter(|flag| is_all && !now.contains(flag)) {
            if let Some(at) = position_of(flag, &workspace.args) {
                workspace.args.drain(at..at + flag.len());
            }
        }
        for flag in now.iter().filter(|flag| !before.contains(flag)) {
            match flag {
                [name, json] if name == flags::AGENTS => edit::set_flag(workspace, name, Some(json)),
                _ if position_of(flag, &workspace.args).is_none() => workspace.args.extend_from_slice(flag),
                _ => {}
            }
        }
        workspace.mcp.retain(|name, _| !is_all || !folder.servers.contains(name) || read.mcp.contains_key(name));
        for name in read.mcp.keys().filter(|name| !folder.servers.contains(name)) {
            workspace.mcp.entry(name.clone()).or_default();
        }
        workspace.claude_code = workspace.claude_code.take().or_else(|| read.claude_code.clone());
        // Those of `--agents` are no fact about a folder, and may hold secrets.
        let lasting = now.iter().filter(|flag| flag[0] != flags::AGENTS).flat_map(|flag| flag.iter().cloned());
        (folder.args, folder.servers) = (lasting.collect(), read.mcp.keys().cloned().collect());
    }

    /// A real folder takes the place of the usual one for the same files.
    fn note_folder(&mut self, folder: Folder) {
        let origins = &mut self.arrival.workspace.origins;
        if origins.files_in(folder.id).next().is_none()
            && origins.folder(folder.id).is_none()
            && folder.mounts.is_empty()
        {
            return;
        }
        let is_replaced = |usual: &&Folder| match &usual.kind {
            FolderKind::Usual(top) => folder.mounts.iter().any(|(mounted, _)| paths::is_within(mounted, top)),
            _ => false,
        };
        let replaced: Vec<FolderId> = origins.folders().filter(is_replaced).map(Folder::id).collect();
        replaced.into_iter().for_each(|id| origins.remove_folder(id));
        origins.set_folder(folder);
    }
}

/// For each path of a folder, the file that belongs there, or else the one that has moved away from there.
fn holders(workspace: &Workspace, folder: FolderId) -> Map<String, Holder> {
    let mut holders = Map::new();
    if workspace.origins.folder(folder).is_none() {
        return holders;
    }
    let mut locations = Locations::of(workspace);
    for file in workspace.files.keys() {
        let (at, tie) = (locations.locate(file), workspace.origins.tie(file).filter(|tie| tie.folder == folder));
        let has_stayed = tie.is_some_and(|tie| tie.taken_as == *file);
        if at.0 == folder && (has_stayed || holders.get(&at.1).is_none_or(|other| other.has_moved)) {
            holders.insert(at.1, Holder { file: file.clone(), has_moved: false });
        }
        let is_still_there =
            |tie: &&DiskFile| workspace.origins.on_disk(folder, &tie.path).is_some_and(|it| it.latest().is_some());
        if let Some(tie) = tie.filter(is_still_there) {
            holders.get_or_insert_with(tie.path.clone(), || Holder { file: file.clone(), has_moved: true });
        }
    }
    holders
}

/// Each flag with its values.
fn flags_in(args: &[String]) -> Vec<&[String]> {
    CommandLine::read(args).given.into_iter().map(|given| &args[given.indices]).collect()
}

fn position_of(flag: &[String], args: &[String]) -> Option<usize> {
    args.windows(flag.len()).position(|window| window == flag)
}
